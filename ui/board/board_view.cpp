#include "ui/board/board_view.h"

#include "ui/paint/rulers.h"

#include <QApplication>
#include <QMouseEvent>

#include <utility>

namespace gridstep {

BoardView::BoardView(const Appearance &appearance, CameraRig &rig)
    : m_appearance(appearance), m_rig(rig)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_item);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setInteractive(false);
    setAccessibleName(phrase("Grid"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(1, 1);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, [this](const QVariant &value) {
        m_item->live.progress = value.toDouble();
        viewport()->update();
    });
    m_sweep.setStartValue(0.0);
    m_sweep.setEndValue(1.0);
    m_sweep.setDuration(900);
    connect(&m_sweep, &QVariantAnimation::valueChanged, this, [this](const QVariant &value) {
        m_item->live.sweep = value.toDouble();
        viewport()->update();
    });
    connect(&rig, &CameraRig::moved, this, [this] {
        m_item->view.camera = m_rig.camera();
        m_item->live.isAtRest = m_rig.isAtRest();
        viewport()->update();
    });
    connect(&appearance, &Appearance::changed, this, &BoardView::layOut);
    layOut();
}

void BoardView::layOut()
{
    m_item->style = m_appearance.style();
    m_item->resize(viewport()->size());
    m_item->view.area = insideRulers(m_item->boundingRect(), m_item->style);
    setSceneRect(m_item->boundingRect());
    viewport()->update();
    emit resized();
}

void BoardView::paintEvent(QPaintEvent *event)
{
    QGraphicsView::paintEvent(event);
    if (std::exchange(m_item->hasRunOutOfMemory, false)) {
        throw std::bad_alloc();
    }
}

void BoardView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    layOut();
}

void BoardView::setPicture(Picture picture, int milliseconds)
{
    if (m_item->picture.ground && !picture.ground) {
        m_item->forgetDrawing();
    }
    const auto litStep = [](const std::vector<Miniature> &boards) {
        const auto lit = std::ranges::find_if(boards, &Miniature::isLit);
        return lit == boards.end() ? -1 : lit->step;
    };
    if (!m_shelf.empty() && picture.owner == m_item->picture.owner
        && litStep(picture.miniatures) == litStep(m_shelf)) {
        picture.miniatures = m_shelf;
    } else {
        m_shelf.clear();
    }
    m_item->picture = std::move(picture);
    m_item->view.yUp = m_item->picture.axes.yUp;
    if (milliseconds != KeepsMoving) {
        m_motion.stop();
        m_item->live.progress = milliseconds > 0 ? 0 : 1;
    }
    if (milliseconds > 0) {
        m_motion.setDuration(milliseconds);
        m_motion.start();
    }
    viewport()->update();
}

void BoardView::pointAt(std::optional<Cell> cell)
{
    if (cell && !picture().bounds.contains(*cell)) {
        cell.reset();
    }
    if (std::exchange(m_item->live.pointed, cell) == cell) {
        return;
    }
    m_item->live.explains = cell.has_value();
    setAccessibleName(
        cell ? phrase("Grid, at %1")
                   .arg(picture().explain ? picture().explain(*cell) : picture().axes.nameOf(*cell))
             : phrase("Grid"));
    viewport()->update();
    emit pointed();
}

QString BoardView::explanation() const
{
    const Liveliness &live = m_item->live;
    if (!live.explains || !live.pointed || !picture().bounds.contains(*live.pointed)) {
        return {};
    }
    if (live.previews && picture().effectOf) {
        return picture().effectOf(*live.pointed).sentence;
    }
    return picture().explain ? picture().explain(*live.pointed) + u'.' : QString();
}

void BoardView::stopExplaining()
{
    m_item->live.explains = false;
}

void BoardView::sweepFrom(Cell cell)
{
    m_item->live.swept = cell;
    m_item->live.sweep = 0;
    m_sweep.stop();
    m_sweep.start();
}

void BoardView::zoomAt(QPointF pixel, double factor, bool glides)
{
    pointAt(std::nullopt);
    m_rig.zoom(factor, view().flipped(pixel - view().area.center()), glides);
}

bool BoardView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        pointAt(std::nullopt);
    }
    if (const auto *pinch = dynamic_cast<QNativeGestureEvent *>(event);
        pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture) {
        zoomAt(pinch->position(), 1 + pinch->value(), false);
    }
    return QGraphicsView::viewportEvent(event);
}

