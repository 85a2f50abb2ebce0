#include "core/input/character_grid.h"

#include "core/input/limits.h"
#include "core/input/row_scanner.h"

#include <QSet>

#include <utility>

namespace gridstep {
namespace {

constexpr char16_t Ellipsis = u'…';

Count cellsIn(QStringView line)
{
    return std::count_if(line.begin(), line.end(), [](QChar c) { return !isSeparator(c); });
}

/// A title is made of words. A row with a few wrong characters in it is not, nor is a row written
/// in two or three other letters; both are left for the reader to refuse.
bool isTitle(QStringView line, Count rowLength)
{
    constexpr QStringView RowSymbols = u".#@%+-|~01…";
    constexpr QStringView RowLetters = u"RQSEGABFP";
    if (line.size() == 5 && line.startsWith(u"sep=")) {
        return true; // A spreadsheet's note of its separator.
    }
    QSet<QChar> distinct;
    QSet<QChar> foreign;
    Count letters = 0;
    Count symbols = 0;
    for (const QChar c : line.left(400)) {
        letters += c.isLetter() ? 1 : 0;
        symbols += RowSymbols.contains(c) ? 1 : 0;
        if (c.isLetter()) {
            distinct.insert(c.toUpper());
        }
        if (c.isLetter() && !RowLetters.contains(c.toUpper())) {
            foreign.insert(c.toUpper());
        }
    }
    if (foreign.isEmpty() || line.contains(u"[[")) {
        return false;
    }
    const bool isRowLong = cellsIn(line) == rowLength || line.trimmed().size() == rowLength;
    if (isRowLong) {
        return distinct.size() >= 4 && foreign.size() >= 2 && symbols * 4 <= letters;
    }
    return distinct.size() >= 3 && symbols < letters;
}

/// Turns characters into cells, and refuses those that the alphabet does not have.
class Speller
{
public:
    Speller(const Alphabet &alphabet, std::vector<char> &cells)
        : m_alphabet(alphabet), m_cells(cells)
    {
        for (const QChar c : alphabet.symbols) {
            if (!alphabet.once.contains(c) && !m_common.contains(c)) {
                m_common += c;
            }
        }
    }

    /// Adds the cells of `text`, a part of `line`.
    Failure add(QStringView text, const TextLine &line)
    {
        if (addCommon(text)) {
            return std::nullopt;
        }
        for (const QChar &c : text) {
            const QChar symbol = c.isSpace() && c != u'\t' ? u' ' : c.toUpper();
            const Count column = &c - line.text.data() + 1;
            if (c == Ellipsis && m_common.contains(u'.')) {
                m_cells.insert(m_cells.end(), 3, '.');
            } else if (!m_alphabet.symbols.contains(symbol)) {
                return Error{
                    phrase("%1 is not understood here; %2", quoted(c), m_alphabet.description),
                    line.number, column};
            } else if (m_met.contains(symbol)) {
                return Error{phrase("this is a second %1, and there can be only one", quoted(c)),
                             line.number, column};
            } else {
                m_cells.push_back(symbol.toLatin1());
                if (m_alphabet.once.contains(symbol)) {
                    m_met += symbol;
                }
            }
        }
        return std::nullopt;
    }

