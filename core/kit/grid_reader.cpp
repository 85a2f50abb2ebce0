#include "core/kit/grid_reader.h"
#include <QRegularExpression>

namespace gridstep {
namespace {

/// Every table begins with these two.
enum : std::uint8_t { Empty, Solid };

constexpr std::array Digits{Alphabet{.characters = {u"0", u"1"}, .needs = u"01"}};

bool isAmong(const Symbol &symbol, QStringView characters)
{
    return characters.contains(symbol.text(), Qt::CaseInsensitive);
}

/// Gives a meaning to the symbols that the user named. The other case will do for one that the grid
/// does not have.
void name(std::vector<Symbol> &symbols, const QString &characters, int meaning)
{
    for (const char32_t character : characters.toUcs4()) {
        const bool isThere =
            std::ranges::find(symbols, character, &Symbol::character) != symbols.end();
        for (Symbol &symbol : symbols) {
            if (symbol.meaning == Symbol::Unknown
                && (isThere ? symbol.character == character
                            : QChar::toUpper(symbol.character) == QChar::toUpper(character))) {
                symbol.meaning = meaning;
            }
        }
    }
}

void nameCosts(std::vector<Symbol> &symbols, const TileSet &set)
{
    name(symbols, "0", Solid);
    name(symbols, "1", Empty);
    for (int index = 0; const Tile &tile : set.tiles) {
        if (tile.number != 0) {
            name(symbols,
                 tile.number == Tile::OwnNumber ? Symbol{Symbol::Number}.text() : tile.characters,
                 index);
        }
        ++index;
    }
}

/// The symbols, with the meanings that an alphabet adds to those that they have.
std::vector<Symbol> readBy(const Alphabet *alphabet, std::vector<Symbol> symbols,
                           const TileSet &set)
{
    for (int index = 0;
         const Tile &tile : set.tiles.first(std::min(set.tiles.size(), Alphabet::MostTiles))) {
        QString characters =
            alphabet != nullptr ? alphabet->characters[index].toString() : tile.characters;
        if (alphabet != nullptr && alphabet->oneOf == index) {
            const auto weight = [&characters](const Symbol &symbol) {
                return symbol.meaning == Symbol::Unknown && isAmong(symbol, characters)
                           ? symbol.count
                           : 0;
            };
            const Symbol &commonest = *std::ranges::max_element(symbols, {}, weight);
            characters = weight(commonest) > 0 ? commonest.text() : QString();
        }
        for (Symbol &symbol : symbols) {
            symbol.meaning = symbol.meaning == Symbol::Unknown && isAmong(symbol, characters)
                                 ? index
                                 : symbol.meaning;
        }
        ++index;
    }
    return symbols;
}

Count unknownCells(const std::vector<Symbol> &symbols)
{
    Count count = 0;
    for (const Symbol &symbol : symbols) {
        count += symbol.meaning == Symbol::Unknown ? symbol.count : 0;
    }
    return count;
}

const Alphabet *nearestAlphabet(const Draft &draft, const TileSet &set, bool mustKnowAll)
{
    const std::vector<Symbol> &symbols = draft.sheet.symbols;
    const Alphabet *nearest = nullptr;
    Count least = unknownCells(readBy(nullptr, symbols, set));
    for (const auto alphabets :
         {set.alphabets, std::span<const Alphabet>(Digits).first(set.tiles.size() == 2 ? 1 : 0)}) {
        for (const Alphabet &alphabet : alphabets) {
            if (alphabet.isForMaps ? !draft.found.isMap
                                   : draft.sheet.countOf(alphabet.needs) == 0) {
                continue;
            }
            const Count unknown = unknownCells(readBy(&alphabet, symbols, set));
            if (unknown == 0) {
                return &alphabet;
            }
            if (unknown < least && !mustKnowAll) {
                least = unknown;
                nearest = &alphabet;
            }
        }
    }
    return nearest;
}

/// Where all else is empty, only what is plainly a marker is one: not a digit that repeats where it
/// may not, nor a small letter beside a capital.
bool isPlainMarker(const Symbol &symbol, const std::vector<Symbol> &all, bool mayRepeat)
{
    const auto isCapitalRival = [&symbol](const Symbol &other) {
        return other.meaning == symbol.meaning && QChar::isUpper(other.character);
    };
    return symbol.isNumber()
               ? symbol.count == 1 || mayRepeat
               : !QChar::isLower(symbol.character) || std::ranges::none_of(all, isCapitalRival);
}

QString namesOf(const std::vector<Symbol> &symbols, int meaning)
{
    QStringList names;
    for (const Symbol &symbol : symbols) {
        if (symbol.meaning == meaning && symbol.count > 0) {
            names << symbol.name();
        }
    }
    return names.isEmpty() ? QString() : listed(names, 6);
}

/// Says what each character was taken for, unless all are the tiles' own.
void sayAlphabet(Input &input, const Draft &draft, const TileSet &set)
{
    const std::vector<Symbol> &symbols = draft.sheet.symbols;
    const auto isOwn = [&](const Symbol &symbol) {
        return isAmong(symbol, QString(set.tiles[symbol.meaning].characters))
               || (symbol.isNumber() && input.implied[Costs])
               || set.tiles[symbol.meaning].number != 0;
    };
    const bool isGiven = input.given.has(Walls.id) || input.given.has(Pieces.id);
    if (!isGiven && !input.dialect.isEmpty()) {
        input.notices << phrase("Read as %1.", input.dialect);
        return;
    }
    if (set.takesAnything
        || (std::ranges::all_of(symbols, isOwn)
            && (input.implied[Costs]
                || std::ranges::count(symbols, Solid, &Symbol::meaning) <= 1))) {
        return;
    }
    QStringList parts;
    for (int index = 0; const Tile &tile : set.tiles) {
        if (const QString names = namesOf(symbols, index++); !names.isEmpty() && tile.number == 0) {
            parts.insert(tile.role == Role::Goal ? parts.size() : 0,
                         phrase("%1 as %2", names, nameOf(tile)));
        }
    }
    if (!parts.isEmpty()) {
        input.notices << phrase("Read %1.", parts.join("; "));
    }
}

Failure placeMarker(Input &input, const Sheet &sheet, const Tile &tile, int meaning)
{
    const Symbol *first = nullptr;
    for (std::size_t index = 0; index < sheet.symbols.size(); ++index) {
        const Symbol &symbol = sheet.symbols[index];
        if (symbol.meaning != meaning || symbol.count == 0) {
            continue;
        }
        if (first != nullptr || (symbol.count > 1 && !tile.mayRepeat)) {
            return symbol.errorAt(first != nullptr ? 0 : 1,
                                  phrase("%1 is a second %2, and there can be only one",
                                         symbol.name(), nameOf(tile)));
        }
        first = &symbol;
        const std::vector<std::uint8_t> &cells = sheet.cells.values();
        input.implied.set(*tile.marker, sheet.cells.box().cellAt(std::ranges::find(cells, index)
                                                                 - cells.begin()));
    }
    return std::nullopt;
}

bool hasWalls(const TileSet &set)
{
    return set.tiles[Solid].role == Role::Blocked;
}

bool isOfNumbers(const TileSet &set)
{
    return set.tiles[Empty].characters[0] == '1';
}

MarginRules marginRulesFor(const Input &input, const TileSet &set)
{
    const Options &given = input.given;
    const QString named = given.text(Walls.id) + given.text(Pieces.id);
    // In a maze, bars and dashes are walls unless they stand between cells of another kind.
    static const QRegularExpression table(R"(\| ?[#.01] ?\| ?[#.01] ?\|)");
    const bool isMaze = hasWalls(set) && !isOfNumbers(set);
    const bool hasBars = input.isOfOldScene() ? !hasWalls(set) && !set.takesAnything
                                              : !isMaze || input.text.left(20'000).contains(table);
    const auto header = given[AsDrawn] ? HasHeader::No : given.find(Header);
    return {.hasBars = hasBars && !named.contains(u'|') && input.origin.isEmpty(),
            .hasHeader = header ? std::optional(header == HasHeader::Yes) : std::nullopt,
            .hasAnyLetters = set.takesAnything || !named.isEmpty(),
            .isOfNumbers = isOfNumbers(set),
            .hasNoLabels = set.takesAnything,
            .isOfOldScene = input.isOfOldScene()};
}

void doubtTheFirstLine(Input &input, const GridText &found, const TileSet &set)
{
    const Doubt::Way asRow{Header.id, "no", phrase("the first line is a row of cells")};
    if (found.mayHaveHeader) {
        input.doubts.push_back(
            {.ways = {asRow, {Header.id, "yes", phrase("the first line is a header")}},
             .line = found.rows.front().number});
    }
    // ROWS 2 above two columns of numbers is the plain form itself.
    const bool isPlain = isOfNumbers(set) && found.size == NumberPair{std::ssize(found.rows), 2};
    if (found.sizeCouldBeRow && !isPlain && !input.given.has(Header.id)) {
        const auto hasOnlyBits = [](const TextLine &row) {
            return std::ranges::none_of(row.text, [](QChar c) { return c.digitValue() > 1; });
        };
        input.doubts.push_back(
            {.ways = {{Header.id, "yes", phrase("the first line is the size")}, asRow},
             .isConvention = std::ranges::all_of(found.rows, hasOnlyBits),
             .line = found.sizeLine});
    }
}

/// Whether single spaces between characters only part them. Among several kinds of land they do,
/// but beside one kind they are the water.
bool isSeldomSpaced(const Input &input, const GridText &found, const TileSet &set)
{
    if (!set.takesAnything) {
        return !hasWalls(set) || isOfNumbers(set);
    }
    const auto hasAnother = [first =
                                 found.rows.front().text.trimmed().left(1)](const TextLine &row) {
        return std::ranges::any_of(row.text,
                                   [first](QChar c) { return !c.isSpace() && !first.contains(c); });
    };
    return !input.isOfOldScene() && !input.given[KeepSpaces]
           && std::ranges::any_of(found.rows, hasAnother);
}

} // namespace

Result<Draft> draftOf(Input &input, const TileSet &set)
{
    const Options &given = input.given;
    const QString named = given.text(Walls.id) + given.text(Pieces.id);
    if (given[KeepSpaces] && given[TrimSpaces]) {
        return Error{phrase("give --keep-spaces or --trim-spaces, and not both")};
    }
    auto found = gridTextOf(input.text, marginRulesFor(input, set), input.notices);
    if (!found) {
        return found.error();
    }
    if (const auto size = found->size; size && found->isMap) {
        if (const Failure failure = checkGridSize((*size)[1], (*size)[0], set.mostCells)) {
            return Error{failure->cause, found->sizeLine, 1};
        }
    }
    input.isJson = found->isJson;
    doubtTheFirstLine(input, *found, set);
    CuttingRules rules{.mostCells = set.mostCells,
                       .isSeldomSpaced = isSeldomSpaced(input, *found, set),
                       .keepsSpaces = given[KeepSpaces],
                       .landAbove = given.find(LandAbove)};
    if (!named.isEmpty() || !set.solids.isEmpty()) {
        rules.solids = (named.isEmpty() ? set.solids.toString() : named) + given.text(Ends.id);
        for (const Tile &tile : set.tiles) {
            *rules.solids += tile.marker != nullptr ? tile.characters : "";
        }
    }
    auto sheet = cutIntoCells(*found, rules);
    if (!sheet) {
        return sheet.error();
    }
    if (sheet->hasDroppedSpaces && !given[TrimSpaces]) {
        input.doubts.push_back(
            {{{TrimSpaces.id, "true", phrase("the spaces at the edges are not cells")},
              {KeepSpaces.id, "true", phrase("the spaces at the edges are cells")}}});
    } else if (sheet->hasDroppedSpaces) {
        input.notices << phrase("The spaces at the edges are not taken for cells.");
    }
    return Draft{.found = std::move(*found),
                 .sheet = std::move(*sheet),
                 .hint = set.hint,
                 .isOfOldScene = input.isOfOldScene()};
}

void chooseAlphabet(Draft &draft, const TileSet &set, const Options &options)
{
    std::vector<Symbol> &symbols = draft.sheet.symbols;
    for (Symbol &symbol : symbols) {
        symbol.meaning = Symbol::Unknown;
    }
    const QString solids = options.text(Walls.id) + options.text(Pieces.id);
    const QList<uint> ends = options.text(Ends.id).toUcs4();
    for (int index = 0; const Tile &tile : set.tiles) {
        if (tile.marker != nullptr && !ends.isEmpty()) {
            name(symbols, Symbol{ends[tile.role == Role::Start ? 0 : 1]}.text(), index);
        }
        ++index;
    }
    name(symbols, solids, Solid);
    if (options[Costs]) {
        nameCosts(symbols, set);
    }

    draft.alphabet = nearestAlphabet(draft, set, !solids.isEmpty());
    const std::vector<Symbol> byAlphabet = readBy(draft.alphabet, symbols, set);
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        const int meaning = byAlphabet[index].meaning;
        const bool isMarker = meaning != Symbol::Unknown && set.tiles[meaning].marker != nullptr;
        const bool isOverruled =
            isMarker
                ? !ends.isEmpty()
                      || (!solids.isEmpty()
                          && !isPlainMarker(byAlphabet[index], byAlphabet,
                                            !draft.isOfOldScene && set.tiles[meaning].mayRepeat))
                : !solids.isEmpty();
        if (symbols[index].meaning == Symbol::Unknown) {
            symbols[index].meaning = isOverruled ? Empty : meaning;
        }
    }
}

Doubt &doubtTheWall(Input &input, const QString &wall, const QString &floor, const TileSet &set)
{
    const auto way = [&set](const QString &character) {
        return Doubt::Way{Walls.id, character,
                          phrase("'%1' is the %2", character, nameOf(set.tiles[Solid]))};
    };
    return input.doubts.emplace_back(Doubt{{way(wall), way(floor)}, true, false});
}

Failure applyAlphabet(Input &input, const Draft &draft, const TileSet &set)
{
    const Sheet &sheet = draft.sheet;
    std::array<std::uint8_t, 256> tiles{};
    std::ranges::transform(sheet.symbols, tiles.begin(), [&set](const Symbol &symbol) {
        const bool isGround =
            symbol.meaning == Symbol::Unknown || set.tiles[symbol.meaning].marker != nullptr;
        return std::uint8_t(isGround ? Empty : symbol.meaning);
    });
    const bool hasNumbers = std::ranges::any_of(
        tiles, [&set](std::uint8_t tile) { return set.tiles[tile].number == Tile::OwnNumber; });
    input.model = std::make_shared<TileGrid>(
        set, sheet.cells.converted([&tiles](std::uint8_t symbol) { return tiles[symbol]; }),
        hasNumbers ? sheet.numbers : nullptr);
    input.symbols = sheet.symbols;
    input.dialect = draft.alphabet != nullptr ? draft.alphabet->name : "";

    Failure failure;
    for (int index = 0; const Tile &tile : set.tiles) {
        if (const Failure second =
                tile.marker != nullptr ? placeMarker(input, sheet, tile, index) : Failure()) {
            failure = second;
        }
        ++index;
    }
    const auto stray = std::ranges::find(sheet.symbols, Symbol::Unknown, &Symbol::meaning);
    if (stray != sheet.symbols.end()) {
        input.unclear = std::make_shared<Sheet>(sheet);
        QStringList found;
        for (const Symbol &symbol : sheet.symbols) {
            found << symbol.name();
        }
        return stray->errorAt(0, phrase("%1 is not understood in a grid of %2; %3", stray->name(),
                                        listed(found), draft.hint));
    }
    sayAlphabet(input, draft, set);
    return failure;
}

Failure checkStatedSize(Input &input, const Draft &draft, Box drawn)
{
    const GridText &found = draft.found;
    const Box box = draft.sheet.cells.box();
    if (found.columnLabels > 0 && found.columnLabels != box.width()) {
        return Error{phrase("this line labels %1 columns, but the grid has %2", found.columnLabels,
                            box.width()),
                     found.labelsLine, 1};
    }
    if (!found.size) {
        return std::nullopt;
    }
    // A maze's size may count its rooms, or leave out its outer wall.
    const auto [first, second] = *found.size;
    std::vector<NumberPair> sizes{{first, second}};
    if (!found.isMap && gridOf(input)->set.tiles[Solid].role == Role::Blocked
        && !gridOf(input)->set.solids.isEmpty()) {
        sizes.insert(sizes.end(), {{2 * first + 1, 2 * second + 1}, {first + 2, second + 2}});
    }
    for (const NumberPair &size : sizes) {
        for (const Box &real : {box, drawn}) {
            if (size == NumberPair{real.height(), real.width()}
                || (!found.isMap && size == NumberPair{real.width(), real.height()})
                || (found.hasOneNumber && size[0] == real.height())) {
                if (!found.isMap) {
                    input.notices
                        << (found.sizeCouldBeRow
                                ? phrase("Took line %1 for the size; --header no makes it a row.",
                                         found.sizeLine)
                                : phrase("Took line %1 for the size, which fits.", found.sizeLine));
                }
                return std::nullopt;
            }
        }
    }
    return Error{phrase("the size is given as %1 by %2, but the grid has %3 rows and %4 columns",
                        first, second, box.height(), box.width()),
                 found.sizeLine, 1};
}

Failure readTiles(Input &input, const TileSet &set)
{
    auto draft = draftOf(input, set);
    if (!draft) {
        return draft.error();
    }
    chooseAlphabet(*draft, set, input.given);
    if (draft->found.endsLine > 0) {
        input.notices << phrase("Skipped the start and the goal by line %1.",
                                draft->found.endsLine);
    }
    // Empty cells at a spreadsheet's edge are dropped, so a board of them has no known size.
    static const QRegularExpression emptyCell("[,;\t] *[,;\t]");
    const auto isSolid = [](const Symbol &symbol) { return symbol.meaning == Solid; };
    if (!input.isOfOldScene() && std::ranges::all_of(draft->sheet.symbols, isSolid)
        && input.text.contains(emptyCell)) {
        return draft->sheet.symbols.front().errorAt(
            0, phrase("the other cells are left empty; give every cell a value, such as a dot"));
    }
    const Failure failure = applyAlphabet(input, *draft, set);
    return failure ? failure : checkStatedSize(input, *draft, draft->sheet.cells.box());
}

bool readLoneNumber(Input &input, const Option &option)
{
    static const QRegularExpression lone(R"(^\s*(\d{1,9})\s*$)");
    input.implied.set(option.id, lone.match(input.text).captured(1));
    return input.implied.has(option.id);
}

} // namespace gridstep
