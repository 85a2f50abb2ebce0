#include "core/own/drawing.h"

#include "core/own/canvas.h"
#include "core/own/kinds.h"
#include "core/own/own_board.h"
#include "core/own/text.h"

#include <QRegularExpression>

namespace gridstep::own {
namespace {

/// Of the tables that have values to write, one is drawn: the last to be written, unless it only
/// says yes and another says more.
void chooseTable(std::vector<Seen *> &drawn, const State &state)
{
    const auto rankOf = [&state](const Seen *seen) {
        const Object *map = seen->form == Form::Map ? state.objectOf(seen->value) : nullptr;
        if (seen->arrow || (map == nullptr && seen->form != Form::Table)) {
            return std::tuple(false, false, Count{0});
        }
        return seen->laid
                   ? std::tuple(true, !seen->laid->table.hasOnlyOnes() || !seen->isUsual,
                                seen->isUsual ? seen->laid->table.writtenAt() : state.step)
                   : std::tuple(true, !map->hasOnlyOnes || map->changedAt < 0, map->changedAt);
    };
    const auto best = std::ranges::max_element(drawn, {}, rankOf);
    if (best != drawn.end() && std::get<0>(rankOf(*best))) {
        (*best)->hasText = true;
    }
    std::erase_if(drawn,
                  [&](const Seen *seen) { return !seen->hasText && std::get<1>(rankOf(seen)); });
}

/// Colours go by the containers' numbers, which no call changes.
void giveRoles(std::vector<Seen> &all, const State &state, const Board &board,
               const QSet<QString> &flipped)
{
    std::vector<Seen *> drawn;
    for (Seen &seen : all) {
        if (seen.form > Form::Board && seen.isUsual != flipped.contains(seen.name)) {
            drawn.push_back(&seen);
        }
    }
    chooseTable(drawn, state);
    // The oldest gets the first colour, but a queue or a heap comes before a plain list.
    std::ranges::stable_sort(drawn, {}, [&state](const Seen *seen) {
        const Object *object = seen->form == Form::Frontier ? state.objectOf(seen->value) : nullptr;
        const bool isPlainList =
            object != nullptr && object->shape == Shape::List && !object->isHeap;
        return std::pair(isPlainList, seen->form == Form::Marker ? 0 : seen->value.bits);
    });
    std::array<int, 3> used{};
    for (Seen *seen : drawn) {
        if (seen->form == Form::Marker) {
            seen->role = used[0]++ == 0 ? Role::Current : Role::Point;
        } else if (seen->form >= Form::Frontier && board.listsColumns) {
            seen->role = Role::Piece;
        } else if (seen->form == Form::Frontier) {
            seen->role = std::array{Role::Frontier, Role::Path, hueOf(5)}[std::min(used[1]++, 2)];
        } else {
            seen->role = std::array{Role::Done, hueOf(2), hueOf(4), hueOf(6)}[used[2]++ % 4];
        }
    }
}

/// On a board with no edge, as much of it as the containers take, within reason.
Box boxFor(const State &state, const Board &board, const std::vector<const Seen *> &containers)
{
    constexpr Coordinate Farthest = 2048;
    if (!board.isEndless()) {
        return board.bounds.intersected(Box::around(board.bounds.low, limits::GridSide));
    }
    Coordinate reach = 0;
    for (const Seen *seen : containers) {
        forEachCell(state, board, *seen, [&reach](Cell cell, Item) {
            reach = std::max({reach, std::abs(cell.x), std::abs(cell.y)});
        });
    }
    return Box::around({}, std::min(reach, Farthest));
}

void mark(const Seen &seen, const Board &board, Picture &picture)
{
    if (!board.bounds.grown(1).contains(seen.cell)) {
        return;
    }
    if (seen.role == Role::Current && board.bounds.contains(seen.cell)) {
        picture.focus = seen.cell;
    }
    const auto same = std::ranges::find(picture.tags, seen.cell, &Tag::cell);
    if (same == picture.tags.end()) {
        picture.tags.push_back({seen.cell, seen.name});
    } else {
        same->others << seen.name;
    }
}

/// A list that is named for a way gets arrows along it, if each cell is near the last.
void drawWay(const State &state, const Seen &seen, const Board &board, Picture &picture)
{
    static const QRegularExpression way("path|way|route|trail|tour",
                                        QRegularExpression::CaseInsensitiveOption);
    if (!board.isCalm || seen.form != Form::Frontier || !seen.name.contains(way)) {
        return;
    }
    Ray ray{.role = Role::Point, .isChain = true};
    bool isJoined = true;
    forEachCell(state, board, seen, [&](Cell cell, Item) {
        isJoined =
            isJoined && (ray.cells.empty() || Box::around(ray.cells.back(), 2).contains(cell));
        ray.cells.push_back(cell);
    });
    if (isJoined && ray.cells.size() > 1) {
        picture.rays.push_back(ray);
    }
}

/// The cells of a container that an index or a key stands for.
std::vector<Cell> cellsAt(const State &state, const Seen &seen, Datum container, Datum key)
{
    const auto wrapped = [](Count index, Count length) {
        return index < 0 ? index + length : index;
    };
    std::vector<Cell> cells;
    if (const auto &laid = seen.laid; laid && container == seen.value && key.isPair()) {
        const Box &box = laid->table.box();
        cells = {{wrapped(key.second(), box.width()), wrapped(key.first(), box.height())}};
    } else if (laid && key.isNumber()) {
        cells = laid->table.cellsOf(container, wrapped(key.number(), lengthOf(state, container)));
    } else if (!laid && container == seen.value && seen.form != Form::Marker
               && seen.form != Form::Columns) {
        const auto cell = seen.way.cellOf(state, key);
        return cell ? std::vector{*cell} : cells;
    }
    for (Cell &cell : cells) {
        cell = seen.laid ? seen.laid->onBoard(cell) : cell;
    }
    return cells;
}

/// Outlines what the step has read, and lights what it has written.
void showUse(const Snapshot &now, const Seen &seen, const Board &board, Frame &frame)
{
    Picture &picture = frame.picture;
    for (const Read &read :
         now.reads.size() <= Snapshot::MostReads ? now.reads : std::vector<Read>()) {
        const bool isPlace = seen.form != Form::Frontier || read.head.record() == Record::Seek;
        for (const Cell cell :
             isPlace ? cellsAt(now.state, seen, read.container, read.key) : std::vector<Cell>()) {
            if (board.bounds.contains(cell) && std::ranges::count(picture.outlines, cell) == 0) {
                picture.outlines.push_back(cell);
            }
        }
    }
    // A kind of cell shows by its colour that it was written.
    for (const Effect &effect : seen.holdsKinds || (board.isCalm && seen.arrow) || now.changesMany()
                                    ? std::vector<Effect>()
                                    : now.effects) {
        const bool isItem = effect.head.record() == Record::Splice && effect.goneCount == 1
                            && effect.comeCount == 1 && seen.laid;
        if (!isItem && effect.head.record() != Record::Put) {
            continue;
        }
        const Datum key = isItem ? Datum{Word(effect.at * 4)} : effect.key;
        for (const Cell cell : cellsAt(now.state, seen, effect.head.object(), key)) {
            if (board.bounds.contains(cell)) {
                picture.spots.push_back({cell, Role::Current});
            }
        }
    }
}

/// Whether a change is to this container, to one of its rows, or gives it a name.
bool touches(const Effect &effect, const Seen &seen, const State &state)
{
    if (effect.head.record() == Record::Set || effect.head.record() == Record::Print) {
        return effect.come.front() == seen.value;
    }
    return (seen.laid && !seen.laid->table.cellsOf(effect.head.object(), 0).empty())
           || (effect.head.object() == seen.value
               && state.objectOf(seen.value)->shape != Shape::Instance);
}

LegendEntry legendOf(const Seen &seen, const Board &board, bool hasShaded)
{
    if (board.isCalm && (seen.arrow || !hasShaded)) {
        return {Role::None, seen.arrow ? phrase("a colour for each tree of %1", seen.name)
                                       : phrase("numbers: %1", seen.name)};
    }
    if (seen.arrow) {
        return {seen.role, phrase("arrows: %1", seen.name)};
    }
    if (seen.laid && seen.laid->shift == Cell{-1, -1}) {
        return {seen.role, phrase("%1, from [1][1] at the top left", seen.name)};
    }
    return {seen.role,
            seen.laid || seen.hasText || board.isCalm ? seen.name : phrase("in %1", seen.name)};
}

/// What the picture holds, in words, for `trace --drawn`.
QJsonObject reportOf(const State &state, const std::vector<Seen> &all, const Board &board,
                     const Box &box, Picture picture)
{
    const Canvas canvas(state, board, box, picture);
    const auto placeOf = [&](Cell cell) {
        return QJsonArray{qint64(picture.axes.yUp ? box.high.y - cell.y : cell.y - box.low.y),
                          qint64(cell.x - box.low.x)};
    };
    QJsonObject drawn;
    QString name = board.name;
    for (const Seen &seen : all) {
        name = name.isEmpty() && seen.laid && !seen.isUsual ? seen.name : name;
        QJsonArray cells;
        QSet<Count> listed;
        if (seen.role != Role::None && seen.form == Form::Marker
            && board.bounds.grown(1).contains(seen.cell)) {
            cells.append(placeOf(seen.cell));
        } else if (seen.role != Role::None && seen.form != Form::Marker) {
            forEachCell(state, board, seen, [&](Cell cell, Item item) {
                if (const Saying saying = canvas.sayingOf(seen, cell, item);
                    saying.isShaded || saying.hasText) {
                    const Count before = listed.size();
                    listed << box.indexOf(cell);
                    if (listed.size() > before || seen.form == Form::Frontier) {
                        cells.append(saying.hasText ? placeOf(cell) + item.text(state)
                                                    : placeOf(cell));
                    }
                }
            });
        } else {
            continue;
        }
        const std::array forms{"", "", "table", "table", "cells", "frontier", "cells", "marker"};
        drawn[seen.name] = QJsonObject{{"as", forms[int(seen.form)]}, {"cells", cells}};
    }
    return {{"drawn", drawn},
            {"board", QJsonObject{{"name", name.isEmpty() ? "input" : name},
                                  {"rows", qint64(box.height())},
                                  {"columns", qint64(box.width())}}}};
}

} // namespace

bool Drawn::hasContainer() const
{
    return std::ranges::any_of(all, [](const Seen &seen) {
        return (seen.role != Role::None && seen.form != Form::Marker)
               || (seen.holdsKinds && seen.laid && seen.laid->table.writtenAt() >= 0);
    });
}

Structure listOf(std::vector<Seen> all, const Snapshot &now)
{
    const QJsonObject changes = changesAt(now);
    // First come those that are drawn, then plain values, then the containers that are not drawn.
    std::ranges::stable_sort(all, {}, [](const Seen &seen) {
        return seen.form > Form::Board && seen.isUsual ? -int(seen.form)
                                                       : int(seen.value.isObject());
    });
    Structure list{.title = phrase("Variables"), .columns = 1, .isOfVariables = true};
    for (const Seen &seen : all) {
        const auto isTouched = [&](const Effect &effect) {
            return touches(effect, seen, now.state);
        };
        const auto isSet = [&changes](const QString &name) { return changes.contains(name); };
        list.chips.push_back({.text = seen.name,
                              .role = seen.role,
                              .detail = seen.text,
                              .isRinged = seen.value.isObject() && seen.form != Form::Marker
                                              ? std::ranges::any_of(now.effects, isTouched)
                                              : std::ranges::any_of(seen.name.split(", "), isSet),
                              .variable = seen.form > Form::Board ? seen.name : QString()});
    }
    return list;
}

Drawn drawStep(const Snapshot &now, const Board &given, const QString &input,
               const QSet<QString> &flipped, Frame &frame)
{
    const auto kept = std::make_shared<const State>(now.state);
    const State &state = *kept;
    const std::vector<Named> variables = variablesAt(now);
    const Board board =
        now.finding ? drawOwnBoard(state, variables, now.finding, input, given.isCalm, frame)
                    : given;
    const Reading reading(state, variables, board);
    std::vector<Seen> all = formsOf(state, variables, reading, board);
    std::erase_if(all, [&given](const Seen &seen) {
        return given.hidden.contains(seen.name.section(u',', 0, 0))
               || (seen.form == Form::Marker && given.stale.contains(seen.name.section(u',', 0, 0)))
               || (seen.form == Form::Frontier && given.idle.contains(seen.name));
    });
    if (board.bounds.isEmpty()) {
        return {kept, board, all};
    }
    drawKinds(kept, all, board, frame);
    giveRoles(all, state, board, flipped);

    std::vector<const Seen *> containers;
    for (const Seen &seen : all) {
        if (seen.role != Role::None && seen.form == Form::Marker) {
            mark(seen, board, frame.picture);
        } else if (seen.role != Role::None) {
            containers.push_back(&seen);
        }
        if (seen.form != Form::Text) {
            showUse(now, seen, board, frame);
        }
    }
    std::erase_if(frame.picture.outlines, [&, &tags = frame.picture.tags](Cell cell) {
        return board.isCalm && (tags.empty() || std::ranges::count(tags, cell, &Tag::cell) > 0);
    });
    // Of two that shade a cell, a frontier shows over a set, and a set over a table. Otherwise the
    // smaller does, which could be hidden whole.
    std::ranges::sort(containers, {}, [&state](const Seen *seen) {
        return std::tuple(std::max(seen->form, Form::Map),
                          seen->laid ? -Count{INT_MAX} : -state.objectOf(seen->value)->size,
                          -seen->value.bits);
    });
    const Box box = boxFor(state, board, containers);
    frame.drawn = [kept, all, board, box, bare = frame.picture] {
        return reportOf(*kept, all, board, box, bare);
    };
    Canvas canvas(state, board, box, frame.picture);
    for (const Seen *seen : containers) {
        drawWay(state, *seen, board, frame.picture);
        if (canvas.paint(*seen)) {
            frame.legend.insert(frame.legend.begin(), legendOf(*seen, board, canvas.hasShaded()));
        }
    }
    canvas.finish();
    if (!frame.picture.spots.empty()) {
        frame.legend.push_back({Role::Current, phrase("written")});
    }
    if (!frame.picture.outlines.empty()) {
        frame.legend.push_back({Role::None, phrase("dashed: read")});
    }

    const QStringList rows =
        board.name.isEmpty() ? QStringList() : reading.labels(Qt::Vertical, variables);
    const QStringList columns = rows.isEmpty() ? rows : reading.labels(Qt::Horizontal, variables);
    if (!columns.isEmpty()) {
        frame.picture.axes.label = [rows, columns](Qt::Orientation side, Coordinate at) {
            return (QString::number(at) + u' ' + (side == Qt::Vertical ? rows : columns).value(at))
                .trimmed();
        };
    }
    return {kept, board, all};
}

} // namespace gridstep::own
