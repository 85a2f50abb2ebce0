#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QStyle>

namespace gridstep {
namespace {

/// As wide as what is chosen, not as its longest choice, so that a row of them fits a projector.
class Chooser : public QComboBox
{
public:
    Chooser() { connect(this, &QComboBox::currentIndexChanged, this, &QWidget::updateGeometry); }

    QSize sizeHint() const override
    {
        const QString text = currentIndex() < 0 ? placeholderText() : currentText();
        return {fontMetrics().horizontalAdvance(text) + 40, QComboBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

    void showPopup() override
    {
        view()->setMinimumWidth(QComboBox::sizeHint().width());
        QComboBox::showPopup();
    }
};

QBoxLayout *newBox(QBoxLayout::Direction direction, std::initializer_list<QWidget *> parts,
                   int spacing)
{
    auto *box = new QBoxLayout(direction);
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (QWidget *part : parts) {
        if (part != nullptr) {
            box->addWidget(part);
        } else {
            box->addStretch(1);
        }
    }
    return box;
}

} // namespace

QPushButton *newButton(const QString &text, const char *look)
{
    auto *button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    if (look != nullptr) {
        button->setProperty(look, true);
    }
    return button;
}

QLabel *newLabel(const QString &text, const char *look)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (look != nullptr) {
        label->setProperty(look, true);
    }
    return label;
}

QComboBox *newChooser(const QString &name)
{
    auto *chooser = new Chooser;
    chooser->setAccessibleName(name);
    chooser->setFocusPolicy(Qt::TabFocus);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser->setMaxVisibleItems(16);
    return chooser;
}

QWidget *labelled(const QString &label, QWidget *control)
{
    auto *pair = new QWidget;
    pair->setLayout(newRow({newLabel(label, "quiet"), control}, 6));
    return pair;
}

QBoxLayout *newRow(std::initializer_list<QWidget *> parts, int spacing)
{
    return newBox(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout *newColumn(std::initializer_list<QWidget *> parts, int spacing)
{
    return newBox(QBoxLayout::TopToBottom, parts, spacing);
}

void setLook(QWidget *widget, const char *look, bool on)
{
    if (widget->property(look).toBool() != on) {
        widget->setProperty(look, on);
        for (QWidget *each : widget->findChildren<QWidget *>() + QList{widget}) {
            each->style()->unpolish(each);
            each->style()->polish(each);
        }
    }
}

QMessageBox::StandardButton
ask(QWidget *parent, const QString &text,
    const QList<std::pair<QMessageBox::StandardButton, QString>> &buttons)
{
    QMessageBox box(QMessageBox::NoIcon, "Gridstep", text, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const auto &[role, words] : buttons) {
        QPushButton *button = box.addButton(role);
        if (!words.isEmpty()) {
            button->setText(words);
        }
    }
    box.setDefaultButton(buttons.front().first);
    const auto choice = QMessageBox::StandardButton(box.exec());
    return choice == QMessageBox::NoButton ? QMessageBox::Cancel : choice;
}

void tell(QWidget *parent, const QString &text)
{
    ask(parent, text, {{QMessageBox::Ok, {}}});
}

} // namespace gridstep
