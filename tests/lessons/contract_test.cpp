#include "core/grid/random.h"
#include "core/lesson/worksheet.h"
#include "tests/support/scenes.h"

namespace gridstep::test {
namespace {

/// All that a frame shows, as text that can be compared.
QString digestOf(const Frame &frame)
{
    QStringList parts{QString::number(frame.line), frame.sentence, frame.tally.value,
                      QString::number(frame.cellsTouched)};
    for (const Variable &variable : frame.variables) {
        parts << variable.value;
    }
    for (const Chip &chip : frame.structure.chips) {
        parts << chip.text;
    }
    for (const Token &token : frame.picture.tokens) {
        parts << QString("%1 %2").arg(token.at.x()).arg(token.at.y());
    }
    for (const Cell cell : frame.picture.extent.intersected(Box::around({}, 14))) {
        parts.back() += QChar('a' + int(frame.picture.roleAt(cell)));
    }
    return parts.join(u'|');
}

/// Whether a text has an answer as a word or a number of its own: "invalid" does not state "valid",
/// nor 112 or 1,120 the answer 1.
bool states(const QString &text, const QString &answer)
{
    return QString(text)
        .remove(QRegularExpression(R"((?<=\d),(?=\d{3}))"))
        .contains(QRegularExpression("\\b" + QRegularExpression::escape(answer) + "\\b",
                                     QRegularExpression::CaseInsensitiveOption));
}

/// The reply that a question's key calls right.
Reply keyOf(const Question &question)
{
    const bool takesOne = question.kind == Question::Kind::OneCell;
    return {takesOne ? std::vector{question.cells.at(0)} : question.cells, question.value};
}

/// Replies that are as near to right as a wrong one can be.
std::vector<Reply> nearMisses(const Question &question)
{
    const Reply key = keyOf(question);
    if (question.kind == Question::Kind::YesNo) {
        return {{}, {.value = key.value == "yes" ? "no" : "yes"}};
    }
    if (question.kind == Question::Kind::Number) {
        return {{},
                {.value = QString::number(key.value.toLongLong() + 1)},
                {.value = key.value + u'0'}};
    }
    Cell beside = key.cells.empty() ? Cell{} : key.cells.front();
    while (std::count(question.cells.begin(), question.cells.end(), beside) > 0) {
        beside = beside + (question.kind == Question::Kind::Rows ? Cell{0, 1} : Cell{1, 0});
    }
    std::vector<Reply> misses{{{beside}}, key};
    misses.back().cells.push_back(beside);
    if (!key.cells.empty()) {
        misses.push_back(key);
        misses.back().cells.pop_back();
    }
    return misses;
}

/// What every lesson promises the shared code. A new lesson is tested here with no change.
class ContractTest : public QObject
{
    Q_OBJECT

    /// A row for every method on every example that it can run in a moment.
    void addRuns()
    {
        constexpr Count MostSteps = 30'000;
        QTest::addColumn<int>("run");
        m_scenes.clear();
        for (const Lesson *lesson : lessons()) {
            for (const Method &method : lesson->methods) {
                const std::size_t before = m_scenes.size();
                for (const Example &example : lesson->examples) {
                    Scene scene = lesson->sceneOf(example);
                    scene.methods = {method.id};
                    if (const auto puzzles = prepareScene(scene);
                        puzzles && solve(*puzzles->front()).steps < MostSteps) {
                        QTest::addRow("%s %s %s", qPrintable(lesson->id), qPrintable(method.id),
                                      qPrintable(example.id))
                            << int(m_scenes.size());
                        m_scenes.push_back(scene);
                    }
                }
                QVERIFY2(m_scenes.size() > before || !method.hasSteps(), qPrintable(method.id));
            }
        }
    }

    std::vector<Scene> m_scenes;

private slots:
    void everyExampleOpens()
    {
        for (const Lesson *lesson : lessons()) {
            for (const Example &example : lesson->examples) {
                QVERIFY2(prepareScene(lesson->sceneOf(example)), qPrintable(example.id));
            }
        }
    }

