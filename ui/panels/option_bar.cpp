#include "ui/panels/option_bar.h"

#include "core/own/own_code.h"
#include "ui/paint/cards.h"
#include "ui/panels/options_popup.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>

namespace gridstep {

OptionBar::OptionBar(Document &document, BrushTool &tool)
    : m_document(document), m_examples(newChooser(phrase("Example"), 14))
{
    for (const Example &example : document.lesson().examples) {
        m_examples->addItem(example.label);
    }
    m_examples->setToolTip(phrase("Another example"));
    QComboBox *method = newMethodChooser(document, 0, phrase("Method"));
    method->setToolTip(phrase("Another way to solve it"));
    QComboBox *second = newMethodChooser(document, 1, phrase("Second method"));
    QPushButton *difference = newButton(phrase("First difference"));
    QPushButton *options = newButton(phrase("Options"));
    m_forComparing = {newLabel(phrase("beside"), "quiet"), second, difference};
    QBoxLayout *row =
        newRow({m_examples, method, m_forComparing[0], second, difference, options}, 6);
    for (QComboBox *chooser : {m_examples, method, second}) {
        chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->setStretchFactor(chooser, chooser == m_examples ? 3 : 4);
    }
    setLayout(row);

    connect(m_examples, &QComboBox::activated, this, [this](int index) {
        emit exampleChosen(m_document.lesson().examples[index]);
        showScene();
    });
    connect(difference, &QPushButton::clicked, this, &OptionBar::firstDifferenceWanted);
    connect(options, &QPushButton::clicked, this, [this, options, &tool] {
        auto *popup = findChild<OptionsPopup *>();
        if (popup == nullptr) {
            popup = new OptionsPopup(m_document, tool, this);
            connect(popup, &OptionsPopup::done, this, &OptionBar::done);
        }
        popup->showUnder(*options);
    });
    connect(&document, &Document::changed, this, &OptionBar::showScene);
    connect(&document, &Document::refused, this, &OptionBar::showScene);
    showScene();
}

QComboBox *newMethodChooser(Document &document, int lane, const QString &name)
{
    QComboBox *chooser = newChooser(name, 21);
    chooser->setPlaceholderText(phrase("A student's log"));
    if (lane > 0) {
        chooser->addItem(phrase("No other method"), QString());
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

int exampleIn(const Document &document)
{
    const Scene &scene = document.puzzle().scene();
    const std::vector<Example> &examples = document.lesson().examples;
    const auto shown = std::ranges::find_if(examples, [&scene](const Example &example) {
        return scene.input ? scene.input->name == example.label : scene.options == example.options;
    });
    return shown == examples.end() ? -1 : int(shown - examples.begin());
}

void OptionBar::showScene()
{
    const std::optional<Input> &input = m_document.puzzle().scene().input;
    m_examples->setPlaceholderText(input ? QFileInfo(input->name).fileName() : phrase("Your own"));
    m_examples->setCurrentIndex(exampleIn(m_document));
    m_examples->update();
    for (QWidget *widget : std::as_const(m_forComparing)) {
        widget->setVisible(m_document.puzzles().size() > 1);
    }
}

} // namespace gridstep
