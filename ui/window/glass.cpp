#include "ui/window/glass.h"

#include "core/text/phrase.h"
#include "ui/paint/text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace gridstep {

Glass::Glass(const Appearance &appearance, QWidget &window, std::function<bool()> hasPen)
    : Panel(appearance, phrase("Pen")), m_hasPen(std::move(hasPen))
{
    setParent(&window);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_opacity.setDuration(9000);
    m_opacity.setKeyValues({{0, 1.0}, {0.85, 1.0}, {1, 0.0}});
    connect(&m_opacity, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_opacity, &QVariantAnimation::finished, this, &Glass::wipe);
    m_silencer.setSingleShot(true);
    connect(&m_silencer, &QTimer::timeout, this, [this] { keep(m_whisper, QString()); });
}

void Glass::showEvent(QShowEvent *)
{
    m_hasHinted = false;
    qApp->installEventFilter(this);
    raise();
}

void Glass::hideEvent(QHideEvent *)
{
    qApp->removeEventFilter(this);
    setBlank(false);
    wipe();
}

void Glass::wipe()
{
    m_opacity.stop();
    m_isDrawing = false;
    keep(m_strokes, {});
}

void Glass::setKeepsInk(bool keeps)
{
    m_keepsInk = keeps;
    letFade();
    whisper(keeps ? phrase("The ink stays until Delete wipes it.") : phrase("The ink fades."));
}

void Glass::letFade()
{
    m_opacity.stop();
    if (!m_keepsInk && !m_isDrawing && hasInk()) {
        m_opacity.start();
    }
    update();
}

void Glass::whisper(const QString &text)
{
    keep(m_whisper, text);
    m_silencer.start(4000);
}

bool Glass::wakesFrom(const QEvent &event)
{
    // The key that brings the picture back must not move the lecture on, unseen.
    const auto *key = dynamic_cast<const QKeyEvent *>(&event);
    const bool isKey =
        key != nullptr && (key->key() < Qt::Key_Shift || key->key() > Qt::Key_ScrollLock);
    if ((isKey && event.type() == QEvent::KeyPress) || event.type() == QEvent::MouseButtonRelease) {
        setBlank(false);
    }
    return isKey || event.type() == QEvent::MouseButtonPress
           || event.type() == QEvent::MouseButtonRelease;
}

bool Glass::eventFilter(QObject *watched, QEvent *event)
{
    auto *target = qobject_cast<QWidget *>(watched);
    if (target == nullptr || !event->isInputEvent() || m_isClicking) {
        return false;
    }
    if (m_isBlank && wakesFrom(*event)) {
        event->accept();
        return true;
    }
    const auto *mouse = dynamic_cast<const QMouseEvent *>(event);
    const bool isControl = target->inherits("QAbstractButton") || target->inherits("QComboBox")
                           || target->inherits("QLineEdit");
    return mouse != nullptr && target->window() == window() && !isControl && m_hasPen()
           && takes(*target, *mouse);
}

bool Glass::takes(QWidget &target, const QMouseEvent &event)
{
    const QPointF at = target.mapTo(window(), event.position());
    if (event.type() == QEvent::MouseMove && event.buttons() == Qt::NoButton) {
        if (!std::exchange(m_hasHinted, true)) {
            whisper(phrase("Drag to draw  ·  click to point  ·  T edits the grid  ·  B blanks the "
                           "screen  ·  Esc leaves"));
        }
        return true; // Only a click points, so that a resting mouse says nothing to the class.
    }
    if (event.button() == Qt::LeftButton && event.type() != QEvent::MouseButtonRelease) {
        m_pressedAt = at;
        return true;
    }
    if (!m_pressedAt) {
        return false;
    }
    if (event.type() == QEvent::MouseMove) {
        if (!m_isDrawing
            && (at - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
            m_isDrawing = true;
            m_strokes << QPolygonF({*m_pressedAt});
        }
        if (m_isDrawing) {
            m_strokes.back() << at;
        }
    } else if (event.button() == Qt::LeftButton) {
        m_pressedAt.reset();
        const QScopedValueRollback clicking(m_isClicking, true);
        for (const auto type : std::exchange(m_isDrawing, false)
                                   ? QList<QEvent::Type>()
                                   : QList{QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            QMouseEvent click(type, event.position(), event.globalPosition(), Qt::LeftButton, {},
                              event.modifiers());
            QCoreApplication::sendEvent(&target, &click);
        }
    }
    letFade();
    return true;
}

void Glass::paint(QPainter &painter)
{
    const Style style = look();
    if (m_isBlank) {
        painter.fillRect(rect(), Qt::black);
        return;
    }
    if (!m_whisper.isEmpty()) {
        drawBadge(painter, {width() / 2.0, double(height())}, rect(), m_whisper, style.sans(),
                  style.theme->card, style.theme->text);
    }
    painter.setOpacity(
        m_opacity.state() == QAbstractAnimation::Running ? m_opacity.currentValue().toDouble() : 1);
    // A pale edge keeps it clear on dark cells.
    for (const auto &[colour, width] :
         {std::pair(style.theme->card, 0.45), {(*style.theme)[Role::Path].afar, 0.28}}) {
        painter.setPen(QPen(colour, style.em * width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF &stroke : std::as_const(m_strokes)) {
            painter.drawPolyline(stroke);
        }
    }
}

} // namespace gridstep
