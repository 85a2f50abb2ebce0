#include "ui/export/export.h"

#include "core/input/files.h"
#include "core/text/phrase.h"
#include "ui/export/gif_writer.h"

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
    const Count frames = std::min(span + 1, job.mostFrames);
    const auto imageOf = [&](Count frame) {
        return figure.image(
            timeline,
            timeline.framesAt(frames == 1 ? job.last : job.first + span * frame / (frames - 1)));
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

QByteArray still(Timeline &timeline, const ExportJob &job)
{
    std::vector<Frame> frames = timeline.framesAt(job.position);
    if (job.classView) {
        job.classView(frames);
    }
    Figure figure(job.figure);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice &device) {
        QPainter painter(&device);
        figure.paint(painter, timeline, frames);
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
    } else if (job.path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(96);
        pdf.setCreator("Gridstep");
        pdf.setPageLayout({QPageSize(QSizeF(job.figure.pixels) * 0.75, QPageSize::Point, {},
                                     QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        paintOn(pdf);
    } else {
        figure.image(timeline, frames).save(&buffer, "png");
    }
    return buffer.data();
}

} // namespace

Failure checkExport(const ExportJob &job)
{
    constexpr Count SmallestSide = 64;
    if (!QStringList{"png", "svg", "pdf", "gif"}.contains(QFileInfo(job.path).suffix(),
                                                          Qt::CaseInsensitive)) {
        return Error{phrase("the name must end in .png, .svg, .pdf or .gif")}.in(job.path);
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
    const QByteArray bytes =
        job.isAnimation() ? animation(timeline, job, progress) : still(timeline, job);
    progress.reach(1, 1);
    return bytes.isEmpty()
               ? Error{phrase("the picture could not be encoded; try a smaller size")}.in(job.path)
               : writeWholeFile(job.path, bytes);
}

} // namespace gridstep
