#pragma once

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gridstep {

/// A dialog that is a column of labelled fields.
class FormDialog : public QDialog
{
public:
    FormDialog(QWidget *parent, const QString &title)
        : QDialog(parent), m_form(new QFormLayout(this))
    {
        setWindowTitle(title);
        m_form->setContentsMargins(18, 18, 18, 14);
        m_form->setSpacing(10);
    }

    void addNote(const QString &text)
    {
        QLabel *note = newLabel(text);
        note->setWordWrap(true);
        m_form->addRow(note);
    }

    QLineEdit *addText(const QString &label, const QString &hint)
    {
        auto *field = new QLineEdit;
        field->setAccessibleName(label);
        field->setPlaceholderText(hint);
        field->setMinimumWidth(fontMetrics().horizontalAdvance(hint) + 30);
        m_form->addRow(label, field);
        return field;
    }

    QPlainTextEdit *addLines(const QString &label, const QString &hint, const QString &text,
                             int rows)
    {
        auto *field = new QPlainTextEdit(text);
        field->setAccessibleName(label);
        field->setPlaceholderText(hint);
        field->setTabChangesFocus(true);
        field->setFixedHeight(rows * fontMetrics().lineSpacing() + 12);
        m_form->addRow(label, field);
        return field;
    }

    QComboBox *addChoice(const QString &label, const QStringList &choices)
    {
        QComboBox *chooser = newChooser(label);
        chooser->addItems(choices);
        m_form->addRow(label, chooser);
        return chooser;
    }

    QCheckBox *addSwitch(const QString &label, bool isOn)
    {
        auto *box = new QCheckBox(label);
        box->setChecked(isOn);
        m_form->addRow(box);
        return box;
    }

    QSpinBox *addNumber(const QString &label, qint64 least, qint64 most, qint64 value)
    {
        auto *box = new QSpinBox;
        box->setAccessibleName(label);
        box->setButtonSymbols(QSpinBox::NoButtons);
        box->setRange(int(least), int(std::min<qint64>(most, std::numeric_limits<int>::max())));
        box->setValue(int(std::min<qint64>(value, box->maximum())));
        m_form->addRow(label, box);
        return box;
    }

    void showRows(std::initializer_list<QWidget *> fields, bool isShown)
    {
        for (QWidget *field : fields) {
            field->setVisible(isShown);
            m_form->labelForField(field)->setVisible(isShown);
        }
        if (isVisible()) {
            m_form->activate();
            resize(width(), sizeHint().height());
        }
    }

    bool choseOther() const { return m_choseOther; }

    /// Shows the dialog, and returns whether the user chose `action`, or the `other` if there is
    /// one.
    bool ask(const QString &action, const QString &other = {})
    {
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
        buttons->button(QDialogButtonBox::Ok)->setText(action);
        setLook(buttons->button(QDialogButtonBox::Ok), "primary", true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        if (!other.isEmpty()) {
            connect(buttons->addButton(other, QDialogButtonBox::ActionRole), &QPushButton::clicked,
                    this, [this] {
                        m_choseOther = true;
                        accept();
                    });
        }
        m_form->addRow(buttons);
        return exec() == Accepted;
    }

private:
    QFormLayout *m_form;
    bool m_choseOther = false;
};

} // namespace gridstep
