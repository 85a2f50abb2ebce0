#include "core/exam/exam.h"

#include "core/exam/mistakes.h"
#include "core/exam/submission.h"
#include "core/own/command.h"
#include "core/own/process/confinement.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace gridstep::exam {
namespace {

using Kind = own::Ending::Kind;

/// One time-out is enough to wait for, and so is one syntax error.
std::vector<Trial> tryAll(const Candidate &candidate, const Paper &paper)
{
    std::vector<Trial> trials;
    for (const Task &task : paper.tasks) {
        trials.push_back(candidate.attempt(task));
        if (trials.back().ending.kind == Kind::Stopped || trials.back().ending.isSyntax) {
            break;
        }
    }
    return trials;
}

/// Returns whether it got to the end. It is bounded by a count and not by the clock, so that a busy
/// machine comes to the same input.
bool shrink(Trial &least, const Candidate &candidate)
{
    constexpr int MostAttempts = 300;
    constexpr int CostOfTimeOut = 100;
    int attempts = 0;
    bool isLeast = true;
    if (!least.task.input || least.ending.isSyntax) {
        return true;
    }
    shrunk(*candidate.settings.lesson, *least.task.input, [&](const TestCase &smaller) {
        isLeast = attempts < MostAttempts;
        const auto trial = isLeast ? candidate.attempt(smaller) : std::nullopt;
        if (!trial) {
            return false;
        }
        attempts += trial->ending.kind == Kind::Stopped ? CostOfTimeOut : 1;
        const bool isLike = trial->verdict() == least.verdict();
        least = isLike ? *trial : least;
        return isLike;
    });
    return isLeast;
}

QString sentenceFor(const Trial &trial)
{
    const own::Ending &ending = trial.ending;
    const QString right = abridged(trial.task.expected);
    switch (ending.kind) {
    case Kind::Answered:
        return (phrase("It answers %1 where %2 is right. ", abridged(ending.answer), right)
                + ending.how)
            .trimmed();
    case Kind::NoAnswer:
        return (phrase("It gives no answer where %1 is right: %2. ", right, ending.why)
                + ending.how)
            .trimmed();
    case Kind::Stopped:
        return phrase("It was stopped, as %1.", ending.why);
    default:
        if (ending.isUncompiled) {
            return ending.line > 0
                       ? phrase("It does not compile. On line %1: %2", ending.place, ending.why)
                       : phrase("It does not compile: %1", ending.why);
        }
        return ending.line > 0 ? phrase("It fails on line %1, with %2.", ending.place, ending.why)
                               : phrase("It fails: %1.", ending.why);
    }
}

/// A plain run of machine code cannot tell where it crashed.
QString placeOfCrash(const Trial &trial, const Candidate &candidate)
{
    const own::Ending &plain = trial.ending;
    if (plain.kind != Kind::Failed || plain.isSyntax || plain.line > 0
        || candidate.built.dialect == nullptr) {
        return {};
    }
    const own::Ending stepped = candidate.stepThrough(trial.task);
    if (stepped.kind != Kind::Failed || stepped.isSyntax || stepped.line == 0) {
        return {};
    }
    return stepped.why == plain.why
               ? phrase("That is on line %1.", stepped.place)
               : phrase("When it is stepped, it fails on line %1: %2.", stepped.place, stepped.why);
}

/// Only a program that is right on every input gets 100.
void addScore(Row &row, Count passed, const Paper &paper)
{
    row.fields["passed"] = qint64(passed);
    row.fields["cases"] = qint64(paper.tasks.size());
    row.fields["score"] = qint64(100 * passed / std::ssize(paper.tasks));
}

Row test(const Candidate &candidate, const Paper &paper)
{
    const std::vector<Trial> trials = tryAll(candidate, paper);
    const Count passed = std::ranges::count_if(trials, &Trial::isRight);
    Row row{{{"verdict", "ok"},
             {"message", plural("Right on all %n inputs.", "Right on the %n input.", passed)}}};
    addScore(row, passed, paper);
    const auto fault = std::ranges::find_if_not(trials, &Trial::isRight);
    if (fault == trials.end()) {
        return row;
    }

    Trial least = *fault;
    const bool isLeast = shrink(least, candidate);
    row.fields["verdict"] = least.verdict();
    row.fields["input"] = *least.task.problem->plainText();
    row.fields["expected"] = least.task.expected;
    row.fields["got"] = least.hasAnswer() ? least.ending.answer : least.ending.why;
    QStringList message{sentenceFor(least), placeOfCrash(least, candidate)};
    message.removeAll(QString());
    if (!least.task.file.isEmpty() && !least.ending.isSyntax) {
        message << phrase("The input is %1.", least.task.file);
    }
    const Count untried = std::ssize(paper.tasks) - std::ssize(trials);
    if (const auto mistake = untried == 0 ? mistakeIn(trials, candidate) : std::nullopt) {
        row.fields["mistake"] = mistake->id;
        message << mistake->advice;
    }
    if (untried > 0 && !least.ending.isSyntax) {
        message << plural("%n larger inputs were not tried.", "%n larger input was not tried.",
                          untried);
    }
    if (!isLeast) {
        message << phrase("There may be a smaller input that it fails on.");
    }
    row.fields["message"] = message.join(u' ');

    Scene scene = least.task.problem->scene();
    if (candidate.built.dialect != nullptr) {
        scene.methods = {Program::MethodId};
        scene.code = candidate.program;
        scene.code->mayRun = true;
    }
    row.scene = scene;
    row.isUnreadable = least.ending.isSyntax;
    return row;
}

/// A class's test.
struct Sitting
{
    Paper paper;
    std::vector<Student> students;
    QStringList words;

