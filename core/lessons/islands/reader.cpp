#include "core/kit/key.h"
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
    std::array<Tile, Lands.size() + 1> table{Tile{".0 ", Role::Ground, nullptr, words("water")}};
    for (std::size_t kind = 0; kind < Lands.size(); ++kind) {
        table[kind + 1] = {.characters = Characters[kind].data(),
                           .role = Role(int(Role::Sand) + 2 + (3 + 2 * kind) % 5),
                           .name = words("land")};
    }
    table[1].legend = words("land");
    table[1].brush = {"land", words("Land"), words("Drag to draw land, or to rub it out")};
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
    }
    sheet.numbers.reset();
    return std::nullopt;
}

/// A character keeps its own tile, if it has one. The others take those that are left.
Failure nameLands(Sheet &sheet)
{
    for (Symbol &symbol : sheet.symbols) {
        const std::size_t own =
            symbol.character < 128 ? Lands.find(char(symbol.character)) : Lands.npos;
        symbol.meaning = own == Lands.npos ? Symbol::Unknown : int(own) + 1;
        symbol.meaning = QString(Table[0].characters).contains(symbol.text()) ? 0 : symbol.meaning;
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

} // namespace

constexpr TileSet Tiles{.tiles = Table,
                        .mostCells = limits::MapCells,
                        .solids = u"#ABCDEFGHIJKLMNOPQRSTUVWXYZ*@%&+~^$-_=/\\<>!?█▓▒░■⬛",
                        .takesAnything = true};

Failure readSea(Input &input)
{
    auto draft = draftOf(input, Tiles);
    if (!draft) {
        return draft.error();
    }
    Failure failure;
    if (input.given.has(Pieces.id)) {
        chooseKey(*draft, Tiles, input.given);
    } else if (failure = splitNumbers(draft->sheet); !failure) {
        failure = nameLands(draft->sheet);
    }
    draft->sheet.numbers.reset();
    failure = failure ? failure : applyKey(input, *draft, Tiles);
    return failure ? failure : checkFrame(input, *draft, draft->sheet.cells.box());
}

} // namespace gridstep::islands
