#include "core/kit/grid_reader.h"
#include "core/lessons/islands/sea.h"

#include <map>

namespace gridstep::islands {
namespace {

/// The characters that land is written in. None of them parts cells or begins a list.
constexpr std::string_view Lands =
    "#123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz*@%&+~^$";
constexpr auto Characters = [] {
    std::array<std::array<char, 2>, Lands.size()> texts{};
    std::ranges::transform(Lands, texts.begin(), [](char land) { return std::array{land, '\0'}; });
    return texts;
}();

constexpr auto Table = [] {
    std::array<Tile, Lands.size() + 1> table{Tile{".0 ", Role::Ground, nullptr, "water"}};
    for (std::size_t kind = 0; kind < Lands.size(); ++kind) {
        table[kind + 1] = {.characters = Characters[kind].data(),
                           .role = Role(int(Role::Sand) + 2 + (3 + 2 * kind) % 5),
                           .name = "land"};
    }
    table[1].legend = "land";
    table[1].brush = {"land", "Draw land", "Drag to draw land, or to rub it out"};
    return table;
}();

/// Gives each number from 10 up a symbol of its own.
Failure splitNumbers(Sheet &sheet)
{
    std::map<Count, std::uint8_t> symbols;
    for (const Cell cell : sheet.numbers ? sheet.cells.box() : Box()) {
        const Symbol symbol = sheet.at(cell);
        if (symbol.character != Symbol::Number) {
            continue;
        }
        const auto [known, isNew] = symbols.try_emplace(
            (*sheet.numbers)[cell], symbols.empty() ? sheet.cells[cell] : sheet.symbols.size());
        if (isNew && symbols.size() > Lands.size()) {
            return symbol.errorAt(
                0, phrase("there are more than %1 kinds of land", std::ssize(Lands)));
        }
        if (isNew && symbols.size() > 1) {
            sheet.symbols.push_back(symbol);
        }
        sheet.cells[cell] = known->second;
        sheet.symbols[known->second].number = known->first;
    }
    sheet.numbers.reset();
    return std::nullopt;
}

/// A character keeps its own tile, if it has one. The others take those that are left.
Failure nameLands(Sheet &sheet, const QString &water)
{
    for (Symbol &symbol : sheet.symbols) {
        const std::size_t own =
            symbol.character < 128 ? Lands.find(char(symbol.character)) : Lands.npos;
        symbol.meaning = own == Lands.npos ? Symbol::Unknown : int(own) + 1;
        symbol.meaning = water.contains(symbol.text(), Qt::CaseInsensitive) ? 0 : symbol.meaning;
    }
    for (int spare = 1; Symbol &symbol : sheet.symbols) {
        while (std::ranges::find(sheet.symbols, spare, &Symbol::meaning) != sheet.symbols.end()) {
            ++spare;
        }
        if (symbol.meaning == Symbol::Unknown && spare == std::ssize(Table)) {
            return symbol.errorAt(
                0, phrase("there are more than %1 kinds of land", std::ssize(Lands)));
        }
        symbol.meaning = symbol.meaning == Symbol::Unknown ? spare : symbol.meaning;
    }
    return std::nullopt;
}

/// The characters of water. Notes a doubt where they could as well be others, or the numbers
/// heights.
QString guessWater(Input &input, const Sheet &sheet)
{
    QString own = Table[0].characters;
    const std::vector<Symbol> &symbols = sheet.symbols;
    if (input.isOfOldScene() || input.given[OwnKey] || input.given.has(LandAbove.id)
        || !input.origin.isEmpty()) {
        return own;
    }
    const Doubt::Way kinds{OwnKey.id, "true", phrase("each character is a kind of land")};
    if (std::ranges::all_of(symbols, &Symbol::isNumber) && (sheet.numbers || symbols.size() > 4)) {
        input.doubts.push_back({{{OwnKey.id, "true", phrase("each number is a kind of land")},
                                 {LandAbove.id, "0", phrase("the numbers are heights")}},
                                false,
                                false});
    } else if (sheet.countOf(own) > 0) {
        return own;
    } else if (sheet.countOf(u"~") > 0 && symbols.size() > 1) {
        return "~";
    } else if (symbols.size() == 2 && sheet.countOf(u"WL") == sheet.cells.box().area()) {
        return "W";
    } else if (symbols.size() == 2) {
        Doubt &doubt = input.doubts.emplace_back(Doubt{{kinds}});
        for (const Symbol &symbol : symbols) {
            doubt.ways.push_back(
                {Pieces.id, symbol.text(), phrase("only %1 is land", symbol.name())});
        }
    }
    return own;
}

/// Says how a grid was read, unless it is of dots and # alone.
void sayWater(Input &input, const Sheet &sheet)
{
    QStringList water;
    for (const Symbol &symbol : sheet.symbols) {
        if (symbol.meaning == 0) {
            water << symbol.name();
        }
    }
    const bool isOneKind = std::ranges::all_of(
                               sheet.symbols, [](int kind) { return kind <= 1; }, &Symbol::meaning)
                           || std::ssize(sheet.symbols) - water.size() < 2;
    if (input.given.has(LandAbove.id)) {
        input.notices << phrase("Read the numbers over %1 as land.",
                                input.given.text(LandAbove.id));
    } else if (sheet.countOf(u".#") < sheet.cells.box().area() && input.origin.isEmpty()) {
        if (water.isEmpty()) {
            input.notices << phrase("Read each character as a kind of land, with no water.");
        } else if (isOneKind) {
            input.notices << phrase("Read %1 as water, and the rest as land.", listed(water, 6));
        } else {
            input.notices << phrase("Read %1 as water, and each other as a kind of land.",
                                    listed(water, 6));
        }
    }
}

} // namespace

constexpr TileSet Tiles{.tiles = Table,
                        .mostCells = limits::MapCells,
                        .solids = u"#ABCDEFGHIJKLMNOPQRSTUVWXYZ*@%&+~^$-_=/\\<>!?█▓▒░■⬛",
                        .takesAnything = true};

Failure readSea(Input &input)
{
    auto draft = draftOf(input, Tiles);
    // A height may be any number, and a kind of land may not.
    static const QRegularExpression height(R"(^'-?[\d.]+' |^[\d,]+ is too large)");
    if (!draft && draft.error().cause.contains(height)) {
        Error error = draft.error();
        error.cause = phrase("%1; give --land-above N if these are heights", error.cause);
        return error;
    }
    if (!draft) {
        return draft.error();
    }
    Failure failure;
    for (Symbol &symbol : draft->sheet.symbols) {
        // Digits that are run together are heights too.
        if (const auto level = input.given.find(LandAbove); level && symbol.isNumber()) {
            symbol.character = symbol.character - U'0' > *level ? U'#' : U'.';
        }
    }
    if (input.given.has(Pieces.id)) {
        chooseAlphabet(*draft, Tiles, input.given);
    } else {
        const QString water = guessWater(input, draft->sheet);
        failure = splitNumbers(draft->sheet);
        failure = failure ? failure : nameLands(draft->sheet, water);
    }
    sayWater(input, draft->sheet);
    draft->sheet.numbers.reset();
    failure = failure ? failure : applyAlphabet(input, *draft, Tiles);
    return failure ? failure : checkStatedSize(input, *draft, draft->sheet.cells.box());
}

} // namespace gridstep::islands
