#include "core/grid/random.h"
#include "tests/support/scenes.h"
#include "tests/support/text_probe.h"
#include "ui/export/figure.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/cards.h"
#include "ui/paint/face.h"
#include "ui/paint/stretch.h"
#include "ui/paint/text.h"

#include <QPainter>

namespace gridstep::test {
namespace {

/// As WCAG 2 defines it.
double contrast(const QColor &a, const QColor &b)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double v) {
            return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

QImage inGrey(const LegendEntry &entry, const Theme &theme)
{
    QImage image(40, 40, QImage::Format_RGB32);
    image.fill(theme.card);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    Art art;
    drawFace(painter, image.rect(), {entry.role, {}, entry.art}, theme, art);
    painter.end();
    return image.convertToFormat(QImage::Format_Grayscale8);
}

template <class Test>
int countPixels(const QImage &image, Test test)
{
    int count = 0;
    for (const Cell at : Box::ofSize(image.width(), image.height())) {
        count += test(QPoint(int(at.x), int(at.y))) ? 1 : 0;
    }
    return count;
}

class PaintTest : public QObject
{
    Q_OBJECT

private slots:
    void textStandsOutInEveryTheme()
    {
        for (const Theme &theme : themes()) {
            std::vector<std::pair<QColor, QColor>> pairs{{theme.onAccent, theme.accent},
                                                         {theme.accent, theme.accentWash},
                                                         {theme.text, theme.litLine},
                                                         {theme.muted, theme.litLine}};
            for (const QColor &ink : {theme.text, theme.muted, theme.accent, theme.error}) {
                pairs.insert(pairs.end(), {{ink, theme.card}, {ink, theme.window}});
            }
            for (int role = 1; role < RoleCount; ++role) {
                pairs.emplace_back(theme.looks[role].ink, theme.looks[role].fill);
            }
            for (const auto &[ink, fill] : pairs) {
                QVERIFY2(
                    contrast(ink, fill) >= (theme.id == "contrast" ? 7 : 4.5),
                    qPrintable(QString("%1: %2 on %3").arg(theme.id, ink.name(), fill.name())));
            }
        }
    }

    void statesCanBeToldApartInGrey()
    {
        QStringList alike;
        for (const Theme &theme : themes()) {
            for (const Lesson *lesson : lessons()) {
                for (const Method &method : lesson->methods) {
                    Scene scene{
                        .lesson = lesson->id, .options = method.suggests, .methods = {method.id}};
                    const PuzzlePtr puzzle = puzzleOf(scene, false);
                    for (const LegendEntry &a : puzzle->legend()) {
                        for (const LegendEntry &b : puzzle->legend()) {
                            const QImage first = inGrey(a, theme);
                            const QImage second = inGrey(b, theme);
                            const auto differs = [&](QPoint at) {
                                return std::abs(qGray(first.pixel(at)) - qGray(second.pixel(at)))
                                       >= 20;
                            };
                            if (a.role != Role::None && a.role < b.role
                                && countPixels(first, differs) < 60) {
                                alike << theme.id + ": " + a.text + " / " + b.text;
                            }
                        }
                    }
                }
            }
        }
        alike.removeDuplicates();
        QVERIFY2(alike.isEmpty(), qPrintable(alike.join(u'\n')));
    }

    void anArrowThatHasYetToGrowDrawsNothing()
    {
        const auto drawn = [](std::vector<Ray> rays) {
            const Picture picture{
                .bounds = Box::ofSize(3, 3), .ground = plainGround(), .rays = std::move(rays)};
            QImage image(200, 200, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            BoardPainter().paint(painter, picture, {image.rect(), {{1, 1}, 50}}, {},
                                 {.progress = 0});
            painter.end();
            return image;
        };
        QCOMPARE(drawn({{.cells = {{0, 0}, {2, 2}}, .hasHead = true, .grows = true}}), drawn({}));
    }

    void aCardHidesWhatWasThereAtAnyScale()
    {
        const QRectF card(3, 5, 61, 47);
        for (const double ratio : {1.0, 1.25, 1.5, 1.75}) {
            const auto drawnOver = [&](Qt::GlobalColor stale) {
                QImage image(130, 110, QImage::Format_RGB32);
                image.setDevicePixelRatio(ratio);
                image.fill(stale);
                QPainter painter(&image);
                painter.setRenderHint(QPainter::Antialiasing);
                drawBehindCard(painter, card, {});
                drawCard(painter, card, {});
                return image.copy(painter.deviceTransform().mapRect(card).toAlignedRect());
            };
            QCOMPARE(drawnOver(Qt::black), drawnOver(Qt::white));
        }
    }

    void stretchingAgreesWithQt()
    {
        Random random(1);
        QImage source(70, 50, QImage::Format_RGB32);
        std::generate_n(reinterpret_cast<QRgb *>(source.bits()), 70 * 50,
                        [&random] { return 0xff000000 | QRgb(random.below(1 << 24)); });
        const auto fillLine = [&source](int line, WidePixel *out) {
            for (int x = 0; x < source.width(); ++x) {
                out[x] = widened(source.pixel(x, line));
            }
        };
        const QRectF area(8, 4, 48, 36);
        for (const double ratio : {1.0, 1.25, 2.0}) {
            for (const double scale : {0.9, 1.1, 1.4}) {
                const QRectF whole(QPointF(-3.3, -1.6), QSizeF(source.size()) * scale);
                QImage ours(130, 90, QImage::Format_RGB32);
                ours.setDevicePixelRatio(ratio);
                ours.fill(Qt::black);
                QImage theirs = ours.copy();
                QPainter ourPainter(&ours);
                drawStretched(ourPainter, source.size(), fillLine, whole, area);
                QPainter theirPainter(&theirs);
                theirPainter.setRenderHint(QPainter::SmoothPixmapTransform);
                theirPainter.setClipRect(area);
                theirPainter.drawImage(whole, source);

                // Each rounds a place to a sixteenth of a pixel or finer, on both axes.
                const auto differs = [&](QPoint at) {
                    return std::abs(qRed(ours.pixel(at)) - qRed(theirs.pixel(at))) > 32
                           || std::abs(qBlue(ours.pixel(at)) - qBlue(theirs.pixel(at))) > 32;
                };
                QCOMPARE(countPixels(ours, differs), 0);
            }
        }
    }

    void shadingOnlyChangedCellsLeavesNothingStale_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<Count>("first");
        QTest::addColumn<double>("ratio");
        QTest::newRow("one cell a patch") << "minefield limit=17 method=queue" << Count{0} << 2.0;
        QTest::newRow("y runs down")
            << "maze size=400 generate=scatter seed=1 method=dfs" << Count{0} << 1.25;
        // The stack passes 16,000 cells on the way, and all its dots become thin.
        QTest::newRow("dots change") << "minefield limit=23" << Count{1'200'000} << 1.0;
    }
    void shadingOnlyChangedCellsLeavesNothingStale()
    {
        QFETCH(QString, scene);
        QFETCH(Count, first);
        QFETCH(double, ratio);
        Replay replay = Replay::record(puzzleOf(sceneOf(scene)));
        const auto drawn = [ratio](BoardPainter &board, const Picture &picture) {
            QImage image(QSize(450, 260) * ratio, QImage::Format_RGB32);
            image.setDevicePixelRatio(ratio);
            image.fill(Qt::black);
            const QRectF area(41, 7, 400, 221);
            QPainter painter(&image);
            board.paint(painter, picture, {area, fittedCamera(picture, area, {}), picture.axes.yUp},
                        {});
            return image;
        };
        BoardPainter keeping;
        Count step = first;
        for (int round = 0; round < 6; ++round) {
            for (const Count move : {1, 0, 900, -3, 100'000, 140'000, 40, 20'000}) {
                step = (step + move) % replay.lastStep();
                if (move == 40) {
                    replay.cursorAt(step + 5000); // A move that is never drawn.
                }
                const Picture picture = replay.frameAt(step).picture;
                BoardPainter fresh;
                QCOMPARE(drawn(keeping, picture), drawn(fresh, picture));
            }
        }
    }

    void aGapTooWideToDrawHasItsWidthAboveTheGrid()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("galaxies method=pairs factor=1000000")));
        const Picture picture = replay.frameAt(replay.lastStep()).picture;
        const QRectF area(40, 40, 400, 400);
        const Viewport view{area, fittedCamera(picture, area, {}), false};
        std::vector<Written> texts = textsOf({480, 480}, [&](QPainter &painter) {
            Art art;
            drawOverlays(painter, picture, view, {}, art);
        });
        std::erase_if(texts, [](const Written &written) { return written.text.size() == 1; });
        QCOMPARE(joined(texts), "Each shaded band is 1,000,000 wide");
        QVERIFY(!texts.front().place.intersects(view.toScreen(outlineOf(picture.bounds))));
    }

