#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace gridstep {

/// A button that a click does not focus, so that Space and the arrows keep driving the run.
/// `look` names a style in window.qss.
QPushButton *newButton(const QString &text, const char *look = nullptr);

/// A label that never takes its text for markup.
QLabel *newLabel(const QString &text = {}, const char *look = nullptr);

/// A list to choose from, which keeps no focus after a click either. It is as wide as its longest
/// choice, or as so many letters.
QComboBox *newChooser(const QString &name, int mostLetters = 0);

/// A control with its label before it.
QWidget *labelled(const QString &label, QWidget *control);
/// A text field would take a drop as a move. After this, the window gets those on a widget's parts.
void leaveDropsToWindow(QWidget &widget);
/// Whether this offers a widget the keys of Undo or Redo. An editor leaves them to the window,
/// whose history holds the typing too.
bool isForUndo(const QEvent &event);

/// A row or a column with no margins. A null part is a stretch.
QBoxLayout *newRow(std::initializer_list<QWidget *> parts, int spacing = 8);
QBoxLayout *newColumn(std::initializer_list<QWidget *> parts, int spacing = 8);

/// A reader's message names the option that settles a doubt. This puts other words in its place.
QString withAdvice(QString message, const QString &advice);

/// Switches a style of window.qss on or off.
void setLook(QWidget *widget, const char *look, bool on);

/// Asks in plain text, and waits for the answer. Each button may be given other words.
QMessageBox::StandardButton
ask(QWidget *parent, const QString &text,
    const QList<std::pair<QMessageBox::StandardButton, QString>> &buttons);
void tell(QWidget *parent, const QString &text);

} // namespace gridstep
