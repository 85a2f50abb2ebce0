#include "core/input/row_scanner.h"

#include <utility>

namespace gridstep {
namespace {

bool isDelimiter(QChar c)
{
    return c == u',' || c == u';' || c == u'\t';
}

/// Drops the "grid = np.array(" before a printed array.
QStringView withoutAssignment(QStringView line)
{
    const qsizetype open = line.left(40).indexOf(u"[[");
    if (open <= 0) {
        return line;
    }
    const QStringView before = line.first(open).trimmed();
    return before.endsWith(u'(') || before.endsWith(u'=') ? line.sliced(open) : line;
}

} // namespace

bool isSeparator(QChar character)
{
    switch (character.unicode()) {
    case u',':
    case u';':
    case u'[':
    case u']':
    case u'{':
    case u'}':
    case u'(':
    case u')':
    case u'"':
    case u'\'':
    case u'‘':
    case u'’':
    case u'“':
    case u'”':
        return true;
    default:
        return character.isSpace();
    }
}

std::vector<ScannedRow> scanRows(QStringView line, qsizetype margin)
{
    std::vector<ScannedRow> rows;
    ScannedRow row;
    const auto endRow = [&] {
        while (!row.empty() && row.back().isEmpty()) {
            row.pop_back();
        }
        if (!row.empty()) {
            rows.push_back(std::exchange(row, {}));
        }
    };

    line = withoutAssignment(line);
    bool cellIsEmpty = true;
    for (qsizetype at = 0; at < line.size();) {
        const QChar c = line[at];
        if (!isSeparator(c)) {
            const qsizetype start = at;
            while (at < line.size() && !isSeparator(line[at])) {
                ++at;
            }
            row.push_back(line.sliced(start, at - start));
            cellIsEmpty = false;
            continue;
        }
        if (c == u']' || c == u'}' || c == u')') {
            endRow();
            cellIsEmpty = false;
        } else if (c == u'[' || c == u'{' || c == u'(') {
            endRow();
        } else if (isDelimiter(c)) {
            if (cellIsEmpty && margin-- <= 0) {
                row.push_back(line.sliced(at, 0));
            }
            cellIsEmpty = true;
        }
        ++at;
    }
    endRow();
    return rows;
}

qsizetype sharedEmptyColumns(const TextLines &lines)
{
    std::optional<qsizetype> shared;
    for (const TextLine &line : lines) {
        const auto *word = std::find_if_not(line.text.begin(), line.text.end(), isSeparator);
        const qsizetype empty = std::count_if(line.text.begin(), word, isDelimiter);
        if (word != line.text.end()) {
            shared = std::min(shared.value_or(empty), empty);
        }
    }
    return shared.value_or(0);
}

bool isOneCell(QStringView word)
{
    if (word.size() == 1) {
        return word[0] != u'…';
    }
    // A digit may be printed as a float: 1., 1.0 or 1.000e+00.
    if (word.endsWith(u"e+00", Qt::CaseInsensitive)) {
        word.chop(4);
    }
    const QStringView fraction = word.mid(1);
    return !word.isEmpty() && word[0].isDigit()
           && (fraction.isEmpty()
               || (fraction[0] == u'.' && fraction.count(u'0') == fraction.size() - 1));
}

qsizetype indentOf(QStringView line)
{
    return std::find_if_not(line.begin(), line.end(), [](QChar c) { return c.isSpace(); })
           - line.begin();
}

} // namespace gridstep
