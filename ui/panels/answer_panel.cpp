#include "ui/panels/answer_panel.h"

#include "core/input/numbers.h"
#include "core/text/phrase.h"
#include "ui/paint/cards.h"
#include "ui/paint/text.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>

namespace gridstep {
namespace {

/// "Answer: 85", or why there is none to show.
QString answerText(Document &document)
{
    const auto &outcome = document.player().timeline().lane(0).outcome();
    if (document.isAnswerHidden()) {
        return phrase("Answer: ?");
    }
    if (document.puzzle().setup().unfinished) {
        return phrase("No answer yet");
    }
    if (!outcome) {
        return document.player().wasCancelled() ? phrase("Stopped") : phrase("Working…");
    }
    const QString answer = abridged(outcome->answerShown());
    if (!outcome->isWrong()) {
        return phrase("Answer: %1", answer);
    }
    const QString right = abridged(outcome->correctShown().value_or(QString()));
    return outcome->answer == "never ends" ? phrase("Never ends; %1 is right", right)
                                           : phrase("Says %1; %2 is right", answer, right);
}

} // namespace

AnswerPanel::AnswerPanel(const Appearance &appearance, Document &document)
    : CardPanel(appearance, phrase("Answer")),
      m_document(document),

      m_guess(new QLineEdit),
      m_toggle(newButton(phrase("Hide"), "small"))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_guess->setAccessibleName(phrase("Guess at the answer"));
    m_guess->setPlaceholderText(phrase("Guess"));
    m_guess->setFixedWidth(76);
    m_guess->setStyleSheet("padding: 2px 4px");
    m_guess->hide();
    auto *column = newColumn({nullptr});
    column->addLayout(newRow({nullptr, m_guess, m_toggle}, 4));
    column->setContentsMargins(8, 0, 8, 7);
    setLayout(column);

    connect(m_guess, &QLineEdit::returnPressed, this, &AnswerPanel::toggle);
    connect(m_toggle, &QPushButton::clicked, this, &AnswerPanel::toggle);
    connect(&document, &Document::changed, this, [this] { m_guessed.clear(); });
    connect(&document, &Document::answerHiddenChanged, this, [this] {
        m_guess->setVisible(m_document.isAnswerHidden());
        m_toggle->setText(m_document.isAnswerHidden() ? phrase("Reveal") : phrase("Hide"));
        m_guessed = m_document.isAnswerHidden() ? QString() : m_guess->text().trimmed();
        m_guess->clear();
        showAnswer();
    });
    connect(&document.player(), &Player::progressed, this, &AnswerPanel::showAnswer);
}

void AnswerPanel::toggle()
{
    if (m_guess->hasFocus()) {
        parentWidget()->setFocus();
    }
    m_document.hideOrReveal();
}

void AnswerPanel::display(const Frame &frame)
{
    const QRect above(0, 0, width(), int(std::ceil(tallyRow().bottom())));
    keep(m_tally, frame.tally, above);
    keep(m_work, frame.cellsTouched > 0 ? workText(frame).replace(", ", "\n") : QString(), above);
    showAnswer();
}

void AnswerPanel::showAnswer()
{
    QString text = answerText(m_document);
    if (const auto &outcome = m_document.player().timeline().lane(0).outcome();
        outcome && !m_guessed.isEmpty()) {
        const auto digits = parseDigits(m_guessed);
        const QString said = digits ? *digits : m_guessed.toLower();
        text += said == outcome->answerShown() || said == outcome->alsoSaid
                    ? phrase(", as guessed")
                    : phrase("; you said %1", m_guessed);
    }
    keep(m_answer, text);
    keep(m_answerName, m_document.puzzle().answerName());
    setAccessibleDescription(text + ", " + m_answerName);
}

QRectF AnswerPanel::tallyRow() const
{
    const double em = look().em;
    return {em, em * 0.3, width() - 2 * em, em * 2.5};
}

void AnswerPanel::paint(QPainter &painter)
{
    const Style style = look();
    paintCard(painter);
    const QRectF top = tallyRow();
    const double workWidth = drawParagraph(painter, top, m_work, style.sans(0.8),
                                           style.theme->muted, Qt::AlignRight | Qt::AlignVCenter);
    drawTally(painter, top.adjusted(0, 0, -workWidth - 6, 0), m_tally, style);
    const QRect controls =
        (m_guess->isVisible() ? static_cast<QWidget *>(m_guess) : m_toggle)->geometry();
    if (const QRectF row(top.left(), top.bottom(), controls.left() - top.left() - 6,
                         style.em * 1.3);
        isInClip(painter, row.adjusted(0, 0, 0, style.em))) {
        drawLine(painter, row, m_answer, style.sans(1.05, QFont::DemiBold), style.theme->text,
                 Qt::AlignLeft, 0.5);
        drawLine(painter, {row.bottomLeft(), QSizeF(row.width(), style.em)}, m_answerName,
                 style.sans(0.85), style.theme->muted);
    }
}

} // namespace gridstep
