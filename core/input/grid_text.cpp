#include "core/input/grid_text.h"

#include "core/input/json_rows.h"
#include "core/input/labels.h"
#include "core/input/literal.h"
#include "core/input/row_scanner.h"

#include <QRegularExpression>
#include <QSet>

namespace gridstep {
namespace {

constexpr std::size_t MostLinesOfMargin = 20;

Count cellsIn(QStringView line)
{
    return std::count_if(line.begin(), line.end(), [](QChar c) { return !isSeparator(c); });
}

/// A title or a footer is made of words. A row with a few wrong characters in it is not, nor is a
/// row written in two or three other letters.
bool isProse(QStringView line, bool isRowLong)
{
    static const QRegularExpression word(R"(\pL{3}|\pL\pL\W+\pL\pL)");
    QSet<QChar> distinct;
    QSet<QChar> foreign;
    Count letters = 0;
    Count symbols = 0;
    for (const QChar c : line.left(400)) {
        symbols += QStringView(u".#@%+-|~01…").contains(c) ? 1 : 0;
        if (c.isLetter()) {
            ++letters;
            distinct << c.toUpper();
            if (!QStringView(u"RQSEGABFPX").contains(c.toUpper())) {
                foreign << c.toUpper();
            }
        }
    }
    if (line.size() == 5 && line.startsWith(u"sep=")) {
        return true; // A spreadsheet's note of its separator.
    }
    if (foreign.isEmpty() || !word.match(line.left(400).toString()).hasMatch()) {
        return false;
    }
    return isRowLong ? distinct.size() >= 4 && foreign.size() >= 2 && symbols * 4 <= letters
                     : distinct.size() >= 3 && symbols < letters;
}

QRegularExpressionMatch matchShort(const QRegularExpression &pattern, QStringView line)
{
    return line.size() < 400 ? pattern.match(line.toString()) : QRegularExpressionMatch();
}

/// The numbers of a line that holds a few and nothing else, such as "3 5" or "3 x 5".
std::vector<Count> numbersOn(QStringView line)
{
    static const QRegularExpression few(
        R"(^[\s(\[]*\d{1,5}(?:[\s,;()\[\]xX×]+\d{1,5}){0,5}[\s,;)\]]*$)");
    static const QRegularExpression number(R"(\d+)");
    std::vector<Count> numbers;
    if (const QString text = line.left(400).toString().simplified(); few.match(text).hasMatch()) {
        for (const auto &match : number.globalMatch(text)) {
            numbers.push_back(match.captured().toLongLong());
        }
    }
    return numbers;
}

bool hasDigit(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isDigit(); });
}

/// Takes the lines of the margins off the top and the bottom, until it meets a row.
class MarginReader
{
public:
    MarginReader(GridText &found, const MarginRules &rules, QStringList &notices)
        : m_found(found),
          m_rules(rules),
          m_notices(notices),
          m_first(found.rows.begin()),
          m_end(found.rows.end())
    {
        // Lines are judged against one that is surely a row: the fullest of the last few.
        const auto likeness = [](const TextLine &line) {
            const bool isMargin = isProse(line.text, false) || endOn(line.text).hasMatch();
            return std::tuple(!isMargin && !isBlank(line.text),
                              numbersOn(line.text).empty() && columnLabelsOn(line.text) == 0,
                              numbersOn(line.text).size() != 2, cellsIn(line.text));
        };
        const auto last =
            std::span(found.rows).last(std::min(found.rows.size(), MostLinesOfMargin));
        m_row = std::ranges::max_element(last.rbegin(), last.rend(), {}, likeness)->text;
        m_isOfLetters = isProse(m_row, true);
        m_isOfDigits = rules.isOfNumbers || hasDigit(withoutRowLabel(m_row));
        const std::vector<ScannedRow> rows = scanRows(m_row.left(2000));
        m_words = rows.empty() ? 0 : std::ssize(rows.front());
    }

    Failure read()
    {
        // The last line left is never margin: with nothing else, it is the input, however wrong.
        for (std::size_t taken = 0;
             m_end - m_first > 1 && taken < MostLinesOfMargin && takesAbove(*m_first); ++m_first) {
            taken += isBlank(m_first->text) ? 0 : 1;
        }
        for (std::size_t taken = 0;
             m_end - m_first > 1 && taken < MostLinesOfMargin && takesBelow(m_end[-1]); --m_end) {
            taken += isBlank(m_end[-1].text) ? 0 : 1;
        }
        m_found.rows = TextLines(m_first, m_end);
        if (m_found.isMap && (m_map[0] == 0 || m_map[1] == 0)) {
            return Error{phrase("the header needs a height and a width"), m_found.sizeLine, 1};
        }
        return shareOutNumbers();
    }

private:
    static QRegularExpressionMatch endOn(QStringView line)
    {
        static const QRegularExpression end(
            R"(^\W*(?:(start|source|entrance)|goal|end|finish|exit|target|destination)\D{0,20}?(\d{1,5})\D{1,12}(\d{1,5})\W*$)",
            QRegularExpression::CaseInsensitiveOption);
        return matchShort(end, line);
    }

