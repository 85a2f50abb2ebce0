#pragma once

#include "core/frame/frame.h"
#include "core/own/wording.h"
#include "ui/widgets/appearance.h"

#include <QPlainTextEdit>

class QLineEdit;

namespace gridstep {

class CodeColours;

/// A program to type in, with the step's lines lit, and numbers to click for a breakpoint.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeEditor(const Appearance &appearance);

    /// The text as it was typed. `toPlainText` would change some of its spaces.
    QString code() const;
    /// Puts another text in its place, with the cursor where they differ.
    void setCode(const QString &text);
    /// Says what language it is in. `wording` must outlive the editor.
    void setWording(const own::Wording &wording);
    const CodePath &path() const { return m_path; }
    void light(const CodePath &path);
    void showBreakpoints(const QSet<int> &lines);
    /// Shows a field for a text to find. Enter goes on to the next place, and Esc leaves it.
    void askToFind();

signals:
    /// The user has changed the text. Nothing else emits this.
    void typed(const QString &text);
    void numberClicked(int line);
    void refused(const QString &cause);
    /// The keys have gone elsewhere.
    void left();

private:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;

    void restyle();
    void showMarks();
    void paintNumbers();
    QRect rowOf(const QTextBlock &block) const;
    /// A tab, if the program is indented with those.
    QString indentUnit() const;
    void breakLine();
    QList<QTextBlock> selectedLines() const;
    void shiftLines(bool inwards);
    void commentLines();
    void findNext(bool staysPut);

    const Appearance &m_appearance;
    CodeColours *m_colours;
    const own::Wording *m_wording = nullptr;
    QWidget *m_numbers;
    QLineEdit *m_finder;
    std::optional<QString> m_known = QString(); ///< Unset while `setCode` is at work.
    CodePath m_path;
    QSet<int> m_breakpoints;
};

} // namespace gridstep
