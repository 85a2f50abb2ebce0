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

Puzzle::Puzzle(ProblemPtr problem, const Method &method, Script script, PuzzlePtr twin,
               Language language)
    : m_problem(std::move(problem)),
      m_method(method),
      m_script(std::move(script)),
      m_language(language),
      m_listing(m_script.listing ? m_script.listing : Listing::of(sourceIn(language))),
      m_board(m_script.board ? *m_script.board : m_problem->board()),
      m_legend(m_script.legend),
      m_twin(std::move(twin))
{
    for (const StepKind &step : m_script.steps) {
        m_events.push_back({step.tag, m_listing->markOf(step.tag), step.level, step.subject,
                            step.paints, step.question.pose != nullptr, step.beats});
        const bool sharesKey =
            std::ranges::count(m_events, step.tag.key,
                               [](const EventKind &kind) { return kind.tag.key; })
            > 1;
        if (sharesKey || (m_events.back().mark < 0 && !isWatched())) {
            qFatal("%s: the step %s needs %s", qPrintable(method.id),
                   std::string(step.tag.text).c_str(),
                   sharesKey ? "another tag" : "a line in the listing");
        }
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

PuzzlePtr Puzzle::in(Language language) const
{
    return language == m_language || !comesIn(language)
               ? shared_from_this()
               : std::make_shared<Puzzle>(m_problem, m_method, m_script, m_twin, language);
}

bool Puzzle::comesIn(Language language) const
{
    return lesson().file != nullptr && !isProgram() ? language == Language::Python
                                                    : !sourceIn(language).isEmpty();
}

QString Puzzle::sourceIn(Language language) const
{
    const QString file = QString(m_method.id).replace(u'-', u'_') + m_script.variant;
    return m_script.listing ? QString() : listingSource(lesson().id + u'/' + file, language);
}

QString Puzzle::program() const
{
    return m_listing->program(m_problem->constants());
}

TraceLayout Puzzle::layout() const
{
    return {m_events,
            m_script.box.value_or(m_board.bounds),
            m_script.layers,
            {m_listing, &m_listing->paths}};
}

Picture Puzzle::adopted(Picture picture) const
{
    std::ranges::transform(
        picture.art, m_art, picture.art.begin(),
        [](const char *own, const char *usual) { return own != nullptr ? own : usual; });
    picture.owner = shared_from_this();
    return picture;
}

Frame Puzzle::adopted(Frame frame) const
{
    frame.picture = adopted(std::move(frame.picture));
    frame.legend.insert(frame.legend.end(), m_legend.begin(), m_legend.end());
    return frame;
}

Outcome Puzzle::solve(Recorder &record) const
{
    Outcome outcome = m_script.solve(record);
    if (m_twin) {
        const Outcome &right = rightOutcome(record);
        outcome.failure = outcome.failure ? outcome.failure : right.failure;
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
        m_right = {.answer = whole.answer,
                   .asked = whole.asked,
                   .details = whole.details,
                   .failure = whole.failure};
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
        frame.variables = variablesFor(frame.code.lit, variablesAt(now));
        m_script.show(now, frame);
        if (options()[Numbered] && *m_script.reaching != '\0') {
            now.numberCells(frame.picture);
        }
    }
    frame.picture = adopted(std::move(frame.picture));
    for (LegendEntry &entry : frame.legend) {
        entry.art = isWatched() ? m_art[int(entry.role)] : entry.art;
    }
    return frame;
}

Variables Puzzle::variablesAt(const Moment &now) const
{
    return m_script.variables ? m_script.variables(now) : Variables();
}

Variables Puzzle::variablesFor(int line, Variables all) const
{
    constexpr Count Usual = 3;
    const auto isNamed = [&](const Variable &variable) {
        return m_listing->lines[line - 1].names.contains(variable.name);
    };
    Count spare = Usual - std::ranges::count_if(all, isNamed);
    Variables shown;
    for (Variable &variable : all) {
        if (isNamed(variable) || spare-- > 0) {
            shown.push_back(std::move(variable));
        }
    }
    return shown;
}

std::optional<Frame> Puzzle::instantResult() const
{
    if (!m_script.instantResult) {
        return std::nullopt;
    }
    Frame frame = m_script.instantResult();
    frame.legend = frame.legend.empty() ? m_legend : frame.legend;
    frame.picture = adopted(std::move(frame.picture));
    const int last = m_listing->marks[m_listing->markOf("done")].line;
    frame.code = {last, {{last}}};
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
