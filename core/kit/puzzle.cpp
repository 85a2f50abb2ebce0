#include "core/kit/puzzle.h"

namespace gridstep {

Result<PuzzlePtr> Puzzle::of(const ProblemPtr &problem, const Method &method)
{
    auto script = method.script(*problem);
    if (!script) {
        return script.error();
    }
    const auto twin = method.isFlawed() ? of(problem, *problem->setup().lesson->method(method.twin))
                                        : PuzzlePtr();
    if (!twin) {
        return twin.error();
    }
    return PuzzlePtr(std::make_shared<Puzzle>(problem, method, std::move(*script), *twin));
}

Puzzle::Puzzle(ProblemPtr problem, const Method &method, Script script, PuzzlePtr twin)
    : m_problem(std::move(problem)),
      m_method(method),
      m_script(std::move(script)),
      m_code(readPseudocode(m_script.code, m_script.steps)),
      m_board(m_script.board ? *m_script.board : m_problem->board()),
      m_legend(m_script.legend),
      m_twin(std::move(twin))
{
    if (isProgram()) {
        m_code.lines = m_script.listing;
    }
    for (const LegendEntry &entry : lesson().wholeLegend()) {
        m_art[int(entry.role)] = entry.art;
        if (!entry.text.isEmpty()) {
            m_legend.push_back(entry);
        }
    }
    for (LegendEntry &entry : m_legend) {
        entry.art = m_art[int(entry.role)];
    }
}

TraceLayout Puzzle::layout() const
{
    return {m_code.events, m_script.box.value_or(m_board.bounds), m_script.layers};
}

Picture Puzzle::adopted(Picture picture) const
{
    picture.art = m_art;
    picture.owner = shared_from_this();
    return picture;
}

Frame Puzzle::adopted(Frame frame) const
{
    frame.picture = adopted(std::move(frame.picture));
    frame.legend.insert(frame.legend.end(), m_legend.begin(), m_legend.end());
    return frame;
}

const StepKind &Puzzle::kindOf(const Step &step) const
{
    return *std::ranges::find(m_script.steps, step.event, &StepKind::event);
}

Outcome Puzzle::solve(Recorder &record) const
{
    Outcome outcome = m_script.solve(record);
    if (m_twin) {
        const Outcome &right = rightOutcome(record);
        outcome.correct = right.answer;
        outcome.correctAsked = right.asked;
        for (const QString &detail : right.details) {
            if (!outcome.details.contains(detail)) {
                outcome.details << phrase("A right method says: %1", detail);
            }
        }
    }
    if (outcome.picture) {
        outcome.picture = adopted(*outcome.picture);
    }
    outcome.fields = [fields = outcome.fields, owner = shared_from_this()] { return fields(); };
    return outcome;
}

const Outcome &Puzzle::rightOutcome(Recorder &record) const
{
    const std::scoped_lock lock(m_mutex);
    if (!m_right) {
        Recorder aside = record.aside(m_twin->layout());
        const Outcome whole = m_twin->solve(aside);
        m_right = {.answer = whole.answer, .asked = whole.asked, .details = whole.details};
    }
    return *m_right;
}

QString Puzzle::sentence(const Moment &now) const
{
    return kindOf(now.step()).sentence(now);
}

Frame Puzzle::frameAt(const Moment &now) const
{
    Frame frame{.picture = m_board, .legend = m_legend};
    if (now.hasStarted()) {
        frame.picture.marks = now.marks();
        frame.picture.focus = now.trace().cellOf(now.step());
        frame.code = now.trace().codeOf(now.step());
        frame.sentence = sentence(now);
        frame.cellsTouched = now.cellsTouched();
        frame.peakFrontier = now.peakFrontier();
        m_script.show(now, frame);
        if (options()[Numbered] && *m_script.reaching != '\0') {
            now.numberCells(frame.picture);
        }
    }
    frame.picture = adopted(std::move(frame.picture));
    for (LegendEntry &entry : frame.legend) {
        entry.art = isProgram() ? m_art[int(entry.role)] : entry.art;
    }
    return frame;
}

std::optional<Frame> Puzzle::instantResult() const
{
    if (!m_script.instantResult) {
        return std::nullopt;
    }
    Frame frame = m_script.instantResult();
    frame.legend = frame.legend.empty() ? m_legend : frame.legend;
    frame.picture = adopted(std::move(frame.picture));
    frame.code =
        m_code.events[std::ranges::find(m_script.steps, "done", &StepKind::tag)->event].code;
    return frame;
}

QString Puzzle::answerName() const
{
    return scene().visits ? phrase("verdict") : setup().answerName;
}

std::vector<Topic> Puzzle::topics() const
{
    std::vector<Topic> all;
    for (const StepKind &step : m_script.steps) {
        const auto isIt = [&step](const Topic &topic) {
            return qstrcmp(topic.id, step.question.topic.id) == 0;
        };
        if (step.question.pose && std::ranges::none_of(all, isIt)) {
            all.push_back(step.question.topic);
        }
    }
    return all;
}

Outcome solve(const Puzzle &puzzle, Listener listener)
{
    Recorder record(puzzle.layout(), std::move(listener));
    Outcome outcome = puzzle.solve(record);
    record.finish();
    outcome.steps = record.steps();
    outcome.cellsTouched = record.cellsTouched();
    outcome.wasCutShort = record.wasCutShort();
    return outcome;
}

} // namespace gridstep
