#include "core/exam/exam.h"
#include "core/grid/random.h"
#include "core/run/round.h"
#include "core/run/worksheet.h"
#include "tests/support/program.h"

// The five lessons that come as files, against references that go about it in other ways.

namespace gridstep::test {
namespace {

QChar letterAt(const QStringList &rows, Cell cell)
{
    return rows.value(cell.y).mid(cell.x, cell.x < 0 ? 0 : 1).leftJustified(1, u'?')[0];
}

Box boxOf(const QStringList &rows)
{
    return Box::ofSize(rows.front().size(), rows.size());
}

int countAround(const QStringList &rows, Cell cell, QChar wanted, bool hasCorners)
{
    int count = 0;
    for (const Cell way : Box::around({}, 1)) {
        count += int(way != Cell{} && (hasCorners || way.x * way.y == 0)
                     && letterAt(rows, cell + way) == wanted);
    }
    return count;
}

/// Turns each `from` that is beside a `to` into one, all at once and again. Returns how often.
int spreadAll(QStringList &rows, QChar from, QChar to)
{
    for (int rounds = 0;; ++rounds) {
        const QStringList old = rows;
        for (const Cell cell : boxOf(rows)) {
            if (letterAt(old, cell) == from && countAround(old, cell, to, false) > 0) {
                rows[cell.y][cell.x] = to;
            }
        }
        if (rows == old) {
            return rounds;
        }
    }
}

QString plainRot(QStringList rows)
{
    const int minutes = spreadAll(rows, u'o', u'X');
    return QString::number(rows.join("").contains(u'o') ? -1 : minutes);
}

QString plainLife(QStringList rows)
{
    for (int generation = 0; generation < 4; ++generation) {
        const QStringList old = rows;
        for (const Cell cell : boxOf(rows)) {
            const int withItself =
                countAround(old, cell, u'#', true) + int(letterAt(old, cell) == u'#');
            rows[cell.y][cell.x] =
                withItself == 4 ? letterAt(old, cell) : QChar(withItself == 3 ? u'#' : u'.');
        }
    }
    return QString::number(rows.join("").count(u'#'));
}

/// Tries every edit of the first letter.
qsizetype editsBetween(QStringView a, QStringView b)
{
    if (a.isEmpty() || b.isEmpty()) {
        return a.size() + b.size();
    }
    return std::min({editsBetween(a.mid(1), b.mid(1)) + int(a[0] != b[0]),
                     editsBetween(a.mid(1), b) + 1, editsBetween(a, b.mid(1)) + 1});
}

QString plainEdits(QStringList rows)
{
    return QString::number(editsBetween(rows[0], rows[1]));
}

/// Grows every path by a letter at a time, so nothing is ever unmarked.
QString plainWordSearch(QStringList rows)
{
    std::vector<std::vector<Cell>> paths{{}};
    for (const QChar letter : rows.takeFirst()) {
        for (const std::vector<Cell> &path : std::exchange(paths, {})) {
            for (const Cell cell : boxOf(rows)) {
                const bool isBeside =
                    path.empty()
                    || std::abs(cell.x - path.back().x) + std::abs(cell.y - path.back().y) == 1;
                if (letterAt(rows, cell) == letter && isBeside
                    && std::ranges::count(path, cell) == 0) {
                    paths.emplace_back(path).push_back(cell);
                }
            }
        }
    }
    return paths.empty() ? "False" : "True";
}

QString plainPercolation(QStringList rows)
{
    rows.front().replace(u'.', u'w');
    spreadAll(rows, u'.', u'w');
    return QString::number(rows.back().contains(u'w') ? rows.join("").count(u'w') : 0);
}

struct Reference
{
    QString (*answer)(QStringList rows) = nullptr;
    QString letters;
};

Reference referenceFor(const QString &lesson)
{
    return QMap<QString, Reference>{{"rot", {plainRot, "ooooooo.X"}},
                                    {"life", {plainLife, "..#"}},
                                    {"edit-distance", {plainEdits, "abc"}},
                                    {"word-search", {plainWordSearch, "AB"}},
                                    {"percolation", {plainPercolation, "..#"}}}[lesson];
}

QStringList randomRows(const QString &lesson, Random &random)
{
    const QString letters = referenceFor(lesson).letters;
    const bool isOfWords = lesson == "edit-distance";
    const Count width = random.between(1, 5);
    QStringList rows(isOfWords ? 2 : random.between(2, 5));
    for (QString &row : rows) {
        const bool isWord = isOfWords || (lesson == "word-search" && &row == rows.data());
        for (Count left = isWord ? random.between(1, 7) : width; left > 0; --left) {
            row += letters[random.below(letters.size())];
        }
    }
    return rows;
}

class FileLessonsTest : public QObject
{
    Q_OBJECT

