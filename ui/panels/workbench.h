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

class BoardBar;
class CodePanel;
class CountPanel;
class LegendPanel;
class ProgramPanel;
class SentencePanel;
class StructurePanel;
class VariablesPanel;

/// The parts of a page that stay with the user whether the run is on the workbench or the stage.
struct Controls
{
    QWidget *question = nullptr;
    QWidget *options = nullptr;
    QWidget *figures = nullptr; ///< Earlier answers, or the work done.
    QWidget *notices = nullptr;
    QWidget *tools = nullptr;
};

/// One run: the grid, and one column beside it.
class Workbench : public QWidget
{
    Q_OBJECT

public:
    Workbench(const Appearance &appearance, CameraRig &rig, Document &document, Saving &saving);

    BoardView &board() const { return *m_board; }
    /// Puts them in its column.
    void take(const Controls &controls);
    /// Whether the code can be read, and the other panels have their room, in a space of this size.
    bool fitsIn(QSize size) const;
    /// Things slide into place over `milliseconds`.
    void display(const Stage &stage, int milliseconds, bool announces);
    /// Says this in the sentence's place. An empty text brings the sentence back.
    void explain(const QString &text);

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
    CountPanel *m_count;
    CodePanel *m_code;
    VariablesPanel *m_variables;
    StructurePanel *m_structure;
    SentencePanel *m_sentence;
    QString m_stepsSentence;
    QWidget *m_side;
    QWidget *m_lower; ///< The structure and the notices, which share their room.
    QBoxLayout *m_grid;
    QBoxLayout *m_heading;
    QBoxLayout *m_column;

    // For a student's program these take the place of the code. They are made when they are first
    // wanted.
    Saving &m_saving;
    QSplitter *m_programSide = nullptr;
    ProgramPanel *m_program = nullptr;
    StructurePanel *m_programData = nullptr;
    QPlainTextEdit *m_output = nullptr;
    BoardBar *m_boardBar = nullptr; ///< Only where there is no lesson.
};

} // namespace gridstep
