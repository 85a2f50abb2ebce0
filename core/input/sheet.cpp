#include "core/input/sheet.h"

#include "core/input/limits.h"
#include "core/input/row_scanner.h"

#include <QHash>

namespace gridstep {
namespace {

constexpr char16_t Ellipsis = u'…';
constexpr char16_t EmojiStyle = 0xFE0F;

/// Builds a sheet, row by row.
class Cutter
{
public:
    explicit Cutter(const CuttingRules &rules) : m_rules(rules) { m_known.fill(Unmet); }

    /// The quick way, for a text whose characters have all been met often. It adds all or nothing.
    bool addKnown(QStringView text)
    {
        const std::size_t before = m_cells.size();
        m_cells.resize(before + text.size());
        const std::span added = std::span(m_cells).subspan(before);
        std::ranges::transform(text, added.begin(), [known = m_known](QChar c) {
            return known[std::min<std::size_t>(c.unicode(), Ascii)];
        });
        if (std::ranges::find(added, Unmet) != added.end()) {
            m_cells.resize(before);
            return false;
        }
        for (std::uint8_t index = 0; Symbol &symbol : m_sheet.symbols) {
            symbol.count += std::ranges::count(added, index++);
        }
        return true;
    }

    /// Adds a cell for each character of `text`, a part of `line`.
    void addEach(QStringView text, const TextLine &line)
    {
        if (text.size() > 8 && addKnown(text)) {
            return;
        }
        for (const QChar *at = text.begin(); at != text.end(); ++at) {
            if (at->isHighSurrogate() && at + 1 != text.end()) {
                add(QChar::surrogateToUcs4(at[0], at[1]), line, at);
                ++at;
            } else if (*at == Ellipsis) {
                for (int dot = 0; dot < 3; ++dot) {
                    add(U'.', line, at);
                }
            } else if (*at != EmojiStyle) {
                add(at->isSpace() && *at != u'\t' ? U' ' : at->unicode(), line, at);
            }
        }
    }

    /// Adds the one cell that a word stands for.
    Failure addOne(QStringView word, const TextLine &line)
    {
        const Count before = std::ssize(m_cells);
        const auto number = word.size() > 1 ? numberIn(word) : std::nullopt;
        const auto error = [&](const QString &cause) {
            return Error{cause, line.number, line.columnOf(word.data())};
        };
        if (m_rules.landAbove && isNumber(word)) {
            add(word.toDouble() > *m_rules.landAbove ? U'#' : U'.', line, word.data());
        } else if (!number) {
            addEach(word, line);
        } else if (*number > limits::CellNumber) {
            return error(
                phrase("%1 is too large: a cell holds up to %2", *number, limits::CellNumber));
        } else if (*number < 10) {
            add(U'0' + char32_t(*number), line, word.data());
        } else {
            m_numbers.resize(before);
            m_numbers.push_back(std::uint16_t(*number));
            add(Symbol::Number, line, word.data());
        }
        if (std::ssize(m_cells) == before + 1) {
            return std::nullopt;
        }
        return error(word.isEmpty() ? phrase("this cell is empty; give every cell a value")
                                    : phrase("'%1' is not one cell, as the others are",
                                             word.left(20).toString()));
    }

    void padTo(Count width, const TextLine &line)
    {
        while (rowLength() < width) {
            add(U' ', line, line.text.end());
        }
    }

    Failure endRow(const TextLine &line, bool isSeparated)
    {
        const Count length = rowLength();
        m_width = ++m_height == 1 ? length : m_width;
        if (length != m_width) {
            return Error{plural("this row has %n cells, but the first row has %1",
                                "this row has %n cell, but the first row has %1", length, m_width),
                         line.number,
                         line.cut + 1
                             + (isSeparated ? line.text.size()
                                            : indentOf(line.text) + std::min(length, m_width))};
        }
        if (std::ssize(m_sheet.symbols) > MostSymbols) {
            return Error{phrase("the grid has more than %1 different characters", MostSymbols),
                         line.number, 1};
        }
        const Failure failure = checkGridSize(m_width, m_height, m_rules.mostCells);
        return failure ? Error{failure->cause, line.number, 1} : failure;
    }

    Result<Sheet> finish()
    {
        if (m_cells.empty()) {
            return Error{phrase("there is no grid here: the input is empty")};
        }
        if (!m_numbers.empty()) {
            m_numbers.resize(m_cells.size());
            m_sheet.numbers = std::make_shared<NumberGrid>(m_width, std::move(m_numbers));
        }
        m_sheet.cells = {m_width, std::move(m_cells)};
        return std::move(m_sheet);
    }

private:
    static constexpr Count MostSymbols = 100;
    static constexpr std::size_t Ascii = 128;
    static constexpr std::uint8_t Unmet = 255;

    Count rowLength() const { return std::ssize(m_cells) - m_width * m_height; }

