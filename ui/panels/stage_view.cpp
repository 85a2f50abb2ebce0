#include "ui/panels/stage_view.h"

#include "ui/paint/listing.h"
#include "ui/paint/stage_painter.h"
#include "ui/panels/frame_panels.h"

namespace gridstep {

StageView::StageView(const Appearance &appearance, CameraRig &rig, Player &player)
    : Panel(appearance, phrase("Stage")), m_player(player)
{
    for (BoardView *&board : m_boards) {
        board = new BoardView(appearance, rig);
        board->setParent(this);
    }
    setFocusProxy(m_boards.front());
    setMouseTracking(true);
    connect(&appearance, &Appearance::changed, this, &StageView::layOut);
}

Style StageView::stageStyle() const
{
    Style style = look();
    style.least = style.least > 0 ? style.least : std::round(style.em * 0.85);
    return style;
}

void StageView::display(Stage stage, int milliseconds, bool announces)
{
    m_stage = std::move(stage);
    m_sentences.clear();
    for (const Stage::Pane &pane : m_stage.panes) {
        m_sentences << pane.frame.sentence;
    }
    for (std::size_t lane = 0; lane < m_boards.size(); ++lane) {
        const bool isUsed = lane < m_stage.panes.size();
        m_boards[lane]->setPicture(isUsed ? m_stage.panes[lane].frame.picture : Picture(),
                                   isUsed ? milliseconds : 0);
        m_boards[lane]->setVisible(isUsed || lane == 0);
    }
    if (announces && !m_stage.panes.empty()) {
        announce(*this, m_stage.panes.front().frame.sentence);
    }
    layOut();
}

void StageView::explain(int lane, const QString &text)
{
    if (lane < m_sentences.size()) {
        keep(m_stage.panes[lane].frame.sentence, text.isEmpty() ? m_sentences[lane] : text);
    }
}

void StageView::layOut()
{
    m_layout = m_stage.panes.empty() ? StageLayout() : layOutStage(m_stage, rect(), stageStyle());
    for (std::size_t lane = 0; lane < m_layout.panes.size(); ++lane) {
        m_boards[lane]->setGeometry(m_layout.panes[lane].board.toRect());
    }
    update();
}

void StageView::resizeEvent(QResizeEvent *)
{
    layOut();
}

void StageView::paint(QPainter &painter)
{
    m_links = drawStage(painter, m_stage, m_layout, m_art,
                        [this](int lane) { return m_player.breakpoints(lane); });
}

void StageView::mouseMoveEvent(QMouseEvent *event)
{
    hintAtLink(*this, linkAt(m_links, event->position()));
}

void StageView::mousePressEvent(QMouseEvent *event)
{
    if (const Link *link = linkAt(m_links, event->position());
        link != nullptr && link->lane < std::ssize(m_stage.panes)) {
        emit clicked(Link(*link));
        return;
    }
    for (int lane = 0; lane < std::ssize(m_layout.panes); ++lane) {
        const auto &[puzzle, frame] = m_stage.panes[lane];
        const QRectF &code = m_layout.panes[lane].code;
        if (const int line =
                ListingLayout(puzzle->listing().texts, code, m_layout.style, frame.code.lit)
                    .lineAt(event->position().y());
            m_layout.isCodeWhole && code.contains(event->position()) && line > 0) {
            m_player.toggleBreakpoint(lane, line);
            update();
        }
    }
}

} // namespace gridstep
