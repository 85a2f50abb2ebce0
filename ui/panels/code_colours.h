#pragma once

#include "core/own/wording.h"
#include "ui/widgets/appearance.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace gridstep {

/// Colours a language's keywords, numbers, strings and comments.
class CodeColours : public QSyntaxHighlighter
{
public:
    CodeColours(const Appearance &appearance, QTextDocument *text);

    void setWording(const own::Wording &wording);

private:
    void highlightBlock(const QString &text) override;

    const Appearance &m_appearance;
    QRegularExpression m_token;
};

} // namespace gridstep