    bool takesMapHeader(const TextLine &line)
    {
        static const QRegularExpression header(
            R"(^[\s"]*(?:(type)[\s,;]+octile|(?:(height)|(width))[\s,;]+(\d{1,15})|(map))[\s,;"]*$)",
            QRegularExpression::CaseInsensitiveOption
                | QRegularExpression::UseUnicodePropertiesOption);
        const auto match = matchShort(header, line.text);
        const auto has = [&match](int part) { return match.capturedLength(part) > 0; };
        if (has(4)) {
            m_map[has(2) ? 0 : 1] = match.captured(4).toLongLong();
        }
        if (has(1) || (has(3) && m_map[0] > 0)) {
            m_found.isMap = true;
        }
        m_found.sizeLine = m_found.isMap && match.hasMatch() ? line.number : m_found.sizeLine;
        m_hasBegun = m_found.isMap && has(5);
        return match.hasMatch() && (m_found.isMap || has(2));
    }

    bool isText(const TextLine &line) const
    {
        const bool isRowLong =
            cellsIn(line.text) == cellsIn(m_row) || line.text.trimmed().size() == cellsIn(m_row);
        const bool couldBeRow =
            (m_isOfLetters || m_rules.hasAnyLetters) && !line.text.trimmed().contains(u' ');
        return !(isRowLong && couldBeRow) && isProse(line.text, isRowLong) && !isDamagedRow(line);
    }

    /// Whether a line has a row's fields, and at least half of them are numbers or its cells.
    bool isDamagedRow(const TextLine &line) const
    {
        static const QRegularExpression separator("[,;\t]");
        const QStringList fields = line.text.toString().split(separator);
        const QStringList cells = m_row.toString().split(separator);
        const auto isCell = [&cells](const QString &field) {
            return isNumber(field.trimmed()) || (!field.isEmpty() && cells.contains(field));
        };
        return !m_rules.isOfOldScene && fields.size() == cells.size()
               && 2 * std::ranges::count_if(fields, isCell) >= fields.size();
    }

    /// What may stand on either side: a blank line, a named start or goal, or column labels.
    bool takes(const TextLine &line)
    {
        if (m_rules.hasNoLabels && line.text.size() == m_row.size() && !line.text.contains(u' ')
            && !isBlank(line.text)) {
            return false;
        }
        const Count labels = m_rules.hasNoLabels ? 0 : columnLabelsOn(line.text);
        if (const auto end = endOn(line.text); end.hasMatch()) {
            m_found.ends[end.capturedLength(1) > 0 ? 0 : 1] = {end.captured(2).toLongLong(),
                                                               end.captured(3).toLongLong()};
            m_found.endsLine = line.number;
        } else if (labels > 0 && (!m_isOfDigits || !hasDigit(line.text) || labels + 1 == m_words)
                   && !m_isOfLetters) {
            m_found.columnLabels = labels;
            m_found.labelsLine = line.number;
            m_notices << phrase("Skipped line %1 as the columns' labels.", line.number);
        } else {
            return isBlank(line.text) && line.cut == 0; // A string of spaces is a row.
        }
        return true;
    }

    /// Whether a line of numbers has another shape than the rows.
    bool standsApart(const TextLine &line, const std::vector<Count> &numbers) const
    {
        if (line.text.contains(u'x', Qt::CaseInsensitive)) {
            return true;
        }
        if (!m_isOfDigits) {
            const bool isSize = numbers.size() == 2 && std::ranges::max(numbers) > 1
                                && &line == &*m_first && m_above.empty();
            return isSize
                   || (numbers.size() == 1 ? cellsIn(line.text) : std::ssize(numbers))
                          != cellsIn(m_row);
        }
        if (numbers.size() == 1 && m_words == 1) {
            return cellsIn(line.text) != cellsIn(m_row) && cellsIn(line.text) < 4;
        }
        return std::ssize(numbers) != m_words && (numbers.size() <= 2 || numbers.size() == 6);
    }

