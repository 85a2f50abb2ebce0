#include "core/catalog/routing.h"
#include "core/input/files.h"
#include "core/input/numbers.h"
#include "core/text/first_places.h"
#include "tests/support/scenes.h"

#include <QStringEncoder>

namespace gridstep::test {
namespace {

QString splitBy(const QString &grid, const QString &separator)
{
    QStringList rows = grid.split(u'\n');
    for (QString &row : rows) {
        row = row.split(QString(), Qt::SkipEmptyParts).join(separator);
    }
    return rows.join(u'\n');
}

/// The ways in which any text gets saved.
QMap<QString, QByteArray> savings(const QString &text)
{
    const auto with = [&text](const QString &old, const QString &fresh) {
        return QString(text).replace(old, fresh).toUtf8();
    };
    const auto encoded = [&text](QStringEncoder::Encoding encoding, QStringEncoder::Flag flag) {
        return QByteArray(QStringEncoder(encoding, flag).encode(text));
    };
    return {{"CRLF", with("\n", "\r\n") + "\r\n"},
            {"CR", with("\n", "\r")},
            {"mark", encoded(QStringEncoder::Utf8, QStringEncoder::Flag::WriteBom)},
            {"UTF-16 LE", encoded(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)},
            {"UTF-16 BE", encoded(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)},
            {"a title in Windows-1252", "Th\xE9r\xE8se\x92s exercise:\n" + text.toUtf8()},
            {"blank lines", "\n\n" + text.toUtf8() + "\n\n\n"},
            {"trailing spaces", with("\n", "  \n")},
            {"indent", "    " + with("\n", "\n    ")},
            {"fence", "Here it is:\n```text\n" + text.toUtf8() + "\n```\nThanks"},
            {"title", "Exercise 3, for Monday\n\n" + text.toUtf8()},
            {"lower case", text.toLower().toUtf8()},
            {"no-break spaces", with("\n", "\u00A0\n")},
            {"ellipsis", with("...", "…")}};
}

class InputTest : public QObject
{
    Q_OBJECT

private slots:
    void wordsThatShareAHashAreToldApart()
    {
        // Among so many, some share the 32 bits that are sorted.
        constexpr std::uint32_t Distinct = 300'000;
        QStringList words;
        for (std::uint32_t place = 0; place < 2 * Distinct; ++place) {
            words << QString::number(place % Distinct * 7919U, 36);
        }
        const std::vector firsts =
            firstPlacesOf(std::vector<QStringView>(words.begin(), words.end()));
        QCOMPARE(firsts.size(), 2 * Distinct);
        for (std::uint32_t place = 0; place < firsts.size(); ++place) {
            QCOMPARE(firsts[place], place % Distinct);
        }
    }

    void ordinaryFilesReadLikeCleanOnes_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("answer");
        for (const auto &[lesson, text, answer] :
             {std::array<QString, 3>{"galaxies", "#...\n....\n...#", "8"},
              {"raptors", "R...\n....\n....", "4"},
              {"maze", "S#...\n.#.#.\n...#E", "10"},
              {"compass", "A N B\nB NE C\nC N A", "invalid"}}) {
            QMap<QString, QByteArray> ways = savings(text);
            for (const QString separator : {" ", "\t", ",", ";", ", "}) {
                if (lesson != "compass") {
                    ways["split by '" + separator + "'"] = splitBy(text, separator).toUtf8();
                }
            }
            if (lesson == "galaxies" || lesson == "raptors") {
                const QString digits =
                    QString(text).replace(u'.', u'0').replace(QRegularExpression("[#R]"), "1");
                ways["digits"] = digits.toUtf8();
                ways["floats"] = splitBy(digits, " ")
                                     .replace(QRegularExpression("(\\d)"), "\\1.000e+00")
                                     .toUtf8();
                ways["separator line"] = "sep=;\n" + splitBy(digits, ";").toUtf8();
                ways["printed array"] =
                    "[[" + splitBy(digits, ", ").replace("\n", "],\n [").toUtf8() + "]]";
            }
            for (const QString &way : ways.keys()) {
                QTest::newRow(qPrintable(lesson + ": " + way)) << lesson << ways[way] << answer;
            }
        }
    }
    void ordinaryFilesReadLikeCleanOnes()
    {
        QFETCH(QString, lesson);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, answer);
        const auto text = decodeText(bytes);
        QVERIFY(text);
        QCOMPARE(refusalOf(lesson, *text), "accepted");
        QCOMPARE(answerTo(lesson, *text), answer);
    }

