#include "ui/panels/python_colours.h"

#include <QRegularExpression>

namespace gridstep {

PythonColours::PythonColours(const Appearance &appearance, QTextDocument *text)
    : QSyntaxHighlighter(text), m_appearance(appearance)
{
    connect(&appearance, &Appearance::changed, this, &QSyntaxHighlighter::rehighlight);
}

void PythonColours::highlightBlock(const QString &text)
{
    static const QRegularExpression token(
        R"re((#.*)|(("""|''').*?(\3|$)|"(?:\\.|[^"])*"?|'(?:\\.|[^'])*'?)|\b(\d[\w.]*|True|False|None)\b|)re"
        R"re(\b(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|)re"
        R"re(from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield)\b)re");
    const Theme &theme = *m_appearance.style().theme;
    // A line's state is the quote of a long string that it leaves open.
    const QString open(previousBlockState() > 0 ? 3 : 0, QChar(std::max(previousBlockState(), 0)));
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch &match : token.globalMatch(open + text)) {
        const qsizetype start = std::max<qsizetype>(match.capturedStart() - open.size(), 0);
        for (const auto &[group, colour] : {std::pair(1, theme.muted),
                                            {2, theme[Role::Good].line},
                                            {5, theme[Role::Path].line},
                                            {6, theme.accent}}) {
            if (match.capturedLength(group) > 0) {
                setFormat(int(start), int(match.capturedEnd() - open.size() - start), colour);
            }
        }
        if (match.capturedLength(3) > 0 && match.capturedLength(4) == 0) {
            setCurrentBlockState(match.captured(3).front().unicode());
        }
    }
}

} // namespace gridstep
