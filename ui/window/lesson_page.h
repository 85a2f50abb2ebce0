#pragma once

#include "ui/board/brush_tool.h"
#include "ui/document/saving.h"
#include "ui/paint/chips.h"
#include "ui/panels/lesson_panel.h"

class QBoxLayout;
class QMenu;
class QLabel;

namespace gridstep {

class FrontierPlot;
class NoticeBar;
class OptionBar;
class QuizBar;
class QuestionPanel;
class StageView;
class StoredProgram;
class ToolRow;
class Transport;
class Workbench;

/// What a slide adds to its run.
struct SlideWords
{
    QString note;
    QString number;
    QString answer;    ///< Once it has been shown.
    bool asks = false; ///< The class is being asked something, so a click marks a guess.

    friend bool operator==(const SlideWords &, const SlideWords &) = default;
};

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
    BrushTool &tool() { return m_tool; }
    /// Lists the brushes, and the pointer where there is one.
    void addToolsTo(QMenu &menu);
    void nextTool();
    void setFollowing(bool following);
    /// What is shown only when it is asked for.
    enum class Extra : std::uint8_t { Work, Plot };
    bool shows(Extra extra) const { return m_extras[int(extra)]; }
    void setShows(Extra extra, bool shows);
    void wipeGuesses();

    /// All that is on show, with no note.
    Slide asSlide();
    ClassView classView();
    /// Hides, asks and shows the code as a slide has it. Its questions stop short of `until`.
    void showAs(const Slide &slide, Count until = Player::End);
    void setWords(const SlideWords &words);

signals:
    void exampleChosen(const gridstep::Example &example);
    void fileWanted();
    void testWanted();
    /// A round of questions is over, and the class wants to go on.
    void roundFinished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void buildLayout();
    void connectPanels();
    void connectBoard(BoardView &view, int lane);
    void follow(const Link &link);
    void point(BoardView &view, Cell cell);
    bool hasPointer() const;
    QString toolName(int choice) const;
    void showHint();
    void showFigures(const Stage &stage);
    void markGuesses(Stage &stage) const;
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
    bool m_wasPresenting = false;
    std::array<bool, 2> m_extras{};
    SlideWords m_words;
    std::vector<Cell> m_guesses;
    std::weak_ptr<const Puzzle> m_shownPuzzle;
    Count m_shownPosition = 0;
    int m_shownBeat = 0;

    LessonPanel m_lessonPanel;
    QuestionPanel *m_question;
    QLabel *m_figures;
    OptionBar *m_options;
    NoticeBar *m_notices;
    ToolRow *m_tools;
    Workbench *m_workbench;
    StageView *m_stageView;
    FrontierPlot *m_plot;
    QuizBar *m_quizBar;
    Transport *m_transport;
    StoredProgram *m_stored = nullptr; ///< It is made when it is first wanted.
    QWidget *m_top = nullptr;          ///< Holds those five while the run is on the stage.
    QWidget *m_asides =
        nullptr; ///< Its part for the last two, which is as wide whatever they hold.
    QBoxLayout *m_left = nullptr; ///< What stands left of the grid.
    QWidget *m_room = nullptr;    ///< Holds the workbench and the stage.
    QWidget *m_footer = nullptr;
};

} // namespace gridstep
