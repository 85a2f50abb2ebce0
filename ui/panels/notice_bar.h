#pragma once

#include "ui/document/document.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// One line that names the input and its size, and says what the user should know of it, or why
/// an edit was refused. It grows for long news, but never while a drag is on the grid.
class NoticeBar : public Panel
{
    Q_OBJECT

public:
    NoticeBar(const Appearance &appearance, Document &document);

    const QString &text() const { return m_text; }
    bool isError() const { return m_isError; }
    /// Says something until the next edit.
    void announce(const QString &text, bool isError = false);
    /// What to say when there is nothing else.
    void setHint(const QString &hint);
    QSize sizeHint() const override { return inEms(10, m_isTall ? 3.7 : 2.3); }

private:
    void paint(QPainter &painter) override;
    void showNotices();
    void display(const QString &text, bool isError);

    Document &m_document;
    QString m_input;
    QString m_text;
    QString m_hint;
    bool m_isError = false;
    bool m_isTall = false;
    bool m_isHeld = false;
};

} // namespace gridstep