    bool takesAbove(const TextLine &line)
    {
        if (m_above == std::vector<Count>{m_end - m_first, 1}) {
            return false; // In a grid of one column, a row could pass for another size.
        }
        if (m_hasBegun || takesMapHeader(line) || takes(line)) {
            return !m_hasBegun || line.number == m_found.sizeLine;
        }
        if (const std::vector<Count> numbers = numbersOn(line.text); !numbers.empty()) {
            const Count below = m_end - m_first - 1;
            const bool isApart = standsApart(line, numbers);
            const bool fits = m_rules.hasHeader.value_or(true) && m_above.empty() && m_words == 2
                              && std::ranges::is_permutation(numbers, NumberPair{2, below});
            if (isApart || fits) {
                m_found.sizeCouldBeRow = !isApart;
                m_found.sizeLine = m_above.empty() ? line.number : m_found.sizeLine;
                m_above.insert(m_above.end(), numbers.begin(), numbers.end());
                m_lastAbove = line.number;
            }
            return isApart || fits;
        }
        if (!m_found.isMap && isText(line)) {
            m_notices << phrase("Skipped line %1 as a title: “%2”.", line.number,
                                line.text.trimmed().left(60).toString());
            return true;
        }
        return false;
    }

    bool takesBelow(const TextLine &line)
    {
        if (m_found.isMap || takes(line)) {
            return !m_found.isMap;
        }
        const std::vector<Count> numbers = numbersOn(line.text);
        // Below a grid of digits, one short line is more likely a damaged row.
        const bool isEnd = numbers.size() == 2 && m_below.size() < 4
                           && (!m_below.empty() || numbersOn(m_end[-2].text).size() == 2);
        if (!numbers.empty() && standsApart(line, numbers)
            && (isEnd || (!m_isOfDigits && numbers.size() == 4 && m_below.empty()))) {
            m_below.insert(m_below.begin(), numbers.begin(), numbers.end());
            m_found.endsLine = line.number;
            return true;
        }
        if (numbers.empty() ? isText(line) : !m_isOfDigits && standsApart(line, numbers)) {
            m_notices << phrase("Skipped line %1 as a footer: “%2”.", line.number,
                                line.text.trimmed().left(60).toString());
            return true;
        }
        return false;
    }

    /// Bare numbers are a size, or a start and a goal, or the one and then the others.
    Failure shareOutNumbers()
    {
        const std::size_t ofSize = m_above.size() % 4;
        if (ofSize == 3 || m_above.size() > 6) {
            return Error{phrase("the %1 numbers above the grid are not a size, a start and a goal; "
                                "remove those that are not",
                                std::ssize(m_above)),
                         m_found.sizeLine, 1};
        }
        if (m_found.isMap) {
            m_found.size = m_map;
        } else if (ofSize > 0) {
            m_found.size = {m_above.front(), m_above[ofSize - 1]};
            m_found.hasOneNumber = ofSize == 1;
        }
        const auto ends = m_above.size() >= 4 ? std::span(m_above).last(4) : std::span(m_below);
        if (ends.size() == 4) {
            m_found.ends = {NumberPair{ends[0], ends[1]}, NumberPair{ends[2], ends[3]}};
            m_found.endsLine = m_above.size() >= 4 ? m_lastAbove : m_found.endsLine;
        }
        return std::nullopt;
    }

    GridText &m_found;
    const MarginRules &m_rules;
    QStringList &m_notices;
    TextLines::iterator m_first;
    TextLines::iterator m_end;

    QStringView m_row;
    Count m_words = 0;
    bool m_isOfLetters = false;
    bool m_isOfDigits = false;

    std::vector<Count> m_above;
    std::vector<Count> m_below;
    Count m_lastAbove = 0;
    NumberPair m_map{};
    bool m_hasBegun = false; ///< A map's header has said that its rows come next.
};

/// Writes 1,000 as 1000, in its own columns, if commas plainly do not part the cells: something
/// else does, or what follows one is no number by itself.
QString withoutGrouping(QString text)
{
    static const QRegularExpression grouped(R"((?<![\d,.])\d{1,3}(?:,\d{3})+(?!,?\d))");
    static const QRegularExpression plain(
        R"(\d,\d{3}(?:,?[ \t;|]+\d|")|\d,?[ \t;|]+\d{1,3},\d{3}|\d,0\d\d)");
    static const QRegularExpression parting(R"(\d,(?:\d\d?|\d{4,})\b)");
    if (text.contains(u',') && text.contains(plain) && !text.contains(parting)) {
        for (const auto &match : grouped.globalMatch(QString(text))) {
            const qsizetype length = match.capturedLength();
            text.replace(match.capturedStart(), length,
                         match.captured().remove(u',').rightJustified(length));
        }
    }
    return text;
}

