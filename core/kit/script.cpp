#include "core/kit/script.h"

#include "core/kit/puzzle.h"

namespace gridstep {

Moment::Moment(const Puzzle &puzzle, std::shared_ptr<const Trace> trace)
    : Cursor(std::move(trace)), m_puzzle(&puzzle)
{}

const Axes &Moment::axes() const
{
    return m_puzzle->axes();
}

QString Moment::rightAnswer() const
{
    Recorder silent;
    return m_puzzle->rightAnswer(silent);
}

Say say(Literal sentence)
{
    return [text = words(sentence).text()](const Moment &now) {
        const auto subject = [&now] {
            return now.trace().cellOf(now.step()) ? now.name() : grouped(now.item());
        };
        return text.contains("%1") ? text.arg(subject()) : text;
    };
}

StepKinds operator+(StepKinds some, const StepKinds &others)
{
    some.insert(some.end(), others.begin(), others.end());
    return some;
}

} // namespace gridstep
