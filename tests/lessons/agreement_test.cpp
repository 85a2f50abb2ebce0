#include "tests/support/scenes.h"

// That the picture, the code and the sentence say the same, where a class would notice if not.

namespace gridstep::test {
namespace {

QString litLineOf(Replay &replay, Count step)
{
    return replay.puzzle()->listing().texts[replay.frameAt(step).code.lit - 1].trimmed();
}

QString eventOf(const Replay &replay, Count step)
{
    return QString::fromStdString(
        std::string(replay.trace().kindOf(replay.trace().step(step)).name()));
}

QString valueOf(const Frame &frame, const QString &name)
{
    return std::ranges::find(frame.variables, name, &Variable::name)->value;
}

/// Each arrow as "tail>head", in order of the alphabet.
QStringList arrowsOf(const Picture &picture)
{
    QStringList arrows;
    for (const Ray &ray : picture.rays) {
        if (ray.hasHead && ray.tokens) {
            arrows << picture.tokens[(*ray.tokens)[0]].label + u'>'
                          + picture.tokens[(*ray.tokens)[1]].label;
        }
    }
    arrows.sort();
    return arrows;
}

/// The arrows that rules give along one axis, whose higher and lower ends have these letters.
QStringList arrowsFor(const QStringList &rules, QChar higher, QChar lower)
{
    QStringList arrows;
    for (const QString &rule : rules) {
        const QStringList words = rule.split(u' ');
        if (words[1].contains(higher) || words[1].contains(lower)) {
            arrows << (words[1].contains(higher) ? words[2] + u'>' + words[0]
                                                 : words[0] + u'>' + words[2]);
        }
    }
    arrows.sort();
    return arrows;
}

class AgreementTest : public QObject
{
    Q_OBJECT

private slots:
    void noGalaxyEverStandsInAnEmptyLine()
    {
        for (const char *method : {"pairs", "copy", "sweep", "off-by-one"}) {
            for (const int factor : {1, 2, 4, 50}) {
                Replay replay = Replay::record(puzzleOf(
                    sceneOf(QString("galaxies method=%1 factor=%2").arg(method).arg(factor))));
                int bandsSeen = 0;
                for (Count step = 0; step <= replay.lastStep(); ++step) {
                    Picture picture = replay.frameAt(step).picture;
                    // A galaxy that shows its own move comes from where it was in the old sky.
                    if (replay.cursorAt(step).is("move")) {
                        std::erase_if(picture.tokens, [](const Token &token) {
                            return token.role == Role::Ghost || token.from != token.at;
                        });
                    }
                    for (const Band &band : picture.bands) {
                        for (const Token &galaxy :
                             band.role == Role::Gap ? picture.tokens : std::vector<Token>()) {
                            ++bandsSeen;
                            QVERIFY(!band.box.contains(
                                {Coordinate(galaxy.at.x()), Coordinate(galaxy.at.y())}));
                            QVERIFY(!band.from.value_or(band.box).contains(
                                {Coordinate(galaxy.from.x()), Coordinate(galaxy.from.y())}));
                        }
                    }
                }
                QVERIFY(bandsSeen > 0);
            }
        }
    }

    void compassArrowsAreThoseOfTheAxisAndLeaveWithTheirPoint_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a village") << "Mill NW Well;Inn E Well;Farm S Well;Fort NE Inn;Pond SW "
                                      "Farm;Mill W Fort;Dock SE Inn;Dock N Pond";
        QTest::newRow("a ring of rules") << "Oslo N Rome;Rome E Madrid;Madrid NE Oslo";
        QTest::newRow("a cycle") << "A N B;B NE C;C N A;D S C";
    }
    void compassArrowsAreThoseOfTheAxisAndLeaveWithTheirPoint()
    {
        QFETCH(QString, text);
        Replay replay = Replay::record(puzzleOf(sceneOf("compass", text)));
        QStringList left;
        int axes = 0;
        for (Count step = 0; step <= replay.lastStep(); ++step) {
            const Frame frame = replay.frameAt(step);
            if (eventOf(replay, step) == "axis") {
                left = axes++ == 0 ? arrowsFor(text.split(u';'), u'N', u'S')
                                   : arrowsFor(text.split(u';'), u'E', u'W');
            } else if (eventOf(replay, step) == "take") {
                const QString point = valueOf(frame, "point");
                VERIFY_SAYS(frame.sentence, point);
                QCOMPARE(left.filter(u'>' + point), QStringList());
                left.removeIf(
                    [&point](const QString &arrow) { return arrow.startsWith(point + u'>'); });
            }
            QCOMPARE(arrowsOf(frame.picture), left);
        }
        QVERIFY(axes > 0);
        QCOMPARE(left.isEmpty(), eventOf(replay, replay.lastStep()) == "valid");
    }

