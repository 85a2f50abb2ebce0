#include "ui/window/grading.h"

#include "core/catalog/registry.h"
#include "core/exam/exam.h"
#include "core/grid/random.h"
#include "core/input/files.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/class_table.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/panels/notice_bar.h"
#include "ui/window/files.h"

#include <QFileInfo>

namespace gridstep {
namespace {

using Grade = std::function<Row(const QString &, const std::stop_token &)>;

void gradeThen(LessonPage &page, const QString &label, const QStringList &paths, const Grade &grade,
               const std::function<void(const std::vector<Row> &)> &done)
{
    const auto rows = std::make_shared<std::vector<Row>>();
    runInBackground(
        &page, label,
        [rows, paths, grade](const Progress &progress) -> Failure {
            *rows =
                gradeAll(paths, grade, [&](Count graded) { progress.reach(graded, paths.size()); });
            return std::nullopt;
        },
        [rows, done] { done(*rows); });
}

void playLog(Document &document, Scene scene, const QString &path)
{
    const auto text = readTextFile(path);
    if (!text) {
        emit document.refused(text.error());
        return;
    }
    scene.visits = Input{QFileInfo(path).fileName(), *text};
    if (const Failure failure = document.edit(scene, phrase("check"))) {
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
    } else if (row.passes() && state.visitIn(lesson) >= 0 && !state.place(lesson).isOfLecture) {
        session.go(moves::endVisit());
        message = phrase("%1 Your own grid is back.", message);
    }
    showFault(page, row.scene, message);
}

void showStudent(LessonPage &page, Row row)
{
    const QString name = row.fields["file"].toString().section(u'/', -2);
    if (!row.scene) {
        // The last student's run must not pass for this one's.
        page.document().session().go(moves::endVisit());
    } else if (row.scene->code) {
        row.scene->code->name = name;
    }
    showFault(page, row.scene, phrase("%1: %2", name, row.fields["message"].toString()));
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
    const auto files = filesAmong(paths);
    const auto grid = files ? gridToCheck(scene) : files.error();
    if (!grid) {
        emit document.refused(grid.error());
    } else if (files->size() == 1) {
        playLog(document, scene, files->front());
    } else if (!files->isEmpty()) {
        gradeThen(
            page, phrase("Checking…"), *files,
            [grid](const QString &path, const std::stop_token &stop) {
                return rowFor(checkLog(*grid, path, stop));
            },
            [&page, scene](const std::vector<Row> &rows) {
                showClassTable(page, phrase("Students' logs"), rows, logColumns(),
                               [&page, scene](const Row &row) {
                                   playLog(page.document(), scene, row.fields["file"].toString());
                               });
            });
    }
}

void testPrograms(MainWindow &window, const QStringList &paths)
{
    LessonPage &page = window.page();
    FormDialog dialog(&window, phrase("Test programs"));
    dialog.addNote(phrase(
        "Each is run on many inputs of the lesson %1, with all your rights. This is no sandbox.",
        page.document().lesson().title));
    const QLineEdit *command = dialog.addText(
        phrase("Run with"), phrase("Not needed for Python or executables; else such as java {}"));
    QComboBox *cells = dialog.addChoice(phrase("Pairs are"), {"(x, y)", phrase("(row, column)")});
    cells->setCurrentIndex(page.document().puzzle().board().axes.rowFirst ? 1 : 0);
    const QSpinBox *seconds =
        dialog.addNumber(phrase("Seconds for an input"), 1, 600, limits::TestSeconds);
    const QSpinBox *seed = dialog.addNumber(phrase("Seed"), 0, limits::Seed, Random::freshSeed());
    if (paths.isEmpty() || !dialog.ask(phrase("Run them"))) {
        return;
    }
    const exam::Settings settings{&page.document().lesson(), seed->value(), seconds->value(),
                                  command->text().trimmed(),
                                  cells->currentIndex() == 1 ? "rc" : "xy"};
    const auto files = filesAmong(
        paths, [&settings](const QString &path) { return exam::canBeRun(path, settings); });
    if (const Failure failure = files ? exam::checkSettings(settings, *files) : files.error()) {
        window.files().report(*failure);
        return;
    }
    gradeThen(
        page, phrase("Testing…"), *files,
        [settings](const QString &path, const std::stop_token &stop) {
            return exam::testFile(path, settings, stop);
        },
        [&page](const std::vector<Row> &rows) {
            showClassTable(page, phrase("Students' programs"), rows, exam::columns(),
                           [&page](const Row &row) { showStudent(page, row); });
        });
}

void testOwnCode(MainWindow &window)
{
    LessonPage &page = window.page();
    const Program code = page.document().code();
    const exam::Settings settings{&page.document().lesson(), Random::freshSeed()};
    if (const Failure failure =
            page.document().scene().runsCode()
                ? exam::checkSettings(settings, {".py"})
                : Error{phrase("To test a program, choose the method My own code.")}) {
        window.files().report(*failure);
        return;
    }
    gradeThen(
        page, phrase("Testing…"), {code.name},
        [code, settings](const QString &, const std::stop_token &stop) {
            return exam::testProgram(code, settings, stop);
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
    const auto files = filesAmong(paths);
    const auto isProgram = [](const QString &path) {
        return QStringList{"py", "java", "jar", "exe"}.contains(QFileInfo(path).suffix().toLower());
    };
    if (files && 2 * std::ranges::count_if(*files, isProgram) >= files->size()) {
        testPrograms(window, paths);
    } else {
        checkLogs(window.page(), paths);
    }
}

} // namespace gridstep