    void add(char32_t character, const TextLine &line, const QChar *at)
    {
        const bool isKnown = character < Ascii && m_known[character] != Unmet;
        const int index =
            isKnown ? m_known[character] : m_indices.value(character, int(m_sheet.symbols.size()));
        if (index == std::ssize(m_sheet.symbols)) {
            m_indices[character] = index;
            m_sheet.symbols.push_back({character});
        }
        Symbol &symbol = m_sheet.symbols[index];
        if (symbol.count < 2) {
            symbol.places[symbol.count] = {line.number, line.columnOf(at)};
        } else if (character < Ascii) {
            m_known[character] = std::uint8_t(index);
        }
        ++symbol.count;
        m_cells.push_back(std::uint8_t(index));
    }

    const CuttingRules &m_rules;
    Sheet m_sheet;
    std::vector<std::uint8_t> m_cells;
    std::vector<std::uint16_t> m_numbers;
    QHash<char32_t, int> m_indices;
    std::array<std::uint8_t, Ascii + 1> m_known{}; ///< The last stands for all other characters.
    Count m_width = 0;
    Count m_height = 0;
};

/// Whether every cell stands apart from the next, as in "0 1 0" or "#,.,#". Most words decide, so
/// that the error for a damaged row points at that row.
bool hasSeparatedCells(const TextLines &lines)
{
    Count balance = 0;
    for (const TextLine &line : std::span(lines).first(std::min<std::size_t>(lines.size(), 9))) {
        for (const ScannedRow &row : scanRows(line.text.left(2000))) {
            for (const QStringView word : row) {
                const bool isOne =
                    (word.size() == 1 && word[0] != Ellipsis) || isNumber(word)
                    || (word.size() == 2 && (word[0].isHighSurrogate() || word[1] == EmojiStyle));
                balance += isOne && row.size() > 1 ? 1 : -word.size();
            }
        }
    }
    return balance > 0;
}

Failure addRow(Cutter &cutter, const ScannedRow &row, const TextLine &line, bool isSeparated)
{
    for (const QStringView word : row) {
        if (isSeparated || word.isEmpty()) {
            if (Failure failure = cutter.addOne(word, line)) {
                return failure;
            }
        } else if (word.data() == row.front().data()) {
            cutter.addEach(word, line);
        } else {
            return Error{
                phrase("there is a gap in this row, but the cells are not all split apart"),
                line.number, line.columnOf(word.data()) - 1};
        }
    }
    return cutter.endRow(line, isSeparated);
}

std::vector<ScannedRow> rowsOn(const TextLine &line, bool isBarred, qsizetype margin)
{
    if (!isBarred) {
        return scanRows(line.text, margin);
    }
    ScannedRow row;
    for (const QStringView field : line.text.tokenize(u'|')) {
        row.push_back(field.trimmed().isEmpty() ? field.left(1) : field.trimmed());
    }
    return {row};
}

Result<Sheet> cutWords(const GridText &found, bool isSeparated, const CuttingRules &rules)
{
    const qsizetype margin = sharedEmptyColumns(found.rows);
    Cutter cutter(rules);
    for (const TextLine &line : found.rows) {
        if (isBlank(line.text)) {
            return Error{
                phrase("there is a blank line inside the grid; remove it, or keep one grid only"),
                line.number, 1};
        }
        if (line.text.size() > 8 * limits::GridSide && !line.text.contains(u']')) {
            return Error{
                phrase("this row is longer than %1 cells; use a smaller grid", limits::GridSide),
                line.number, 1};
        }
        if (!isSeparated && cutter.addKnown(line.text)) {
            if (const Failure failure = cutter.endRow(line, false)) {
                return *failure;
            }
            continue;
        }
        for (const ScannedRow &row : rowsOn(line, found.isBarred, margin)) {
            if (const Failure failure = addRow(cutter, row, line, isSeparated)) {
                return *failure;
            }
        }
    }
    return cutter.finish();
}

/// The rows with the lines of spaces that lie against them, above and below.
TextLines withBlankEdges(const TextLines &rows, QStringView text)
{
    const auto all = splitLines(text);
    const auto isSpaces = [&all](Count number) {
        return all && number >= 1 && number <= std::ssize(*all)
               && !(*all)[number - 1].text.isEmpty() && (*all)[number - 1].text.trimmed().isEmpty();
    };
    TextLines wider;
    for (Count number = rows.front().number - 1; isSpaces(number); --number) {
        wider.push_back((*all)[number - 1]);
    }
    wider.insert(wider.end(), rows.begin(), rows.end());
    for (Count number = rows.back().number + 1; isSpaces(number); ++number) {
        wider.push_back((*all)[number - 1]);
    }
    return wider;
}

Count widthOf(QStringView text)
{
    return text.size() + 2 * text.count(Ellipsis) - text.count(EmojiStyle)
           - std::ranges::count_if(text, [](QChar c) { return c.isHighSurrogate(); });
}

/// Unless spaces are kept, the outermost other characters set the grid's edges.
Result<Sheet> cutSpaced(const GridText &found, const CuttingRules &rules)
{
    const TextLines wider = found.isQuoted ? found.rows : withBlankEdges(found.rows, *found.text);
    Count indent = limits::InputBytes;
    Count end = 0;
    Count longest = 0;
    for (const TextLine &line : wider) {
        const Count length = widthOf(line.text.trimmed());
        indent = length > 0 ? std::min<Count>(indent, indentOf(line.text)) : indent;
        end = length > 0 ? std::max<Count>(end, indentOf(line.text) + length) : end;
        longest = std::max<Count>(longest, length + line.text.size() - line.text.trimmed().size());
    }
    const auto isStated = [&found](Count width, Count height) {
        return found.size && std::ranges::is_permutation(*found.size, NumberPair{width, height});
    };
    const bool keeps = rules.keepsSpaces || found.isQuoted
                       || (isStated(longest, std::ssize(wider))
                           && !isStated(end - indent, std::ssize(found.rows)));
    const TextLines &rows = keeps ? wider : found.rows;
    const Count width = keeps ? longest : end - indent;
    if (const Failure failure = checkGridSize(width, std::ssize(rows), rules.mostCells)) {
        return *failure;
    }
    Cutter cutter(rules);
    for (const TextLine &line : rows) {
        const QStringView filled = line.text.left(indentOf(line.text) + line.text.trimmed().size());
        cutter.addEach(filled.trimmed().isEmpty() ? QStringView() : filled.mid(keeps ? 0 : indent),
                       line);
        cutter.padTo(width, line);
        if (const Failure failure = cutter.endRow(line, false)) {
            return *failure;
        }
    }
    auto sheet = cutter.finish();
    if (sheet) {
        sheet->hasSpacesAsCells = true;
        sheet->hasDroppedSpaces = width < longest || rows.size() < wider.size();
    }
    return sheet;
}

/// Whether the first rows have a character that could be empty ground.
bool showsGround(const TextLines &rows, QString solids)
{
    QString sample;
    for (auto row = rows.begin(); row != rows.end() && sample.size() < 20'000; ++row) {
        sample += row->text.left(20'000);
    }
    if (sample.contains(u'+') || sample.contains(u'|')) {
        solids += "-O+|"; // They are line art's.
    }
    if (sample.contains(u'%') && sample.contains(u'P')) {
        solids += ".O"; // They are Pacman's food.
    }
    return std::ranges::any_of(std::as_const(sample), [&solids](QChar c) {
        return !c.isSpace() && !solids.contains(c, Qt::CaseInsensitive);
    });
}

} // namespace

QString Symbol::name() const
{
    if (character == Number) {
        return number > 0 ? QString::number(number) : phrase("a number from 10 up");
    }
    return QChar::requiresSurrogates(character) ? u'\'' + text() + u'\'' : quoted(QChar(character));
}

Count Sheet::countOf(QStringView characters) const
{
    Count count = 0;
    for (const Symbol &symbol : symbols) {
        count += characters.contains(symbol.text(), Qt::CaseInsensitive) ? symbol.count : 0;
    }
    return count;
}

Result<Sheet> cutIntoCells(const GridText &found, const CuttingRules &rules)
{
    const TextLines &rows = found.rows;
    const bool isSeparated = found.isBarred || found.isOfWholeNumbers || hasSeparatedCells(rows);
    if (!rules.solids || found.isBarred) {
        return cutWords(found, isSeparated, rules);
    }
    const auto any = [&rows](const auto &test) {
        return std::ranges::any_of(rows, test, &TextLine::text);
    };
    const auto hasInside = [&any](QStringView c) {
        return any([c](QStringView row) { return row.trimmed().contains(c); });
    };
    const bool hasGround = showsGround(rows, *rules.solids);
    if (isSeparated
        && (hasGround || hasInside(u"\t")
            || (rules.isSeldomSpaced && !found.isQuoted && !hasInside(u"  ")))) {
        return cutWords(found, true, rules);
    }
    if (hasInside(u"[") && hasInside(u"]") && !rules.solids->contains(u'[')) {
        return cutWords(found, isSeparated, rules);
    }
    if (!hasGround || rules.keepsSpaces || hasInside(u" ") || hasInside(u"\u00a0")) {
        return cutSpaced(found, rules);
    }
    auto sheet = cutWords(found, false, rules);
    // Rows of different lengths are an error, unless spaces at their start are the missing ground.
    const auto isOutOfLine = [&rows](QStringView row) {
        return indentOf(row) != indentOf(rows.front().text);
    };
    return !sheet && any(isOutOfLine) ? cutSpaced(found, rules) : sheet;
}

Failure checkGridSize(Count width, Count height, Count mostCells)
{
    if (width <= limits::GridSide && height <= limits::GridSide && width * height <= mostCells) {
        return std::nullopt;
    }
    return Error{phrase(
        "%1 rows by %2 columns is past the limit of %3 cells and %4 a side; use a smaller grid",
        height, width, mostCells, limits::GridSide)};
}

} // namespace gridstep
