#pragma once

#include "ui/widgets/appearance.h"

#include <QSyntaxHighlighter>

namespace gridstep {

/// Colours Python's keywords, numbers, strings and comments.
class PythonColours : public QSyntaxHighlighter
{
public:
    PythonColours(const Appearance &appearance, QTextDocument *text);

private:
    void highlightBlock(const QString &text) override;

    const Appearance &m_appearance;
};

} // namespace gridstep
