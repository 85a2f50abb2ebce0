#include "core/kit/lesson.h"
#include "core/kit/grid_reader.h"

namespace gridstep {
namespace {

template <class T>
const T *withId(const std::vector<T> &items, const QString &id)
{
    const auto found =
        std::find_if(items.begin(), items.end(), [&id](const T &item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

/// A byte that did not decode matters only in a cell, or on the line that is refused.
Failure inUsersTerms(const Failure &failure, const Input &input)
{
    const auto stray =
        std::ranges::find(input.symbols, char32_t{QChar::ReplacementCharacter}, &Symbol::character);
    const QString cause = phrase("a character here is not UTF-8; save the file as UTF-8");
    if (stray != input.symbols.end() && !input.isJson) {
        return stray->errorAt(0, cause);
    }
    if (!failure || failure->line == 0) {
        return stray != input.symbols.end() ? Error{cause} : failure;
    }
    if (input.isJson) {
        return Error{phrase("row %1: %2", failure->line,
                            stray != input.symbols.end() ? cause : failure->cause)};
    }
    const auto lines = splitLines(input.text);
    const qsizetype column =
        lines && failure->line <= std::ssize(*lines)
            ? (*lines)[failure->line - 1].text.indexOf(QChar::ReplacementCharacter)
            : -1;
    return column >= 0 ? Error{cause, failure->line, column + 1} : failure;
}

} // namespace

std::vector<const Option *> Lesson::allOptions() const
{
    std::vector<const Option *> all;
    for (const Action &action : actions) {
        all.push_back(&action.request);
        if (action.isRandom) {
            all.push_back(&Seed);
        }
    }
    for (const Option &each : options) {
        all.push_back(&each);
    }
    return all;
}

std::vector<Brush> Lesson::allBrushes() const
{
    std::vector<Brush> all;
    for (const Tile &tile : tiles != nullptr ? tiles->tiles : std::span<const Tile>()) {
        if (*tile.brush.id != '\0') {
            all.push_back(tile.brush);
        }
    }
    all.insert(all.end(), brushes.begin(), brushes.end());
    return all;
}

std::vector<LegendEntry> Lesson::wholeLegend() const
{
    std::vector<LegendEntry> all;
    for (const Tile &tile : tiles != nullptr ? tiles->tiles : std::span<const Tile>()) {
        all.push_back({tile.role, tile.legend, tile.art});
    }
    all.insert(all.end(), legend.begin(), legend.end());
    return all;
}

bool Lesson::readsAlike(const Input &input, const Options &given) const
{
    return std::ranges::all_of(options, [&](const Option &each) {
        return (each.placement != Placement::Reading && !input.alsoRead.contains(each.id))
               || input.given.text(each.id) == given.text(each.id);
    });
}

Failure Lesson::readInto(Input &input, const Options &given) const
{
    if (input.inColours && tiles != nullptr && tiles->takesAnything) {
        input = Input(*input.inColours);
    }
    input = {.name = input.name,
             .text = input.text,
             .given = given,
             .storedIn = input.storedIn,
             .origin = input.origin,
             .inColours = input.inColours};
    if (!input.origin.isEmpty()) {
        input.notices << input.origin;
    }
    const auto reader = readsInput() ? read : decltype(read)(readOptions);
    Failure failure = reader != nullptr ? reader(input) : readTiles(input, *tiles);
    if (input.isOfOldScene()) {
        input.doubts.clear();
        return failure;
    }
    return inUsersTerms(failure, input);
}

bool Lesson::owns(const QString &text) const
{
    if (recognises != nullptr) {
        return recognises(text);
    }
    Input input{.text = text};
    return tiles != nullptr && text.contains(tiles->tiles[1].characters[0])
           && !readTiles(input, *tiles);
}

bool Lesson::hasActionIn(const Scene &scene) const
{
    return std::ranges::any_of(
        actions, [&scene](const Action &action) { return scene.options.has(action.request.id); });
}

bool Lesson::hasSlowActionIn(const Scene &scene) const
{
    const TileGrid *grid = scene.input ? gridOf(*scene.input) : nullptr;
    Count cells = grid != nullptr ? grid->cells.box().area() : 0;
    for (const Action &action : actions) {
        const auto size = action.request.kind == OptionKind::Size
                              ? normalise(action.request, scene.options.text(action.request.id))
                              : Error{};
        if (GridSize asked; size && !size->isEmpty()) {
            decode(action.request, *size, asked);
            cells = std::max(cells, asked.rows * asked.columns);
        }
    }
    return cells > limits::QuickCells && hasActionIn(scene);
}

const Option *Lesson::option(const QString &wanted) const
{
    for (const Option *each : allOptions()) {
        if (wanted == each->id) {
            return each;
        }
    }
    return nullptr;
}

const Method *Lesson::method(const QString &wanted) const
{
    return withId(methods, wanted);
}

const Example *Lesson::example(const QString &wanted) const
{
    return withId(examples, wanted);
}

Scene Lesson::sceneOf(const Example &example) const
{
    Scene scene{.lesson = id, .options = example.options};
    if (!example.text.isEmpty()) {
        scene.input = Input{example.label, example.text};
    }
    if (!example.method.isEmpty()) {
        scene.methods = {example.method};
    }
    return scene;
}

Scene Lesson::withInput(Scene scene, std::optional<Input> input) const
{
    scene.input = std::move(input);
    scene.visits.reset();
    for (const Option *each : allOptions()) {
        if (each->tiedToInput) {
            scene.options.remove(each->id);
        }
    }
    return scene;
}

} // namespace gridstep
