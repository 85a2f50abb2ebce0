#include "core/input/literal.h"

#include "core/input/row_scanner.h"

#include <QRegularExpression>

#include <utility>

namespace gridstep {
namespace {

/// A # is a cell too, so it starts a comment only after a whole row, or before words.
bool startsComment(QStringView before, QStringView rest)
{
    static const QRegularExpression prose(R"(^#[^#\]}]*[a-z]{2})");
    before = before.trimmed();
    before.chop(before.endsWith(u',') || before.endsWith(u';') ? 1 : 0);
    const bool followsRow =
        !before.isEmpty()
        && (isQuote(before.back()) || QStringView(u"]})").contains(before.back()));
    return rest.startsWith(u"//") || rest.startsWith(u"/*") || rest.startsWith(u"dtype")
           || (rest.startsWith(u'#')
               && (followsRow || prose.match(rest.left(80).toString()).hasMatch()));
}

/// A line of source.
struct Code
{
    QStringView text;              ///< Without its comment.
    std::vector<QStringView> rows; ///< Its strings, if there is nothing else and none is one cell.
    qsizetype rowsOfOneList = -1;  ///< How many came before a bracket that followed two or more.
};

Code scan(QStringView line, bool isInList)
{
    Code code{line};
    bool isAllRows = true;
    qsizetype inList = 0;
    for (const QChar *at = line.begin(); at != line.end(); ++at) {
        const QChar *close = isQuote(*at) ? std::find_if(at + 1, line.end(), isQuote) : line.end();
        if (close != line.end()) {
            QStringView string(at + 1, close);
            string.chop(string.endsWith(u"\\n") ? 2 : 0);
            isAllRows = isAllRows && string.size() > 1;
            code.rows.resize(isAllRows ? code.rows.size() + 1 : 0, string);
            ++inList;
            at = close;
        } else if (!isSeparator(*at) && *at != u'+') {
            if (!at->isDigit() && startsComment({line.begin(), at}, {at, line.end()})) {
                code.text = {line.begin(), at};
                break;
            }
            isAllRows = false;
        } else if (*at == u']' && std::exchange(inList, 0) > 1 && code.rowsOfOneList < 0) {
            code.rowsOfOneList = std::ssize(code.rows);
        }
    }
    // Outside a list, several strings on a line are a spreadsheet's cells.
    if (!isAllRows || (!isInList && code.rows.size() > 1)) {
        code.rows.clear();
    }
    return code;
}

} // namespace

void joinOpenRows(TextLines &lines)
{
    TextLines joined;
    for (qsizetype depth = 0; const TextLine &line : lines) {
        if (depth > 1) {
            joined.back().text = {joined.back().text.begin(), line.text.end()};
        } else {
            joined.push_back(line);
        }
        const QStringView code = withoutName(line.text).trimmed();
        if (depth > 0 || code.startsWith(u'[') || code.startsWith(u'{')) {
            depth += code.count(u'[') + code.count(u'{') - code.count(u']') - code.count(u'}');
        }
    }
    lines = std::move(joined);
}

bool holdsLoneNumbers(const TextLines &rows)
{
    static const QRegularExpression lone(
        R"(^[\s\[{]*(?:[\[{]\s*(?:[1-9][\d.]*|0\.?|#),?\s*[\]}][\s,;\])}]*)+$)");
    return std::ranges::all_of(
        rows, [](const TextLine &row) { return lone.match(row.text.toString()).hasMatch(); });
}

Result<bool> unwrapLiteral(TextLines &lines)
{
    TextLines rows;
    bool isInList = false;
    bool isString = false;
    bool hasEnded = false;
    for (const TextLine &line : lines) {
        const QStringView text = withoutName(line.text);
        const QChar first = text.trimmed().isEmpty() ? u' ' : text.trimmed().front();
        const bool opens = QStringView(u"[{(").contains(first);
        const bool closes = QStringView(u"]})").contains(first);
        isInList = isInList || opens;
        if (!opens && !closes && !isQuote(first)
            && !(isInList && (first.isDigit() || startsComment({}, text.trimmed())))) {
            if (!isInList || !isString || !isBlank(text)) {
                rows.push_back(line);
                isString = false;
            }
            continue;
        }
        const Code code = scan(text, isInList);
        for (qsizetype index = 0; const QStringView row : code.rows) {
            if (hasEnded || index++ == code.rowsOfOneList) {
                return Error{phrase("a second grid starts here; keep only the one to read"),
                             line.number, line.columnOf(row.data())};
            }
            rows.push_back(line.part(row));
        }
        hasEnded = hasEnded || (!code.rows.empty() && code.rowsOfOneList >= 0);
        if (!code.rows.empty()) {
            isString = true;
        } else if (!std::ranges::all_of(code.text, isSeparator) || !scanRows(code.text).empty()) {
            rows.push_back(line.part(code.text));
            isString = false;
        }
    }
    lines = std::move(rows);
    return isString && !lines.empty() && lines.back().cut > 0;
}

} // namespace gridstep
