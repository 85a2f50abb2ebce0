#include "core/run/worksheet.h"
#include "tests/support/scenes.h"

namespace gridstep::test {
namespace {

/// Whether a text has an answer as a word or a number of its own: "invalid" does not state "valid",
/// nor 112 or 1,120 the answer 1.
bool states(const QString &text, const QString &answer)
{
    return QString(text)
        .remove(QRegularExpression(R"((?<=\d),(?=\d{3}))"))
        .contains(QRegularExpression("\\b" + QRegularExpression::escape(answer) + "\\b",
                                     QRegularExpression::CaseInsensitiveOption));
}

Result<Worksheet> ownSheet(const Scene &scene)
{
    return drawWorksheet(**findLesson(scene.lesson), scene, 1, 0, scene);
}

QString tableOf(const Exercise &exercise)
{
    QStringList rows{exercise.columns.join(u' ')};
    for (const QStringList &row : exercise.rows) {
        rows << row.join(u' ');
    }
    return rows.join("; ");
}

class WorksheetTest : public QObject
{
    Q_OBJECT

private slots:
    void eachMethodHasItsOwnExercisesOrRefuses()
    {
        for (const Lesson *lesson : lessons()) {
            for (const Method &method : lesson->methods) {
                const Scene choices{.lesson = lesson->id, .methods = {method.id}};
                const auto sheet = drawWorksheet(*lesson, choices, 8, 7);
                if (method.isFlawed() || !method.hasSteps
                    || QStringList{"formula", "bidirectional", "jps"}.contains(method.id)) {
                    QVERIFY(!sheet);
                    VERIFY_SAYS(sheet.error().text(), method.id + " has no exercise");
                    continue;
                }
                QVERIFY2(sheet && sheet->items.size() == 8, qPrintable(method.id));
                for (const Worksheet::Item &item : sheet->items) {
                    const Scene &scene = item.exercise.scene;
                    QCOMPARE(scene.methods, choices.methods);
                    QCOMPARE(std::ranges::count_if(sheet->items,
                                                   [&scene](const auto &other) {
                                                       return other.exercise.scene == scene;
                                                   }),
                             1);
                    QVERIFY2(states(item.exercise.answer, solve(*puzzleOf(scene)).answer),
                             qPrintable(item.exercise.answer));
                    const auto again = exerciseFor(*lesson, choices,
                                                   item.command.section(u' ', 3, 3).toLongLong());
                    QVERIFY(again && again->scene == scene);
                }
            }
        }
    }

    void aSearchByCostHasATableAndItsKeyShowsThePath()
    {
        // Through the reeds costs 6, and round them 4.
        const QString grid = "S~E\n...\n";
        const auto exerciseBy = [&grid](const QString &method) {
            return ownSheet(sceneOf("maze method=" + method, grid))->items.front().exercise;
        };
        QCOMPARE(tableOf(exerciseBy("astar")), "Cell taken g h f; (0, 0) 0 2 2; (0, 1) 1 3 4; (1, "
                                               "1) 2 2 4; (2, 1) 3 1 4; (2, 0) 4 0 4");
        QCOMPARE(tableOf(exerciseBy("dijkstra")),
                 "Cell taken g; (0, 0) 0; (0, 1) 1; (1, 1) 2; (2, 1) 3; (2, 0) 4");
        QCOMPARE(tableOf(exerciseBy("greedy")),
                 "Cell taken g h; (0, 0) 0 2; (1, 0) 5 1; (2, 0) 6 0");

        const Exercise exercise = exerciseBy("astar");
        for (const Cell cell : Box::ofSize(3, 2)) {
            QCOMPARE(exercise.solved.roleAt(cell) == Role::Path, cell != (Cell{1, 0}));
            QVERIFY(exercise.blank.roleAt(cell) != Role::Path);
        }
        QCOMPARE(exercise.solved.text({2, 0}, false).middle, "5");
    }

    void aGridTooLargeForASheetIsRefused()
    {
        VERIFY_SAYS(ownSheet(sceneOf("maze size=40")).error().text(), "40 × 40");
        VERIFY_SAYS(ownSheet(sceneOf("maze size=20 method=dijkstra")).error().text(), "400 rows");
    }
};

GRIDSTEP_SUITE(WorksheetTest)

} // namespace
} // namespace gridstep::test

#include "worksheet_test.moc"
