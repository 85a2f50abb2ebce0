#include "core/input/labels.h"

#include "core/input/limits.h"

#include <QRegularExpression>

namespace gridstep {
namespace {

/// The number that a label stands for, where A is 1. -1 if the word is no label.
Count valueOf(QStringView word)
{
    bool isNumber = false;
    const Count number = word.toLongLong(&isNumber);
    if (word.size() == 1 && word[0].isLetter() && word[0].unicode() < 128) {
        return word[0].toUpper().unicode() - u'A' + 1;
    }
    return isNumber ? number : -1;
}

QRegularExpressionMatch labelOf(QStringView row)
{
    static const QRegularExpression label(R"(^\s*(\d{1,5}|[A-Za-z])(?:(:)\s?|[\s,;]|(?=(\|))|$))");
    return label.match(row.left(40).toString());
}

bool hasBar(const TextLine &line)
{
    return line.text.contains(u'|');
}

} // namespace

Count columnLabelsOn(QStringView line)
{
    static const QRegularExpression gap(R"([\s,;|"]+)");
    if (line.size() > 8 * limits::GridSide) {
        return 0;
    }
    QStringList words = line.toString().split(gap, Qt::SkipEmptyParts);
    const bool isRunTogether = words.size() == 1;
    if (isRunTogether) {
        words = words.front().split(QString(), Qt::SkipEmptyParts);
    }
    const Count first = valueOf(words.value(0));
    for (Count index = 0; index < words.size(); ++index) {
        const bool wraps = isRunTogether && words[index][0].isDigit();
        if (valueOf(words[index]) != (wraps ? (first + index) % 10 : first + index)) {
            return 0;
        }
    }
    return words.size() >= 3 && (first == 0 || first == 1) ? words.size() : 0;
}

QStringView withoutRowLabel(QStringView line)
{
    const auto label = labelOf(line);
    const bool isLabel = label.hasMatch() && label.captured(1)[0].isDigit()
                         && !isBlank(line.sliced(label.capturedEnd()));
    return line.sliced(isLabel ? label.capturedEnd() : 0);
}

bool dropRowLabels(TextLines &rows, bool expected)
{
    std::vector<Count> values;
    std::vector<qsizetype> ends;
    for (const TextLine &row : rows) {
        const auto label = labelOf(row.text);
        if (!label.hasMatch()) {
            return false;
        }
        QStringView rest = row.text.sliced(label.capturedEnd()).trimmed();
        rest.chop(rest.endsWith(label.captured(1)) && rest.contains(u' ') ? label.capturedLength(1)
                                                                          : 0);
        const bool isMarked = label.lastCapturedIndex() > 1;
        const bool isAmongDigits = std::ranges::any_of(rest, [](QChar c) { return c.isDigit(); });
        if (!expected
            && (!label.captured(1)[0].isDigit() || rest.isEmpty()
                || (isAmongDigits && !isMarked))) {
            return false;
        }
        values.push_back(valueOf(label.captured(1)));
        ends.push_back(label.capturedEnd());
    }
    const Count step = values.front() <= values.back() ? 1 : -1;
    const auto skips = [step](Count above, Count below) { return below != above + step; };
    if (std::ranges::min(values) > 1 || std::ranges::adjacent_find(values, skips) != values.end()
        || (!expected && rows.size() < 3)) {
        return false;
    }

    // Labels that are padded to one width leave the rows in line, and spaces in them intact.
    const qsizetype widest = std::ranges::max(ends);
    bool isPadded = true;
    bool isRepeated = true;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const QStringView rest = rows[y].text.sliced(ends[y]);
        const QString label = labelOf(rows[y].text).captured(1);
        isPadded = isPadded && rest.left(widest - ends[y]).trimmed().isEmpty();
        isRepeated = isRepeated && rest.trimmed().endsWith(label) && rest.count(label) == 1
                     && rest.trimmed().size() > label.size() + 1;
    }
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const QStringView rest = rows[y].text.mid(isPadded ? widest : ends[y]);
        rows[y] =
            rows[y].part(isRepeated ? rest.left(rest.lastIndexOf(labelOf(rows[y].text).captured(1)))
                         : rest.isNull() ? rows[y].text.last(0)
                                         : rest);
    }
    return true;
}

void dropRuledLines(TextLines &lines, bool mayLackBars)
{
    static const QRegularExpression ruled(R"(^\s*(?:[-+|:= ]*(?:--|==|\+-)[-+|:= ]*|[_ ]*_)\s*$)");
    const auto isRuled = [](const TextLine &line) {
        return !line.text.isEmpty() && QStringView(u" \t-+|:=_").contains(line.text.front())
               && ruled.match(line.text.left(400).toString()).hasMatch();
    };
    const auto rule = std::ranges::find_if(lines, isRuled);
    const auto sharesItsCharacter = [&](const TextLine &line) {
        return line.text.contains(rule->text.trimmed().back()) && !isRuled(line);
    };
    if (rule != lines.end()
        && (std::ranges::any_of(lines, hasBar)
            || (mayLackBars && std::ranges::none_of(lines, sharesItsCharacter)))) {
        std::erase_if(lines, isRuled);
    }
}

bool dropOuterBars(TextLines &rows)
{
    if (!std::ranges::all_of(rows, hasBar)) {
        return false;
    }
    const auto all = [&rows](const auto &test) {
        return std::ranges::all_of(rows, test, &TextLine::text);
    };
    // A square board whose first and last columns are blank only looks as if it had them.
    const bool isBare = all([&rows](QStringView row) {
        return row.count(u'|') + 1 == std::ssize(rows) && !row.startsWith(u'|')
               && !row.endsWith(u'|');
    });
    const bool hasLeft =
        !isBare && all([](QStringView row) { return row.trimmed().startsWith(u'|'); });
    const bool hasRight =
        !isBare && all([](QStringView row) { return row.trimmed().endsWith(u'|'); });
    for (TextLine &row : rows) {
        const QStringView rest = row.text.sliced(hasLeft ? row.text.indexOf(u'|') + 1 : 0);
        row = row.part(hasRight && rest.contains(u'|') ? rest.first(rest.lastIndexOf(u'|')) : rest);
    }
    return hasBar(rows.front());
}

} // namespace gridstep
