#include "core/own/given.h"

#include <QRegularExpression>

namespace gridstep::own {
namespace {

constexpr Count MostLetters = 1'200'000;

bool isPunctuation(QChar letter)
{
    return letter.isSpace() || QStringView(u",[]()\"'").contains(letter);
}

QString lettersOf(QString text)
{
    return text.removeIf(isPunctuation);
}

/// The most lines in a row that have equally many cells, be those letters or words.
GivenPtr gridIn(const QString &input)
{
    constexpr Count LeastSide = 3;
    static const QRegularExpression line(R"([^\r\n]+)");
    static const QRegularExpression words(R"(\S+)");
    static const QRegularExpression letters(R"(\S)");
    using Row = std::vector<std::pair<QString, int>>;
    std::vector<Row> rows;
    std::vector<Row> best;
    for (const QRegularExpressionMatch &each : line.globalMatch(input.left(MostLetters / 4))) {
        const QString text = each.captured();
        Row row;
        for (const auto &cell :
             (text.trimmed().contains(u' ') ? words : letters).globalMatch(text)) {
            row.emplace_back(cell.captured(), int(each.capturedStart() + cell.capturedStart()));
        }
        if (std::ssize(row) < LeastSide || text.contains(u',')
            || (!rows.empty() && rows.back().size() != row.size())) {
            best = rows.size() > best.size() ? rows : best;
            rows.clear();
        }
        rows.insert(rows.end(), std::ssize(row) < LeastSide || text.contains(u',') ? 0 : 1, row);
    }
    best = rows.size() > best.size() ? rows : best;
    if (std::ssize(best) < LeastSide) {
        return nullptr;
    }
    const Count width = std::ssize(best.front());
    Given given{Grid<QString>(width, std::ssize(best)), Grid<int>(width, std::ssize(best))};
    for (const Cell cell : given.box()) {
        std::tie(given.texts[cell], given.places[cell]) = best[cell.y][cell.x];
    }
    return std::make_shared<Given>(std::move(given));
}

/// That of the plain grid, and those that the first two numbers could mean.
std::vector<Box> sizesIn(const QString &input, const Box &plain)
{
    static const QRegularExpression header(R"(^\s*(\d{1,4})\b(?:[ \t]+(\d{1,4})\b)?)");
    const QRegularExpressionMatch numbers = header.match(input);
    const int first = numbers.captured(1).toInt();
    const int second = numbers.captured(2).toInt();
    return {plain, Box::ofSize(second, first), Box::ofSize(first, second),
            Box::ofSize(first, first)};
}

} // namespace

InputText::InputText(const QString &input)
    : m_plain(gridIn(input)), m_sizes(sizesIn(input, m_plain ? m_plain->box() : Box{}))
{
    for (int at = 0; at < std::min<Count>(input.size(), MostLetters); ++at) {
        if (!isPunctuation(input[at])) {
            m_letters += input[at];
            m_places.push_back(at);
        }
    }
}

GivenPtr InputText::find(const State &state, const Table &table, Count leastArea,
                         Count &budget) const
{
    for (const Box &part : partsToTry(table)) {
        if (part.area() <= leastArea || std::max(part.width(), part.height()) > MostSide) {
            continue;
        }
        // Most tables are ruled out by their last row.
        QString lastRow;
        for (const Cell cell : part.row(part.high.y)) {
            lastRow += lettersOf(table.at(cell).text(state));
        }
        if (budget > 0 && m_letters.contains(lastRow, Qt::CaseInsensitive)) {
            budget -= part.area();
            if (GivenPtr given = match(state, table, part)) {
                return completed(given, table);
            }
        }
    }
    return nullptr;
}

GivenPtr InputText::completed(const GivenPtr &found, const Table &table) const
{
    const bool isStart = m_plain && std::ranges::count(m_sizes, m_plain->box()) > 1
                         && found->texts.width() == m_plain->texts.width()
                         && found->texts.height() < m_plain->texts.height()
                         && found->places[{0, 0}] == m_plain->places[{0, 0}];
    return isStart && table.beganBlank()
                   && table.box().contains(found->corner + m_plain->box().high)
               ? std::make_shared<Given>(Given{m_plain->texts, m_plain->places, found->corner})
               : found;
}

std::vector<Box> InputText::partsToTry(const Table &table) const
{
    if (!table.beganBlank()) {
        return {table.box()};
    }
    // Zeros at the input's edge leave no trace in a table, so its size is looked for elsewhere.
    const Box used = table.used();
    std::vector<Box> parts;
    for (const Box &size : m_sizes) {
        for (const Cell corner : {Cell{0, 0}, Cell{1, 1}, Cell{0, 1}}) {
            const Box part{corner, corner + size.high};
            if (table.box().contains(part.high) && part.united(used) == part) {
                parts.push_back(part);
            }
        }
    }
    if (std::max(used.low.x, used.low.y) <= 1 && std::min(used.width(), used.height()) > 2
        && table.writtenAt() >= 0) {
        parts.push_back(used);
    }
    parts.push_back(table.box());
    return parts;
}

GivenPtr InputText::match(const State &state, const Table &table, const Box &part) const
{
    Given given{Grid<QString>(part.width(), part.height()), Grid<int>(part.width(), part.height()),
                part.low};
    QString letters;
    bool isAllAlike = true;
    for (const Cell cell : given.texts.box()) {
        const QString &text = given.texts[cell] = table.at(part.low + cell).text(state);
        const QString own = lettersOf(text);
        isAllAlike = isAllAlike && text == given.texts[{0, 0}];
        given.places[cell] = text.isEmpty() || own != text ? -1 : int(letters.size());
        letters += own;
    }
    // A table of zeros is found in many an input by chance.
    const qsizetype start = m_letters.lastIndexOf(letters, -1, Qt::CaseInsensitive);
    if (start < 0 || letters.size() <= 1
        || (isAllAlike && 2 * letters.size() <= m_letters.size())) {
        return nullptr;
    }
    given.places =
        given.places.converted([&](int at) { return at < 0 ? at : m_places[start + at]; });
    return std::make_shared<Given>(std::move(given));
}

} // namespace gridstep::own
