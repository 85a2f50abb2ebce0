#include "tests/support/scenes.h"
#include "ui/export/worksheet_pdf.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>

#include <gif_lib.h>

namespace gridstep::test {
namespace {

Timeline timelineOf(const Scene &scene)
{
    return Timeline(Replay::record(puzzleOf(scene)));
}

QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// How many patches of two pictures are plainly of different colours. A patch is large enough to
/// average out how edges and letters were smoothed, and smaller than any cell of a first example.
int differentPatches(const QImage &a, const QImage &b)
{
    constexpr int Side = 10;
    constexpr int Plainly = 24;
    int count = 0;
    for (const Cell patch : Box::ofSize(a.width() / Side, a.height() / Side)) {
        std::array<int, 3> sums{};
        for (const Cell within : Box::ofSize(Side, Side)) {
            const QPoint at(int(patch.x * Side + within.x), int(patch.y * Side + within.y));
            sums[0] += qRed(a.pixel(at)) - qRed(b.pixel(at));
            sums[1] += qGreen(a.pixel(at)) - qGreen(b.pixel(at));
            sums[2] += qBlue(a.pixel(at)) - qBlue(b.pixel(at));
        }
        count += std::max({std::abs(sums[0]), std::abs(sums[1]), std::abs(sums[2])})
                         > Plainly * Side * Side
                     ? 1
                     : 0;
    }
    return count;
}

/// Plays a GIF through, and returns its number of frames and what is then on show.
std::pair<int, QImage> play(const QString &path)
{
    GifFileType *gif = DGifOpenFileName(QFile::encodeName(path).constData(), nullptr);
    if (gif == nullptr || DGifSlurp(gif) != GIF_OK) {
        return {};
    }
    QImage canvas(gif->SWidth, gif->SHeight, QImage::Format_RGB32);
    const int frames = gif->ImageCount;
    for (int frame = 0; frame < frames; ++frame) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif, frame, &control);
        const GifImageDesc &place = gif->SavedImages[frame].ImageDesc;
        for (int i = 0; i < place.Width * place.Height; ++i) {
            if (const int index = gif->SavedImages[frame].RasterBits[i];
                index != control.TransparentColor) {
                const GifColorType colour = gif->SColorMap->Colors[index];
                canvas.setPixel(place.Left + i % place.Width, place.Top + i / place.Width,
                                qRgb(colour.Red, colour.Green, colour.Blue));
            }
        }
    }
    DGifCloseFile(gif, nullptr);
    return {frames, canvas};
}

class ExportTest : public QObject
{
    Q_OBJECT

    const QTemporaryDir m_folder;

    QString write(Timeline &timeline, const QString &name)
    {
        const ExportJob job{.path = m_folder.filePath(name),
                            .figure = {{800, 600}},
                            .view = {timeline.last()},
                            .last = timeline.last()};
        return exportFigure(timeline, job) ? QString() : job.path;
    }

private slots:
    void everyFormatShowsTheSameStep()
    {
        for (const Lesson *lesson : lessons()) {
            Timeline timeline = timelineOf(lesson->sceneOf(lesson->examples.front()));
            const QImage png(write(timeline, "a.png"));
            QCOMPARE(png.size(), QSize(800, 600));

            const QByteArray svg = bytesOf(write(timeline, "a.svg"));
            QVERIFY(!svg.contains("<image"));
            QVERIFY(svg.contains("sans-serif\"") && svg.contains("monospace\""));
            QImage drawn(png.size(), QImage::Format_RGB32);
            QPainter painter(&drawn);
            // Unlike a browser, Qt takes a list of fonts for the name of one.
            const QRegularExpression fallbacks(R"((font-family=.[\w ]+),[\w ,-]+)");
            QSvgRenderer(QString(svg).replace(fallbacks, "\\1").toUtf8()).render(&painter);
            painter.end();

            const QByteArray pdf = bytesOf(write(timeline, "a.pdf"));
            QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image"));

            const auto [frames, last] = play(write(timeline, "a.gif"));
            QCOMPARE(frames, std::min<Count>(100, timeline.last() + 1));

            // Each is far nearer to the last step than even the step before it is.
            const int oneStep = differentPatches(
                png, Figure({{800, 600}}).image(ClassView{timeline.last() - 1}.stageOf(timeline)));
            QVERIFY2(10 * differentPatches(png, drawn) < oneStep, qPrintable(lesson->id));
            QVERIFY2(10 * differentPatches(png, last) < oneStep, qPrintable(lesson->id));
        }
    }

    void theRealMinefieldStaysSmall()
    {
        Timeline timeline = timelineOf(sceneOf("minefield"));
        for (const auto &[name, megabytes] : {std::pair("b.svg", 2), {"b.pdf", 2}, {"b.gif", 3}}) {
            const qsizetype size = bytesOf(write(timeline, name)).size();
            QVERIFY2(size > 0 && size < megabytes * limits::Megabyte, name);
        }
    }

    void aFailedOrCancelledExportLeavesNoFile()
    {
        Timeline timeline = timelineOf(sceneOf("minefield limit=3"));
        VERIFY_SAYS(
            exportFigure(timeline, {m_folder.filePath("gone/c.png")}).value_or(Error{}).text(),
            "cannot be written");

        std::stop_source source;
        const ExportJob job{.path = m_folder.filePath("c.gif"), .last = timeline.last()};
        bool wasCancelled = false;
        try {
            std::ignore = exportFigure(
                timeline, job,
                {[&source](Count, Count) { source.request_stop(); }, source.get_token()});
        } catch (const Cancelled &) {
            wasCancelled = true;
        }
        QVERIFY(wasCancelled && !QFileInfo::exists(job.path));
    }

    void worksheetsComeOnEitherPaper()
    {
        for (const Lesson *lesson : lessons()) {
            for (const bool onLetter : {false, true}) {
                const WorksheetJob job{{lesson->id},
                                       3,
                                       1,
                                       onLetter,
                                       m_folder.filePath("sheet.pdf"),
                                       m_folder.filePath("key.pdf")};
                QVERIFY(!printWorksheet(job));
                QVERIFY(bytesOf(job.path).contains(onLetter ? "/MediaBox [0 0 612"
                                                            : "/MediaBox [0 0 595"));
                QVERIFY(bytesOf(job.keyPath).startsWith("%PDF"));
            }
        }
    }
};
GRIDSTEP_SUITE(ExportTest)

} // namespace
} // namespace gridstep::test

#include "export_test.moc"
