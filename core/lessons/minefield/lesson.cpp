#include "core/lessons/minefield/lesson.h"

#include "core/lessons/minefield/field_puzzle.h"

namespace gridstep::minefield {
namespace {

std::vector<Option> options()
{
    return {
        {.id = "limit",
         .label = phrase("Limit"),
         .help = phrase("the largest digit sum that is safe"),
         .shape = "N",
         .fallback = "23",
         .least = -1'000'000'000,
         .most = 1'000'000'000},
        {.id = "axis",
         .label = phrase("Axis"),
         .help = phrase("keep x and y between -N and N"),
         .shape = "N",
         .least = 0},
        {.id = "rulers",
         .label = phrase("Rulers"),
         .help = phrase("world coordinates or array indices"),
         .kind = OptionKind::Choice,
         .fallback = "world",
         .choices = {{"world", phrase("World")}, {"array", phrase("Array indices")}},
         .onlyChangesView = true},
        {.id = "start",
         .label = phrase("Start"),
         .help = phrase("where the walker begins"),
         .kind = OptionKind::Pair,
         .shape = "X,Y",
         .fallback = "0,0",
         .placement = Placement::More},
        {.id = "box",
         .label = phrase("Box"),
         .help = phrase("keep inside this box, ends included"),
         .kind = OptionKind::Box,
         .shape = "X0,Y0,X1,Y1",
         .placement = Placement::More},
        {.id = "cell",
         .label = phrase("Ask about"),
         .help = phrase("say whether this cell is a mine, cut off or reachable"),
         .kind = OptionKind::BigPair,
         .shape = "X,Y",
         .placement = Placement::More,
         .onlyChangesView = true},
        {.id = "labels",
         .label = phrase("Labels"),
         .help = phrase("what is written in the cells"),
         .kind = OptionKind::Choice,
         .fallback = "sums",
         .choices = {{"sums", phrase("Digit sums")}, {"none", phrase("None")}},
         .placement = Placement::More,
         .onlyChangesView = true},
        {.id = "plot",
         .label = phrase("Area plot"),
         .help = phrase("show the plot of area against limit in the window"),
         .kind = OptionKind::Flag,
         .placement = Placement::More,
         .onlyChangesView = true},
    };
}

std::vector<Example> examples()
{
    return {
        {.id = "diamond", .label = phrase("Small diamond"), .options = {{"limit", "6"}}},
        {.id = "tiny", .label = phrase("Tiny"), .options = {{"limit", "2"}}},
        {.id = "islands", .label = phrase("Islands"), .options = {{"limit", "3"}, {"axis", "12"}}},
        {.id = "array",
         .label = phrase("In an array"),
         .options = {{"limit", "6"}, {"axis", "5"}, {"rulers", "array"}}},
        {.id = "breakout", .label = phrase("Through the wall"), .options = {{"limit", "9"}}},
        {.id = "full",
         .label = phrase("The real one"),
         .options = {{"limit", "23"}},
         .shortcut = phrase("Limit 23")},
        {.id = "far",
         .label = phrase("Far from home"),
         .options = {{"limit", "25"}, {"start", "1000,1000"}}},
        {.id = "hundred",
         .label = phrase("Limit 100"),
         .options = {{"limit", "100"}},
         .method = "formula"},
    };
}

Result<PuzzlePtr> read(Setup setup)
{
    const Options &options = setup.options;
    const auto start = options.numbers("start");
    Rules rules{.limit = options.integer("limit"), .start = {start[0], start[1]}};
    if (options.has("axis")) {
        rules.edge = Box::around({}, options.integer("axis"));
    }
    if (const auto corners = options.numbers("box"); !corners.empty()) {
        const Box box =
            Box::around({corners[0], corners[1]}).united(Box::around({corners[2], corners[3]}));
        rules.edge = box.intersected(rules.edge.value_or(box));
    }
    if (rules.edge && !rules.edge->contains(rules.start)) {
        return Error{
            phrase("the start %1 is outside the axis or box; move the start, or widen the edge",
                   pairText(start[0], start[1]))};
    }

    setup.summary = phrase("Limit %1, from %2", rules.limit, pairText(start[0], start[1]));
    const bool isFormula = methodOf<MethodId>(setup) == MethodId::Formula;
    return isFormula ? formulaPuzzle(std::move(setup), rules)
                     : searchPuzzle(std::move(setup), rules);
}

QString fastest(const Options &options)
{
    return options.text("start") == "0,0" && !options.has("axis") && !options.has("box")
               ? "formula"
               : "bitwise";
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "minefield",
        .title = phrase("Minefield"),
        .question = phrase("How many cells can a walker reach, if those whose digits add up to "
                           "more than the limit are mines?"),
        .answerName = phrase("cells reached"),
        .options = options(),
        .methods = methods(),
        .examples = examples(),
        .brushes = {{"look", phrase("Look"), {}},
                    {"start", phrase("Move start"), phrase("Click where the walker begins")}},
        .readsInput = false,
        .prepare = read,
        .fastest = fastest,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::minefield