    /// The quick way, for text made only of symbols that need no thought. Adds all or nothing.
    bool addCommon(QStringView text)
    {
        // A pass for each symbol sounds slow, but takes many characters an instruction.
        const std::span units(text.utf16(), text.size());
        auto left = std::int32_t(text.size());
        for (const auto *symbol = m_common.cbegin(); left > 0 && symbol != m_common.cend();
             ++symbol) {
            for (const char16_t unit : units) {
                left -= unit == symbol->unicode() ? 1 : 0;
            }
        }
        if (left == 0) {
            m_cells.insert(m_cells.end(), units.begin(), units.end());
        }
        return left == 0;
    }

private:
    const Alphabet &m_alphabet;
    std::vector<char> &m_cells;
    QString m_common; ///< The symbols that may stand any number of times.
    QString m_met;
};

Error noGrid()
{
    return {phrase("there is no grid here: the input is empty")};
}

Failure addRow(Speller &speller, const ScannedRow &row, const TextLine &line, bool separated)
{
    for (const QStringView word : row) {
        const Count column = word.data() - line.text.data() + 1;
        if (word.isEmpty()) {
            return Error{phrase("this cell is empty; give every cell a value"), line.number,
                         column};
        }
        if (separated && !isOneCell(word)) {
            return Error{
                phrase("'%1' is not one cell, as the others are", word.left(20).toString()),
                line.number, column};
        }
        if (!separated && word.data() != row.front().data()) {
            return Error{
                phrase("there is a gap in this row, but the cells are not all split apart"),
                line.number, column - 1};
        }
        if (Failure failure = speller.add(separated ? word.first(1) : word, line)) {
            return failure;
        }
    }
    return std::nullopt;
}

} // namespace

Result<TextLines> gridLines(QStringView text, QStringList &notices)
{
    auto lines = contentLines(text, [](QStringView) { return false; }, notices);
    if (!lines || lines->empty()) {
        return lines ? noGrid() : lines.error();
    }
    const Count rowLength = cellsIn(lines->back().text);
    skipTitles(*lines, [rowLength](QStringView line) { return isTitle(line, rowLength); }, notices);
    return lines;
}

Count countSymbols(const TextLines &lines, QStringView symbols)
{
    Count found = 0;
    Count left = 20'000;
    QChar previous;
    bool isSymbol = false;
    for (const TextLine &line : lines) {
        for (const QChar c : line.text.left(left)) {
            if (std::exchange(previous, c) != c) {
                isSymbol = symbols.contains(c == Ellipsis ? u'.' : c.toUpper());
            }
            found += isSymbol ? 1 : 0;
        }
        left -= std::min<Count>(left, line.text.size());
    }
    return found;
}

bool hasSeparatedCells(const TextLines &lines)
{
    // Most words decide, so that the error for a damaged row points at that row.
    Count balance = 0;
    for (const TextLine &line : std::span(lines).first(std::min<std::size_t>(lines.size(), 9))) {
        for (const ScannedRow &row : scanRows(line.text.left(2000))) {
            for (const QStringView word : row) {
                balance += isOneCell(word) && row.size() > 1 ? 1 : -word.size();
            }
        }
    }
    return balance > 0;
}

Result<Grid<char>> readGrid(const TextLines &lines, const Alphabet &alphabet, Count mostCells)
{
    const bool separated = hasSeparatedCells(lines);
    const qsizetype margin = sharedEmptyColumns(lines);
    // Here a space is never a cell, even in an alphabet that has it.
    Alphabet solid = alphabet;
    solid.symbols.remove(u' ');
    std::vector<char> cells;
    cells.reserve(lines.empty()
                      ? 0
                      : std::min<Count>(mostCells, std::ssize(lines) * lines.front().text.size()));
    Speller speller(solid, cells);
    Count width = 0;
    Count height = 0;
    const auto endRow = [&](const TextLine &line) -> Failure {
        const Count length = std::ssize(cells) - width * height;
        width = ++height == 1 ? length : width;
        if (length != width) {
            const Count column = separated ? line.text.size() + 1
                                           : indentOf(line.text) + std::min(length, width) + 1;
            return Error{plural("this row has %n cells, but the first row has %1",
                                "this row has %n cell, but the first row has %1", length, width),
                         line.number, column};
        }
        Failure failure = checkGridSize(width, height, mostCells);
        return failure ? Error{failure->cause, line.number, 1} : failure;
    };

    for (const TextLine &line : lines) {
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
        if (!separated && speller.addCommon(line.text)) {
            if (const Failure failure = endRow(line)) {
                return *failure;
            }
            continue;
        }
        for (const ScannedRow &row : scanRows(line.text, margin)) {
            Failure failure = addRow(speller, row, line, separated);
            failure = failure ? failure : endRow(line);
            if (failure) {
                return *failure;
            }
        }
    }
    if (cells.empty()) {
        return noGrid();
    }
    return Grid<char>(width, std::move(cells));
}

Result<Grid<char>> readSpacedGrid(const TextLines &lines, const Alphabet &alphabet, Count mostCells)
{
    qsizetype indent = limits::InputBytes;
    qsizetype end = 0;
    for (const TextLine &line : lines) {
        if (const qsizetype length = line.text.trimmed().size(); length > 0) {
            indent = std::min(indent, indentOf(line.text));
            end = std::max(end, indentOf(line.text) + length + 2 * line.text.count(Ellipsis));
        }
    }
    if (end == 0) {
        return noGrid();
    }
    const Count width = end - indent;
    if (const Failure failure = checkGridSize(width, std::ssize(lines), mostCells)) {
        return *failure;
    }

    std::vector<char> cells;
    Speller speller(alphabet, cells);
    for (const TextLine &line : lines) {
        const Count rowEnd = std::ssize(cells) + width;
        const QStringView row =
            line.text.left(indentOf(line.text) + line.text.trimmed().size()).mid(indent);
        if (const Failure failure = speller.add(row, line)) {
            return *failure;
        }
        cells.resize(rowEnd, ' ');
    }
    return Grid<char>(width, std::move(cells));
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

QString gridText(const Grid<char> &grid)
{
    QString text;
    text.reserve((grid.width() + 1) * grid.height());
    for (Count y = 0; y < grid.height(); ++y) {
        text.append(QLatin1String(&grid[{0, y}], grid.width())).append(u'\n');
    }
    return text;
}

} // namespace gridstep
