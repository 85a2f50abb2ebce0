#include "ui/export/export.h"

#include "core/catalog/registry.h"
#include "core/input/files.h"
#include "core/kit/scene_file.h"
#include "core/text/phrase.h"
#include "ui/export/gif_writer.h"
#include "ui/export/web/page.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace gridstep {
namespace {

QByteArray animation(Timeline &timeline, const ExportJob &job, const Progress &progress)
{
    Figure figure(job.figure);
    const Count span = job.last - job.first;
    const Count frames = std::min(span + 1, job.mostFrames.value_or(100));
    ClassView view{.code = job.view.code};
    const auto imageOf = [&](Count frame) {
        view.position = frames == 1 ? job.last : job.first + span * frame / (frames - 1);
        return figure.image(view.stageOf(timeline));
    };
    GifWriter gif({imageOf(0), imageOf(frames / 3), imageOf(frames * 2 / 3), imageOf(frames - 1)});
    // Single steps are slow enough to read; a sampled run flows. The end is held.
    const int hundredths = frames > span ? 50 : 12;
    for (Count frame = 0; frame < frames; ++frame) {
        progress.reach(frame, frames);
        gif.add(imageOf(frame), frame + 1 == frames ? 250 : hundredths);
    }
    return gif.finish();
}

void setUp(QPdfWriter &pdf, QSize pixels)
{
    pdf.setResolution(96);
    pdf.setCreator("Gridstep");
    pdf.setPageLayout(
        {QPageSize(QSizeF(pixels) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch),
         QPageLayout::Portrait,
         {}});
}

QByteArray still(Timeline &timeline, const ExportJob &job)
{
    const Stage stage = job.view.stageOf(timeline);
    Figure figure(job.figure);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice &device) {
        QPainter painter(&device);
        figure.paint(painter, stage);
    };

    if (job.path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(job.figure.pixels);
        svg.setViewBox(QRect({}, job.figure.pixels));
        svg.setTitle(timeline.lane(0).puzzle()->lesson().title);
        svg.setDescription(phrase("Drawn by Gridstep"));
        paintOn(svg);
        // An older Qt names only the first of a font's families, which a reader may lack.
        buffer.buffer()
            .replace(R"(font-family="Inter")",
                     R"(font-family="Inter, Helvetica, Arial, sans-serif")")
            .replace(R"(font-family="JetBrains Mono")",
                     R"(font-family="JetBrains Mono, Menlo, Consolas, monospace")");
    } else if (job.path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&buffer);
        setUp(pdf, job.figure.pixels);
        paintOn(pdf);
    } else {
        figure.image(stage).save(&buffer, "png");
    }
    return buffer.data();
}

QByteArray pageOfRun(Timeline &timeline, const ExportJob &job, const Progress &progress)
{
    web::Opening opening{job.view, job.figure.camera, job.topics, true};
    opening.view.position = std::clamp(job.view.position, job.first, job.last);
    web::Page page(job.figure);
    page.add(timeline, {opening}, {job.first, job.last, job.mostFrames}, progress);
    return page.html();
}

Result<QByteArray> pageOfLecture(const std::vector<Slide> &slides, const ExportJob &job,
                                 const Progress &progress)
{
    web::Page page(job.figure);
    for (Count index = 0; index < std::ssize(slides);) {
        const Count first = index;
        auto timeline = runOf({slides[first].scene, Slide::End}, {.stop = progress.stop});
        if (!timeline) {
            return inSlide(first, timeline.error());
        }
        std::vector<web::Opening> openings;
        for (; index < std::ssize(slides) && slides[index].scene == slides[first].scene
               && slides[index].language == slides[first].language;
             ++index) {
            const Slide &slide = slides[index];
            openings.push_back({ClassView::of(slide, *timeline, progress.stop), slide.camera,
                                slide.topics, slide.predicts});
            openings.back().view.position = slide.step;
            openings.back().view.linesAhead = 0;
        }
        const auto report = [&](Count done, Count total) {
            progress.reach(first + (index - first) * done / total, std::ssize(slides));
        };
        page.add(*timeline, openings, {.mostFrames = job.mostFrames}, {report, progress.stop});
    }
    return page.html();
}

Result<QByteArray> pdfOfLecture(const std::vector<Slide> &slides, const ExportJob &job,
                                const Progress &progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    setUp(pdf, job.figure.pixels);
    QPainter painter(&pdf);
    for (Count index = 0; const Slide &slide : slides) {
        progress.reach(index, std::ssize(slides));
        auto timeline = runOf(slide, {.stop = progress.stop});
        if (!timeline) {
            return inSlide(index, timeline.error());
        }
        if (index > 0) {
            pdf.newPage();
        }
        ClassView view = ClassView::of(slide, *timeline, progress.stop);
        view.number = slideNumber(index++, std::ssize(slides));
        FigureSettings settings = job.figure;
        settings.camera = slide.camera;
        Figure(settings).paint(painter, view.stageOf(*timeline));
    }
    painter.end();
    return buffer.data();
}

} // namespace

Failure checkExport(const ExportJob &job)
{
    constexpr Count SmallestSide = 64;
    if (!QStringList{"png", "svg", "pdf", "gif", "html"}.contains(QFileInfo(job.path).suffix(),
                                                                  Qt::CaseInsensitive)) {
        return Error{phrase("the name must end in .png, .svg, .pdf, .gif or .html")}.in(job.path);
    }
    const QSize size = job.figure.pixels;
    if (std::min(size.width(), size.height()) < SmallestSide
        || std::max(size.width(), size.height()) > limits::PictureSide) {
        return Error{
            phrase("a picture has %1 to %2 pixels a side; for a larger print, use .svg or .pdf",
                   SmallestSide, limits::PictureSide)};
    }
    if (job.first > job.last) {
        return Error{phrase("the first step comes after the last")};
    }
    return std::nullopt;
}

Failure exportFigure(Timeline &timeline, const ExportJob &job, const Progress &progress)
{
    if (Failure failure = checkExport(job)) {
        return failure;
    }
    if (job.isPage()) {
        return writeWholeFile(job.path, pageOfRun(timeline, job, progress));
    }
    const QByteArray bytes =
        job.isAnimation() ? animation(timeline, job, progress) : still(timeline, job);
    progress.reach(1, 1);
    return bytes.isEmpty()
               ? Error{phrase("the picture could not be encoded; try a smaller size")}.in(job.path)
               : writeWholeFile(job.path, bytes);
}

Result<Timeline> runOf(const Slide &slide, const Listener &listener, Count budget)
{
    const auto puzzles = prepareScene(slide.scene);
    if (!puzzles) {
        return puzzles.error();
    }
    return Timeline::recordUpTo(inLanguage(*puzzles, slide.language),
                                ClassView::positionNeeded(slide), 0, listener, budget);
}

Failure exportLecture(const std::vector<Slide> &slides, const ExportJob &job,
                      const Progress &progress)
{
    if (!job.isPage() && !job.path.endsWith(".pdf", Qt::CaseInsensitive)) {
        return Error{phrase("the name of a whole lecture must end in .pdf or .html")}.in(job.path);
    }
    if (Failure failure = checkExport(job)) {
        return failure;
    }
    const auto bytes = (job.isPage() ? pageOfLecture : pdfOfLecture)(slides, job, progress);
    return bytes ? writeWholeFile(job.path, *bytes) : bytes.error();
}

} // namespace gridstep
