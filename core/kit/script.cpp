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

QString Moment::pair(Cell cell) const
{
    return pairText(cell, axes().rowFirst);
}

QString Moment::rightAnswer() const
{
    Recorder silent;
    return m_puzzle->rightOutcome(silent).answerShown();
}

/// Each cell's place in the order. They are counted only when a cell is close enough to show one.
struct Moment::Numbers
{
    std::shared_ptr<const Trace> trace;
    EventMask events = 0;
    ZeroedArray<std::uint32_t> places;
    Count read = -1; ///< The last step that has been counted.
    std::uint32_t count = 0;

    Count placeOf(Cell cell, Count upTo)
    {
        while (read < upTo) {
            if (const Step step = trace->step(++read); (events & maskOf(step.event)) != 0) {
                places[step.subject] = ++count;
            }
        }
        const Box &box = trace->layout().box;
        return box.contains(cell) ? places[box.indexOf(cell)] : 0;
    }
};

void Moment::numberCells(Picture &picture) const
{
    if (!m_numbers) {
        const EventMask events = eventsTagged({m_puzzle->script().reaching});
        m_numbers = std::make_shared<Numbers>(Numbers{
            sharedTrace(), events, ZeroedArray<std::uint32_t>(trace().layout().box.area())});
    }
    picture.text = [numbers = m_numbers, upTo = index(),
                    reached = countOf(m_puzzle->script().reaching)](Cell cell, bool) {
        const Count place = numbers->placeOf(cell, upTo);
        return CellText{place > 0 && place <= reached ? QString::number(place) : QString()};
    };
}

Say say(Literal sentence)
{
    return [text = QString(sentence.text)](const Moment &now) {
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
