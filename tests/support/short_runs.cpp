#include "tests/support/short_runs.h"

#include "core/kit/prepare.h"

namespace gridstep::test {
namespace {

constexpr Count MostSteps = 30'000;

/// The program's lessons, and the small one that the manual gives to copy.
std::vector<const Lesson *> allLessons()
{
    std::vector all = lessons();
    all.push_back(&spill::lesson());
    return all;
}

/// Options that change a listing, or that alone lead to some of its lines.
std::vector<Options> variantsOf(const Lesson &lesson)
{
    const std::map<QString, std::vector<Options>> variants{
        {"minefield", {{{"axis", "2"}}, {{"order", "ULDR"}}, {{"start", "99,99"}}}},
        {"raptors",
         {{{"square", "2,2"}},
          {{"square", "1,0"}},
          {{"direction", "NE"}},
          {{"direction", "N"}, {"square", "2,2"}},
          {{"direction", "N"}, {"square", "2,3"}},
          {{"origin", "bottom"}}}},
        {"compass", {{{"strict", "true"}}}},
        {"maze", {{{"moves", "8"}}, {{"weight", "3"}}, {{"heuristic", "euclidean"}}}},
        {"islands", {{{"moves", "8"}}, {{"at", "0,2"}}, {{"at", "2,2"}}}},
        {"queens",
         {{{"first", "true"}},
          {{"raptor", "0,0,1,1"}},
          {{"raptor", "0,1"}, {"first", "true"}},
          {{"size", "1"}}}},
        {"trails", {{{"ask", "routes"}}}}};
    std::vector<Options> all(1);
    if (variants.contains(lesson.id)) {
        all.insert(all.end(), variants.at(lesson.id).begin(), variants.at(lesson.id).end());
    }
    return all;
}

/// Why a method may refuse an example, as its lesson's page in the manual says.
bool mayRefuse(const QString &method, const QString &cause)
{
    const QMap<QString, QString> own{{"copy", "copying would need"},
                                     {"jps", "jump points need"},
                                     {"count-safe", "needs an axis or a box"},
                                     {"formula", "with no axis or box"},
                                     {"runs", "cannot fill one patch"},
                                     {"greedy", "cannot count them"},
                                     {"recursive", "plain recursion would need"}};
    return (own.contains(method) && cause.contains(own[method]))
           || cause.contains(QRegularExpression("^limit 100 is too much|^the start .* is outside"));
}

/// A method on every small example, with each of those options. It fails the test if a run is left
/// out for any reason but those that are known.
std::vector<PuzzlePtr> shortRuns(const Lesson &lesson, const Method &method)
{
    const QStringList large{"full",   "large", "far",    "paddock",
                            "island", "ten",   "twenty", "hillside"};
    const auto expect = [](bool holds, const Example &example, const QString &why) {
        QVERIFY2(holds, qPrintable(example.id + " is left out: " + why));
    };
    std::vector<PuzzlePtr> runs;
    for (const Example &example : lesson.examples) {
        for (const Options &variant : variantsOf(lesson)) {
            Scene scene = lesson.sceneOf(example);
            scene.methods = {method.id};
            scene.options.fillFrom(variant);
            const auto puzzle = prepare(lesson, scene);
            const auto isLong = [](const Trace &trace) { return trace.size() > MostSteps; };
            if (!puzzle) {
                expect(mayRefuse(method.id, puzzle.error().cause), example, puzzle.error().cause);
            } else if (Replay::recordUntil(isLong, *puzzle, {}, limits::TraceBytes).outcome()) {
                runs.push_back(*puzzle);
            } else {
                expect(large.contains(example.id), example, "it takes too many steps");
            }
        }
    }
    return runs;
}

} // namespace

void addMethods()
{
    QTest::addColumn<int>("lessonNumber");
    QTest::addColumn<QString>("methodId");
    for (int number = 0; const Lesson *lesson : allLessons()) {
        for (const Method &method : lesson->methods) {
            if (method.hasSteps) {
                QTest::addRow("%s %s", qPrintable(lesson->id), qPrintable(method.id))
                    << number << method.id;
            }
        }
        ++number;
    }
}

std::vector<PuzzlePtr> runsOfThisRow()
{
    QFETCH(int, lessonNumber);
    QFETCH(QString, methodId);
    const Lesson &lesson = *allLessons()[lessonNumber];
    return shortRuns(lesson, *lesson.method(methodId));
}

} // namespace gridstep::test
