#include "ui/panels/question_panel.h"

#include "ui/paint/text.h"

#include <QLineEdit>

namespace gridstep {

QuestionPanel::QuestionPanel(const Appearance &appearance, Document &document)
    : Panel(appearance, phrase("The problem")), m_document(document)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const std::vector<Option> &options = document.lesson().options;
    if (const auto option = std::ranges::find(options, Placement::Question, &Option::placement);
        option != options.end()) {
        m_field.emplace(*option, [this, id = option->id](const QString &value) {
            m_document.setOption(id, value);
        });
        auto *edit = qobject_cast<QLineEdit *>(m_field->widget());
        edit->setParent(this);
        edit->setProperty("inline", true);
        edit->setAlignment(Qt::AlignCenter);
        connect(edit, &QLineEdit::returnPressed, this, &QuestionPanel::done);
        connect(edit, &QLineEdit::textChanged, this, &QuestionPanel::layOut);
    }
    connect(&document, &Document::changed, this, &QuestionPanel::showScene);
    connect(&document, &Document::refused, this, &QuestionPanel::showScene);
    connect(&appearance, &Appearance::changed, this, &QuestionPanel::layOut);
    showScene();
}

void QuestionPanel::showScene()
{
    if (m_field) {
        m_field->display(m_document.puzzle().options().text(m_field->option().id));
    }
    setAccessibleDescription(m_document.puzzle().setup().question);
    layOut();
}

void QuestionPanel::layOut()
{
    const Setup &setup = m_document.puzzle().setup();
    const Style style = look();
    const QFont font = style.sans(1.05, QFont::DemiBold);
    const double pitch = std::round(font.pixelSize() * 1.42);
    QString text = m_field ? setup.questionAroundField : setup.question;
    for (const auto &[from, to] : tiesIn(text)) {
        std::replace(text.begin() + from, text.begin() + to, QChar(u' '), QChar(QChar::Nbsp));
    }
    // The field stands on spaces, as many as it is wide.
    const auto place = int(text.indexOf(Setup::FieldMark));
    const double space = advanceOf(QString(QChar::Nbsp), font);
    const double wanted =
        m_field ? std::min(advanceOf(m_field->value(), font), style.em * 14) + style.em * 1.6 : 0;
    const int spaces = int(std::ceil(wanted / space));
    m_text.setText(text.replace(Setup::FieldMark, QString(spaces, QChar::Nbsp)));
    QTextCharFormat unseen;
    unseen.setForeground(Qt::transparent);
    m_text.setFormats({{place, spaces, unseen}});
    m_text.setFont(font);
    m_text.beginLayout();
    for (QTextLine line = m_text.createLine(); line.isValid(); line = m_text.createLine()) {
        line.setLineWidth(std::max<double>(width(), style.em * 10));
        line.setPosition(
            {0, line.lineNumber() * pitch + std::round((pitch - line.height()) / 2) + 1});
    }
    m_text.endLayout();
    if (m_field) {
        const QTextLine line = m_text.lineForTextPosition(place);
        m_field->widget()->setFont(font);
        m_field->widget()->setGeometry(int(line.cursorToX(place)), int(line.lineNumber() * pitch),
                                       int(spaces * space), int(pitch) + 2);
    }
    setFixedHeight(int(m_text.lineCount() * pitch) + 2);
    update();
}

void QuestionPanel::paint(QPainter &painter)
{
    painter.setPen(look().theme->text);
    m_text.draw(&painter, {});
}

} // namespace gridstep
