#include "ui/panels/code_panel.h"

#include "ui/paint/cards.h"

#include <QKeyEvent>

#include <utility>

namespace gridstep {

CodePanel::CodePanel(const Appearance &appearance, Player &player)
    : CardPanel(appearance, tr("Code")), m_player(player)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Click a line to stop there"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void CodePanel::setPuzzle(const Puzzle &puzzle)
{
    keep(m_detail, puzzle.method().isFlawed() ? titleOf(puzzle.method()) : QString());
    if (std::exchange(m_lines, puzzle.code().lines) != m_lines) {
        updateGeometry();
        update();
        choose(1);
    }
}

void CodePanel::light(const CodePath &path)
{
    if (m_path != path) {
        for (const CodePath &changed : {std::exchange(m_path, path), path}) {
            for (const CodePath::Line &line : changed.ran) {
                update(listing().rowOf(line.number).toAlignedRect());
            }
        }
        choose(path.lit);
    }
}

void CodePanel::choose(int line)
{
    const Listing before = listing();
    update(before.rowOf(m_chosen).toAlignedRect());
    m_chosen = std::clamp(line, 1, int(m_lines.size()));
    setAccessibleDescription(
        tr("Line %1: %2").arg(QString::number(m_chosen), m_lines[m_chosen - 1].trimmed()));
    const QRectF row = listing().rowOf(m_chosen);
    const bool hasScrolled = row != before.rowOf(m_chosen);
    update(hasScrolled ? rect() : row.toAlignedRect());
}

QSize CodePanel::sizeHint() const
{
    return {width(),
            int(cardOverhead(look()) + Listing::naturalHeight(m_lines, width() - 2, look())) + 1};
}

void CodePanel::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() != event->oldSize().width()) {
        updateGeometry();
    }
}

Listing CodePanel::listing() const
{
    return {m_lines, cardBody(rect(), look()), look(), m_chosen};
}

void CodePanel::paint(QPainter &painter)
{
    paintCard(painter, tr("Code"), m_detail);
    listing().paint(painter, m_path, m_player.breakpoints(0), hasFocus() ? m_chosen : 0);
}

void CodePanel::toggleBreakpoint(int line)
{
    if (line > 0) {
        m_player.toggleBreakpoint(0, line);
    }
    update();
}

void CodePanel::mousePressEvent(QMouseEvent *event)
{
    toggleBreakpoint(listing().lineAt(event->position().y()));
}

void CodePanel::wheelEvent(QWheelEvent *event)
{
    choose(m_chosen - event->angleDelta().y() / 40);
}

void CodePanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        choose(m_chosen + (event->key() == Qt::Key_Up ? -1 : 1));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        toggleBreakpoint(m_chosen);
    } else {
        event->ignore();
    }
}

} // namespace gridstep
