#include "core/input/files.h"
#include "tests/support/program.h"

#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>
#include <fstream>

namespace gridstep::test {
namespace {

constexpr const char *DefinesSolve =
    "def solve(n):\n    return [1, 0, 0, 2, 10, 4, 40, 92][n - 1]\n";
constexpr const char *ReadsItsInput = "print([1, 0, 0, 2, 10, 4, 40, 92][int(input()) - 1])\n";

/// Whole classes, through the command line.
class GraderTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    /// The path's bytes are taken as they are, UTF-8 or not.
    void hand(const std::string &path, const QByteArray &bytes) const
    {
        const auto place = std::filesystem::path(folder().toStdString()) / path;
        create_directories(place.parent_path());
        std::ofstream(place, std::ios::binary).write(bytes.constData(), bytes.size());
    }

    QString folder() const { return m_folder ? m_folder->path() : QString(); }
    Finished run(const QString &words) const { return runIn(folder(), words); }

    QMap<QString, QJsonObject> rowsOf(const QString &words) const
    {
        QMap<QString, QJsonObject> rows;
        for (const QJsonValue row : run(words + " --json").json().value("results").toArray()) {
            rows[row["student"].toString()] = row.toObject();
        }
        return rows;
    }

    static QString verdictsIn(const QMap<QString, QJsonObject> &rows)
    {
        QStringList verdicts;
        for (const QJsonObject &row : rows) {
            verdicts << row["student"].toString() + ": " + row["verdict"].toString();
        }
        return verdicts.join(", ");
    }

private slots:
    void init() { m_folder.emplace(); }