    void pointsThatShareACellDoNotOverlap()
    {
        Replay replay = Replay::record(
            puzzleOf(sceneOf("compass method=coordinates", "Aberdeen N B;Cardiff N B;Dundee N B")));
        const std::vector<Token> tokens = replay.frameAt(replay.lastStep()).picture.tokens;
        QCOMPARE(tokens.size(), 4);
        for (const Token &a : tokens) {
            for (const Token &b : tokens) {
                QVERIFY(&a == &b || std::abs(a.at.y() - b.at.y()) >= (a.size + b.size) / 2);
            }
        }
    }

    void theTypoNeverLightsReturn()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("raptors method=typo")));
        QCOMPARE(litLineOf(replay, replay.lastStep()), "c += dr");
    }

    void lookingSaysWhetherItGoesOnAfterARaptor()
    {
        const auto afterAHit = [](const QString &words) {
            Replay replay =
                Replay::record(puzzleOf(sceneOf("raptors size=3 raptor=0,1 method=look" + words)));
            Count step = 0;
            while (eventOf(replay, step) != "hit") {
                ++step;
            }
            return litLineOf(replay, step) + " / " + eventOf(replay, step + 1);
        };
        QCOMPARE(afterAHit(""), R"(if rows[r][c] == "R": return / square)");
        QCOMPARE(afterAHit(" square=1,1"), "seen = True / aim");
    }

    void nestedLoopsTryNinePairsAndSkipOne()
    {
        Replay replay =
            Replay::record(puzzleOf(sceneOf("raptors size=3 method=nested square=1,1")));
        QStringList tried;
        for (Count step = 0; step <= replay.lastStep(); ++step) {
            if (eventOf(replay, step) == "aim" || eventOf(replay, step) == "skip") {
                const Variables all = replay.puzzle()->variablesAt(replay.cursorAt(step));
                tried << valueOf({.variables = all}, "dr") + u','
                             + valueOf({.variables = all}, "dc")
                             + (litLineOf(replay, step).endsWith("continue") ? " skipped" : "");
            }
        }
        QCOMPARE(tried.join(u' '), "-1,-1 -1,0 -1,1 0,-1 0,0 skipped 0,1 1,-1 1,0 1,1");
    }

    void neighboursComeInTheOrderThatTheCodeGives()
    {
        const QMap<QChar, Cell> onScreen{
            {u'R', {1, 0}}, {u'U', {0, -1}}, {u'L', {-1, 0}}, {u'D', {0, 1}}};
        QString order = "DLRU";
        do {
            for (const char *words :
                 {"minefield limit=2 method=stack", "minefield limit=2 method=queue rulers=array",
                  "maze size=3 start=1,1 method=bfs", "maze size=3 start=1,1 method=dfs"}) {
                Replay replay = Replay::record(puzzleOf(sceneOf(words + (" order=" + order))));
                const Cell start = replay.cursorAt(0).cell();
                QStringList names;
                for (Count step = 2; const QChar letter : order) {
                    const Cell way = replay.cursorAt(step++).cell() - start;
                    QVERIFY((Cell{way.x, replay.puzzle()->axes().yUp ? -way.y : way.y})
                            == onScreen[letter]);
                    names << pairText(way.x, way.y);
                }
                VERIFY_SAYS(replay.puzzle()->program(), "DIRECTIONS = [" + names.join(", "));
            }
        } while (std::next_permutation(order.begin(), order.end()));
        VERIFY_SAYS(refusalOf("minefield order=RULL"), "order");
    }

    void arrayIndicesComeWithTheCoordinatesThatAreSummed()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("minefield limit=6 axis=5 rulers=array")));
        VERIFY_SAYS(replay.frameAt(3).sentence, "(0, 1) = [5][6] is safe");
        VERIFY_SAYS(replay.puzzle()->program(), "[(1, 0), (0, 1), (-1, 0), (0, -1)]");
    }
};
GRIDSTEP_SUITE(AgreementTest)

} // namespace
} // namespace gridstep::test

#include "agreement_test.moc"
