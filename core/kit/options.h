#pragma once

#include "core/grid/direction.h"
#include "core/input/limits.h"
#include "core/input/result.h"

#include <QMap>

#include <span>
#include <vector>

namespace gridstep {

enum class OptionKind : std::uint8_t {
    Integer,
    Decimal,
    Flag,
    Choice,
    Pair,       ///< Two numbers.
    Pairs,      ///< Any number of pairs; the command line repeats the option.
    BigPair,    ///< Two numbers of any length.
    Box,        ///< Two corners.
    Size,       ///< Rows by columns.
    Order,      ///< The letters R, U, L and D.
    File,       ///< The command line names a file; the value is its text.
    Characters, ///< From `least` to `most` of them.
};

/// Where the window offers an option.
enum class Placement : std::uint8_t {
    Question, ///< In the question itself, where that has its mark. See `Setup::ask`.
    Main,     ///< First under Options. A worksheet keeps to it.
    More,     ///< After those.
    Maker,    ///< In the form that makes a new input.
    Hidden,   ///< Set by clicking on the grid, or by a lesson's own panel.
    Reading,  ///< In the preview of a file. It says how to read the input's text.
};

struct Choice
{
    const char *id;
    const char *label = "";
};

/// One option of a lesson. The form, the command line and the scene file all come from this.
struct Option
{
    const char *id = "";
    const char *label = "";
    const char *help = "";
    const char *shape = "";    ///< How a value is written: "X,Y".
    const char *fallback = ""; ///< The value when none is given. Empty if the option can be unset.
    Count least = -FarthestCoordinate;
    Count most = FarthestCoordinate;
    std::span<const Choice> choices;
    Placement placement = Placement::Main;
    bool isRowFirst = false;      ///< Its cells are written (row, column).
    bool onlyChangesView = false; ///< The run stays at its step.
    bool tiedToInput = false;     ///< It means nothing for another input, and goes with this one.
    bool (*recognises)(const QString &text) = nullptr; ///< For a file: whether this text is one.
    OptionKind kind = OptionKind::Integer;
};

struct GridSize
{
    Count rows = 0;
    Count columns = 0;
};

struct Characters
{
    QString text;
};

using TwoNumbers = std::array<Count, 2>;

/// An option, with the type that code reads it as. That of a choice may be an enum, whose values
/// stand in the order of the choices.
template <class T>
struct OptionOf : Option
{
    constexpr OptionOf(const char *name, const char *caption, const char *purpose,
                       const Option &others = {})
        : Option(others)
    {
        id = name;
        label = caption;
        help = purpose;
        using enum OptionKind;
        for (const auto &[matches, its] : {std::pair(std::is_same_v<T, double>, Decimal),
                                           {std::is_same_v<T, bool>, Flag},
                                           {std::is_same_v<T, Cell>, Pair},
                                           {std::is_same_v<T, TwoNumbers>, Pair},
                                           {std::is_same_v<T, std::vector<Cell>>, Pairs},
                                           {std::is_same_v<T, QStringList>, BigPair},
                                           {std::is_same_v<T, gridstep::Box>, Box},
                                           {std::is_same_v<T, GridSize>, Size},
                                           {std::is_same_v<T, NeighbourOrder>, Order},
                                           {std::is_same_v<T, QString>, File},
                                           {std::is_same_v<T, gridstep::Characters>, Characters},
                                           {!choices.empty(), Choice}}) {
            kind = matches ? its : kind;
        }
    }
};

/// For an `OptionOf<Direction>`.
inline constexpr std::array DirectionChoices{Choice{"N", "north"}, Choice{"NE", "north-east"},
                                             Choice{"E", "east"},  Choice{"SE", "south-east"},
                                             Choice{"S", "south"}, Choice{"SW", "south-west"},
                                             Choice{"W", "west"},  Choice{"NW", "north-west"}};

enum class Moves : std::uint8_t { Four, Eight };
inline constexpr std::array MoveChoices{Choice{"4", "4: no diagonals"},
                                        Choice{"8", "8: with diagonals"}};

/// For lessons whose grid can be given another size.
constexpr OptionOf<GridSize> Size("size", "Size", "rows by columns",
                                  {.shape = "RxC", .tiedToInput = true});

/// For lessons that make inputs at random.
constexpr OptionOf<Count>
    Seed("seed", "Random seed",
         "repeats a random choice; without it a fresh seed is drawn and reported",
         {.shape = "S",
          .least = 0,
          .most = limits::Seed,
          .placement = Placement::Maker,
          .tiedToInput = true});

/// For lessons whose searches try a cell's neighbours in turn.
constexpr OptionOf<NeighbourOrder>
    Order("order", "Order of neighbours",
          "the order of a cell's neighbours: R, U, L and D, where U is up the screen",
          {.shape = "RULD", .placement = Placement::More});

/// For lessons whose methods reach cells one by one.
constexpr OptionOf<bool> Numbered("numbered", "Number the cells in order",
                                  "write in each cell the order in which it was reached",
                                  {.placement = Placement::More, .onlyChangesView = true});

/// Checks a typed value, and returns it in the one spelling that `Options` reads.
Result<QString> normalise(const Option &option, const QString &typed);

/// The one of `ids` that was meant, whatever its case, spaces and hyphens. `labels` are accepted
/// too.
Result<QString> chosenFrom(const QStringList &ids, const QString &typed,
                           const QStringList &labels = {});

// Between the normalised text of an option and its value.
void decode(const Option &, const QString &text, Count &value);
void decode(const Option &, const QString &text, double &value);
void decode(const Option &, const QString &text, bool &value);
void decode(const Option &, const QString &text, Cell &value);
void decode(const Option &, const QString &text, TwoNumbers &value);
void decode(const Option &, const QString &text, std::vector<Cell> &value);
void decode(const Option &, const QString &text, QStringList &value);
void decode(const Option &, const QString &text, Box &value);
void decode(const Option &, const QString &text, GridSize &value);
void decode(const Option &, const QString &text, NeighbourOrder &value);
void decode(const Option &, const QString &text, QString &value);
template <class Enum>
    requires std::is_enum_v<Enum>
void decode(const Option &option, const QString &text, Enum &value)
{
    const auto isIt = [&text](const Choice &choice) { return text == choice.id; };
    value = Enum(std::ranges::find_if(option.choices, isIt) - option.choices.begin());
}
QString encode(const Option &, Count value);
QString encode(const Option &, Cell value);
QString encode(const Option &, const TwoNumbers &value);
QString encode(const Option &, const std::vector<Cell> &value);
QString encode(const Option &, const Box &value);
QString encode(const Option &, GridSize value);

/// Values by option id, as the text that a scene stores. The typed getters expect it normalised.
class Options
{
public:
    Options() = default;
    Options(std::initializer_list<std::pair<QString, QString>> values) : m_values(values) {}

    /// The value, unless the option is unset and has no fallback.
    template <class T>
    std::optional<T> find(const OptionOf<T> &option) const
    {
        std::optional<T> value;
        if (const QString given = m_values.value(option.id, option.fallback); !given.isEmpty()) {
            decode(option, given, value.emplace());
        }
        return value;
    }
    template <class T>
    T operator[](const OptionOf<T> &option) const
    {
        return find(option).value_or(T{});
    }
    template <class T>
    void set(const OptionOf<T> &option, const std::type_identity_t<T> &value)
    {
        set(option.id, encode(option, value));
    }

    // For code that serves every option alike.
    bool has(const QString &id) const { return m_values.contains(id); }
    QString text(const QString &id) const { return m_values.value(id); }
    /// An empty value unsets the option.
    void set(const QString &id, const QString &value);
    void remove(const QString &id) { m_values.remove(id); }
    /// Takes over each of the others' values that is not set here.
    void fillFrom(const Options &others);
    const QMap<QString, QString> &all() const { return m_values; }

    friend bool operator==(const Options &, const Options &) = default;

private:
    QMap<QString, QString> m_values;
};

} // namespace gridstep
