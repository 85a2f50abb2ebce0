#include "ui/panels/options_popup.h"

#include "ui/panels/option_bar.h"
#include "ui/widgets/controls.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScreen>

namespace gridstep {

OptionsPopup::OptionsPopup(Document &document, BrushTool &tool, QWidget *parent)
    : QFrame(parent, Qt::Popup),
      m_document(document),
      m_form(new QFormLayout(this)),
      m_language(newChooser(phrase("Language of the code"))),
      m_third(newMethodChooser(document, 2, phrase("Third method")))
{
    setObjectName("popup");
    setMinimumWidth(420);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (tool.brushes().size() > 1) {
        QComboBox *brushes = newChooser(phrase("The mouse"));
        for (const Brush &brush : tool.brushes()) {
            brushes->addItem(brush.label);
        }
        brushes->setPlaceholderText(phrase("Mark a guess"));
        brushes->setCurrentIndex(tool.choice());
        m_form->addRow(newLabel(phrase("On the grid, the mouse will")), brushes);
        connect(&tool, &BrushTool::chosen, this,
                [&tool, brushes] { brushes->setCurrentIndex(tool.choice()); });
        connect(brushes, &QComboBox::activated, this, [this, &tool](int index) {
            tool.choose(index);
            finish();
        });
    }
    for (const Placement placement : {Placement::Main, Placement::More}) {
        for (const Option *option : document.lesson().allOptions()) {
            if (option->placement == placement) {
                addField(*option);
            }
        }
    }
    addRule();
    for (const Choice &language : LanguageChoices) {
        m_language->addItem(language.label);
    }
    m_form->addRow(newLabel(m_language->accessibleName()), m_language);
    m_form->addRow(newLabel(phrase("Compare with")),
                   newMethodChooser(document, 1, phrase("Compare with")));
    m_form->addRow(newLabel(phrase("and with")), m_third);
    if (!document.lesson().makerLabel.isEmpty()) {
        addMaker();
    }
    connect(m_language, &QComboBox::activated, this, [this](int index) {
        m_document.chooseLanguage(Language(index));
        finish();
    });
    connect(&document, &Document::changed, this, &OptionsPopup::showScene);
    connect(&document, &Document::refused, this, &OptionsPopup::showScene);
}

void OptionsPopup::showUnder(const QWidget &button)
{
    showScene();
    adjustSize();
    const QRect room = button.screen()->availableGeometry();
    const QPoint corner = button.mapToGlobal(button.rect().bottomRight());
    move(std::max(corner.x() - width(), room.left()),
         std::min(corner.y() + 4, room.bottom() - height()));
    show();
    nextInFocusChain()->setFocus();
}

void OptionsPopup::addRule()
{
    auto *rule = new QFrame;
    rule->setObjectName("rule");
    rule->setFixedHeight(1);
    m_form->addRow(rule);
}

void OptionsPopup::finish()
{
    hide();
    emit done();
}

void OptionsPopup::addField(const Option &option)
{
    const auto set = [this, &option](const QString &value) {
        m_document.setOption(option.id, value);
    };
    QWidget *widget = m_fields.emplace_back(option, set).widget();
    m_form->addRow(newLabel(option.label), widget);
    if (const auto *edit = qobject_cast<QLineEdit *>(widget)) {
        connect(edit, &QLineEdit::returnPressed, this, &OptionsPopup::finish);
    }
}

void OptionsPopup::addMaker()
{
    const Lesson &lesson = m_document.lesson();
    QPushButton *make = newButton(lesson.makerLabel, "primary");
    std::vector<OptionField> fields;
    addRule();
    for (const Option *option : lesson.allOptions()) {
        if (option->placement != Placement::Maker) {
            continue;
        }
        QWidget *widget = fields.emplace_back(*option, [](const QString &) {}).widget();
        m_form->addRow(newLabel(option->label), widget);
        if (option->id != QString(Seed.id)) {
            fields.back().display("5");
        }
        if (const auto *edit = qobject_cast<QLineEdit *>(widget)) {
            connect(edit, &QLineEdit::returnPressed, make, &QPushButton::click);
        }
    }
    m_form->addRow(QString(), make);
    connect(make, &QPushButton::clicked, this, [this, fields] {
        Scene scene = m_document.scene();
        for (const OptionField &field : fields) {
            scene.options.set(field.option().id, field.value());
        }
        finish();
        m_document.edit(scene, m_document.lesson().makerLabel.toLower());
    });
}

void OptionsPopup::showScene()
{
    for (const OptionField &field : m_fields) {
        field.display(m_document.puzzle().options().text(field.option().id));
    }
    m_language->setCurrentIndex(int(m_document.puzzle().language()));
    for (QWidget *widget : {static_cast<QWidget *>(m_third), m_form->labelForField(m_third)}) {
        widget->setEnabled(m_document.puzzles().size() > 1);
    }
}

} // namespace gridstep
