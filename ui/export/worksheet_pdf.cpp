#include "ui/export/worksheet_pdf.h"

#include "core/catalog/registry.h"
#include "core/input/files.h"
#include "core/text/phrase.h"
#include "ui/paint/rulers.h"
#include "ui/paint/text.h"

#include <QBuffer>
#include <QPdfWriter>

namespace gridstep {
namespace {

constexpr int PerPage = 4;

void paintHeading(QPainter &painter, const QRectF &rect, const Worksheet &sheet, bool isKey,
                  const Style &style)
{
    drawLine(painter, rect, isKey ? phrase("%1: key", sheet.lesson->title) : sheet.lesson->title,
             style.sans(1.8, QFont::Bold), Qt::black);
    const QString seed = phrase("Sheet %1", QString::number(sheet.seed));
    drawLine(painter, rect,
             isKey ? seed : phrase("Name: ______________________________      %1", seed),
             style.sans(), Qt::black, Qt::AlignRight);
    painter.setPen(QPen(Qt::black, 1));
    painter.drawLine(rect.bottomLeft(), rect.bottomRight());
}

void paintExercise(QPainter &painter, const QRectF &rect, const Worksheet::Item &item, Count number,
                   bool isKey, const Style &style)
{
    const double em = style.em;
    drawLine(painter, {rect.topLeft(), QSizeF(2.4 * em, 1.3 * em)}, phrase("%1.", number),
             style.sans(1.2, QFont::Bold), Qt::black);
    drawParagraph(painter, {rect.left() + 2.4 * em, rect.top(), rect.width() - 2.4 * em, 9 * em},
                  item.exercise.task, style.sans(), Qt::black, Qt::AlignTop);

    const Picture &picture = isKey ? item.exercise.solved : item.exercise.blank;
    const QRectF area = insideRulers(rect.adjusted(0, 9 * em, 0, -6.4 * em), style);
    BoardPainter().paint(painter, picture,
                         {area, fittedCamera(picture, area, style), picture.axes.yUp}, style);

    const QRectF answer(rect.left() + 2.4 * em, rect.bottom() - 6.2 * em, rect.width() - 2.4 * em,
                        4.6 * em);
    drawParagraph(
        painter, answer, isKey ? item.exercise.answer : phrase("Answer: ________________________"),
        style.sans(1, isKey ? QFont::DemiBold : QFont::Normal), Qt::black, Qt::AlignVCenter);
    drawLine(painter, {answer.bottomLeft(), QSizeF(answer.width(), 1.4 * em)}, item.command,
             style.mono(0.8), Qt::black, Qt::AlignLeft, 0.4);
}

QByteArray pdfOf(const Worksheet &sheet, bool onLetter, bool isKey, const Progress &progress)
{
    const Style style{&themeNamed("print"), 12};
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(96);
    pdf.setCreator("Gridstep");
    pdf.setTitle(sheet.lesson->title);
    pdf.setPageLayout({QPageSize(onLetter ? QPageSize::Letter : QPageSize::A4),
                       QPageLayout::Portrait,
                       {40, 36, 40, 36}});

    QPainter painter(&pdf);
    const QRectF heading(0, 0, pdf.width(), 3.2 * style.em);
    const double gap = 1.6 * style.em;
    const QSizeF slot((pdf.width() + gap) / 2, (pdf.height() - heading.height()) / 2);
    for (Count i = 0; i < std::ssize(sheet.items); ++i) {
        progress.reach(i, std::ssize(sheet.items));
        if (i % PerPage == 0 && (i == 0 || pdf.newPage())) {
            paintHeading(painter, heading, sheet, isKey, style);
        }
        const Cell place = Box::ofSize(2, 2).cellAt(i % PerPage);
        const QPointF corner(double(place.x) * slot.width(),
                             heading.bottom() + gap + double(place.y) * slot.height());
        paintExercise(painter, {corner, slot - QSizeF(gap, gap)}, sheet.items[i], i + 1, isKey,
                      style);
    }
    painter.end();
    return buffer.data();
}

} // namespace

Failure printWorksheet(const WorksheetJob &job, const Progress &progress)
{
    for (const QString &path : {job.path, job.keyPath}) {
        if (!path.isEmpty() && !path.endsWith(".pdf", Qt::CaseInsensitive)) {
            return Error{phrase("the name must end in .pdf")}.in(path);
        }
    }
    if (!job.keyPath.isEmpty() && isSameFile(job.path, job.keyPath)) {
        return Error{phrase("the key needs a file of its own")}.in(job.path);
    }
    const auto lesson = findLesson(job.choices.lesson);
    const auto sheet =
        lesson ? drawWorksheet(**lesson, job.choices, job.count, job.seed) : lesson.error();
    if (!sheet) {
        return sheet.error();
    }

    const QByteArray key =
        job.keyPath.isEmpty() ? QByteArray() : pdfOf(*sheet, job.onLetter, true, progress);
    const Failure failure = writeWholeFile(job.path, pdfOf(*sheet, job.onLetter, false, progress));
    return failure || key.isEmpty() ? failure : writeWholeFile(job.keyPath, key);
}

} // namespace gridstep
