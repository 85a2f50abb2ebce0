#include "ui/panels/option_bar.h"

#include "ui/paint/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"

#include "core/own/own_code.h"
#include <QFormLayout>
#include <QLineEdit>
#include <QScreen>

namespace gridstep {

OptionBar::OptionBar(Document &document)
    : m_document(document), m_examples(newChooser(phrase("Example"), 15))
{
    const Lesson &lesson = document.lesson();
    auto *flow = new FlowLayout(this);
    m_examples->setPlaceholderText(phrase("Your own"));
    for (const Example &example : lesson.examples) {
        m_examples->addItem(example.label);
    }
    connect(m_examples, &QComboBox::activated, this, [this](int index) {
        emit exampleChosen(m_document.lesson().examples[index]);
        showScene();
    });
    flow->addWidget(labelled(phrase("Example"), m_examples));
    flow->addWidget(labelled(phrase("Method"), newMethodChooser(document, 0, phrase("Method"))));

    const auto placed = [&lesson](Placement placement) {
        std::vector<const Option *> found;
        for (const Option *option : lesson.allOptions()) {
            if (option->placement == placement) {
                found.push_back(option);
            }
        }
        return found;
    };
    for (const Option *option : placed(Placement::Bar)) {
        addField(*option, nullptr);
    }
    QFormLayout *more = placed(Placement::More).empty() ? nullptr : addPopup(phrase("More…"));
    for (const Option *option : placed(Placement::More)) {
        addField(*option, more);
    }
    if (!lesson.makerLabel.isEmpty()) {
        addMaker();
    }
    connect(&document, &Document::changed, this, &OptionBar::showScene);
    connect(&document, &Document::refused, this, &OptionBar::showScene);
    showScene();
}

QComboBox *newMethodChooser(Document &document, int lane, const QString &name)
{
    QComboBox *chooser = newChooser(name, 21);
    chooser->setPlaceholderText(phrase("A student's log"));
    if (lane == Scene::MostMethods - 1) {
        chooser->addItem(phrase("No third method"), QString());
    }
    for (const Method &method : document.lesson().methods) {
        if (method.hasSteps) {
            chooser->addItem(titleOf(method), method.id);
        }
    }
    chooser->addItem(own::method().label, own::method().id);
    const auto show = [&document, lane, chooser] {
        const std::vector<PuzzlePtr> &puzzles = document.puzzles();
        chooser->setCurrentIndex(
            lane < std::ssize(puzzles) ? chooser->findData(puzzles[lane]->method().id) : 0);
    };
    QObject::connect(chooser, &QComboBox::activated, chooser, [&document, lane, chooser] {
        document.setMethod(lane, chooser->currentData().toString());
    });
    QObject::connect(&document, &Document::changed, chooser, show);
    QObject::connect(&document, &Document::refused, chooser, show);
    show();
    return chooser;
}

void OptionBar::addField(const Option &option, QFormLayout *form)
{
    QWidget *widget = m_fields
                          .emplace_back(option,
                                        [this, &option](const QString &value) {
                                            m_document.setOption(option.id, value);
                                        })
                          .widget();
    if (form != nullptr) {
        form->addRow(newLabel(option.label), widget);
    } else {
        layout()->addWidget(labelled(option.label, widget));
    }
    if (const auto *edit = qobject_cast<QLineEdit *>(widget)) {
        connect(edit, &QLineEdit::returnPressed, this, [this, form] {
            if (form != nullptr) {
                form->parentWidget()->hide();
            }
            emit done();
        });
    }
}

QFormLayout *OptionBar::addPopup(const QString &label)
{
    QPushButton *button = newButton(label);
    auto *popup = new QFrame(this, Qt::Popup);
    popup->setObjectName("popup");
    popup->setMinimumWidth(270);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, popup, [button, popup] {
        popup->adjustSize();
        const QPoint below = button->mapToGlobal(button->rect().bottomLeft());
        popup->move(std::min(below.x(), button->screen()->geometry().right() - popup->width()),
                    below.y() + 4);
        popup->show();
        popup->nextInFocusChain()->setFocus();
    });
    return new QFormLayout(popup);
}

void OptionBar::addMaker()
{
    const Lesson &lesson = m_document.lesson();
    QFormLayout *form = addPopup(lesson.makerLabel + u'…');
    QPushButton *make = newButton(lesson.makerLabel, "primary");
    std::vector<OptionField> fields;
    for (const Option *option : lesson.allOptions()) {
        if (option->placement != Placement::Maker) {
            continue;
        }
        QWidget *widget = fields.emplace_back(*option, [](const QString &) {}).widget();
        form->addRow(newLabel(option->label), widget);
        if (option->id != QString(Seed.id)) {
            fields.back().display("5");
        }
        if (const auto *edit = qobject_cast<QLineEdit *>(widget)) {
            connect(edit, &QLineEdit::returnPressed, make, &QPushButton::click);
        }
    }
    form->addRow(make);
    connect(make, &QPushButton::clicked, this, [this, fields, form] {
        Scene scene = m_document.scene();
        for (const OptionField &field : fields) {
            scene.options.set(field.option().id, field.value());
        }
        form->parentWidget()->hide();
        m_document.edit(scene, m_document.lesson().makerLabel.toLower());
        emit done();
    });
}

void OptionBar::showScene()
{
    const Scene &scene = m_document.scene();
    const auto &examples = m_document.lesson().examples;
    const auto shown =
        std::find_if(examples.begin(), examples.end(), [&scene](const Example &example) {
            return scene.input ? scene.input->name == example.label
                               : scene.options == example.options;
        });
    m_examples->setCurrentIndex(shown == examples.end() ? -1 : int(shown - examples.begin()));
    for (const OptionField &field : m_fields) {
        field.display(m_document.puzzle().options().text(field.option().id));
    }
}

} // namespace gridstep
