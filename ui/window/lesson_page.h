#pragma once

#include "ui/board/brush_tool.h"
#include "ui/panels/lesson_panel.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace gridstep {

class AnswerPanel;
class CodePanel;
class FrontierPlot;
class LegendPanel;
class NoticeBar;
class OptionBar;
class QuizBar;
class SentencePanel;
class StructurePanel;
class Transport;
class VariablesPanel;

/// One lesson's document, and the panels that keep in step with its run.
class LessonPage : public QWidget
{
    Q_OBJECT

public:
    LessonPage(const Lesson &lesson, const Appearance &appearance);
    ~LessonPage() override;

    Document &document() { return m_document; }
    Player &player() { return m_document.player(); }
    Quiz &quiz() { return m_quiz; }
    CameraRig &rig() { return m_rig; }
    BoardView &board(int lane = 0) const { return *m_lanes[lane].board; }
    NoticeBar &notices() const { return *m_notices; }
    Transport &transport() const { return *m_transport; }

    /// The document with its step and its camera.
    SceneFile asFile() const;
    bool isFollowing() const;
    void setFollowing(bool following);
    void nextBrush();

signals:
    void exampleChosen(const gridstep::Example &example);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Lane
    {
        BoardView *board = nullptr;
        CodePanel *code = nullptr;
        AnswerPanel *answer = nullptr;
        SentencePanel *sentence = nullptr;
    };

    QWidget *buildTools();
    void buildLayout();
    void arrange();
    void showFrames(bool isOneStep);
    void showBookmarkNote();
    void stageCamera(bool glides);

    const Appearance &m_appearance;
    Document m_document;
    Quiz m_quiz{m_document};
    BrushTool m_tool{m_document, m_quiz};
    CameraRig m_rig;
    bool m_needsStaging = true;

    std::array<Lane, 2> m_lanes;
    LessonPanel m_lessonPanel;
    OptionBar *m_options;
    NoticeBar *m_notices;
    LegendPanel *m_legend;
    VariablesPanel *m_variables;
    StructurePanel *m_structure;
    FrontierPlot *m_plot;
    QuizBar *m_quizBar;
    Transport *m_transport;
    QLabel *m_note;
    QPushButton *m_follow;
    QList<QPushButton *> m_brushes;
    QWidget *m_tools = nullptr;
    QWidget *m_side = nullptr;
    QBoxLayout *m_answerRow = nullptr;
    QBoxLayout *m_sideColumn = nullptr;
};

} // namespace gridstep
