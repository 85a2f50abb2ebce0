#include "ui/document/quiz.h"

#include "core/input/numbers.h"

#include <utility>

namespace gridstep {
namespace {

void hideAnswer(Frame &frame, bool isFinished)
{
    for (Variable &variable : frame.variables) {
        variable.value = variable.value == frame.tally.value ? "?" : variable.value;
    }
    frame.tally.value = "?";
    frame.sentence = isFinished ? Quiz::tr("The run is over. What is its answer?")
                                : Quiz::tr("The run has not finished. What will its answer be?");
}

} // namespace

Quiz::Quiz(Document &document) : m_document(document)
{
    Player &player = document.player();
    connect(&document, &Document::changed, this, &Quiz::drop);
    connect(&player, &Player::moved, this, [this] {
        if (m_document.player().position() != m_position) {
            drop();
        }
    });
    connect(&player, &Player::gateReached, this, [this] {
        // Stepping on from a question that has been answered goes past it.
        if (isJudged()) {
            proceed();
        } else if (!m_question) {
            m_position = m_document.player().position();
            m_question = questionAfter(m_position);
            emit changed();
        }
    });
}

void Quiz::drop()
{
    const bool hadOne = std::exchange(m_question, std::nullopt).has_value();
    m_reply = {};
    m_isJudged = false;
    if (hadOne) {
        emit changed();
    }
}

void Quiz::setOn(bool on)
{
    m_isOn = on;
    m_asked = m_right = 0;
    drop();
    m_document.player().setGate(
        on ? std::function([this](Count position) { return questionAfter(position).has_value(); })
           : nullptr);
    m_document.setAnswerHidden(on);
    if (on && hasQuestions()) {
        nextQuestion();
    }
    emit changed();
}

bool Quiz::hasQuestions() const
{
    return m_document.puzzle().hasQuestions();
}

std::optional<Question> Quiz::questionAfter(Count position)
{
    Timeline &timeline = m_document.player().timeline();
    Replay &replay = timeline.lane(0);
    const Count step = timeline.stepOf(0, position);
    if (step + 1 >= replay.trace().size()) {
        return std::nullopt;
    }
    return replay.puzzle()->question(replay.cursorAt(step), replay.trace().step(step + 1));
}

void Quiz::pick(Cell cell)
{
    if (!m_question || m_isJudged || !m_question->takesCells()) {
        return;
    }
    toggle(m_reply, *m_question, cell);
    if (m_question->takesManyCells()) {
        emit changed();
    } else {
        answer();
    }
}

void Quiz::answer(const QString &value)
{
    if (!m_question || m_isJudged) {
        return;
    }
    m_reply.value = value;
    if (m_question->kind == Question::Kind::Number) {
        const auto digits = parseDigits(value);
        if (!digits) {
            emit m_document.refused(digits.error());
            return;
        }
        m_reply.value = *digits;
    }
    m_isJudged = true;
    ++m_asked;
    m_right += isRight(m_reply, *m_question) ? 1 : 0;
    emit changed();
}

void Quiz::proceed()
{
    if (m_question) {
        m_document.player().passGate();
    }
}

void Quiz::nextQuestion()
{
    proceed();
    Player &player = m_document.player();
    if (player.isAtEnd()) {
        player.seek(0);
    }
    player.step(player.timeline().last() + 1);
}

std::function<void(std::vector<Frame> &)> Quiz::classView() const
{
    const Player &player = m_document.player();
    std::array<bool, Scene::MostMethods> isOver{};
    std::array<bool, Scene::MostMethods> isFinished{};
    for (int lane = 0; lane < player.timeline().laneCount(); ++lane) {
        isFinished[lane] = player.timeline().lane(lane).outcome().has_value();
        isOver[lane] = player.isAtEnd()
                       || (isFinished[lane]
                           && player.timeline().stepOf(lane, player.position())
                                  == player.timeline().lane(lane).lastStep());
    }
    return [puzzles = m_document.puzzles(), isOver, isFinished, isOn = m_isOn,
            isHidden = m_document.isAnswerHidden(), question = m_question, reply = m_reply,
            isJudged = m_isJudged](std::vector<Frame> &frames) {
        for (std::size_t lane = 0; lane < frames.size(); ++lane) {
            Frame &frame = frames[lane];
            if (isHidden && isOver[lane]) {
                hideAnswer(frame, isFinished[lane]);
            }
            if (isHidden && frame.picture.raysAt) {
                // Pointing at a cell would judge it, by its rays or in words.
                frame.picture.raysAt = nullptr;
                frame.picture.explain = [axes = frame.picture.axes](Cell cell) {
                    return axes.nameOf(cell);
                };
            }
            if (isOn && !isOver[lane]) {
                puzzles[lane]->problem()->conceal(frame.picture);
            }
            for (Structure &structure : frame.structures) {
                if (isOn && structure.isFrontier && !isJudged) {
                    hideOrder(structure);
                }
            }
        }
        if (question) {
            Frame &frame = frames.front();
            showQuestion(frame.picture, *question, reply, isJudged);
            frame.sentence =
                isJudged ? feedback(reply, *question, frame.picture.axes) : question->prompt;
        }
    };
}

} // namespace gridstep
