#pragma once

#include "ui/board/brush_tool.h"

class QPushButton;

namespace gridstep {

/// The buttons for the lesson's brushes and for the camera.
class ToolRow : public QWidget
{
    Q_OBJECT

public:
    ToolRow(Document &document, BrushTool &tool, CameraRig &rig);

    void nextBrush();
    void fit();
    /// Offers Hide and Reveal, for when the answer's own panel is not on show.
    void offerHiding(bool offers);
    bool isFollowing() const;
    void setFollowing(bool following);

signals:
    void brushChosen();
    void followingBegan();

private:
    CameraRig &m_rig;
    QList<QPushButton *> m_brushes;
    QPushButton *m_follow;
    QPushButton *m_hide;
};

} // namespace gridstep