    static void addLessons()
    {
        QTest::addColumn<QString>("lesson");
        for (const LessonFile *file : LessonFile::shipped()) {
            QTest::newRow(qPrintable(file->id)) << file->id;
        }
    }

private slots:
    void eachIsShortAndAnswersAsItsReference_data() { addLessons(); }
    void eachIsShortAndAnswersAsItsReference()
    {
        QFETCH(QString, lesson);
        const Lesson &declared = **findLesson(lesson);
        QVERIFY(declared.file->text.count(u'\n') < 100);
        const auto answer = referenceFor(lesson).answer;
        int shown = 0;
        for (const Example &example : declared.examples) {
            const Outcome flawed =
                solved(lesson + " method=" + declared.methods.back().id, example.text);
            QCOMPARE(flawed.correct.value_or(""), answer(example.text.trimmed().split(u'\n')));
            shown += int(flawed.isWrong());
        }
        // With two, a student who has the mistake is told so on every seed.
        QVERIFY(shown >= 2);
        Random random(1);
        for (int draw = 0; draw < 15; ++draw) {
            const QStringList rows = randomRows(lesson, random);
            QVERIFY2(answerTo(lesson, rows.join(u'\n')) == answer(rows),
                     qPrintable(rows.join(u'/')));
        }
    }

    void theSampleAndOursGiveTheExpectedAnswers_data() { addExpectedRows("rot.tsv"); }
    void theSampleAndOursGiveTheExpectedAnswers()
    {
        QFETCH(QString, options);
        QFETCH(QString, answer);
        for (const char *lesson : {"rot", "rot.lesson.py"}) {
            QCOMPARE(
                runIn(sourcePath("tests/data/lessons"), QString("solve %1 %2").arg(lesson, options))
                    .firstLine(),
                answer);
        }
    }

    void aStepLooksTheSameFromEitherSideAndHasItsLine_data() { addLessons(); }
    void aStepLooksTheSameFromEitherSideAndHasItsLine()
    {
        QFETCH(QString, lesson);
        Replay run = Replay::record(puzzleOf(sceneOf(lesson)));
        const auto lookAt = [&run](Count step) {
            const Frame frame = run.frameAt(step);
            QString roles;
            for (const Cell cell : frame.picture.bounds) {
                roles += QChar(u'0' + int(frame.picture.roleAt(cell)));
            }
            return std::tuple(frame.sentence, frame.code, frame.variables, frame.structures, roles);
        };
        std::vector<decltype(lookAt(0))> forwards;
        for (Count step = 0; step <= run.lastStep(); ++step) {
            const auto &[sentence, code, variables, structures, roles] =
                forwards.emplace_back(lookAt(step));
            QVERIFY2(sentence.endsWith(u'.') && !sentence.contains(u'{') && !roles.isEmpty(),
                     qPrintable(sentence));
            QVERIFY(code.lit > 0 && code.lit <= run.puzzle()->listing().texts.size()
                    && code.find(code.lit) != nullptr);
        }
        for (Count step = run.lastStep(); step >= 0; --step) {
            QVERIFY(lookAt(step) == forwards[step]);
        }
        QCOMPARE(run.outcome().value_or(Outcome{}).answer, answerTo(lesson));
    }

    void aMethodsProgramPassesAndTheFlawedOneIsNamed_data() { addLessons(); }
    void aMethodsProgramPassesAndTheFlawedOneIsNamed()
    {
        QFETCH(QString, lesson);
        const Lesson *declared = *findLesson(lesson);
        const auto paper = exam::paperFor({.lesson = declared, .seed = 5});
        QVERIFY(paper && paper->tasks.size() > 20);
        for (const Method &method : declared->methods) {
            const PuzzlePtr puzzle = puzzleOf(sceneOf(lesson + " method=" + method.id));
            for (const QString &line : puzzle->listing().texts) {
                VERIFY_SAYS(puzzle->program(), line.trimmed());
            }
            const QJsonObject row = exam::testProgram({"p.py", puzzle->program()}, *paper).fields;
            QCOMPARE(row["verdict"].toString(), method.isFlawed() ? "wrong" : "ok");
            QCOMPARE(row["mistake"].toString(), method.isFlawed() ? method.id : "");
        }
    }

    void aWorksheetsKeyIsRight_data() { addLessons(); }
    void aWorksheetsKeyIsRight()
    {
        QFETCH(QString, lesson);
        const auto sheet = drawWorksheet(**findLesson(lesson), {lesson}, 2, 7);
        QVERIFY(sheet && sheet->items.size() == 2);
        for (const Worksheet::Item &item : sheet->items) {
            const Exercise &exercise = item.exercise;
            const QStringList rows =
                exercise.scene.input.value_or(Input{}).asText().trimmed().split(u'\n');
            QCOMPARE(exercise.answer, "The answer is " + referenceFor(lesson).answer(rows) + u'.');
            QVERIFY(!exercise.blank.bounds.isEmpty() && !exercise.blank.marks.roles);
            QVERIFY(lesson != "edit-distance"
                    || (!exercise.blank.text && exercise.task.contains(rows.back())));
        }
    }