void BoardView::wheelEvent(QWheelEvent *event)
{
    // Far out there are many powers of ten to cross, so each notch does more.
    const double notch = view().camera.scale < 0.01 ? 2 : 1.3;
    zoomAt(event->position(), std::pow(notch, event->angleDelta().y() / 120.0),
           event->pixelDelta().isNull());
}

const Miniature *BoardView::miniatureAt(QPointF pixel) const
{
    const auto found = std::ranges::find_if(picture().miniatures, [&](const Miniature &board) {
        return board.area.contains(view().toWorld(pixel));
    });
    return found == picture().miniatures.end() ? nullptr : &*found;
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    setFocus(Qt::MouseFocusReason);
    if (m_drag != Drag::None || event->button() == Qt::RightButton) {
        return;
    }
    if (const Miniature *board = miniatureAt(event->position())) {
        m_shelf = picture().miniatures;
        for (Miniature &each : m_shelf) {
            each.isLit = each.step == board->step;
        }
        emit stepWanted(Count{board->step});
        return;
    }
    m_lastPixel = event->position();
    const bool canEdit = event->button() == Qt::LeftButton && view().area.contains(m_lastPixel);
    m_drag = canEdit ? Drag::Undecided : Drag::Panning;
    if (const Cell cell = view().cellAt(m_lastPixel); canEdit && m_grabs && m_grabs(cell)) {
        m_drag = Drag::Stroking;
        m_stroke = {cell};
    }
}

void BoardView::extendStroke(Cell to)
{
    // A quick drag skips cells; a wall drawn by it must have no holes.
    const Cell from = m_stroke.back();
    const Coordinate length = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    for (Coordinate i = 1; i <= length; ++i) {
        const QPointF at = centreOf(to - from) * double(i) / double(length);
        m_stroke.push_back(from + Cell{std::llround(at.x()), std::llround(at.y())});
    }
    if (length > 0) {
        emit stroked(m_stroke);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF pixel = event->position();
    viewport()->setCursor(miniatureAt(pixel) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (m_drag == Drag::Undecided
        && (pixel - m_lastPixel).manhattanLength() >= QApplication::startDragDistance()) {
        m_drag = Drag::Panning;
    }
    if (m_drag == Drag::Panning) {
        m_rig.pan(view().flipped(std::exchange(m_lastPixel, pixel) - pixel));
    }
    if (m_drag == Drag::Stroking) {
        extendStroke(view().cellAt(pixel));
    }
    pointAt(m_drag == Drag::None && view().area.contains(pixel)
                ? std::optional(view().cellAt(pixel))
                : std::nullopt);
}

void BoardView::click(Cell cell)
{
    emit stroked({cell});
    emit strokeEnded();
}

void BoardView::mouseReleaseEvent(QMouseEvent *)
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Stroking && m_stroke.size() > 1) {
        emit strokeEnded();
    } else if (drag == Drag::Stroking || drag == Drag::Undecided) {
        click(view().cellAt(m_lastPixel));
    }
}

void BoardView::contextMenuEvent(QContextMenuEvent *event)
{
    emit menuWanted(pointedCell().value_or(view().cellAt(event->pos())), event->globalPos());
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    constexpr double PanPixels = 60;
    const int key = event->key();
    const QPointF way(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                      int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    const auto pointed = pointedCell();
    if (!way.isNull() && event->modifiers().testFlag(Qt::ControlModifier)) {
        m_rig.pan(view().flipped(way) * PanPixels);
    } else if (!way.isNull()) {
        const Cell step{Coordinate(way.x()), Coordinate(view().flipped(way).y())};
        const Cell cell = pointed ? *pointed + step
                                  : picture().focus.value_or(view().cellAt(view().area.center()));
        if (picture().bounds.contains(cell)) {
            pointAt(cell);
            m_rig.closeIn(cell);
        }
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && pointed && m_drag == Drag::None) {
        click(*pointed);
    } else {
        event->ignore();
    }
}

void BoardView::focusInEvent(QFocusEvent *event)
{
    m_item->showsFocus =
        event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    viewport()->update();
}

void BoardView::focusOutEvent(QFocusEvent *)
{
    if (std::exchange(m_drag, Drag::None) == Drag::Stroking) {
        emit strokeEnded();
    }
    m_item->showsFocus = false;
    viewport()->update();
}

} // namespace gridstep
