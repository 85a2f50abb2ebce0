#include "ui/export/picture_input.h"

#include "core/input/files.h"

#include <QBuffer>
#include <QImageReader>
#include <QMimeDatabase>

#include <QHash>
#include <numeric>

namespace gridstep {
namespace {

Failure checkPixels(QSize size)
{
    if (!checkGridSize(size.width(), size.height(), limits::MapCells)) {
        return std::nullopt;
    }
    return Error{phrase("this picture is %1 by %2 pixels, past the limit of %3 in all and %4 a "
                        "side; use a smaller one",
                        size.width(), size.height(), limits::MapCells, limits::GridSide)};
}

/// Strong colours keep letters of their own: v for green (as G is a goal), r for red and c for the
/// rest.
char characterOf(QRgb pixel, bool keepsColours)
{
    const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    if (qAlpha(pixel) < 128) {
        return '.';
    }
    if (keepsColours && most - least > 110) {
        const bool isPure =
            2 * (qRed(pixel) + qGreen(pixel) + qBlue(pixel) - most - least) < most + least;
        if (qGreen(pixel) == most && qRed(pixel) < most - 60) {
            return 'v';
        }
        return isPure && qRed(pixel) == most ? 'r' : 'c';
    }
    return qGray(pixel) < 128 ? '#' : '.';
}

Grid<char> charactersOf(const QImage &picture, bool keepsColours)
{
    Grid<char> all(picture.width(), picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(picture.constScanLine(y));
        std::transform(row, row + picture.width(), &all[{0, y}],
                       [keepsColours](QRgb pixel) { return characterOf(pixel, keepsColours); });
    }
    return all;
}

/// Every change of colour falls on a multiple of this.
Count sideOfCell(const Grid<char> &pixels)
{
    Count side = std::gcd(pixels.width(), pixels.height());
    for (auto at = pixels.box().begin(); side > 1 && at != pixels.box().end(); ++at) {
        const Cell cell = *at;
        side =
            cell.x > 0 && pixels[cell] != pixels[cell - Cell{1, 0}] ? std::gcd(side, cell.x) : side;
        side =
            cell.y > 0 && pixels[cell] != pixels[cell - Cell{0, 1}] ? std::gcd(side, cell.y) : side;
    }
    return side;
}

QString textOf(const Grid<char> &pixels, Count side)
{
    QString text;
    for (Coordinate y = 0; y < pixels.height(); y += side) {
        for (Coordinate x = 0; x < pixels.width(); x += side) {
            text += QLatin1Char(pixels[{x, y}]);
        }
        text += u'\n';
    }
    return text;
}

/// A letter for each colour as `round` leaves it, and a dot for white. Nothing if there are more
/// colours than letters.
std::optional<Grid<char>> lettersOf(const QImage &picture, QRgb (*round)(QRgb))
{
    constexpr QRgb White = 0xffffffff;
    Grid<char> all(picture.width(), picture.height());
    QHash<QRgb, char> letters{{White, '.'}};
    std::pair latest(White, '.');
    for (const Cell cell : all.box()) {
        const QRgb pixel =
            reinterpret_cast<const QRgb *>(picture.constScanLine(int(cell.y)))[cell.x];
        if (const QRgb colour = qAlpha(pixel) < 128 ? White : round(pixel | 0xff000000);
            colour != latest.first) {
            latest = {colour, letters.value(colour, char('A' + letters.size() - 1))};
            letters.insert(colour, latest.second);
        }
        if (latest.second > 'Z') {
            return std::nullopt;
        }
        all[cell] = latest.second;
    }
    return all;
}

Input inColours(const QString &name, const QImage &picture)
{
    const auto nearestPlain = [](QRgb pixel) { return (pixel >> 7 & 0x01010101) * 0xff; };
    const auto exact =
        lettersOf(picture, [](QRgb pixel) { return qGray(pixel) > 245 ? ~QRgb{0} : pixel; });
    Grid<char> pixels = exact ? *exact : lettersOf(picture, nearestPlain).value_or(Grid<char>());
    const bool hasWhite = pixels.holds('.');
    const bool isPlain = !pixels.holds(hasWhite ? 'A' : 'B');
    const Count side = isPlain ? 1 : sideOfCell(pixels);
    // The first letter is that of the top left corner.
    Input input{.name = name, .text = textOf(pixels, side).replace(hasWhite ? u'.' : u'A', u'.')};
    input.origin =
        plural("Read a picture at %n pixels a cell.", "Read a picture at %n pixel a cell.", side)
        + u' '
        + (hasWhite
               ? phrase("White is empty, and each other colour has a letter.")
               : phrase("The colour at the top left is empty, and each other one has a letter."));
    if (!exact) {
        input.origin +=
            u' ' + phrase("It has over 26 colours, so each was taken for the nearest of eight.");
    }
    return input;
}

} // namespace

Result<Input> inputOf(const QString &name, const QImage &picture)
{
    if (const Failure failure = checkPixels(picture.size())) {
        return failure->in(name);
    }
    const QImage image = picture.convertToFormat(QImage::Format_ARGB32);
    Grid<char> pixels = charactersOf(image, true);
    // With no black or no white, a colour stands in for it.
    if (!pixels.holds('#') || !pixels.holds('.')) {
        pixels = charactersOf(image, false);
    }
    const Count side = pixels.holds('#') && pixels.holds('.') ? sideOfCell(pixels) : 1;
    Input input{.name = name,
                .text = textOf(pixels, side),
                .inColours = std::make_shared<Input>(inColours(name, image))};
    input.origin = plural("Read a picture at %n pixels a cell, with dark as '#'.",
                          "Read a picture at %n pixel a cell, with dark as '#'.", side);
    if (input.text.count(u'v') == 1 && input.text.count(u'r') == 1) {
        input.text.replace(u'v', u'S').replace(u'r', u'E');
        input.origin += u' ' + phrase("Green is the start, and red the goal.");
    } else if (pixels.holds('v') || pixels.holds('r') || pixels.holds('c')) {
        input.origin += u' ' + phrase("Green is 'v', red is 'r' and other colours are 'c'.");
    }
    return input;
}

Result<Input> readInputFile(const QString &name, const QString &path)
{
    auto bytes = readFile(path);
    if (!bytes) {
        return bytes.error();
    }
    QBuffer buffer(&*bytes);
    QImageReader reader(&buffer);
    // A text may begin with BM, as a bitmap does, but it has no zero byte.
    if (!bytes->left(64).contains('\0')
        || !QByteArrayList{"png", "bmp", "gif"}.contains(reader.format())) {
        const auto text = decodeText(*bytes);
        if (!text && QMimeDatabase().mimeTypeForData(*bytes).name().startsWith("image/")) {
            return Error{phrase("this kind of picture is not read; save it as PNG")}.in(
                sourceName(path));
        }
        return text ? Result(Input{name, *text}) : text.error().in(sourceName(path));
    }
    if (const Failure failure = checkPixels(reader.size())) {
        return failure->in(sourceName(path));
    }
    const QImage picture = reader.read();
    if (picture.isNull()) {
        return Error{phrase("the picture is damaged or cut short; save it again")}.in(
            sourceName(path));
    }
    return inputOf(name, picture);
}

} // namespace gridstep