    void whatIsSkippedIsReported()
    {
        VERIFY_SAYS(
            puzzleOf(sceneOf("galaxies", "My universe\n#.\n.#"))->setup().notices.join(u' '),
            "My universe");
        const QString fen = "4k3/8/8/3q4/8/8/8/4K3 w - - 0 1";
        QCOMPARE(answerTo("raptors", fen), "36");
        VERIFY_SAYS(puzzleOf(sceneOf("raptors", fen))->setup().notices.join(u' '),
                    "2 other pieces");
    }

    void whatIsAmbiguousIsAnErrorWithItsPlace()
    {
        VERIFY_SAYS(refusalOf("galaxies", "#..\n.#\n..#"), "input:2:3:");
        VERIFY_SAYS(refusalOf("galaxies", "#..\n.x.\n..#"), "input:2:2: 'x'");
        VERIFY_SAYS(refusalOf("galaxies", "#.o.\n....\n...#"), "input:1:3: 'o'");
        VERIFY_SAYS(refusalOf("galaxies", "#..\n\n..#"), "input:2:1:");
        VERIFY_SAYS(refusalOf("raptors", "0,1,0\n0,,0"), "input:2:3:");
        VERIFY_SAYS(refusalOf("maze", "S.E\n..S"), "input:2:3:");
        VERIFY_SAYS(refusalOf("galaxies", " \n"), "empty");
        QVERIFY(!decodeText(QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\1", 17)));
    }

    void aByteThatDoesNotDecodeMattersInACellOrAName()
    {
        for (const auto &[lesson, bytes, place] : {std::array{"galaxies", "#..\n.\x85\n", "2:2"},
                                                   {"islands", "#.\n.\xE9\n", "2:2"},
                                                   {"compass", "A N B\nB N Z\xFCrich", "2:6"}}) {
            VERIFY_SAYS(refusalOf(lesson, *decodeText(bytes)),
                        QRegularExpression(QString(place) + ".*save the file as UTF-8"));
        }
        QCOMPARE(answerTo("compass", *decodeText("A N B # s\xFC"
                                                 "d\n")),
                 "valid");
        VERIFY_SAYS(decodeText(QByteArray("#\0.\0", 4)).error().cause, "UTF-8");
    }

    void numbersAsPeopleTypeThem()
    {
        for (const char *typed : {"1000000", "1,000,000", "1_000_000", "1e6", " 1E6 ", "10^6"}) {
            const auto number = parseInteger(typed, 0, limits::Seed);
            QVERIFY2(number && *number == 1'000'000, typed);
        }
        for (const char *typed :
             {"1,00", "1.5", "", "1e", "e6", "1e-2", "1e999999999", "99999999999999999999"}) {
            QVERIFY2(!parseInteger(typed, 0, limits::Seed), typed);
        }
    }

    void pastALimitTheRefusalNamesIt()
    {
        VERIFY_SAYS(refusalOf("maze", "type octile\nheight 999999\nwidth 999999\nmap\n.."),
                    "16,384");
        VERIFY_SAYS(refusalOf("maze", "type octile\nheight 4000\nwidth 4000\nmap\n.."), "4,000");
        VERIFY_SAYS(refusalOf("raptors size=5000"), "limit");
        VERIFY_SAYS(refusalOf("galaxies", QString(limits::GridSide + 1, u'.')), "16,384");
        QCOMPARE(answerTo("raptors size=1000 raptor=0,0"),
                 QString::number(1000 * 1000 - 3 * 999 - 1));
        QCOMPARE(answerTo("maze size=4096"), "8190");
    }

    void aTextFindsItsLesson()
    {
        const auto lessonOf = [](const QString &text) {
            const auto file = sceneFor({"file", text});
            return file ? file->view.scene.lesson : "none";
        };
        QCOMPARE(lessonOf("#...\n..#.\n...."), "galaxies");
        QCOMPARE(lessonOf("R...\n....\n...."), "raptors");
        QCOMPARE(lessonOf("A N B"), "compass");
        QCOMPARE(lessonOf("S.#\n..E"), "maze");
        QCOMPARE(lessonOf("Dear class"), "none");
    }
};
GRIDSTEP_SUITE(InputTest)

} // namespace
} // namespace gridstep::test

#include "input_test.moc"