    void noLineBreaksInsideAFormulaOrAPairOfCoordinates()
    {
        for (int width = 170; width < 500; width += 7) {
            QStringList lines;
            for (const Written &line : textsOf({width, 400}, [width](QPainter &painter) {
                     drawParagraph(painter, {0, 0, double(width), 400},
                                   "From (1, -4) its row is now 5 + 1 × 2 = 7, and fill(12, 30) "
                                   "has c += dr in it.",
                                   Style().sans(1.2), Qt::black, Qt::AlignCenter);
                 })) {
                lines << line.text;
            }
            for (const char *tie : {"(1, -4)", "5 + 1 × 2 = 7", "fill(12, 30)", "c += dr"}) {
                VERIFY_SAYS(lines.join(u'|'), tie);
            }
        }
    }

    void blockedCellsAreThreeTimesAsDarkAsOpenOnes()
    {
        for (const char *id : {"light", "dark", "contrast"}) {
            const Theme &theme = themeNamed(id);
            for (const Role blocked : {Role::Mine, Role::Blocked}) {
                QVERIFY2(contrast(theme[blocked].fill, theme[Role::Ground].fill) >= 3, id);
                QVERIFY2(contrast(theme[blocked].afar, theme[Role::Ground].afar) >= 3, id);
            }
        }
    }

    void theFrontierShowsFromAfar_data()
    {
        QTest::addColumn<int>("step");
        QTest::newRow("queue") << 1'500'000;
        QTest::newRow("stack") << 2'142'467; // Some 19,000 cells are waiting.
    }
    void theFrontierShowsFromAfar()
    {
        QFETCH(int, step);
        Timeline timeline(Replay::record(
            puzzleOf(sceneOf(QString("minefield method=") + QTest::currentDataTag()))));
        const QImage image = Figure({.pixels = {400, 400}, .withCode = false})
                                 .image(ClassView{step}.stageOf(timeline));
        const QRgb frontier = themes().front()[Role::Frontier].afar.rgb();
        QVERIFY(countPixels(image,
                            [&](QPoint at) {
                                return std::abs(qBlue(image.pixel(at)) - qBlue(frontier)) < 40
                                       && qRed(image.pixel(at)) > 180;
                            })
                > 500);
    }
};
GRIDSTEP_SUITE(PaintTest)

} // namespace
} // namespace gridstep::test

#include "paint_test.moc"
