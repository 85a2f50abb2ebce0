#include "core/own/own_board.h"

#include "core/own/text.h"

namespace gridstep::own {
namespace {

constexpr Coordinate FarthestDrawn = 1024;

/// A colour for each of a few values, or a scale for many numbers.
class Palette
{
public:
    Palette(const Sighting &sighting, const Wording &wording, bool isCalm)
        : m_sighting(sighting), m_blanks{".", "0", " ", "", wording.no, wording.none, "∞", "-", "_"}
    {
        m_isScale = sighting.isOfNumbers && sighting.least <= sighting.most
                    && sighting.values.size() > (sighting.isFromInput() ? 5 : 2);
        QStringList values = sighting.values;
        values.sort();
        // Letters that spell things are there to be read.
        const bool spells = isCalm && std::ranges::all_of(values, [](const QString &text) {
                                return text.size() == 1 && text[0].isLetter();
                            });
        if (!m_isScale && !spells && values.size() <= std::ssize(Colours) + 2) {
            std::ranges::for_each(values, [this](const QString &text) { roleOf(text); });
            return;
        }
        m_spent = Colours.size();
    }

    Role roleOf(const QString &text)
    {
        bool isNumber = false;
        if (const double number = text.toDouble(&isNumber); m_isScale) {
            const double span = std::max(m_sighting.most - m_sighting.least, 1e-9);
            return isNumber && std::abs(number) < Sighting::Infinity
                       ? toneOf(Role::Sand,
                                std::clamp((number - m_sighting.least) / span, 0.0, 1.0))
                       : Role::Ground;
        }
        if (text == "#") {
            m_roles[text] = Role::Blocked;
        } else if (!m_roles.contains(text)) {
            const bool isBlank = m_blanks.contains(text) && m_roles.keys(Role::Ground).isEmpty();
            m_roles[text] =
                isBlank || m_spent == Colours.size() ? Role::Ground : Colours[m_spent++];
        }
        return m_roles[text];
    }

    std::vector<LegendEntry> legend() const
    {
        if (m_isScale) {
            return {{toneOf(Role::Sand, 0), phrase("from %1", QString::number(m_sighting.least))},
                    {toneOf(Role::Sand, 1), phrase("to %1", QString::number(m_sighting.most))}};
        }
        std::vector<LegendEntry> entries;
        for (auto entry = m_roles.begin(); entry != m_roles.end(); ++entry) {
            if (m_roles.keys(*entry).size() == 1 && !entry.key().trimmed().isEmpty()) {
                entries.push_back({*entry, entry.key()});
            }
        }
        return entries;
    }

private:
    /// None is among those that variables are drawn in.
    static constexpr std::array Colours{toneOf(Role::Sand, 0.7), hueOf(3), hueOf(0), Role::Hazard,
                                        hueOf(5)};

    const Sighting &m_sighting;
    QStringList m_blanks;
    bool m_isScale = false;
    std::size_t m_spent = 0;
    QMap<QString, Role> m_roles;
};

/// The items of a board, as they are at one step.
struct Sheet
{
    State state;
    std::shared_ptr<const Finding> finding;
    Box bounds;
    std::optional<Table> table;
    Datum own;
    QHash<Count, Datum> byKey;

