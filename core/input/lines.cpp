#include "core/input/lines.h"

#include "core/input/limits.h"
#include <QRegularExpression>

namespace gridstep {
namespace {

bool isFence(const TextLine &line)
{
    return line.text.trimmed().startsWith(u"```");
}

bool hasText(const TextLine &line)
{
    return !isBlank(line.text);
}

/// Narrows the lines to a fenced block. A fence that is only opened, or only closed, still counts.
Failure keepFenced(TextLines &lines, QStringList &notices)
{
    const auto open = std::find_if(lines.begin(), lines.end(), isFence);
    if (open == lines.end()) {
        return std::nullopt;
    }
    const auto close = std::find_if(open + 1, lines.end(), isFence);
    if (close == lines.end()) {
        lines.erase(open);
        return std::nullopt;
    }
    if (const auto again = std::find_if(close + 1, lines.end(), isFence); again != lines.end()) {
        return Error{phrase("a second fenced block starts here; keep only the one to read"),
                     again->number, 1};
    }
    const Count outside = std::count_if(lines.begin(), open, hasText)
                          + std::count_if(close + 1, lines.end(), hasText);
    if (outside > 0) {
        notices << plural("Skipped %n lines outside the Markdown fence.",
                          "Skipped %n line outside the Markdown fence.", outside);
    }
    lines = TextLines(open + 1, close);
    return std::nullopt;
}

} // namespace

Result<TextLines> splitLines(QStringView text)
{
    // Room for a generous guess, from the start of the text, saves a pass to count the lines.
    constexpr qsizetype Sample = 4096;
    TextLines lines;
    lines.reserve(std::min<Count>(
        (text.left(Sample).count(u'\n') + 1) * (2 * text.size() / Sample + 1), limits::InputLines));
    const auto nextOf = [text](char16_t ending, qsizetype from) {
        const qsizetype at = text.indexOf(ending, from);
        return at < 0 ? text.size() : at;
    };
    qsizetype feed = -1;
    qsizetype carriage = -1;
    for (qsizetype start = 0; start < text.size();) {
        if (std::ssize(lines) == limits::InputLines) {
            return Error{phrase("the input has more than %1 lines; use a smaller part of it",
                                limits::InputLines)};
        }
        feed = feed < start ? nextOf(u'\n', start) : feed;
        carriage = carriage < start ? nextOf(u'\r', start) : carriage;
        const qsizetype end = std::min(feed, carriage);
        lines.push_back({text.sliced(start, end - start), std::ssize(lines) + 1});
        // A program that writes CRLF in text mode on Windows gives CR CR LF.
        const bool isPair = feed == end + 1 || text.sliced(end).startsWith(u"\r\r\n");
        start = (isPair ? feed : end) + 1;
    }
    return lines;
}

bool isBlank(QStringView line)
{
    return std::all_of(line.begin(), line.end(),
                       [](QChar c) { return c.isSpace() || c == u',' || c == u';'; });
}

Result<TextLines> contentLines(QStringView text, const std::function<bool(QStringView)> &isTitle,
                               QStringList &notices)
{
    auto split = splitLines(text.startsWith(QChar::ByteOrderMark) ? text.sliced(1) : text);
    if (!split) {
        return split;
    }
    TextLines &lines = *split;
    if (const Failure failure = keepFenced(lines, notices)) {
        return *failure;
    }
    while (!lines.empty() && !hasText(lines.back())) {
        lines.pop_back();
    }

    // The last line is never a title: with nothing under it, it is the input, however wrong.
    constexpr int MostTitleLines = 12;
    int titles = 0;
    auto first = lines.begin();
    for (; lines.end() - first > 1; ++first) {
        if (hasText(*first)) {
            if (++titles > MostTitleLines || !isTitle(first->text)) {
                break;
            }
            notices << phrase("Skipped line %1 as a title: “%2”.", first->number,
                              first->text.trimmed().left(60).toString());
        }
    }
    lines.erase(lines.begin(), first);
    return split;
}

QStringView withoutName(QStringView line)
{
    static const QRegularExpression name(
        R"(^\s*(?:[A-Za-z_][^="'#]*=\s*(?:new\s+\w+(?:\[\w*\])*\s*)?(?:[\w.]+\(\s*)?(?=[\[{("'])|[\w.]+\(\s*(?=\[)))");
    const QStringView start = line.left(120);
    return start.contains(u'=') || start.contains(u'(')
               ? line.sliced(name.match(start.toString()).capturedLength())
               : line;
}

qsizetype indentOf(QStringView line)
{
    return std::find_if_not(line.begin(), line.end(), [](QChar c) { return c.isSpace(); })
           - line.begin();
}

QString quoted(QChar character)
{
    if (character == u' ') {
        return phrase("a space");
    }
    if (character == u'\t') {
        return phrase("a tab");
    }
    if (character.isPrint() && !character.isSpace()) {
        return QStringLiteral("'%1'").arg(character);
    }
    return "U+" + QString::number(character.unicode(), 16).toUpper().rightJustified(4, u'0');
}

} // namespace gridstep
