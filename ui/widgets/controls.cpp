#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QStyle>
#include <QStylePainter>

namespace gridstep {
namespace {

/// Its width never changes with what is chosen, so what stands after it holds still. A choice that
/// is too long is cut short.
class Chooser : public QComboBox
{
public:
    explicit Chooser(int mostLetters) : m_mostLetters(mostLetters) {}

    QSize sizeHint() const override
    {
        int widest = fontMetrics().horizontalAdvance(placeholderText());
        for (int index = 0; index < count(); ++index) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(itemText(index)));
        }
        const int most =
            m_mostLetters > 0 ? m_mostLetters * fontMetrics().horizontalAdvance(u'n') : widest;
        return {std::min(widest, most) + Frame, QComboBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override
    {
        return m_mostLetters > 0 ? QSize(2 * Frame, sizeHint().height()) : sizeHint();
    }

    void showPopup() override
    {
        view()->setMinimumWidth(QComboBox::sizeHint().width());
        QComboBox::showPopup();
    }

private:
    static constexpr int Frame = 33;

    void paintEvent(QPaintEvent *) override
    {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        option.currentText =
            fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : currentText(),
                                     Qt::ElideRight, width() - Frame + 1);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

    int m_mostLetters;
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

QComboBox *newChooser(const QString &name, int mostLetters)
{
    auto *chooser = new Chooser(mostLetters);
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

void leaveDropsToWindow(QWidget &widget)
{
    for (QWidget *child : widget.findChildren<QWidget *>()) {
        child->setAcceptDrops(false);
    }
}

bool isForUndo(const QEvent &event)
{
    const auto *key = dynamic_cast<const QKeyEvent *>(&event);
    return event.type() == QEvent::ShortcutOverride
           && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

QBoxLayout *newRow(std::initializer_list<QWidget *> parts, int spacing)
{
    return newBox(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout *newColumn(std::initializer_list<QWidget *> parts, int spacing)
{
    return newBox(QBoxLayout::TopToBottom, parts, spacing);
}

QString withAdvice(QString message, const QString &advice)
{
    static const QRegularExpression option("; "
                                           "[^;.]*--(?:walls|costs|pieces|keep-spaces|trim-spaces|"
                                           "as-drawn|own-key|header|land-above)(?:'\\.'|[^.])*");
    return message.replace(option, "; " + advice);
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
