#include "ui/panels/code_colours.h"

namespace gridstep {
namespace {

/// What may go on past a line's end. A line's state is the place here of the one it leaves open.
QStringList longOpenings()
{
    return {"", "/*", R"(""")", "'''"};
}

} // namespace

CodeColours::CodeColours(const Appearance &appearance, QTextDocument *text)
    : QSyntaxHighlighter(text), m_appearance(appearance)
{
    connect(&appearance, &Appearance::changed, this, &QSyntaxHighlighter::rehighlight);
}

void CodeColours::setWording(const own::Wording &wording)
{
    m_token.setPattern(QString(R"re((?<comment>%1.*|/\*.*?(?:\*/|(?<unended>$))))re"
                               R"re(|(?<string>("""|''').*?(?:\g-1|(?<unclosed>$)))re"
                               R"re(|"(?:\\.|[^"])*"?|'(?:\\.|[^'])*'?))re"
                               R"re(|\b(?<value>\d(?:[\w.]|'\d)*|%2|%3|%4)\b|\b(?<keyword>%5)\b)re")
                           .arg(wording.comment, wording.none, wording.yes, wording.no,
                                QString(wording.keywords).replace(u' ', u'|')));
    rehighlight();
}

void CodeColours::highlightBlock(const QString &text)
{
    const Theme &theme = *m_appearance.style().theme;
    const QString open = longOpenings().value(previousBlockState());
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch &match : m_token.globalMatch(open + text)) {
        const qsizetype start = std::max<qsizetype>(match.capturedStart() - open.size(), 0);
        for (const auto &[group, colour] : {std::pair(u"comment", theme.muted),
                                            {u"string", theme[Role::Good].line},
                                            {u"value", theme[Role::Path].line},
                                            {u"keyword", theme.accent}}) {
            if (match.capturedLength(group) > 0) {
                setFormat(int(start), int(match.capturedEnd() - open.size() - start), colour);
            }
        }
        if (const bool isComment = match.capturedStart(u"unended") >= 0;
            isComment || match.capturedStart(u"unclosed") >= 0) {
            setCurrentBlockState(
                int(longOpenings().indexOf(match.captured().left(isComment ? 2 : 3))));
        }
    }
}

} // namespace gridstep
