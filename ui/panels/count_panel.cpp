#include "ui/panels/count_panel.h"

#include "ui/paint/text.h"

namespace gridstep {

CountPanel::CountPanel(const Appearance &appearance, Document &document)
    : Panel(appearance, phrase("Count")), m_document(document)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&document.player(), &Player::progressed, this, &CountPanel::showCount);
}

Variable CountPanel::result() const
{
    const auto &outcome = m_document.player().timeline().lane(0).outcome();
    if (m_document.isAnswerHidden()) {
        return {phrase("hidden"), "?"};
    }
    if (m_document.puzzle().setup().unfinished) {
        return {phrase("no answer yet"), "–"};
    }
    if (!outcome) {
        return {m_document.player().wasCancelled() ? phrase("stopped") : phrase("working"), "…"};
    }
    if (outcome->failure) {
        return {phrase("no answer"), "–"};
    }
    return {outcome->isWrong() ? phrase("wrong: it should be %1",
                                        abridged(outcome->correctShown().value_or(QString())))
                               : m_document.puzzle().answerName(),
            abridged(outcome->answerShown())};
}

void CountPanel::display(const Frame &frame)
{
    m_tally = frame.tally;
    showCount();
}

void CountPanel::showCount()
{
    Player &player = m_document.player();
    const auto &outcome = player.timeline().lane(0).outcome();
    const bool isOver = player.isAtEnd() && (!player.isRunning() || m_document.isAnswerHidden())
                        && !m_document.puzzle().awaitsRun();
    Variable count = isOver ? result() : m_tally;
    const bool isCounting = !isOver && !player.hasInstantResult() && !count.value.isEmpty()
                            && count.value.front().isDigit();
    if (count.value == "?") {
        count.name = phrase("hidden");
    } else if (isCounting) {
        count.name = phrase("%1 so\u00a0far", count.name);
    }
    keep(m_shown, count);
    const Role verdict =
        outcome && (outcome->isWrong() || outcome->failure) ? Role::Wrong : Role::Good;
    const bool isAnswer =
        (isOver && outcome && !m_document.isAnswerHidden()) || player.hasInstantResult();
    keep(m_role, isAnswer ? verdict : Role::Current);
    setAccessibleDescription((count.value + u' ' + count.name).simplified());
}

void CountPanel::paint(QPainter &painter)
{
    const Style style = look();
    const QRectF number(0, 0, width(), style.em * 2.5);
    drawLine(painter, number, m_shown.value, style.sans(2.6, QFont::Bold),
             (*style.theme)[m_role].line, Qt::AlignRight, 0.25);
    drawParagraph(painter, QRectF(rect()).adjusted(0, number.height(), 0, 0), m_shown.name,
                  style.sans(0.87), style.theme->muted, Qt::AlignRight);
}

} // namespace gridstep