    void aRunKeepsTheContract_data() { addRuns(); }
    void aRunKeepsTheContract()
    {
        QFETCH(int, run);
        const PuzzlePtr puzzle = puzzleOf(m_scenes[run]);
        Replay replay = Replay::record(puzzle);
        const Outcome outcome = replay.outcome().value_or(Outcome{});

        // Recording changes nothing, and the method agrees with the lesson's fastest.
        Scene fastest = m_scenes[run];
        fastest.methods.clear();
        const Outcome silent = solve(*puzzle);
        QCOMPARE(outcome.answer, silent.answer);
        QCOMPARE(outcome.steps, silent.steps);
        QCOMPARE(outcome.steps, replay.trace().size());
        QCOMPARE(outcome.correct.has_value(), puzzle->method().isFlawed);
        QCOMPARE(
            outcome.fields().value("shortest").toString(outcome.correct.value_or(outcome.answer)),
            solve(*puzzleOf(fastest, false)).answer);

        // Every step has a line and a sentence, and looks the same from whichever side it is
        // reached.
        std::vector<std::pair<Count, QString>> forwards;
        for (Count step = 0; step <= replay.lastStep(); step += 1 + step / 20) {
            const Frame frame = replay.frameAt(step);
            QVERIFY(frame.line >= 1 && frame.line <= puzzle->method().listing.size());
            QVERIFY2(frame.sentence.contains(QRegularExpression("^[^%]+[.?]$")),
                     qPrintable(frame.sentence));
            forwards.emplace_back(step, digestOf(frame));
        }
        QCOMPARE(replay.frameAt(replay.lastStep()).cellsTouched, outcome.cellsTouched);
        for (const auto &[step, digest] : Random(6).choose(forwards, std::ssize(forwards))) {
            QCOMPARE(digestOf(replay.frameAt(step)), digest);
        }
    }

    void questionsComeFromTheRun()
    {
        for (const Lesson *lesson : lessons()) {
            for (const Method &method : lesson->methods) {
                const bool hasFrontier =
                    eventsWhere(method.events,
                                [](const EventKind &kind) { return kind.frontier != 0; })
                    != 0;
                if (&method != lesson->methods.data() && !(hasFrontier && method.hasSteps())) {
                    continue;
                }
                Scene scene = lesson->sceneOf(lesson->examples.front());
                scene.methods = {method.id};
                Replay replay = Replay::record(puzzleOf(scene));
                int asked = 0;
                for (Count step = 0; step < replay.lastStep(); ++step) {
                    const Step next = replay.trace().step(step + 1);
                    if (const auto question =
                            replay.trace().kindOf(next).asks
                                ? replay.puzzle()->question(replay.cursorAt(step), next)
                                : std::nullopt) {
                        ++asked;
                        QVERIFY(!question->prompt.isEmpty() && !question->reason.isEmpty());
                        QVERIFY(isRight(keyOf(*question), *question));
                        for (const Reply &miss : nearMisses(*question)) {
                            QVERIFY2(!isRight(miss, *question), qPrintable(question->prompt));
                        }
                        if (question->kind == Question::Kind::OneCell
                            && replay.trace().kindOf(next).frontier < 0) {
                            QVERIFY(isRight({{replay.trace().cellOf(next).value_or(Cell{})}},
                                            *question));
                        }
                    }
                }
                QVERIFY2(asked > 0, qPrintable(lesson->id + u' ' + method.id));
            }
        }
    }

    void exercisesDifferAndTheirKeysAreTheSolvers()
    {
        for (const Lesson *lesson : lessons()) {
            const auto sheet = drawWorksheet(*lesson, {lesson->id}, 12, 7);
            QVERIFY(sheet);
            QCOMPARE(std::ssize(sheet->items), 12);
            for (const Worksheet::Item &item : sheet->items) {
                const Scene &scene = item.exercise.scene;
                QCOMPARE(std::count_if(
                             sheet->items.begin(), sheet->items.end(),
                             [&scene](const auto &other) { return other.exercise.scene == scene; }),
                         1);
                QVERIFY2(states(item.exercise.answer, solve(*puzzleOf(scene)).answer),
                         qPrintable(item.exercise.answer));
                const auto again = exerciseFor(*lesson, {lesson->id},
                                               item.command.section(u' ', 3, 3).toLongLong());
                QVERIFY(again && again->scene == scene);
            }
        }
    }
};
GRIDSTEP_SUITE(ContractTest)

} // namespace
} // namespace gridstep::test

#include "contract_test.moc"
