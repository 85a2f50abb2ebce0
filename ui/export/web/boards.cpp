#include "ui/export/web/boards.h"

#include "ui/export/web/sketch.h"
#include "ui/paint/overlays.h"
#include "ui/paint/shades.h"

namespace gridstep::web {
namespace {

QString viewBoxOf(QSizeF size)
{
    return "0 0 " + brief(size.width()) + u' ' + brief(size.height());
}

/// The same cells, with nothing on top of them.
Picture bareOf(const Picture &picture)
{
    return {.bounds = picture.bounds, .axes = picture.axes, .ground = picture.ground};
}

} // namespace

QString placeOf(const QRectF &inner, const QRectF &outer)
{
    const QRectF share = QTransform::fromScale(100 / outer.width(), 100 / outer.height())
                             .mapRect(inner.translated(-outer.topLeft()));
    return QString::asprintf("left:%.3f%%;top:%.3f%%;width:%.3f%%;height:%.3f%%", share.x(),
                             share.y(), share.width(), share.height());
}

Box choicesOf(const Question &question, const Picture &picture, const Viewport &view)
{
    const bool isRow = question.kind == Question::Kind::Rows;
    const bool isColumn = question.kind == Question::Kind::Columns;
    const Box cells = view.visible().intersected(picture.bounds);
    return cells.isEmpty() || !question.takesCells()
               ? Box()
               : Box{{isRow ? 0 : cells.low.x, isColumn ? 0 : cells.low.y},
                     {isRow ? 0 : cells.high.x, isColumn ? 0 : cells.high.y}};
}

Canvas Canvas::around(QSizeF cells, const Theme &theme)
{
    const QSize size = cells.scaled(900, 700, Qt::KeepAspectRatio).expandedTo({560, 200}).toSize();
    return {size, {&theme, std::round(size.width() / 32.0)}};
}

Viewport Canvas::viewOf(const Picture &all) const
{
    const QRectF area({}, size);
    return {area, camera ? Camera::showing(*camera, size) : fittedCamera(all, area, style),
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
    return m_markup.element(
        "svg",
        {{"viewBox", viewBoxOf({Side, Side})}, {"class", entry.role == Role::Ground ? "pale" : ""}},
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

Node Boards::shades(const Picture &picture, const Sitting &sitting)
{
    const auto [image, place] = shadesOf(picture, sitting.view, m_theme);
    m_pixels += Count{image.width()} * image.height();
    const Node canvas =
        m_markup.element("canvas",
                         {{"width", image.width()},
                          {"height", image.height()},
                          {"class", place.width() >= 2 * image.width() ? "crisp" : ""},
                          {"style", placeOf(place, sitting.view.area)}},
                         {m_films.image(sitting.lane, image)});
    return m_markup.element("div", {{"class", "shades"}}, {canvas});
}

Nodes Boards::overlays(const Picture &picture, const Sitting &sitting, Nodes *badges)
{
    const auto draw = [&](QPainter &painter) {
        drawOverlays(painter, picture, sitting.view, sitting.style, m_art,
                     {.progress = sitting.progress});
    };
    return sketch(m_markup, draw, badges);
}

/// A clear rectangle, which takes clicks.
Node Boards::target(const QRectF &cells, const Viewport &view, QJsonObject attributes)
{
    const QRectF rect = view.toScreen(cells);
    attributes["x"] = brief(rect.x());
    attributes["y"] = brief(rect.y());
    attributes["width"] = brief(rect.width());
    attributes["height"] = brief(rect.height());
    return m_markup.element("rect", attributes);
}

/// These are a layer of their own, so that they can stay when a click on one changes the step.
Node Boards::asides(const Picture &picture, const Sitting &sitting)
{
    Nodes nodes = sketch(m_markup, [&](QPainter &painter) {
        Overlays(painter, picture, sitting.view, sitting.style, m_art, 1).drawAsides();
    });
    for (const Miniature &board : picture.miniatures) {
        nodes.push_back(target(board.area, sitting.view,
                               {{"data-step", qint64(sitting.positionOf(board.step))}}));
    }
    return m_markup.element("g", {{"class", "asides"}}, m_markup.bundled("g", nodes));
}

Node Boards::picks(const Picture &picture, const Sitting &sitting)
{
    const Question &question = *sitting.question;
    const Viewport &view = sitting.view;
    const Box cells = view.visible().intersected(picture.bounds);
    const Box choices = choicesOf(question, picture, view);

    // The marks are drawn once, on the choice in the middle, and each choice moves them to itself.
    const Cell middle = choices.low + Cell{choices.width() / 2, choices.height() / 2};
    Nodes marks;
    for (const auto &[role, kind] :
         {std::pair(Role::Guess, "guess"), {Role::Wrong, "wrong"}, {Role::Missed, "missed"}}) {
        Picture bare = bareOf(picture);
        markPick(bare, question, middle, role);
        marks.push_back(m_markup.element("g", {{"class", kind}}, overlays(bare, sitting)));
    }
    const Box line =
        question.kind == Question::Kind::Rows ? cells.row(middle.y) : cells.column(middle.x);
    const bool isLine =
        question.kind == Question::Kind::Rows || question.kind == Question::Kind::Columns;
    marks.push_back(target(outlineOf(isLine ? line : Box::around(middle)), view));

    Nodes nodes;
    for (const Cell cell : choices) {
        const QPointF offset = view.flipped(centreOf(cell - middle)) * view.camera.scale;
        nodes.push_back(m_markup.element("g",
                                         {{"class", "pick"},
                                          {"role", "checkbox"},
                                          {"tabindex", -1},
                                          {"aria-label", nameOfPick(cell, question, picture.axes)},
                                          {"transform", translation(offset.x(), offset.y())}},
                                         marks));
    }
    return m_markup.element(
        "g", {{"data-down", qint64(view.yUp ? -choices.width() : choices.width())}}, nodes);
}

/// For each cell, the rays that bear on it and the words that explain them.
Node Boards::pointers(const Picture &picture, const Sitting &sitting)
{
    constexpr Count MostCells = 900;
    const Camera &camera = sitting.view.camera;
    const auto [known, isNew] =
        m_pointers.try_emplace({camera.scale, camera.centre.x(), camera.centre.y()});
    if (isNew) {
        const Box cells = sitting.view.visible().intersected(picture.bounds);
        Nodes nodes;
        for (const Cell cell : cells.area() <= MostCells ? cells : Box()) {
            Picture bare = bareOf(picture);
            bare.rays = picture.raysAt(cell);
            bare.focus = cell;
            nodes.push_back(m_markup.element("g", {{"data-about", picture.explain(cell) + u'.'}},
                                             {m_markup.element("g", {}, overlays(bare, sitting)),
                                              target(outlineOf(Box::around(cell)), sitting.view)}));
        }
        known->second = m_markup.element("g", {}, nodes);
    }
    return known->second;
}

Node Boards::board(Picture picture, const Sitting &sitting)
{
    const Viewport &view = sitting.view;
    const bool hasCells = picture.ground && !view.visible().intersected(picture.bounds).isEmpty();
    Nodes layers;
    Nodes clipped;
    Nodes drawing;
    if (hasCells && hasTiles(view.camera)) {
        clipped.push_back(tiles(picture, view));
    } else if (hasCells) {
        layers.push_back(shades(picture, sitting));
    }
    if (picture.ground) {
        const Node beside = asides(picture, sitting);
        picture.miniatures.clear();
        picture.captions.clear();
        Nodes badges;
        clipped.push_back(
            m_markup.element("g", {}, m_markup.bundled("g", overlays(picture, sitting, &badges))));
        if (hasCells && sitting.question != nullptr && sitting.question->takesCells()) {
            clipped.push_back(picks(picture, sitting));
        } else if (hasCells && picture.raysAt && picture.explain && hasTiles(view.camera)) {
            clipped.push_back(pointers(picture, sitting));
        }
        drawing = {m_markup.element("svg", {}, clipped), beside, m_markup.element("g", {}, badges)};
    }
    layers.push_back(m_markup.element("svg",
                                      {{"viewBox", viewBoxOf(view.area.size())},
                                       {"role", sitting.question != nullptr ? "group" : "img"},
                                       {"aria-label", phrase("Grid")}},
                                      drawing));
    return withRulers(layers, picture, view);
}

} // namespace gridstep::web
