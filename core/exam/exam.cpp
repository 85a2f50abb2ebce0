#include "core/exam/exam.h"

#include "core/catalog/registry.h"
#include "core/exam/mistakes.h"
#include "core/input/files.h"
#include "core/own/command.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QStandardPaths>

namespace gridstep::exam {
namespace {

using Kind = own::Ending::Kind;

bool isPython(const QString &path)
{
    return path.endsWith(".py", Qt::CaseInsensitive);
}

QString verdictOf(const Trial &trial)
{
    return trial.isRight()
               ? "ok"
               : std::array{"wrong", "no answer", "crash", "timeout"}[int(trial.ending.kind)];
}

/// One program's test. It is Python under the watcher, unless there is a command.
class Exam
{
public:
    Exam(Program program, QStringList command, const Settings &settings, std::stop_token stop)
        : m_program(std::move(program)),
          m_command(std::move(command)),
          m_settings(settings),
          m_lesson(*settings.lesson),
          m_grading(m_lesson.grading),
          m_stop(std::move(stop))
    {
        m_program.seconds = settings.seconds;
        m_program.mayRun = true;
    }

    Row run() const
    {
        Random random(m_settings.seed);
        const std::vector<TestCase> cases = m_grading.cases(random);
        const std::vector<Trial> trials = tryAll(cases);
        const auto passed = std::ranges::count_if(trials, &Trial::isRight);
        Row row{{{"verdict", "ok"},
                 {"passed", qint64(passed)},
                 {"cases", qint64(cases.size())},
                 {"message", phrase("Right on all %1 inputs.", Count{passed})}}};
        const auto fault = std::ranges::find_if_not(trials, &Trial::isRight);
        if (fault == trials.end()) {
            return row;
        }

        bool isLeast = true;
        const Trial least = leastLike(*fault, isLeast);
        Scene scene = sceneOf(m_lesson, least.input);
        row.fields["verdict"] = verdictOf(least);
        row.fields["input"] = *least.problem->plainForm();
        row.fields["expected"] = least.expected;
        row.fields["got"] = least.hasAnswer() ? least.ending.answer : least.ending.why;
        QStringList message{sentenceFor(least)};
        if (const auto mistake = trials.size() == cases.size() ? mistakeOf(trials) : std::nullopt) {
            row.fields["mistake"] = mistake->id;
            message << mistake->advice;
        }
        if (trials.size() < cases.size() && !least.ending.isSyntax) {
            message << plural("%n larger inputs were not tried.", "%n larger input was not tried.",
                              std::ssize(cases) - std::ssize(trials));
        }
        if (!isLeast) {
            message << phrase("There may be a smaller input that it fails on.");
        }
        row.fields["message"] = message.join(u' ');
        if (m_command.isEmpty()) {
            scene.methods = {Program::MethodId};
            scene.code = m_program;
            scene.code->seconds.reset();
        }
        row.scene = scene;
        row.isUnreadable = least.ending.isSyntax;
        return row;
    }

private:
    /// Unset if the lesson takes no such input.
    std::optional<Trial> attempt(const TestCase &input, bool swapsPairs = false) const
    {
        const auto puzzles = prepareScene(sceneOf(m_lesson, input), false);
        const auto plain = puzzles ? puzzles->front()->problem()->plainForm() : puzzles.error();
        if (!plain || input.number < m_grading.leastNumber) {
            return std::nullopt;
        }
        const Puzzle &right = *puzzles->front();
        const bool isRowFirst = right.axes().isRowFirst(m_program.cells);
        const own::Job job{m_program, right.problem(), isRowFirst != swapsPairs, false};
        const auto poll = [this] {
            if (m_stop.stop_requested()) {
                throw Cancelled();
            }
        };
        return Trial{input, right.problem(), solve(right, {.stop = m_stop}).answer,
                     m_command.isEmpty() ? own::run(job, nullptr, poll)
                                         : own::runCommand(m_command, job, poll)};
    }

    /// One time-out is enough to wait for, and so is one syntax error.
    std::vector<Trial> tryAll(const std::vector<TestCase> &cases) const
    {
        std::vector<Trial> trials;
        for (const TestCase &input : cases) {
            if (const auto trial = attempt(input)) {
                trials.push_back(*trial);
                if (trial->ending.kind == Kind::Stopped || trial->ending.isSyntax) {
                    break;
                }
            }
        }
        return trials;
    }