/// The cells of a line, which bars part if there are any.
ScannedRow fieldsOf(const TextLine &line, bool isBarred)
{
    const std::vector<ScannedRow> rows = scanRows(line.text);
    ScannedRow fields = rows.empty() || isBarred ? ScannedRow() : rows.front();
    for (const QStringView field : isBarred ? line.text.split(u'|') : QList<QStringView>()) {
        fields.push_back(field.trimmed());
    }
    return fields;
}

/// Whether the first row stands alone above a ruled line, as in Markdown, and is of names: none of
/// its cells is like another, and one is in no other row.
bool isRuledOff(const TextLines &rows, const ScannedRow &names)
{
    const auto isNew = [&rows](QStringView name) {
        const auto hasIt = [name](const TextLine &row) { return row.text.contains(name); };
        return std::none_of(rows.begin() + 1, rows.end(), hasIt);
    };
    return rows.size() > 2 && rows[1].number == rows[0].number + 2
           && rows[2].number == rows[1].number + 1
           && QSet<QStringView>(names.begin(), names.end()).size() == std::ssize(names)
           && std::ranges::any_of(names, isNew);
}

/// Takes a data frame's first row off, if the rules say that it is there, or notes that it may be.
void findHeader(GridText &found, const MarginRules &rules, QStringList &notices)
{
    if (found.rows.size() < 2 || found.columnLabels > 0 || found.sizeCouldBeRow) {
        return;
    }
    const TextLine first = found.rows.front();
    const ScannedRow names = fieldsOf(first, found.isBarred && !rules.isOfOldScene);
    if (!rules.hasHeader.value_or(false)) {
        Count expected = 0;
        const auto counts = [&expected](QStringView name) {
            return name.isEmpty() || numberIn(name) == expected++;
        };
        // Two columns of 0 and 1 begin so as often as not.
        const bool countsColumns =
            !first.text.contains(u'[') && std::ranges::all_of(names, counts)
            && expected >= (found.text->contains(QRegularExpression("[2-9]")) ? 2 : 3);
        found.mayHaveHeader =
            !rules.hasHeader
            && (countsColumns || (found.isBarred && isRuledOff(found.rows, names)));
        return;
    }
    found.rows.erase(found.rows.begin());
    notices << phrase("Skipped line %1 as the header.", first.number);
    const Count named = std::ranges::count_if(names, std::not_fn(&QStringView::isEmpty));
    if (std::ssize(fieldsOf(found.rows.front(), found.isBarred)) == named + 1
        && dropRowLabels(found.rows, true)) {
        found.isBarred = found.isBarred && dropOuterBars(found.rows);
        notices << phrase("Skipped the label of each row.");
    }
}

} // namespace

Result<GridText> gridTextOf(const QString &text, const MarginRules &rules, QStringList &notices)
{
    // Only among costs is it plain what null means.
    const QString ofNull = rules.isOfNumbers ? "#" : "null";
    GridText found =
        (rules.isOfOldScene ? std::nullopt : gridTextOfJson(text, ofNull)).value_or(GridText{});
    if (found.isJson) {
        found.isOfWholeNumbers = !found.isQuoted;
        return found;
    }
    found.text = std::make_shared<QString>(rules.isOfOldScene ? text : withoutGrouping(text));
    auto lines = contentLines(*found.text, [](QStringView) { return false; }, notices);
    if (lines && !rules.isOfOldScene) {
        joinOpenRows(*lines);
    }
    const auto isQuoted = lines ? unwrapLiteral(*lines) : lines.error();
    if (!isQuoted) {
        return isQuoted.error();
    }
    found.rows = std::move(*lines);
    found.isQuoted = *isQuoted;
    if (rules.hasBars) {
        dropRuledLines(found.rows, !rules.isOfOldScene);
    }
    if (found.rows.empty()) {
        return Error{phrase("there is no grid here: the input is empty")};
    }
    if (const Failure failure = MarginReader(found, rules, notices).read()) {
        return *failure;
    }
    const bool mayHaveLabels = !rules.hasNoLabels && (!rules.isOfNumbers || found.columnLabels > 0);
    if (mayHaveLabels && dropRowLabels(found.rows, found.columnLabels > 0)) {
        notices << phrase("Skipped the label of each row.");
    }
    found.isBarred = rules.hasBars && dropOuterBars(found.rows);
    findHeader(found, rules, notices);
    // In one column there is nothing between the cells to show that "12" is one of them.
    const bool isStatedColumn =
        found.size == NumberPair{std::ssize(found.rows), 1} && !found.hasOneNumber
        && std::ranges::any_of(found.rows,
                               [](const TextLine &row) { return isNumber(row.text.trimmed()); });
    found.isOfWholeNumbers = isStatedColumn || *found.text != text
                             || (!rules.isOfOldScene && holdsLoneNumbers(found.rows));
    return found;
}

} // namespace gridstep
