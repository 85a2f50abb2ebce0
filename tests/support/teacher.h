#pragma once

#include "tests/support/scenes.h"
#include "ui/panels/notice_bar.h"
#include "ui/window/files.h"

#include <QDialog>

namespace gridstep::test {

/// Works a real window with clicks and keys, and reads what it shows. Each action waits for the run
/// that it starts.
class Teacher
{
public:
    using Reply = std::function<void(QDialog &)>;

    explicit Teacher(const QString &lesson = "minefield");

    MainWindow &window() { return m_window; }
    LessonPage &page() const { return m_window.page(); }
    Player &player() const { return page().player(); }

    /// The visible widget with this accessible name, or the button with this text. Options is
    /// opened for one that is not in sight.
    QWidget *find(const QString &name) const;
    bool sees(const QString &name) const;
    void settle() const;
    void activate();

    /// Keys such as "Ctrl+Z", split by spaces.
    void press(const QString &keys);
    void click(const QString &name) const;
    void choose(const QString &name, const QString &item) const;
    /// Replaces a field's text and presses Enter.
    void enter(const QString &name, const QString &text) const;
    void paste(const QString &text);
    void drop(const QStringList &paths);
    /// Drags something onto a place in the window, as a move if that is among the actions on offer.
    /// Returns the action that its source is told was taken.
    Qt::DropAction drop(const QMimeData &data, Qt::DropActions actions, QPoint place);

    /// Cells here are written as the rulers number them.
    QPoint pixelOf(Coordinate first, Coordinate second) const;
    void clickCell(Coordinate first, Coordinate second) const;
    void drag(QPoint from, QPoint to) const;
    void hover(Coordinate first, Coordinate second) const;
    Role roleAt(Coordinate first, Coordinate second) const;

    /// Says what to do with the next modal dialog. Any that is not expected is rejected.
    void expectDialog(Reply reply) { m_replies.push_back(std::move(reply)); }
    /// The next dialog asks for a text or a file name, and is given this one.
    void expectPrompt(const QString &text);
    /// The next dialog has a button with this text, which is clicked.
    void expectChoice(const QString &button);
    /// Says what to do with every other.
    void expectAnyDialog(Reply reply) { m_otherwise = std::move(reply); }
    int unexpectedDialogs() const { return m_unexpected; }
    /// And all of them.
    bool hasHadOnlyExpectedDialogs() const { return m_unexpected == 0 && m_replies.isEmpty(); }

    /// Fills a screen of this size, as F5 would.
    void present(QSize screen);
    void resize(QSize size);

    /// All the words in the window, but for those on the grid.
    QString words();
    /// What the count says now, and what it will be at the end.
    QString count() const;
    QString answer() const;
    /// From the table at the end of a comparison.
    QString answers() const;
    QString sentence() const;
    QString notice() const { return page().notices().text(); }

private:
    void replyToDialog();

    MainWindow m_window;
    QTimer m_watch;
    QList<Reply> m_replies;
    Reply m_otherwise;
    int m_unexpected = 0;
};

} // namespace gridstep::test