    void aWorkingCopyIsTheGroundAndANewGridLiesOverIt()
    {
        Replay rot = Replay::record(puzzleOf(sceneOf("rot", "Xoo")));
        const Picture end = rot.frameAt(rot.lastStep()).picture;
        QCOMPARE(end.roleAt({1, 0}), rot.puzzle()->board().roleAt({0, 0}));
        QCOMPARE(end.explain({1, 0}), "(0, 1): rotten");

        // Of three in a row, the ends die and two are born. Only in place does that show at once.
        const QString blinker = "...\n###\n...";
        Replay life = Replay::record(puzzleOf(sceneOf("life generations=1", blinker)));
        const Picture verdicts = life.frameAt(life.lastStep() - 2).picture;
        QCOMPARE(verdicts.explain({1, 0}), "(0, 1): dead");
        QCOMPARE(verdicts.tokens.size(), 4);
        QCOMPARE(life.frameAt(life.lastStep()).picture.explain({1, 0}), "(0, 1): alive");
        Replay flawed = Replay::record(puzzleOf(sceneOf("life method=in-place", blinker)));
        QCOMPARE(flawed.frameAt(1).picture.explain({1, 0}), "(0, 1): alive");
    }

    void theWayBackAndTheGroupsAreDrawn()
    {
        Replay edits = Replay::record(puzzleOf(sceneOf("edit-distance", "cat\ncut")));
        const Picture way = edits.frameAt(edits.lastStep()).picture;
        for (const Cell cell : way.bounds) {
            QCOMPARE(way.roleAt(cell) == Role::Frontier, cell.x == cell.y);
        }
        Replay water = Replay::record(puzzleOf(sceneOf("percolation", "#####\n..#..")));
        const Picture groups = water.frameAt(2).picture;
        QCOMPARE(groups.roleAt({0, 1}), groups.roleAt({1, 1}));
        QCOMPARE(groups.roleAt({3, 1}), groups.roleAt({4, 1}));
        QVERIFY(groups.roleAt({0, 1}) != groups.roleAt({3, 1}));
        // They are one group once both are joined to BOTTOM, which is on no cell.
        const Picture joined = water.frameAt(water.lastStep()).picture;
        QCOMPARE(joined.roleAt({0, 1}), joined.roleAt({3, 1}));
    }

    void questionsComeFromTheNextStep()
    {
        const auto questionsOn = [](const QString &words, const QString &text) {
            Timeline timeline = Timeline::recordUpTo({puzzleOf(sceneOf(words, text))},
                                                     Timeline::End, Timeline::End, {});
            QStringList all;
            for (Count position = 0; position < timeline.last(); ++position) {
                const Question question = questionAt(timeline, position, {}).value_or(Question{});
                QStringList cells;
                std::ranges::transform(question.cells, std::back_inserter(cells),
                                       [](Cell cell) { return pairText(cell, true); });
                all << question.prompt + u' ' + question.value + cells.join(u' ');
            }
            return all.join(u'\n');
        };
        const QString rot = questionsOn("rot", "oXo\n.o.\n.o.");
        // It looks right, up, left and down.
        VERIFY_SAYS(rot, "go in before the next is taken? (0, 2) (0, 0) (1, 1)");
        QVERIFY(!rot.contains("goes into “queue” next? (0, 0)"));
        VERIFY_SAYS(rot, "taken from “queue” next? (0, 2)");
        VERIFY_SAYS(rot, "What does it answer? 2");
        VERIFY_SAYS(questionsOn("edit-distance", "cat\ncut"), "in “table” at (2, 2)? 1");
        // The root of (1, 1) is itself, and that of its neighbour is the cell above.
        VERIFY_SAYS(questionsOn("percolation", "##\n.#\n.."),
                    "(2, 0) is about to point to a cell in “parent”. To which? (1, 0)");
        const QString life = questionsOn("life generations=1", "...\n###\n...");
        VERIFY_SAYS(life, "Will (1, 0) be alive in “new”? no");
        VERIFY_SAYS(life, "Will (1, 1) be alive in “new”? yes");
    }

    void twoMethodsPartWhereTheirSentencesDo()
    {
        const auto parting = [](const QString &text) {
            Scene scene = sceneOf("life generations=1", text);
            scene.methods = {"from-old", "in-place"};
            return Timeline::recordUpTo(*prepareScene(scene), Timeline::End, Timeline::End, {})
                .firstDifference()
                .value_or(-1);
        };
        // After the first birth, only the flawed method sees three beside (0, 2).
        QCOMPARE(parting("...\n###\n..."), 2);
        QCOMPARE(parting("##\n##"), -1);
    }
};
GRIDSTEP_SUITE(FileLessonsTest)

} // namespace
} // namespace gridstep::test

#include "file_lessons_test.moc"
