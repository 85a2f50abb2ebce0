#pragma once

#include "core/run/player.h"
#include "ui/board/board_view.h"
#include "ui/paint/art.h"
#include "ui/paint/chips.h"
#include "ui/paint/stage_layout.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// A stage on the screen, as Present and Compare have it. It draws what an export would, round live
/// boards.
class StageView : public Panel
{
    Q_OBJECT

public:
    StageView(const Appearance &appearance, CameraRig &rig, Player &player);

    BoardView &board(int lane) const { return *m_boards[lane]; }
    const Stage &stage() const { return m_stage; }

    /// Things slide into place over `milliseconds`. A stage with no panes frees the last one's
    /// runs.
    void display(Stage stage, int milliseconds = 0, bool announces = false);

    /// Says this in the place of a pane's sentence. An empty text brings that back.
    void explain(int lane, const QString &text);

signals:
    void clicked(const gridstep::Link &link);

private:
    void paint(QPainter &painter) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    Style stageStyle() const;
    void layOut();

    Player &m_player;
    std::array<BoardView *, Scene::MostMethods> m_boards{};
    Stage m_stage;
    QStringList m_sentences; ///< The panes' own.
    StageLayout m_layout;
    Links m_links;
    Art m_art;
};

} // namespace gridstep
