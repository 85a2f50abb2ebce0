#include "ui/panels/option_field.h"

#include "core/text/phrase.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace gridstep {
namespace {

/// A line for a value. Up and Down count a whole number on.
class ValueEdit : public QLineEdit
{
public:
    using QLineEdit::QLineEdit;

    QSize sizeHint() const override
    {
        const int wanted = std::max(fontMetrics().horizontalAdvance(text().left(26)),
                                    fontMetrics().horizontalAdvance(placeholderText()));
        return {std::max(wanted + 22, 52), QLineEdit::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void keyPressEvent(QKeyEvent *event) override
    {
        bool isNumber = false;
        const qint64 number = text().remove(u',').toLongLong(&isNumber);
        if (isNumber && std::abs(number) < FarthestCoordinate && !text().contains(", ")
            && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
            setText(QString::number(number + (event->key() == Qt::Key_Up ? 1 : -1)));
            setModified(true);
            emit editingFinished();
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }
};

} // namespace

OptionField::OptionField(const Option &option, const Changed &changed) : m_option(&option)
{
    if (option.kind == OptionKind::Flag) {
        auto *box = new QCheckBox;
        box->setFocusPolicy(Qt::TabFocus);
        QObject::connect(box, &QCheckBox::clicked, box,
                         [changed](bool on) { changed(on ? "true" : ""); });
        m_widget = box;
    } else if (option.kind == OptionKind::Choice) {
        QComboBox *chooser = newChooser(option.label);
        if (*option.fallback == '\0' && option.placement == Placement::More) {
            chooser->addItem(phrase("Not set"), QString());
        }
        for (const Choice &choice : option.choices) {
            chooser->addItem(choice.label, choice.id);
        }
        QObject::connect(chooser, &QComboBox::activated, chooser,
                         [chooser, changed] { changed(chooser->currentData().toString()); });
        m_widget = chooser;
    } else {
        auto *edit = new ValueEdit;
        edit->setPlaceholderText(option.kind == OptionKind::Integer
                                     ? phrase("not set")
                                     : phrase("not set (%1)", option.shape));
        QObject::connect(edit, &QLineEdit::textChanged, edit, &QWidget::updateGeometry);
        QObject::connect(edit, &QLineEdit::editingFinished, edit, [edit, changed] {
            if (edit->isModified()) {
                edit->setModified(false);
                changed(edit->text().trimmed());
            }
        });
        m_widget = edit;
    }
    m_widget->setAccessibleName(option.label);
    m_widget->setToolTip(QString(option.help).left(1).toUpper() + QString(option.help).mid(1));
}

QString OptionField::value() const
{
    if (const auto *chooser = qobject_cast<QComboBox *>(m_widget)) {
        return chooser->currentData().toString();
    }
    if (const auto *edit = qobject_cast<QLineEdit *>(m_widget)) {
        return edit->text().trimmed();
    }
    return m_widget->property("checked").toBool() ? "true" : "";
}

void OptionField::display(const QString &value) const
{
    if (auto *chooser = qobject_cast<QComboBox *>(m_widget)) {
        chooser->setCurrentIndex(std::max(0, chooser->findData(value)));
    } else if (auto *edit = qobject_cast<QLineEdit *>(m_widget)) {
        const QString spaced = QString(value).replace(u',', ", ").replace(u'x', " × ");
        const QString number = m_option->kind == OptionKind::Integer ? grouped(value) : spaced;
        edit->setText(m_option->kind == OptionKind::Characters ? value : number);
    } else {
        m_widget->setProperty("checked", value == "true");
    }
}

} // namespace gridstep
