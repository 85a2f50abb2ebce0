#include "ui/panels/tool_row.h"

#include "core/input/numbers.h"
#include "ui/panels/code_actions.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>

namespace gridstep {

ToolRow::ToolRow(Document &document, Quiz &quiz, CameraRig &rig)
    : m_document(document),
      m_quiz(quiz),
      m_rig(rig),
      m_run(newButton(phrase("Run this lesson"), "small")),
      m_guess(new QLineEdit),
      m_reveal(newButton(phrase("Show the answer"), "small")),
      m_fit(newButton(phrase("Fit the grid"), "small")),
      m_own(newButton(phrase("Back to my grid"), "small"))
{
    m_guess->setAccessibleName(phrase("Guess at the answer"));
    m_guess->setPlaceholderText(phrase("Your guess"));
    m_guess->setFixedWidth(96);
    m_guess->setStyleSheet("padding: 2px 4px");
    m_run->setProperty("primary", true);
    connect(m_run, &QPushButton::clicked, this, [this] {
        letRun(this, *m_document.lesson().file);
        m_document.follow();
    });
    QBoxLayout *row = newRow({m_run, m_guess, m_reveal, m_own, m_fit, nullptr}, 4);
    setLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_own->hide();
    for (const Brush &brush : document.lesson().allBrushes()) {
        if (qstrlen(brush.clear) > 0) {
            QPushButton *clear = m_clears[brush.id] = newButton(brush.clear, "small");
            row->insertWidget(row->count() - 1, clear);
            connect(clear, &QPushButton::clicked, this,
                    [&document, brush] { document.setOption(brush.id, {}); });
        }
    }
    const auto reveal = [this] {
        m_guessed = m_guess->text().trimmed();
        emit done();
        m_document.hideOrReveal();
        judgeGuess();
    };
    connect(m_guess, &QLineEdit::returnPressed, this, reveal);
    connect(m_reveal, &QPushButton::clicked, this, reveal);
    connect(m_fit, &QPushButton::clicked, &rig, &CameraRig::fit);
    connect(m_own, &QPushButton::clicked, this, &ToolRow::ownGridWanted);
    connect(&document, &Document::changed, this, [this] {
        m_guessed.clear();
        showOffers();
    });
    connect(&document, &Document::answerHiddenChanged, this, &ToolRow::showOffers);
    connect(&document, &Document::answerHiddenChanged, m_guess, &QLineEdit::clear);
    connect(&document.player(), &Player::progressed, this, &ToolRow::judgeGuess);
    connect(&quiz, &Quiz::changed, this, &ToolRow::showOffers);
    connect(&rig, &CameraRig::moved, this, &ToolRow::showOffers);
    showOffers();
}

void ToolRow::offerOwnGrid(bool offers)
{
    m_own->setVisible(offers);
}

void ToolRow::showOffers()
{
    m_reveal->setVisible(m_document.isAnswerHidden() && !m_quiz.isOn());
    m_run->setVisible(m_document.lesson().awaitsRun());
    m_guess->setVisible(!m_reveal->isHidden());
    m_fit->setVisible(m_rig.shown().has_value());
    for (const QString &id : m_clears.keys()) {
        m_clears[id]->setVisible(m_document.puzzle().scene().options.has(id));
    }
}

void ToolRow::judgeGuess()
{
    const auto &outcome = m_document.player().timeline().lane(0).outcome();
    if (!outcome || m_guessed.isEmpty()) {
        return;
    }
    const QString guessed = std::exchange(m_guessed, {});
    const auto digits = parseDigits(guessed);
    const QString said = digits ? *digits : guessed.toLower();
    const QString answer = abridged(outcome->answerShown());
    emit m_document.informed(said == outcome->answerShown().toLower() || said == outcome->alsoSaid
                                 ? phrase("It gives %1, as you guessed.", answer)
                                 : phrase("It gives %1; you said %2.", answer, guessed));
}

} // namespace gridstep
