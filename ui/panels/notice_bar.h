#pragma once

#include "ui/document/document.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// What the user should know of the run, or why an edit was refused, or else a hint.
class NoticeBar : public Panel
{
    Q_OBJECT

public:
    NoticeBar(const Appearance &appearance, Document &document);

    const QString &text() const { return m_text; }
    bool isError() const { return m_isError; }
    /// Says something, until the user's next move has changed what is on show.
    void announce(const QString &text, bool isError = false);
    /// What to say when there is nothing else.
    void setHint(const QString &hint);
    /// Whether it keeps its height while it has nothing to say.
    void setHoldsRoom(bool holds);
    QSize sizeHint() const override;

signals:
    void announced(const QString &text);

private:
    void paint(QPainter &painter) override;
    void resizeEvent(QResizeEvent *) override { updateGeometry(); }
    bool eventFilter(QObject *watched, QEvent *event) override;
    void dropIfOld();
    void showNotices();
    void display(const QString &text, bool isError);
    QString quietText() const;
    QFont type() const;

    Document &m_document;
    QString m_text;
    QString m_hint;
    QString m_quiet; ///< What it shows while it has no text.
    bool m_isError = false;
    bool m_holdsRoom = false;
    bool m_isHeld = false;
    bool m_isOld = false; ///< A key or a button has been pressed since.
};

} // namespace gridstep
