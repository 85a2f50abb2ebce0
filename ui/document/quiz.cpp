#include "ui/document/quiz.h"

#include "core/input/numbers.h"
#include "core/run/round.h"

#include <utility>

namespace gridstep {

Quiz::Quiz(Document &document) : m_document(document)
{
    Player &player = document.player();
    const auto replan = [this](bool keepsRound) {
        if (m_isOn) {
            m_question.reset();
            m_round.resize(keepsRound ? m_round.size() : 0);
            m_last.reset();
            m_isScoring = m_isScoring && keepsRound;
            m_until = keepsRound ? m_until : Player::End;
            m_isDue = true;
            plan();
        }
    };
    connect(&document, &Document::changed, this,
            [this, replan] { replan(m_document.isSameRun()); });
    connect(&document, &Document::answerHiddenChanged, this, [this] {
        if (!m_document.isAnswerHidden()) {
            stop();
        }
    });
    connect(&player, &Player::gaveWay, this, [replan] { replan(true); });
    connect(&player, &Player::progressed, this, &Quiz::plan);
    connect(&player, &Player::moved, this, &Quiz::followPlayer);
    connect(&player, &Player::gateReached, this, [this] {
        if (isOpen()) {
            advance();
        } else {
            ask(int(std::ranges::find(m_round, m_document.player().position(), &Turn::position)
                    - m_round.begin()));
        }
    });
}

void Quiz::setOn(bool on)
{
    if (on && m_document.puzzle().isProgram()) {
        emit m_document.informed(phrase("Only a lesson's own methods have questions."));
    } else if (on) {
        m_hasHidden = !m_document.isAnswerHidden();
        m_document.setAnswerHidden(true);
        begin({});
    } else {
        m_document.setAnswerHidden(!m_hasHidden, true);
        stop();
    }
}

void Quiz::begin(const QStringList &topics, Count until)
{
    m_topics = topics;
    m_until = until;
    m_question.reset();
    m_round.clear();
    m_isScoring = false;
    m_isOn = m_isDue = true;
    plan();
    emit changed();
}

void Quiz::setTopics(const QStringList &topics)
{
    m_document.player().seek(m_from);
    begin(topics, m_until);
}

void Quiz::stop()
{
    if (std::exchange(m_isOn, false)) {
        m_hasHidden = false;
        m_question.reset();
        m_round.clear();
        m_isScoring = false;
        m_document.player().setGate(std::nullopt);
        emit changed();
    }
}

void Quiz::plan()
{
    Player &player = m_document.player();
    if (!isWaiting()
        || (player.isRunning() && player.timeline().last() - RoundReach < player.wanted())) {
        return;
    }
    m_isDue = false;
    // Another method may have other kinds.
    const std::vector<Topic> known = m_document.puzzle().topics();
    m_topics.removeIf([&known](const QString &id) {
        return std::ranges::none_of(known, [&id](const Topic &topic) { return id == topic.id; });
    });
    m_from = m_round.empty() ? player.position() : m_from;
    // If nothing is left to ask from here on, the round starts over.
    for (const Count from : {player.position(), m_until == Player::End ? 0 : player.position()}) {
        for (const Count position : m_round.empty()
                                        ? planRound(player.timeline(), from, m_until, m_topics)
                                        : std::vector<Count>()) {
            m_round.push_back({position});
            m_at = 0;
        }
    }
    ask(m_isScoring ? length() : m_at);
}

void Quiz::ask(int index)
{
    Player &player = m_document.player();
    player.pause();
    m_question.reset();
    m_marked = {};
    m_at = std::max(0, std::min(index, length() - 1));
    if (!m_round.empty()) {
        player.seek(m_round[m_at].position);
    }
    m_isScoring = index == length() && !m_round.empty();
    m_last.reset();
    if (!m_round.empty() && index <= length()) {
        (m_isScoring ? m_last : m_question) =
            questionAt(player.timeline(), player.position(), m_topics);
    }
    followPlayer();
    emit changed();
}

void Quiz::followPlayer()
{
    Player &player = m_document.player();
    if (!m_isOn || m_isDue) {
        player.setGate(std::nullopt);
        return;
    }
    const auto waiting = std::ranges::find_if(m_round, [&player](const Turn &turn) {
        return !turn.reply && turn.position >= player.position();
    });
    player.setGate(waiting == m_round.end() ? std::nullopt : std::optional(waiting->position));
    if ((m_question || m_isScoring) && player.position() != m_round[m_at].position) {
        m_question.reset();
        m_isScoring = false;
        emit changed();
    }
}

int Quiz::answered() const
{
    return int(std::ranges::count_if(
        m_round, [](const Turn &turn) { return turn.reply && turn.reply->isGiven; }));
}

int Quiz::right() const
{
    return int(std::ranges::count(m_round, true, &Turn::isRight));
}

void Quiz::pick(Cell cell)
{
    if (!m_question || !isOpen() || !m_question->takesCells()) {
        return;
    }
    toggle(m_marked, *m_question, cell);
    if (m_question->takesManyCells()) {
        emit changed();
    } else {
        judge();
    }
}

void Quiz::answer(const QString &value)
{
    if (!m_question || !isOpen()) {
        return;
    }
    const auto given = m_question->kind == Question::Kind::Number ? parseDigits(value) : value;
    if (!given) {
        emit m_document.refused(given.error());
        return;
    }
    m_marked.value = *given;
    judge();
}

void Quiz::judge()
{
    m_round[m_at].reply = m_marked;
    m_round[m_at].isRight = m_question && isRight(m_marked, *m_question);
    followPlayer();
    emit changed();
}

bool Quiz::advance()
{
    if (isOpen()) {
        m_marked.isGiven = !m_marked.cells.empty();
        judge();
    } else if (!m_isScoring && !m_isDue && !m_round.empty()) {
        ask(m_round[m_at].reply ? m_at + 1 : m_at);
    } else {
        return isWaiting();
    }
    return true;
}

bool Quiz::goBack()
{
    if (isJudged()) {
        m_round[m_at] = {m_round[m_at].position};
        ask(m_at);
    } else if (m_isScoring || (m_question && m_at > 0)) {
        ask(m_isScoring ? m_at : m_at - 1);
    } else {
        return false;
    }
    return true;
}

void Quiz::askMissedAgain()
{
    std::erase_if(m_round, [](const Turn &turn) { return turn.isRight; });
    for (Turn &turn : m_round) {
        turn.reply.reset();
    }
    m_isScoring = false;
    ask(0);
}

void Quiz::askMore()
{
    Player &player = m_document.player();
    player.seek(
        player.timeline().positionOf(0, player.timeline().stepOf(0, player.position()) + 1));
    begin(m_topics);
}

QString Quiz::scoreText() const
{
    if (answered() == 0) {
        return plural("That was the last of %n questions.", "That was the only question.",
                      length());
    }
    const QString score = phrase("Score: %1 of %2 right.", right(), answered());
    return answered() == length() ? score
                                  : plural("%1 %n more were skipped.", "%1 %n more was skipped.",
                                           length() - answered(), score);
}

void Quiz::addTo(ClassView &view) const
{
    view.predicts = m_isOn;
    view.question = m_isScoring ? m_last : m_question;
    view.isJudged = m_isScoring || isJudged();
    view.reply = view.question ? m_round[m_at].reply.value_or(m_marked) : Reply();
    view.said = m_isScoring ? scoreText() : view.said;
}

} // namespace gridstep