    void nobodyVanishes()
    {
        hand("class/.DS_Store", "litter");
        hand("class/Zoë/hw/Answer.PY", DefinesSolve);
        hand("class/helped/run.py", "from table import ALL\nprint(ALL[int(input()) - 1])\n");
        hand("class/helped/table.py", "ALL = [1, 0, 0, 2]\ndef solve(n, m):\n    pass\n");
        hand("class/helped/test_run.py", "open('x')\n");
        hand("class/loose.py", "from shared import ALL\nprint(ALL[int(input()) - 1])\n");
        hand("class/shared.py", "ALL = [1, 0, 0, 2]\n");
        hand("class/named/old.py", "print(input())\n");
        hand("class/named/queens.py", DefinesSolve);
        hand("class/notebook/a.ipynb",
             R"({"cells": [{"cell_type": "markdown", "source": ["no code"]}, {"cell_type": "code",
             "source": ["%time\n", "!ls\n", "ALL = [1, 0, 0, 2]"]}, {"cell_type": "code",
             "source": "def solve(n):\n    return ALL[n - 1]"}]})");
        hand("class/report/report.pdf", "%PDF");
        hand("class/two/a.py", DefinesSolve);
        hand("class/two/b.py", ReadsItsInput);
        hand("class/unwritten.py", "\n");
        hand("class/zipped.zip", "PK");
        QVERIFY(QDir(folder()).mkpath("class/empty"));
        const auto rows = rowsOf("test queens class --size 4");
        QCOMPARE(
            verdictsIn(rows),
            "Zoë: ok, empty: no program, helped: ok, loose: ok, named: ok, notebook: ok, report: "
            "no program, shared: no program, two: no program, unwritten: no program, zipped: no "
            "program");
        VERIFY_SAYS(rows["two"]["message"].toString(), "a.py and b.py");
        VERIFY_SAYS(rows["report"]["message"].toString(), "report.pdf");
        VERIFY_SAYS(rows["shared"]["message"].toString(), "which loose imports");
        QCOMPARE(rows["helped"]["file"].toString(), "class/helped/run.py");
        QCOMPARE(rows["empty"]["score"].toInt(-1), 0);
    }

    void aNameInAnyEncodingHasItsRow()
    {
#ifndef Q_OS_LINUX
        QSKIP("Other systems have no such names.");
#endif
        hand("class/Jos\xE9/d\xE9j\xE0.py", DefinesSolve);
        hand("class/Ren\xE9.py", DefinesSolve);
        hand("logs/Jos\xE9/vu\xE9.txt", "0 0\n1 0\n0 1\n-1 0\n0 -1\n");
        hand("logs/Jos\xE9/fill.py", "print(0, 0)\n");
        hand("logs/none/fill.py", "print(0, 0)\n");
        hand("logs/two/a.txt", "0 0\n");
        hand("logs/two/b.txt", "0 0\n");
        QCOMPARE(verdictsIn(rowsOf("test queens class --size 2")), "Jos�: ok, Ren�: ok");
        QCOMPARE(verdictsIn(rowsOf("check minefield --limit 1 --visits logs")),
                 "Jos�: ok, none: no program, two: no program");
        std::filesystem::remove_all(folder().toStdString()); // Qt cannot.
    }

    void aClassMayMixLanguages()
    {
        if (QStandardPaths::findExecutable("javac").isEmpty()) {
            QSKIP("javac is not installed.");
        }
        hand("class/java/src/hw/My work.java",
             "package hw;\n// class Old { void main(\npublic class Queens {\n  static class Inner "
             "{}\n"
             "  public static void main(String[] args) throws Exception {\n"
             "    var in = new java.util.Scanner(new java.io.File(\"input.txt\"));\n"
             "    System.out.println(Table.ALL[in.nextInt() - 1]);\n  }\n}\n");
        hand("class/java/src/hw/Table.java",
             "package hw;\nclass Table { static int[] ALL = {1, 0}; }");
        hand("class/java/test/TableTest.java", "import org.junit.Test;\nclass TableTest {}");
        hand("class/cpp/main.cpp", "#include <cstdio>\n#include \"table.h\"\nint main() { int n; "
                                   "scanf(\"%d\", &n); printf(\"%d\", ways(n)); }");
        hand("class/cpp/include/table.h", "int ways(int n);");
        hand("class/cpp/table.cpp", "int ways(int n) { return n == 1; }");
        hand("class/python.py", ReadsItsInput);
        hand("class/semicolon.java",
             "class A {\n  public static void main(String[] a) {\n    int x = 1\n  }\n}");
        hand("class/undeclared.cpp", "int main() {\n  return nothing + more;\n}");
        hand("class/thrower.cpp", "#include <cstdio>\nstruct Lost {};\nint main() { fputs(\"Error: "
                                  "not this\", stderr); throw Lost(); }");
        const auto rows = rowsOf("test queens class --size 2 --seconds 60");
        QCOMPARE(verdictsIn(rows), "cpp: ok, java: ok, python: ok, semicolon: compile error, "
                                   "thrower: crash, undeclared: compile error");
        VERIFY_SAYS(rows["semicolon"]["message"].toString(), "line 3: ';' expected");
        VERIFY_SAYS(rows["undeclared"]["message"].toString(),
                    QRegularExpression("line 2: .*nothing"));
        QCOMPARE(rows["thrower"]["got"].toString(), "Lost");
        VERIFY_SAYS(rows["thrower"]["message"].toString(), "on line 3");

        const QString samples = sourcePath("tests/data/programs/samples");
        VERIFY_SAYS(runIn(samples, "test queens queens_segfault.cpp --size 1").out,
                    QRegularExpression("It fails: segmentation fault. .*on line 6"));
        VERIFY_SAYS(runIn(samples, "test queens queens_thread_throws.java --size 1").out,
                    "line 3, with ArrayIndexOutOfBoundsException");
    }

    void theTeachersCommandIsReadAsAShellWould()
    {
        hand("class/it's $(one)/a b.py", ReadsItsInput);
        hand("class/thrower.py", "n = input()\nprint(1 / 0)\n");
        hand("run.sh", "python3 \"$1\"\n");
        for (const char *command : {"python3 {}", "sh run.sh", "sh -c 'python3 {} | tail -n 1'"}) {
            const auto rows =
                rowsOf(QString(R"(test queens class --size 2 --with "%1")").arg(command));
            QCOMPARE(rows["it's $(one)"]["verdict"].toString(), "ok");
            QVERIFY(rows["thrower"]["verdict"].toString() != "ok");
        }
        VERIFY_SAYS(run(R"(test queens class/thrower.py --with "python3 {}")").out,
                    "line 2, with ZeroDivisionError");
        for (const char *command : {"no-such-command {}", "./run.sh {}", "python3 missing.py {}",
                                    "sh -c 'nothing-here {}'", "sh -c 'python3 {}"}) {
            const Finished refused = run(QString(R"(test queens class --with "%1")").arg(command));
            QVERIFY2(refused.status == 2 && refused.out.isEmpty(), command);
        }
    }

    void theTestFitsTheAssignment()
    {
        const QString samples = sourcePath("tests/data/programs/samples/");
        QCOMPARE(runIn(samples, "test maze maze_no_costs.py --without reeds").firstLine(), "ok");
        QCOMPARE(runIn(samples, "test maze maze_no_costs.py --without rocks").status, 2);
        QCOMPARE(runIn(samples, "test islands islands_recursive.py --moves 8").firstLine(),
                 "wrong");
        hand("two.py", "def solve(rows, factor):\n    return factor\n");
        QCOMPARE(rowsOf("test galaxies two.py --factor 7")["two"]["got"].toString(), "7");
        hand("q.py", DefinesSolve);
        QCOMPARE(rowsOf("test queens q.py --size 5")["q"]["passed"].toInt(), 5);
        QCOMPARE(rowsOf("test queens q.py --size 9")["q"]["input"].toString(), "9\n");

        hand("cases/1.in", "2 2\nS.\n#E\n");
        hand("cases/1.out", "2\n");
        hand("cases/reeds.txt", "S~~E\n");
        const QJsonObject row =
            rowsOf(QString(R"(test maze "%1maze_no_costs.py" --cases cases)").arg(samples)).first();
        QCOMPARE(row["score"].toInt(), 50);
        QCOMPARE(row["input"].toString(), "1 4\nS~~E\n");
        QCOMPARE(row["expected"].toString(), "11");
        hand("cases/shut.txt", "....\n");
        VERIFY_SAYS(run("test maze q.py --cases cases").errors, "shut.txt");
    }

    void theMarksGoToASpreadsheetOrToGradescope()
    {
        hand("class/=Zoë/q.py", QByteArray(ReadsItsInput).replace("92", "91"));
        hand("class/right/q.py", ReadsItsInput);
        for (int again = 0; again < 2; ++again) {
            const Finished all =
                run("test queens class --csv class/marks.csv -o fail.gridstep --overwrite");
            QCOMPARE(all.status, 1);
            VERIFY_SAYS(all.errors, "1 of 2 pass");
        }
        const QByteArray csv = *readFile(folder() + "/class/marks.csv");
        QVERIFY(csv.startsWith("\xEF\xBB\xBFStudent,File,Verdict,Score,"));
        VERIFY_SAYS(QString(csv), "\n'=Zoë,class/=Zoë/q.py,wrong,87,7,8,");
        VERIFY_SAYS(QString(csv), ",\"8\n\",92,91\r\n");
        QCOMPARE(run("solve fail.gridstep --trust").firstLine(), "91");
        QCOMPARE(run("test queens class --csv class/right/q.py").status, 2);

        QCOMPARE(run("test queens class/=Zoë --results results.json").status, 1);
        const QJsonDocument results =
            QJsonDocument::fromJson(*readFile(folder() + "/results.json"));
        QCOMPARE(results["score"].toInt(), 87);
        QCOMPARE(results["tests"][0]["max_score"].toInt(), 100);
        VERIFY_SAYS(results["tests"][0]["output"].toString(), "91 where 92 is right");
    }
};

GRIDSTEP_SUITE(GraderTest)

} // namespace
} // namespace gridstep::test

#include "grader_test.moc"
