#include "ui/export/worksheet_pdf.h"

#include "core/catalog/registry.h"
#include "core/input/files.h"
#include "core/text/phrase.h"
#include "ui/paint/rulers.h"
#include "ui/paint/text.h"

#include "core/grid/random.h"
#include "core/text/csv.h"
#include <QBuffer>
#include <QPdfWriter>

namespace gridstep {
namespace {

constexpr double RowEms = 1.55;

void paintHeading(QPainter &painter, const QRectF &rect, const Worksheet &sheet, bool isKey,
                  const Style &style)
{
    drawLine(painter, rect, isKey ? phrase("%1: key", sheet.lesson->title) : sheet.lesson->title,
             style.sans(1.8, QFont::Bold), Qt::black);
    const QString seed = phrase("Sheet %1", QString::number(sheet.seed));
    const QString name = sheet.name.isEmpty() && !isKey
                             ? phrase("Name: ______________________________")
                             : sheet.name;
    drawLine(painter, rect.adjusted(rect.width() * 0.28, 0, 0, 0),
             (name + "      " + seed).trimmed(), style.sans(), Qt::black, Qt::AlignRight);
    painter.setPen(QPen(Qt::black, 1));
    painter.drawLine(rect.bottomLeft(), rect.bottomRight());
}

/// On the sheet the table runs to the foot of its room, so that its length tells nothing, and its
/// first row is done.
void paintTable(QPainter &painter, const QRectF &room, const Exercise &exercise, bool isKey,
                const Style &style)
{
    const double pitch = RowEms * style.em;
    const auto rowsDown = std::max<Count>(1, Count(room.height() / pitch) - 1);
    const Count parts = std::max<Count>(1, (std::ssize(exercise.rows) + rowsDown - 1) / rowsDown);
    const double partWidth = (room.width() + style.em) / double(parts);
    for (Count part = 0; part < parts; ++part) {
        for (Count row = -1; row < rowsDown; ++row) {
            const Count index = part * rowsDown + row;
            const bool isFilled = index < std::ssize(exercise.rows) && (isKey || index == 0);
            QStringList texts = row < 0 ? exercise.columns : QStringList();
            if (row >= 0 && isFilled) {
                texts = exercise.rows[index];
            }
            QRectF cell(room.left() + double(part) * partWidth,
                        room.top() + double(row + 1) * pitch, 0, pitch);
            for (qsizetype column = 0;
                 column < exercise.columns.size() && (row < 0 || isFilled || !isKey); ++column) {
                cell.setWidth((partWidth - style.em) / (double(exercise.columns.size()) + 0.5)
                              * (column == 0 ? 1.5 : 1));
                drawRounded(painter, cell, 0, row < 0 ? QColor(0xeeeeee) : QColor(),
                            QPen(Qt::black, 0.5));
                drawLine(painter, cell.adjusted(2, 0, -2, 0), texts.value(column),
                         style.sans(0.9, row < 0 ? QFont::DemiBold : QFont::Normal), Qt::black,
                         Qt::AlignHCenter);
                cell.moveLeft(cell.right());
            }
        }
    }
}

/// Squared paper.
void paintRoomToWork(QPainter &painter, const QRectF &room, const Style &style)
{
    const double pitch = RowEms * style.em;
    const Cell squares{Count(room.width() / pitch), Count(room.height() / pitch)};
    painter.setPen(QPen(QColor(0xcccccc), 0.5));
    const auto at = [&](Count x, Count y) { return room.topLeft() + centreOf({x, y}) * pitch; };
    for (Count x = 0; x <= squares.x; ++x) {
        painter.drawLine(at(x, 0), at(x, squares.y));
    }
    for (Count y = 0; y <= squares.y; ++y) {
        painter.drawLine(at(0, y), at(squares.x, y));
    }
}

void paintExercise(QPainter &painter, QRectF room, const Worksheet::Item &item, Count number,
                   bool isKey, const Style &style)
{
    const double em = style.em;
    const Exercise &exercise = item.exercise;
    drawLine(painter, {room.topLeft(), QSizeF(2.4 * em, 1.3 * em)}, phrase("%1.", number),
             style.sans(1.2, QFont::Bold), Qt::black);
    const QRectF task(
        room.left() + 2.4 * em, room.top(), room.width() - 2.4 * em,
        std::max(paragraphHeight(exercise.task, style.sans(), room.width() - 2.4 * em), 1.3 * em));
    drawParagraph(painter, task, exercise.task, style.sans(), Qt::black, Qt::AlignTop);
    room.setTop(task.bottom() + em / 2);

    // A large grid takes the whole width, with the work below it.
    const bool isLarge =
        std::max(exercise.blank.extent.width(), exercise.blank.extent.height()) > 12;
    const QRectF left(room.topLeft(),
                      isLarge ? QSizeF(room.width(), room.height() * 0.62)
                              : QSizeF(room.width() * 0.48, std::min(room.height(), 32 * em)));
    const QRectF work = isLarge ? QRectF(left.bottomLeft(), room.bottomRight())
                                : room.adjusted(left.width() + em, 0, 0, 0);
    const Picture &picture = isKey ? exercise.solved : exercise.blank;
    const QRectF area = insideRulers(left.adjusted(0, 0, 0, -6 * em), style);
    BoardPainter().paint(painter, picture,
                         {area, fittedCamera(picture, area, style), picture.axes.yUp}, style);

    const QRectF answer(left.left(), left.bottom() - 6 * em, left.width(), 4.4 * em);
    drawParagraph(
        painter, answer, isKey ? exercise.answer : phrase("Answer: ________________________"),
        style.sans(1, isKey ? QFont::DemiBold : QFont::Normal), Qt::black, Qt::AlignVCenter);
    drawLine(painter, {answer.bottomLeft(), QSizeF(answer.width(), 1.4 * em)}, item.command,
             style.mono(0.8), Qt::black, Qt::AlignLeft, 0.4);
    if (!exercise.columns.isEmpty()) {
        paintTable(painter, work, exercise, isKey, style);
    } else if (!isKey) {
        QRectF rest = work;
        if (!exercise.code.isEmpty()) {
            const double pitch = std::min(1.1 * em, work.height() / double(exercise.code.size()));
            for (const QString &line : exercise.code) {
                drawLine(painter, {rest.topLeft(), QSizeF(rest.width(), pitch)},
                         QString(line).replace(u' ', QChar::Nbsp), style.mono(pitch / em * 0.75),
                         Qt::black, Qt::AlignLeft, 0.5);
                rest.setTop(rest.top() + pitch);
            }
            rest.setTop(std::min(rest.top() + em, rest.bottom()));
        }
        paintRoomToWork(painter, rest, style);
    }
}

/// Draws the heading and the instructions, and returns the room that is left.
QRectF paintTop(QPainter &painter, QRectF page, const Worksheet &sheet, const Exercise &exercise,
                bool isKey, const Style &style)
{
    const QRectF heading(page.topLeft(), QSizeF(page.width(), 3.2 * style.em));
    paintHeading(painter, heading, sheet, isKey, style);
    page.setTop(heading.bottom() + style.em * 0.8);
    const QString instructions =
        exercise.problem + u'\n' + phrase("Method: %1. %2", sheet.method, exercise.how);
    drawParagraph(painter, page, instructions, style.sans(), Qt::black, Qt::AlignTop);
    return page.adjusted(
        0, paragraphHeight(instructions, style.sans(), page.width()) + style.em * 1.2, 0, 0);
}

void paintSheet(QPainter &painter, QPagedPaintDevice &pages, const Worksheet &sheet, bool isKey,
                const Progress &progress)
{
    const Style style{&themeNamed("print"), 12};
    QRectF room;
    for (Count i = 0; const Worksheet::Item &item : sheet.items) {
        progress.reach(i, std::ssize(sheet.items));
        const bool startsPage = room.isEmpty();
        if (startsPage && (i == 0 || pages.newPage())) {
            room = paintTop(painter,
                            painter.worldTransform().inverted().mapRect(
                                QRectF(0, 0, pages.width(), pages.height())),
                            sheet, item.exercise, isKey, style);
        }
        // Two drawn exercises share a page. The teacher's own may be large, and has one to itself.
        const QRectF slot =
            room.adjusted(0, 0, 0, startsPage && !item.command.isEmpty() ? -room.height() / 2 : 0);
        paintExercise(painter, slot.adjusted(0, 0, 0, -style.em), item, ++i, isKey, style);
        room.setTop(slot.bottom());
    }
}

QByteArray csvKeyOf(const std::vector<Worksheet> &sheets)
{
    std::vector<QStringList> rows{
        {phrase("Name"), phrase("Sheet"), phrase("Exercise"), phrase("Answer"), phrase("Command")}};
    for (const Worksheet &sheet : sheets) {
        for (int number = 0; const Worksheet::Item &item : sheet.items) {
            rows.push_back({sheet.name, QString::number(sheet.seed), QString::number(++number),
                            item.exercise.answer, item.command});
        }
    }
    return csvFileOf(rows);
}

/// The painter's unit must be a 96th of an inch.
void paintSheets(QPainter &painter, QPagedPaintDevice &pages, const std::vector<Worksheet> &sheets,
                 bool isKey, const Progress &progress)
{
    for (const Worksheet &sheet : sheets) {
        if (&sheet == sheets.data() || pages.newPage()) {
            paintSheet(painter, pages, sheet, isKey,
                       sheets.size() == 1 ? progress : Progress{.stop = progress.stop});
        }
        if (sheets.size() > 1) {
            progress.reach(&sheet - sheets.data(), std::ssize(sheets));
        }
    }
}

Result<std::vector<Worksheet>> sheetsFor(const WorksheetJob &job, const Progress &progress)
{
    const auto lesson = findLesson(job.choices.lesson);
    std::vector<Worksheet> sheets;
    Random seeds(job.seed);
    for (const QString &name : job.names.isEmpty() ? QStringList{QString()} : job.names) {
        progress.reach(0, 1);
        auto sheet =
            lesson ? drawWorksheet(**lesson, job.choices, job.count,
                                   name.isEmpty() ? job.seed : seeds.below(1'000'000'000), job.own)
                   : lesson.error();
        if (!sheet) {
            return sheet.error();
        }
        sheets.emplace_back(std::move(*sheet)).name = name;
    }

    return sheets;
}

QByteArray pdfOf(const std::vector<Worksheet> &sheets, bool onLetter, bool isKey,
                 const Progress &progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(96);
    pdf.setCreator("Gridstep");
    pdf.setTitle(sheets.front().lesson->title);
    pdf.setPageLayout({QPageSize(onLetter ? QPageSize::Letter : QPageSize::A4),
                       QPageLayout::Portrait,
                       {40, 36, 40, 36}});

    QPainter painter(&pdf);
    paintSheets(painter, pdf, sheets, isKey, progress);
    painter.end();
    return buffer.data();
}

} // namespace

Result<QStringList> readNames(const QString &path)
{
    const auto text = readTextFile(path);
    if (!text) {
        return text.error();
    }
    QStringList names;
    for (const QString &line : QString(*text).replace(u'\r', u'\n').split(u'\n')) {
        names << line.simplified();
    }
    names.removeAll(QString());
    if (names.isEmpty() || names.size() > limits::Names) {
        return Error{phrase("give from 1 to %1 names, one a line", limits::Names)}.in(
            sourceName(path));
    }
    return names;
}

Failure paintWorksheet(QPagedPaintDevice &pages, const WorksheetJob &job, const Progress &progress)
{
    const auto sheets = sheetsFor(job, progress);
    QPainter painter;
    if (!sheets || !painter.begin(&pages)) {
        return sheets ? Error{phrase("the printer could not be started")} : sheets.error();
    }
    painter.scale(pages.logicalDpiX() / 96.0, pages.logicalDpiY() / 96.0);
    paintSheets(painter, pages, *sheets, false, progress);
    pages.newPage();
    paintSheets(painter, pages, *sheets, true, progress);
    return std::nullopt;
}

Failure printWorksheet(const WorksheetJob &job, const Progress &progress)
{
    const bool isKeyCsv = job.keyPath.endsWith(".csv", Qt::CaseInsensitive);
    for (const QString &path : {job.path, isKeyCsv ? QString() : job.keyPath}) {
        if (!path.isEmpty() && !path.endsWith(".pdf", Qt::CaseInsensitive)) {
            return Error{phrase("the name must end in .pdf, or for a key in .csv")}.in(path);
        }
    }
    if (!job.keyPath.isEmpty() && isSameFile(job.path, job.keyPath)) {
        return Error{phrase("the key needs a file of its own")}.in(job.path);
    }
    const auto sheets = sheetsFor(job, progress);
    if (!sheets) {
        return sheets.error();
    }
    QByteArray key;
    if (!job.keyPath.isEmpty()) {
        key = isKeyCsv ? csvKeyOf(*sheets) : pdfOf(*sheets, job.onLetter, true, progress);
    }
    const Failure failure = writeWholeFile(job.path, pdfOf(*sheets, job.onLetter, false, progress));
    return failure || key.isEmpty() ? failure : writeWholeFile(job.keyPath, key);
}

} // namespace gridstep
