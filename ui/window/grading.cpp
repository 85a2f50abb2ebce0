#include "ui/window/grading.h"

#include "core/catalog/registry.h"
#include "core/check/visits.h"
#include "core/exam/exam.h"
#include "core/grid/random.h"
#include "core/own/language.h"
#include "core/own/sources.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/class_table.h"
#include "ui/dialogs/test_dialog.h"
#include "ui/panels/code_actions.h"
#include "ui/panels/notice_bar.h"
#include "ui/window/files.h"

#include <QFileInfo>

namespace gridstep {
namespace {

/// `prepare` may take a while too, so it is also called on the other thread.
void gradeThen(LessonPage &page, const QString &label, const std::vector<Student> &students,
               const std::function<Result<Grade>(const std::stop_token &)> &prepare,
               const std::function<void(const std::vector<Row> &)> &done)
{
    const auto rows = std::make_shared<std::vector<Row>>();
    runInBackground(
        &page, label,
        [rows, students, prepare](const Progress &progress) -> Failure {
            const auto grade = prepare(progress.stop);
            if (!grade) {
                return grade.error();
            }
            *rows = gradeAll(students, *grade,
                             [&](Count graded) { progress.reach(graded, std::ssize(students)); });
            return std::nullopt;
        },
        [rows, done] { done(*rows); });
}

void playLog(Document &document, Scene scene, const Student &student)
{
    const auto log = logOf(student);
    if (log) {
        scene.visits = Input{QFileInfo(log->name).fileName(), log->text};
    }
    if (const Failure failure = log ? document.edit(scene, phrase("check")) : log.error()) {
        // The last student's log must not pass for this one's.
        scene.visits.reset();
        document.edit(scene, phrase("check"));
        emit document.refused(*failure);
    } else {
        document.player().seek(Player::End);
    }
}

/// The failing input is only looked at, so the grid and the code beneath it stay as they are.
void showFault(LessonPage &page, const std::optional<Scene> &scene, const QString &message)
{
    if (!scene || !page.document().visit(*scene)) {
        page.notices().announce(message);
    }
}

/// The student mends the code on the failing input, and has their own grid back once it passes.
void showOwnResult(LessonPage &page, Row row)
{
    Session &session = page.document().session();
    const State &state = session.state();
    const QString &lesson = page.document().lesson().id;
    QString message = row.fields["message"].toString();
    if (row.isUnreadable) {
        row.scene.reset();
    } else if (row.scene) {
        session.trust(std::exchange(row.scene->code, {}).value_or(Program{}));
        message = phrase("%1 Your own grid comes back when the test passes.", message);
        if (const auto &[extra, symbol] = page.document().lesson().grading.extra;
            !extra.isEmpty() && row.fields["input"].toString().contains(symbol)) {
            message += u' ' + phrase("If your assignment has no %1, say so under Code….", extra);
        }
    } else if (row.passes() && state.visitIn(lesson) >= 0 && !state.place(lesson).isOfLecture) {
        session.go(moves::endVisit());
        message = phrase("%1 Your own grid is back.", message);
    }
    showFault(page, row.scene, message);
}

void showStudent(LessonPage &page, const Row &row)
{
    if (!row.scene) {
        // The last student's run must not pass for this one's.
        page.document().session().go(moves::endVisit());
    }
    showFault(page, row.scene,
              phrase("%1: %2", row.student.name, row.fields["message"].toString()));
}

} // namespace

Scene withMethodOnShow(Scene scene)
{
    scene.methods.removeAll(Program::MethodId);
    if (const auto lesson = findLesson(scene.lesson); lesson && scene.methods.isEmpty()) {
        scene.methods = {(*lesson)->methods.front().id};
    }
    return scene;
}

void checkLogs(LessonPage &page, const QStringList &paths)
{
    Document &document = page.document();
    const Scene scene = withMethodOnShow(document.scene());
    const auto students = studentsAmong(paths);
    const auto grid = students ? gridToCheck(scene) : students.error();
    if (!grid) {
        emit document.refused(grid.error());
    } else if (students->size() == 1) {
        playLog(document, scene, students->front());
    } else if (!students->empty()) {
        gradeThen(
            page, phrase("Checking…"), *students,
            [grid](const std::stop_token &) { return Grade(std::bind_front(checkStudent, *grid)); },
            [&page, scene](const std::vector<Row> &rows) {
                showClassTable(page, phrase("Students' logs"), rows, logColumns(),
                               [&page, scene](const Row &row) {
                                   playLog(page.document(), scene, row.student);
                               });
            });
    }
}

void testPrograms(MainWindow &window, const QStringList &paths)
{
    LessonPage &page = window.page();
    const Lesson &lesson = page.document().lesson();
    const auto students = lesson.grading.cases != nullptr
                              ? studentsAmong(paths)
                              : Error{phrase("To test a class, choose its lesson first.")};
    if (!students) {
        window.files().report(students.error());
        return;
    }
    const auto settings =
        students->empty()
            ? std::nullopt
            : askForTest(&window, *page.document().puzzle().problem(), std::ssize(*students),
                         !page.document().testsWithout().isEmpty());
    if (!settings) {
        return;
    }
    page.document().setTestsWithout(settings->without);
    gradeThen(
        page, phrase("Testing…"), *students, std::bind_front(exam::graderFor, *students, *settings),
        [&page, &lesson](const std::vector<Row> &rows) {
            showClassTable(
                page, phrase("Students' programs"), rows, exam::columns(),
                [&page](const Row &row) { showStudent(page, row); },
                rows.size() == 1 ? exam::gradescopeFileOf(rows.front(), lesson) : QByteArray());
        });
}

void testOwnCode(MainWindow &window)
{
    LessonPage &page = window.page();
    const Program code = page.document().code();
    if (const auto tool = page.document().scene().runsCode()
                              ? own::dialectOf(code).findTool()
                              : Error{phrase("To test a program, choose the method My own code.")};
        !tool) {
        window.files().report(tool.error());
        return;
    }
    if (!agreesToRun(&page, page.document())) {
        return;
    }
    const Lesson &lesson = page.document().lesson();
    exam::Settings settings{.lesson = &lesson,
                            .seed = Random::freshSeed(),
                            .options = assignedOptionsOf(*page.document().puzzle().problem()),
                            .without = page.document().testsWithout()};
    settings.options.remove(lesson.grading.numberOption);
    gradeThen(
        page, phrase("Testing…"), {Student{code.name}},
        [code, settings](const std::stop_token &stop) -> Result<Grade> {
            const auto paper = exam::paperFor(settings, stop);
            if (!paper) {
                return paper.error();
            }
            return Grade([code, paper](const Student &, const std::stop_token &its) {
                return exam::testProgram(code, *paper, its);
            });
        },
        [&page, code](const std::vector<Row> &rows) {
            if (page.document().code() == code) {
                showOwnResult(page, rows.front());
            } else {
                page.notices().announce(phrase("The code changed during its test. Test it again."));
            }
        });
}

void gradeFiles(MainWindow &window, const QStringList &paths)
{
    Count programs = 0;
    Count logs = 0;
    const auto students = studentsAmong(paths);
    for (const Student &student : students ? *students : std::vector<Student>()) {
        const auto files = filesOf(student);
        const auto log = logOf(student);
        if (log && looksLikeVisits(log->text) && !own::isProgramName(log->name)) {
            ++logs;
        } else if (files && std::ranges::any_of(files->keys(), own::isProgramName)) {
            ++programs;
        }
    }
    if (programs > logs) {
        testPrograms(window, paths);
    } else {
        checkLogs(window.page(), paths);
    }
}

} // namespace gridstep
