#pragma once

#include "ui/document/document.h"
#include "ui/document/saving.h"
#include "ui/widgets/card_panel.h"

class QLabel;
class QMenu;
class QPushButton;

namespace gridstep {

class CodeEditor;

/// The student's program, the buttons that run it, and what came of that.
class ProgramPanel : public CardPanel
{
    Q_OBJECT

public:
    ProgramPanel(const Appearance &appearance, Document &document, Saving &saving);

    void light(const CodePath &path);

signals:
    void fileWanted();
    void testWanted();
    /// The keys should drive the run again.
    void done();

private:
    void paint(QPainter &painter) override;
    void fillMenu(QMenu &menu);
    void load(const Program &program);
    void save();
    void saveStarter(const QString &suffix);
    void showScene();
    bool canStop() const;
    void showVerdict();

    Document &m_document;
    Saving &m_saving;
    CodeEditor *m_editor;
    QPushButton *m_run;
    QLabel *m_name;
    QLabel *m_verdict;
    QTimer m_pause; ///< A pause in typing ends one step of undo.
    CodePath m_lit;
};

} // namespace gridstep