    Trial leastLike(Trial least, bool &isLeast) const
    {
        const QDeadlineTimer deadline((limits::ShrinkSeconds + 3 * m_settings.seconds) * 1000);
        shrunk(m_lesson, TestCase(least.input), [&](const TestCase &smaller) {
            isLeast = !deadline.hasExpired();
            const auto trial = isLeast ? attempt(smaller) : std::nullopt;
            const bool isLike = trial && verdictOf(*trial) == verdictOf(least);
            least = isLike ? *trial : least;
            return isLike;
        });
        return least;
    }

    std::optional<Mistake> mistakeOf(const std::vector<Trial> &trials) const
    {
        const auto passesSwapped = [this](const Trial &trial) {
            return attempt(trial.input, true).value_or(trial).isRight();
        };
        if (m_command.isEmpty() && m_grading.hasPairs
            && std::ranges::count(trials, false, &Trial::isRight) > 1
            && std::ranges::all_of(trials, passesSwapped)) {
            return Mistake{"swapped",
                           phrase("It is right on every input if the two numbers of each pair are "
                                  "swapped. Look at which of them is the row.")};
        }
        return mistakeIn(m_lesson, trials, m_stop);
    }

    static QString sentenceFor(const Trial &trial)
    {
        const own::Ending &ending = trial.ending;
        const QString right = abridged(trial.expected);
        switch (ending.kind) {
        case Kind::Answered:
            return (phrase("It answers %1 where %2 is right. ", abridged(ending.answer), right)
                    + ending.how)
                .trimmed();
        case Kind::NoAnswer:
            return phrase("It gives no answer where %1 is right: %2.", right, ending.why);
        case Kind::Stopped:
            return phrase("It was stopped, as %1.", ending.why);
        default:
            return ending.line > 0
                       ? phrase("It fails on line %1, with %2.", ending.place, ending.why)
                       : phrase("It fails: %1.", ending.why);
        }
    }

    Program m_program;
    QStringList m_command;
    const Settings &m_settings;
    const Lesson &m_lesson;
    const Grading &m_grading;
    std::stop_token m_stop;
};

Row notRun(const QString &why)
{
    return {{{"verdict", "crash"},
             {"passed", 0},
             {"cases", 0},
             {"message", phrase("It was not run: %1.", why)}}};
}

} // namespace

Row testProgram(const Program &program, const Settings &settings, const std::stop_token &stop)
{
    return Exam(program, {}, settings, stop).run();
}

bool canBeRun(const QString &path, const Settings &settings)
{
    return !settings.command.isEmpty() || isPython(path) || QFileInfo(path).isExecutable();
}

Row testFile(const QString &path, const Settings &settings, const std::stop_token &stop)
{
    if (!canBeRun(path, settings)) {
        return notRun(phrase(
            "it is neither Python nor an executable; compile it, or name a command that runs it"));
    }
    if (!settings.command.isEmpty() || !isPython(path)) {
        return Exam({}, own::commandFor(settings.command, path), settings, stop).run();
    }
    const auto text = readTextFile(path);
    if (!text || text->size() > limits::ProgramCharacters) {
        return notRun(text ? phrase("it is longer than %1 characters", limits::ProgramCharacters)
                           : text.error().cause);
    }
    const QFileInfo file(path);
    return testProgram({file.fileName(), *text, settings.cells, file.absolutePath()}, settings,
                       stop);
}

Failure checkSettings(const Settings &settings, const QStringList &paths)
{
    if (settings.lesson->grading.cases == nullptr) {
        return Error{phrase("this lesson has no inputs to test a program on")};
    }
    if (settings.command.isEmpty()) {
        const auto python = own::findPython();
        return python || std::ranges::none_of(paths, isPython) ? Failure() : python.error();
    }
    const QString name = own::commandFor(settings.command, paths.value(0)).value(0);
    if (QStandardPaths::findExecutable(name).isEmpty()) {
        return Error{phrase("there is no command '%1'", name)};
    }
    return std::nullopt;
}

Columns columns()
{
    return {{"file", phrase("File")}, {"verdict", phrase("Verdict")}, {"passed", phrase("Passed")},
            {"cases", phrase("Of")},  {"mistake", phrase("Mistake")}, {"message", phrase("Why")}};
}

} // namespace gridstep::exam
