#include "core/input/row_scanner.h"

#include <cmath>
#include <utility>

namespace gridstep {
namespace {

bool isDelimiter(QChar c)
{
    return c == u',' || c == u';' || c == u'\t';
}

} // namespace

bool isQuote(QChar character)
{
    return character == u'"' || character == u'\'' || (character >= u'‘' && character <= u'”');
}

bool isSeparator(QChar character)
{
    switch (character.unicode()) {
    case u'[':
    case u']':
    case u'{':
    case u'}':
    case u'(':
    case u')':
        return true;
    default:
        return isDelimiter(character) || isQuote(character) || character.isSpace();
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

    // In "[ ][Q][ ]" the brackets are round cells, and not round rows.
    const bool isBoxed = line.count(u'[') > 1 && line.indexOf(u']') == line.indexOf(u'[') + 2
                         && !line.contains(u',');
    bool cellIsEmpty = true;
    for (qsizetype at = 0; at < line.size();) {
        const QChar c = line[at];
        const QStringView three = line.mid(at, 3);
        if (three.size() == 3 && !isDelimiter(three[1]) && !isQuote(three[1])
            && (isBoxed ? c == u'[' && three[2] == u']' : isQuote(c) && isQuote(three[2]))) {
            row.push_back(line.sliced(at + 1, 1)); // Here even a space is a cell.
            cellIsEmpty = false;
            at += 3;
            continue;
        }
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

bool isNumber(QStringView word)
{
    bool isOne = !word.isEmpty() && (word.back().isDigit() || word.front().isDigit());
    if (isOne) {
        std::ignore = word.toDouble(&isOne);
    }
    return isOne;
}

std::optional<Count> numberIn(QStringView word)
{
    bool isOne = !word.isEmpty() && word.size() < 30 && word[0].isDigit();
    const double value = isOne ? word.toDouble(&isOne) : 0;
    return isOne && value < 1e15 && value == std::floor(value) ? std::optional(Count(value))
                                                               : std::nullopt;
}

} // namespace gridstep