    /// Until the program has read that far, it is as the input has it.
    bool isAsGiven(Cell cell) const
    {
        const Sighting &board = finding->board;
        return board.givenBox().contains(cell)
               && (!table || cell.y > table->box().high.y
                   || (board.readInto == own && !table->at(cell).isThere()));
    }
    Item itemAt(Cell cell) const
    {
        return table ? table->at(cell) : Item{byKey.value(bounds.indexOf(cell), Unset)};
    }
    QString textAt(Cell cell) const
    {
        return isAsGiven(cell) ? finding->board.given->texts[cell - finding->board.given->corner]
                               : itemAt(cell).text(state);
    }
};

Box boundsOf(const Sighting &sighting, Datum own, const std::optional<Table> &table)
{
    if (!sighting.isTable) {
        return sighting.box.intersected(Box::around(sighting.box.low, 2 * FarthestDrawn));
    }
    const Box box = table ? sighting.partInUse(own, table->box()) : sighting.givenBox();
    return box.intersected(Box::around({}, 2 * FarthestDrawn));
}

/// The input with one cell changed to the next of the values that its cells have.
std::optional<QString> withNextValue(const Given &given, QString input, Cell cell)
{
    if (!given.places.contains(cell) || given.places[cell] < 0) {
        return std::nullopt;
    }
    QMap<QString, int> places;
    QMap<QString, int> repeated;
    for (const Cell other : given.texts.box()) {
        if (const QString &text = given.texts[other]; given.places[other] >= 0) {
            (places.contains(text) ? repeated : places)[text] = given.places[other];
        }
    }
    // There is no use for a second start or goal.
    places = repeated.size() > 1 ? repeated : places;
    const QString &old = given.texts[cell];
    const auto next =
        places.upperBound(old) == places.end() ? places.begin() : places.upperBound(old);
    return input.replace(given.places[cell], old.size(), input.mid(*next, next.key().size()));
}

} // namespace

Board drawOwnBoard(const State &state, const std::vector<Named> &variables,
                   const std::shared_ptr<const Finding> &finding, const QString &input, bool isCalm,
                   Frame &frame)
{
    const Sighting &sighting = finding->board;
    Board board{.name = sighting.name, .former = sighting.former, .isCalm = isCalm};
    board.own = sighting.latest != Unset ? valueOf(sighting.holder, state, variables) : Unset;
    // A table may be made in one function, and used under the same name in another.
    if (const auto namesake = std::ranges::find(variables, sighting.name, &Named::name);
        board.own == Unset && sighting.isTable && namesake != variables.end()) {
        board.own = namesake->value;
    }

    const auto sheet = std::make_shared<Sheet>(Sheet{state, finding});
    sheet->own = board.own;
    sheet->table = sighting.isTable ? Table::of(sheet->state, board.own) : std::nullopt;
    board.bounds = sheet->bounds = boundsOf(sighting, board.own, sheet->table);
    forEachKey(state, sighting.holder, board.own, [&sheet](Cell cell, Item item) {
        if (sheet->bounds.contains(cell) && item.isThere()) {
            sheet->byKey[sheet->bounds.indexOf(cell)] = item.value;
        }
    });

    Palette palette(sighting, state.wording(), isCalm);
    const auto roles = std::make_shared<std::vector<Role>>();
    QHash<std::pair<Word, char16_t>, Role> known;
    for (const Cell cell : board.bounds) {
        const Item item = sheet->itemAt(cell);
        if (sheet->isAsGiven(cell)) {
            roles->push_back(palette.roleOf(sheet->textAt(cell)));
        } else if (!item.isThere()) {
            roles->push_back(sighting.isTable ? Role::None : Role::Ground);
        } else {
            Role &role = known[{item.value.bits, item.letter.unicode()}];
            roles->push_back(role = role == Role::None ? palette.roleOf(item.text(state)) : role);
        }
    }

    Picture &picture = frame.picture;
    picture.bounds = board.bounds;
    picture.extent =
        board.bounds.isEmpty() ? sighting.box.intersected(Box::around({}, 40)) : board.bounds;
    picture.ground = groundOf([roles, box = board.bounds](Cell cell) {
        return box.contains(cell) ? (*roles)[box.indexOf(cell)] : Role::None;
    });
    picture.text = [sheet](Cell cell, bool) {
        const QString text = sheet->bounds.contains(cell) ? sheet->textAt(cell) : QString();
        const Wording &wording = sheet->state.wording();
        const QStringList unwritten{".", wording.none, wording.yes, wording.no};
        return CellText{unwritten.contains(text) ? QString() : text};
    };
    picture.explain = [sheet](Cell cell) {
        const QString text = sheet->bounds.contains(cell) ? sheet->textAt(cell) : QString();
        return text.isEmpty() ? pairText(cell.y, cell.x)
                              : phrase("In row %1 and column %2, %3 has %4", cell.y, cell.x,
                                       sheet->finding->board.name, text);
    };
    if (sighting.given && sighting.givenBox() == board.bounds) {
        picture.inputAfterClick = [given = sighting.given, input](Cell cell) {
            return withNextValue(*given, input, cell - given->corner);
        };
    }
    frame.legend = palette.legend();
    frame.boards = finding->names;
    frame.board = sighting.name;
    return board;
}

} // namespace gridstep::own