    Candidate candidateFor(const Submission &submission, const std::stop_token &stop) const
    {
        const Program &program = submission.program;
        Candidate candidate =
            submission.isCommand
                ? Candidate{program, own::buildCommand(words, program), paper.settings, stop}
                : Candidate::of(program, paper.settings, stop);
        // A class may lie among the system's folders, or inside one that the command names.
        for (const Student &student : students) {
            const QFileInfo place(student.path);
            candidate.built.launch.hides
                << QFileInfo(student.isNamed ? place.filePath() : place.path()).canonicalFilePath();
        }
        candidate.built.launch.hides << QFileInfo(paper.settings.casesFolder).canonicalFilePath();
        candidate.built.launch.hides.removeDuplicates();
        candidate.built.launch.hides.removeAll(QString());
        return candidate;
    }

    Row grade(const Student &student, const std::stop_token &stop) const
    {
        const auto submission = submissionOf(student, students, paper.settings);
        if (!submission) {
            Row row = rowForNothing(submission.error());
            addScore(row, 0, paper);
            return row;
        }
        Row row = test(candidateFor(*submission, stop), paper);
        row.fields["file"] = submission->file;
        return row;
    }

    /// A command that cannot start says of every program just what it says of an empty file.
    Failure checkCommand(const std::stop_token &stop) const
    {
        const auto complaintAt = [&](const Submission &submission) {
            const Trial trial = candidateFor(submission, stop).attempt(paper.tasks.front());
            return trial.ending.kind == Kind::Failed ? trial.ending.errors.simplified() : QString();
        };
        Failure failure;
        for (const Student &student : students) {
            auto submission = submissionOf(student, students, paper.settings);
            if (!submission
                || submission->program.handedIn->value(submission->program.name).isEmpty()) {
                continue;
            }
            const QString complaint = complaintAt(*submission);
            Program &program = submission->program;
            program.handedIn = std::make_shared<own::Files>(own::Files{{program.name, {}}});
            program.folder.clear();
            if (complaint.isEmpty() || complaint != complaintAt(*submission)) {
                return std::nullopt;
            }
            failure = Error{
                phrase("the command cannot run any program, and says “%1”", complaint.left(300))};
        }
        return failure;
    }

    Failure checkTools() const
    {
        for (const Student &student : students) {
            const auto submission = submissionOf(student, students, paper.settings);
            if (submission && !submission->isCommand) {
                if (const auto tool = own::dialectOf(submission->program).findTool(); !tool) {
                    return tool.error();
                }
            }
        }
        return std::nullopt;
    }
};

} // namespace

Row testProgram(const Program &program, const Paper &paper, const std::stop_token &stop)
{
    return test(Candidate::of(program, paper.settings, stop), paper);
}

Result<Grade> graderFor(const std::vector<Student> &students, const Settings &settings,
                        const std::stop_token &stop)
{
    if (const Failure why = settings.isUnconfined ? std::nullopt : own::whyUnconfinable()) {
        return Error{phrase("programs cannot be confined here, as %1. To run them with all your "
                            "rights, as in a grading container, give --unconfined",
                            why->cause)};
    }
    const auto words = own::wordsOfCommand(settings.command);
    const auto paper = words ? paperFor(settings, stop) : words.error();
    if (!paper) {
        return paper.error();
    }
    const auto sitting = std::make_shared<const Sitting>(Sitting{*paper, students, *words});
    if (const Failure failure =
            settings.command.isEmpty() ? sitting->checkTools() : sitting->checkCommand(stop)) {
        return *failure;
    }
    return Grade(std::bind_front(&Sitting::grade, sitting));
}

Columns columns()
{
    return {{"student", phrase("Student")},
            {"file", phrase("File")},
            {"verdict", phrase("Verdict")},
            {"score", phrase("Score")},
            {"passed", phrase("Passed")},
            {"cases", phrase("Of")},
            {"mistake", phrase("Mistake")},
            {"message", phrase("Why")},
            {"input", phrase("Failing input")},
            {"expected", phrase("Expected")},
            {"got", phrase("Got")}};
}

QByteArray gradescopeFileOf(const Row &row, const Lesson &lesson)
{
    const QJsonObject &fields = row.fields;
    QString output = phrase("%1: %2", fields["verdict"].toString(), fields["message"].toString());
    if (fields.contains("input") && !row.isUnreadable) {
        output += "\n\n" + phrase("The input:") + u'\n' + fields["input"].toString();
    }
    const QJsonObject test{
        {"name", phrase("%1: right on %2 of %3 inputs", lesson.title,
                        Count{fields["passed"].toInteger()}, Count{fields["cases"].toInteger()})},
        {"score", fields["score"]},
        {"max_score", 100},
        {"status", row.passes() ? "passed" : "failed"},
        {"output", output}};
    return QJsonDocument(QJsonObject{{"score", fields["score"]}, {"tests", QJsonArray{test}}})
        .toJson();
}

} // namespace gridstep::exam
