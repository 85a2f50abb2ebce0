#pragma once

#include "ui/widgets/panel.h"

#include <QTimer>
#include <QVariantAnimation>

namespace gridstep {

/// A pane over the whole window while it presents. The pen draws on it, and it can go black. A
/// click passes through.
class Glass : public Panel
{
    Q_OBJECT

public:
    /// `hasPen` says whether a drag is to draw, and not to edit.
    Glass(const Appearance &appearance, QWidget &window, std::function<bool()> hasPen);

    bool hasInk() const { return !m_strokes.isEmpty(); }
    void wipe();
    /// Otherwise it fades a while after the last stroke.
    bool keepsInk() const { return m_keepsInk; }
    void setKeepsInk(bool keeps);
    bool isBlank() const { return m_isBlank; }
    void setBlank(bool blank) { keep(m_isBlank, blank); }
    /// Shows a line for a moment.
    void whisper(const QString &text);

private:
    void paint(QPainter &painter) override;
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    /// Returns whether the pen has taken the event.
    bool takes(QWidget &target, const QMouseEvent &event);
    bool wakesFrom(const QEvent &event);
    void letFade();

    std::function<bool()> m_hasPen;
    QList<QPolygonF> m_strokes;
    std::optional<QPointF> m_pressedAt;
    bool m_isDrawing = false;
    bool m_isClicking = false; ///< A press that drew nothing is being handed on.
    bool m_keepsInk = false;
    bool m_isBlank = false;
    bool m_hasHinted = false;
    QVariantAnimation m_opacity;
    QString m_whisper;
    QTimer m_silencer;
};

} // namespace gridstep
