#pragma once

#include "ui/board/brush_tool.h"
#include "ui/document/saving.h"
#include "ui/paint/chips.h"
#include "ui/panels/lesson_panel.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace gridstep {

class FrontierPlot;
class NoticeBar;
class OptionBar;
class QuizBar;
class StageBar;
class StageView;
class StoredProgram;
class ToolRow;
class Transport;
class Workbench;

/// One lesson's document, and the panels that keep in step with its run. The run is on the
/// workbench, or on the stage when it is presented or compared, or when the workbench does not fit.
class LessonPage : public QWidget
{
    Q_OBJECT

public:
    LessonPage(const Lesson &lesson, const Appearance &appearance, Session &session,
               Saving &saving);
    ~LessonPage() override;

    Document &document() { return m_document; }
    Player &player() { return m_document.player(); }
    Quiz &quiz() { return m_quiz; }
    CameraRig &rig() { return m_rig; }
    BoardView &board(int lane = 0) const;
    NoticeBar &notices() const { return *m_notices; }
    Transport &transport() const { return *m_transport; }
    ToolRow &tools() const { return *m_tools; }

    /// All that is on show, with no note.
    Slide asSlide();
    ClassView classView();
    /// Hides, asks and shows the code as a slide has it. Its questions stop short of `until`.
    void showAs(const Slide &slide, Count until = Player::End);
    void setCaption(const QString &note, const QString &number);

signals:
    void exampleChosen(const gridstep::Example &example);
    void lectureWanted();
    void fileWanted();
    void testWanted();
    /// A round of questions is over, and the class wants to go on.
    void roundFinished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void buildTop();
    void buildLayout();
    void connectPanels();
    void follow(const Link &link);
    void showOpened(const Place &place);
    void uncoverOwn();
    void showPlace();
    void arrange();
    void chooseView();
    void showFrames(bool isOneStep);
    int slideTime(bool isOneStep);
    void stageCamera(bool glides);

    const Appearance &m_appearance;
    Document m_document;
    Saving &m_saving;
    Quiz m_quiz{m_document};
    BrushTool m_tool{m_document, m_quiz};
    CameraRig m_rig;
    bool m_needsStaging = true;
    bool m_isStaged = false;
    QString m_note;
    QString m_number;
    std::weak_ptr<const Puzzle> m_shownPuzzle;
    Count m_shownPosition = 0;

    LessonPanel m_lessonPanel;
    QWidget *m_top = nullptr; ///< The problem, and the ways into it.
    QLabel *m_problem;
    QLabel *m_earlier;

    OptionBar *m_options;
    StageBar *m_stageBar;
    NoticeBar *m_notices;
    QPushButton *m_back; ///< From what is only being looked at.
    ToolRow *m_tools;
    Workbench *m_workbench;
    StageView *m_stageView;
    FrontierPlot *m_plot;
    QuizBar *m_quizBar;
    Transport *m_transport;
    StoredProgram *m_stored = nullptr; ///< It is made when it is first wanted.
    QBoxLayout *m_middle = nullptr;
    QWidget *m_room = nullptr; ///< Holds the workbench and the stage.
    QWidget *m_footer = nullptr;
};

} // namespace gridstep
