#include "ui/export/export.h"

#include "core/catalog/registry.h"
#include "core/input/files.h"
#include "core/kit/scene_file.h"
#include "core/text/phrase.h"
#include "ui/export/gif_writer.h"
#include "ui/export/web/page.h"
#include "ui/paint/text_slide.h"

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

Failure beginPages(QPainter &painter, QPagedPaintDevice &pages, QSize pixels)
{
    if (!painter.begin(&pages)) {
        return Error{phrase("the printer could not be started")};
    }
    const double scale =
        std::min(double(pages.width()) / pixels.width(), double(pages.height()) / pixels.height());
    painter.scale(scale, scale);
    return std::nullopt;
}

QByteArray still(const ExportJob &job, const QString &title,
                 const std::function<void(QPainter &)> &paint)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice &device) {
        QPainter painter(&device);
        paint(painter);
    };

    if (job.path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(job.figure.pixels);
        svg.setViewBox(QRect({}, job.figure.pixels));
        svg.setTitle(title);
        svg.setDescription(phrase("Drawn by Gridstep"));
        paintOn(svg);
        // XML has no way to hold a control character, which a program's text may have.
        buffer.buffer().removeIf([](uchar byte) { return byte < ' ' && byte != '\n'; });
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
        QImage image(job.figure.pixels, QImage::Format_RGB32);
        paintOn(image);
        image.save(&buffer, "png");
    }
    return buffer.data();
}

QByteArray pageOfRun(Timeline &timeline, const ExportJob &job, const Progress &progress)
{
    web::Opening opening{job.view, job.figure.camera, job.topics, true, job.offersLanguages};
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
        if (slides[index].text) {
            page.addText(slides[index++]);
            continue;
        }
        auto timeline = runOf(
            {.scene = slides[first].scene, .step = Slide::End, .language = slides[first].language},
            {.stop = progress.stop});
        if (!timeline) {
            return inSlide(first, timeline.error());
        }
        std::vector<web::Opening> openings;
        for (; index < std::ssize(slides) && slides[index].scene == slides[first].scene
               && slides[index].language == slides[first].language && !slides[index].text;
             ++index) {
            const Slide &slide = slides[index];
            openings.push_back({ClassView::of(slide, *timeline, progress.stop), slide.camera,
                                slide.topics, slide.predicts, !slide.language, slide.answer,
                                slide.remarks});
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
    const Failure failure =
        paintLecture(pdf, slides, job.figure, [](int) { return true; }, progress);
    return failure ? Result<QByteArray>(*failure) : buffer.data();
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
        job.isAnimation()
            ? animation(timeline, job, progress)
            : still(job, timeline.lane(0).puzzle()->lesson().title, [&](QPainter &painter) {
                  Figure(job.figure).paint(painter, job.view.stageOf(timeline));
              });
    progress.reach(1, 1);
    return bytes.isEmpty()
               ? Error{phrase("the picture could not be encoded; try a smaller size")}.in(job.path)
               : writeWholeFile(job.path, bytes);
}

Failure exportText(const Slide &slide, const ExportJob &job)
{
    if (job.isAnimation()) {
        return Error{
            phrase("a slide of text has no steps to animate; use .png, .svg, .pdf or .html")}
            .in(job.path);
    }
    if (job.isPage()) {
        return exportLecture({slide}, job);
    }
    return writeWholeFile(
        job.path, still(job, titleOf(slide), [&](QPainter &painter) {
            std::ignore = Figure(job.figure).paint(painter, slide, {}); // It has no run to fail.
        }));
}

Failure paintStep(QPagedPaintDevice &pages, const Stage &stage, const FigureSettings &settings)
{
    QPainter painter;
    Failure failure = beginPages(painter, pages, settings.pixels);
    if (!failure) {
        Figure(settings).paint(painter, stage);
    }
    return failure;
}

Failure paintLecture(QPagedPaintDevice &pages, const std::vector<Slide> &slides,
                     const FigureSettings &settings, const std::function<bool(int page)> &isWanted,
                     const Progress &progress)
{
    QPainter painter;
    if (Failure failure = beginPages(painter, pages, settings.pixels)) {
        return failure;
    }
    for (int index = 0, painted = 0; index < std::ssize(slides); ++index) {
        progress.reach(index, std::ssize(slides));
        if (!isWanted(index + 1) || (painted++ > 0 && !pages.newPage())) {
            continue;
        }
        const QString number = slideNumber(index, std::ssize(slides));
        if (const Failure failure =
                Figure(settings).paint(painter, slides[index], number, {.stop = progress.stop})) {
            return inSlide(index, *failure);
        }
    }
    return std::nullopt;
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
