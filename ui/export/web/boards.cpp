#include "ui/export/web/boards.h"

#include "ui/export/web/sketch.h"
#include "ui/paint/rulers.h"
#include "ui/paint/shades.h"

#include <QPainter>

namespace gridstep::web {
namespace {

QJsonObject attributesOf(const QRectF &rect)
{
    return {{"x", brief(rect.x())},
            {"y", brief(rect.y())},
            {"width", brief(rect.width())},
            {"height", brief(rect.height())}};
}

QString viewBoxOf(const QRectF &rect)
{
    return QStringList{brief(rect.x()), brief(rect.y()), brief(rect.width()), brief(rect.height())}
        .join(u' ');
}

/// The style that puts one rectangle in its place in another, whatever their size on the screen.
QString placeOf(const QRectF &inner, const QRectF &outer)
{
    const QRectF share = QTransform::fromScale(100 / outer.width(), 100 / outer.height())
                             .mapRect(inner.translated(-outer.topLeft()));
    return QString::asprintf("left:%.3f%%;top:%.3f%%;width:%.3f%%;height:%.3f%%", share.x(),
                             share.y(), share.width(), share.height());
}

} // namespace

Canvas Canvas::around(QSizeF cells, const Theme &theme)
{
    const QSizeF area = cells.scaled(900, 700, Qt::KeepAspectRatio).expandedTo({560, 200});
    const Style style{&theme, std::round(area.width() / 32)};
    const QRectF any({}, area);
    return {(area + area - insideRulers(any, style).size()).toSize(), style};
}

Viewport Canvas::viewOf(const Picture &all) const
{
    const QRectF area = insideRulers({{}, size}, style);
    return {area, camera ? Camera::showing(*camera, area.size()) : fittedCamera(all, area, style),
            all.axes.yUp};
}

Node Boards::face(const Face &face, double side)
{
    QHash<Face, Node> &known = m_faces[side];
    if (const auto found = known.constFind(face); found != known.cend()) {
        return *found;
    }
    return known[face] =
               m_markup.element("g", {}, sketch(m_markup, [&](QPainter &painter) {
                                    drawFace(painter, {0, 0, side, side}, face, m_theme, m_art);
                                }));
}

Node Boards::swatch(const LegendEntry &entry)
{
    constexpr double Side = 24;
    return m_markup.element("svg", {{"viewBox", viewBoxOf({0, 0, Side, Side})}},
                            {face({entry.role, {}, entry.art}, Side)});
}

Node Boards::tiles(const Picture &picture, const Viewport &view)
{
    const Count across = view.visible().intersected(picture.bounds).width();
    Nodes rows;
    Nodes row;
    forEachFace(picture, view, [&](const Face &shown, const QRectF &rect) {
        const std::pair key(rect.left(), face(shown, view.camera.scale));
        if (!m_placed.contains(key)) {
            m_placed[key] =
                m_markup.element("g", {{"transform", translation(rect.left(), 0)}}, {key.second});
        }
        row.push_back(m_placed[key]);
        if (std::ssize(row) == across) {
            rows.push_back(m_markup.element("g", {{"transform", translation(0, rect.top())}}, row));
            row.clear();
        }
        ++m_cells;
    });
    return m_markup.element("g", {}, rows);
}

Node Boards::shades(const Picture &picture, const Viewport &view, QSizeF whole)
{
    // The pixels go in square blocks, so that a step stores only the blocks that it changes.
    constexpr int Block = 24;
    const auto [image, place] = shadesOf(picture, view, m_theme);
    Nodes blocks;
    QRgb colour = image.pixel(0, 0);
    QChar letter = m_markup.letterFor(colour);
    for (const Cell block :
         Box::ofSize((image.width() + Block - 1) / Block, (image.height() + Block - 1) / Block)) {
        QString letters;
        const Box pixels{block * Block, block * Block + Cell{Block - 1, Block - 1}};
        for (const Cell pixel : pixels.intersected(Box::ofSize(image.width(), image.height()))) {
            if (const QRgb next =
                    reinterpret_cast<const QRgb *>(image.constScanLine(int(pixel.y)))[pixel.x];
                next != colour) {
                colour = next;
                letter = m_markup.letterFor(colour);
            }
            letters += letter;
        }
        m_pixels += letters.size();
        blocks.push_back(m_markup.text(letters));
    }
    const Node canvas =
        m_markup.element("canvas",
                         {{"width", image.width()},
                          {"height", image.height()},
                          {"data-block", Block},
                          {"class", place.width() >= 2 * image.width() ? "crisp" : ""},
                          {"style", placeOf(place, view.area)}},
                         blocks);
    return m_markup.element(
        "div", {{"class", "shades"}, {"style", placeOf(view.area, {{}, whole})}}, {canvas});
}

Node Boards::picks(const Picture &picture, const Viewport &view, const Style &style,
                   const Question &question)
{
    const bool isRow = question.kind == Question::Kind::Rows;
    const bool isColumn = question.kind == Question::Kind::Columns;
    const Box cells = view.visible().intersected(picture.bounds);
    const Box choices{{isRow ? 0 : cells.low.x, isColumn ? 0 : cells.low.y},
                      {isRow ? 0 : cells.high.x, isColumn ? 0 : cells.high.y}};

    // The marks are drawn once, on the choice in the middle, and each choice moves them to itself.
    const Cell middle = choices.low + Cell{choices.width() / 2, choices.height() / 2};
    const Box covered = isRow ? cells.row(middle.y) : Box::around(middle);
    Nodes marks;
    for (const auto &[role, kind] :
         {std::pair(Role::Guess, "guess"), {Role::Wrong, "wrong"}, {Role::Missed, "missed"}}) {
        Picture bare{.bounds = picture.bounds, .axes = picture.axes, .ground = picture.ground};
        markPick(bare, question, middle, role);
        marks.push_back(
            m_markup.element("g", {{"class", kind}}, sketch(m_markup, [&](QPainter &painter) {
                                 drawOverlays(painter, bare, view, style, m_art);
                             })));
    }
    marks.push_back(m_markup.element("rect", attributesOf(view.toScreen(outlineOf(
                                                 isColumn ? cells.column(middle.x) : covered)))));

    Nodes nodes;
    for (const Cell cell : choices) {
        const QPointF offset = view.flipped(centreOf(cell - middle)) * view.camera.scale;
        const bool isRight = std::ranges::count(question.cells, cell) > 0;
        nodes.push_back(m_markup.element(
            "g",
            {{"class", "pick"},
             {"role", "checkbox"},
             {"tabindex", -1},
             {"aria-label", nameOfPick(cell, question, picture.axes)},
             {"data-wrong", isRight ? QString() : correction(Said, cell, question, picture.axes)},
             {"transform", translation(offset.x(), offset.y())}},
            marks));
    }
    return m_markup.element(
        "g", {{"data-down", qint64(view.yUp ? -choices.width() : choices.width())}}, nodes);
}

Node Boards::board(const Picture &picture, const Viewport &view, const Canvas &canvas,
                   const Question *question)
{
    Nodes layers;
    Nodes drawing;
    if (picture.ground
        && !view.visible().intersected(picture.bounds.united(picture.extent)).isEmpty()) {
        const auto clippedTo = [this](const QRectF &rect, const Nodes &nodes) {
            QJsonObject attributes = attributesOf(rect);
            attributes["viewBox"] = viewBoxOf(rect);
            return m_markup.element("svg", attributes, nodes);
        };
        const bool hasCells = !view.visible().intersected(picture.bounds).isEmpty();
        if (hasCells && hasTiles(view.camera)) {
            drawing.push_back(clippedTo(view.area, {tiles(picture, view)}));
        } else if (hasCells) {
            layers.push_back(shades(picture, view, canvas.size));
        }
        drawing.push_back(clippedTo(view.area.adjusted(-3, -3, 3, 3),
                                    m_markup.bundled("g", sketch(m_markup, [&](QPainter &painter) {
                                                         drawOverlays(painter, picture, view,
                                                                      canvas.style, m_art);
                                                     }))));
        drawing.push_back(m_markup.element("g", {}, sketch(m_markup, [&](QPainter &painter) {
                                               drawRulers(painter, picture, view, canvas.style);
                                           })));
        if (hasCells && question != nullptr && question->takesCells()) {
            drawing.push_back(
                clippedTo(view.area, {picks(picture, view, canvas.style, *question)}));
        }
    }
    layers.push_back(m_markup.element("svg",
                                      {{"viewBox", viewBoxOf({{}, canvas.size})},
                                       {"role", question != nullptr ? "group" : "img"},
                                       {"aria-label", phrase("Grid")}},
                                      drawing));
    return m_markup.element("div", {{"class", "room"}},
                            {m_markup.element("div", {{"class", "board"}}, layers)});
}

} // namespace gridstep::web
