#include "core/lessons/islands/sea.h"

#include "core/lessons/islands/survey.h"
#include "core/text/direction_names.h"

namespace gridstep::islands {

Failure Sea::check(Setup &setup)
{
    const Box box = gridOf(*setup.scene.input)->cells.box();
    if (const Cell at = setup.options[Bucket]; !box.contains(at)) {
        return Error{phrase("at: %1 is off the grid, whose rows are 0 to %2 and columns 0 to %3",
                            pairText(at.y, at.x), box.high.y, box.high.x)};
    }
    return std::nullopt;
}

Sea::Sea(Setup setup) : GridProblem(std::move(setup), {.rowFirst = true})
{
    for (const Direction way : order) {
        m_ways.push_back(offsetOf(way, false));
    }
    if (hasDiagonals) {
        m_ways.insert(m_ways.end(), {{1, -1}, {-1, -1}, {-1, 1}, {1, 1}});
    }
    if (bucket) {
        m_setup.answerName = phrase("cells filled");
    }
    const QString rule = hasDiagonals
                             ? phrase("Like cells that share a side or a corner belong together.")
                             : phrase("Like cells that share a side belong together.");
    m_setup.question = bucket ? phrase("How many cells does the bucket fill from %1? %2",
                                       axes().nameOf(*bucket), rule)
                              : phrase("How many islands are there? %1", rule);
}

QString Sea::waysInWords() const
{
    return namesOf(order) + (hasDiagonals ? ", diagonals" : "");
}

QString Sea::whyUnlike(Cell next) const
{
    const QString name = axes().nameOf(next);
    if (!box().contains(next)) {
        return phrase("%1 is off the grid.", name);
    }
    if (!isLand(next)) {
        return phrase("%1 is water.", name);
    }
    return bucket && !isLand(*bucket) ? phrase("%1 is land, and the bucket is filling water.", name)
                                      : phrase("%1 is another kind of land.", name);
}

Outcome Sea::outcomeOf(std::vector<Count> sizes, Recorder &record) const
{
    const auto patch = bucket ? std::optional(sizes.front()) : std::nullopt;
    Outcome outcome;
    if (record.wasCutShort()) {
        outcome.picture = board();
        outcome.picture->ground =
            surveyAside(*this, bucket, record).groundOver(outcome.picture->ground);
    }
    if (patch) {
        sizes = surveyAside(*this, std::nullopt, record).sizes;
        outcome.details << plural("The patch at %1 has %n cells.", "The patch at %1 has %n cell.",
                                  *patch, axes().nameOf(*bucket));
        outcome.asked = QString::number(*patch);
    }
    outcome.answer = QString::number(sizes.size());
    outcome.fields = [all = std::make_shared<const std::vector<Count>>(std::move(sizes))] {
        std::vector<Count> sorted = *all;
        std::ranges::sort(sorted, std::greater());
        return QJsonObject{{"sizes", toJson(sorted)}};
    };
    return patch ? std::move(outcome).with("area", qint64(*patch)) : outcome;
}

void Sea::show(const Moment &now, Frame &frame) const
{
    frame.tally = bucket ? Variable{phrase("filled"), grouped(now[Area])}
                         : Variable{plural("islands", "island", now[Found]), grouped(now[Found])};
    if (bucket) {
        frame.picture.bands.push_back({Box::around(*bucket), Role::Ground});
        return;
    }
    frame.picture.text = [numberOf = now[Numbers], usual = frame.picture.text](Cell cell,
                                                                               bool roomy) {
        if (numberOf(cell) > 0) {
            return CellText{QString::number(numberOf(cell))};
        }
        return usual ? usual(cell, roomy) : CellText{};
    };
}

QString Sea::summary(const Moment &now) const
{
    return bucket ? plural("The patch at %1 is full: it has %n cells.",
                           "The patch at %1 is full: it has %n cell.", now[Area], now.name(*bucket))
                  : plural("Every cell has been looked at: there are %n islands.",
                           "Every cell has been looked at: there is %n island.", now[Found]);
}

bool Sea::isMixed() const
{
    const std::vector<std::uint8_t> &all = cells().values();
    const auto first = std::ranges::find_if(all, std::identity());
    return std::any_of(first, all.end(),
                       [first](std::uint8_t kind) { return kind != 0 && kind != *first; });
}

Picture Sea::board() const
{
    Picture picture = GridProblem::board();
    // Where there is more than one kind of land, each shows its character.
    const bool showsKinds = isMixed();
    const auto characterAt = [this](Cell cell) {
        const std::vector<Symbol> &symbols = scene().input->symbols;
        const auto symbol = std::ranges::find(symbols, cells()[cell], &Symbol::meaning);
        return symbol == symbols.end() || symbol->character == Symbol::Number
                   ? QString(Tiles.tiles[cells()[cell]].characters[0])
                   : symbol->text();
    };
    if (showsKinds) {
        picture.text = [=, this](Cell cell, bool) {
            return CellText{isLand(cell) ? characterAt(cell) : QString()};
        };
    }
    picture.explain = [=, this](Cell cell) {
        if (!isLand(cell)) {
            return phrase("%1: water", axes().nameOf(cell));
        }
        return showsKinds ? phrase("%1: land '%2'", axes().nameOf(cell), characterAt(cell))
                          : phrase("%1: land", axes().nameOf(cell));
    };
    return picture;
}

std::optional<Scene> Sea::edit(const Stroke &stroke) const
{
    const Cell cell = stroke.cells.back();
    if (stroke.brush != Bucket.id || !box().contains(cell)) {
        return GridProblem::edit(stroke);
    }
    Scene edited = scene();
    edited.options.set(Bucket.id, cell == bucket ? QString() : encode(Bucket, cell));
    return edited;
}

} // namespace gridstep::islands
