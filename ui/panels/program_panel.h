#pragma once

#include "core/own/sources.h"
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
    /// Whether the user has typed since the keys came to the editor, which then wants all the room.
    bool isTyping() const { return m_isTyping; }

signals:
    void fileWanted();
    void testWanted();
    /// The keys should drive the run again.
    void done();
    void typingChanged();

private:
    void paint(QPainter &painter) override;
    void fillMenu(QMenu &menu);
    void addLessonsCode(QMenu &menu);
    void setTyping(bool typing);
    void load(const Program &program);
    void save();
    void showScene();
    bool canStop() const;
    void showVerdict();

    Document &m_document;
    Saving &m_saving;
    CodeEditor *m_editor;
    CodeEditor *m_module; ///< Takes its place while a step is in another file.
    std::vector<own::Source> m_sources;
    QString m_fileName;
    int m_linesBefore = 0; ///< In the listing, before the file on show.
    bool m_isTyping = false;
    QPushButton *m_run;
    QLabel *m_name;
    QLabel *m_verdict;
    QTimer m_pause; ///< A pause in typing ends one step of undo.
    CodePath m_lit;
};

} // namespace gridstep
