#pragma once

#include "core/run/stage.h"
#include "ui/board/board_view.h"
#include "ui/document/document.h"
#include "ui/document/saving.h"
#include "ui/paint/chips.h"

class QBoxLayout;
class QPlainTextEdit;
class QSplitter;

namespace gridstep {

class AnswerPanel;
class CodePanel;
class LegendPanel;
class ProgramPanel;
class SentencePanel;
class StructurePanel;
class VariablesPanel;

/// One run with all its panels round it.
class Workbench : public QWidget
{
    Q_OBJECT

public:
    Workbench(const Appearance &appearance, CameraRig &rig, Document &document, Saving &saving);

    BoardView &board() const { return *m_board; }
    /// Whether the code can be read, and the other panels have their room, in a space of this size.
    bool fitsIn(QSize size) const;
    /// Things slide into place over `milliseconds`.
    void display(const Stage &stage, int milliseconds, bool announces);

signals:
    void clicked(const gridstep::Link &link);
    void programFileWanted();
    void testWanted();

private:
    void resizeEvent(QResizeEvent *event) override;
    int sideWidth(int width) const;
    void shareOutSide();
    void buildProgramSide();
    void showOutput(const QString &output);

    const Appearance &m_appearance;
    Document &m_document;
    BoardView *m_board;
    LegendPanel *m_legend;
    CodePanel *m_code;
    AnswerPanel *m_answer;
    VariablesPanel *m_variables;
    StructurePanel *m_structure;
    SentencePanel *m_sentence;
    QWidget *m_side;

    // For a student's program these take the side's place. They are made when they are first
    // wanted.
    Saving &m_saving;
    QSplitter *m_programSide = nullptr;
    ProgramPanel *m_program = nullptr;
    StructurePanel *m_programData = nullptr;
    QPlainTextEdit *m_output = nullptr;
    QBoxLayout *m_row = nullptr;
    QBoxLayout *m_grid = nullptr;
};

} // namespace gridstep
