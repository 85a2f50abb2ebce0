#pragma once

#include "core/input/result.h"

#include <QMap>

#include <vector>

namespace gridstep {

enum class OptionKind : std::uint8_t {
    Integer,
    Decimal,
    Flag,
    Choice,
    Pair,    ///< Two numbers.
    Pairs,   ///< Any number of pairs; the command line repeats the option.
    BigPair, ///< Two numbers of any length.
    Box,     ///< Two corners.
    Size,    ///< Rows by columns.
    File,    ///< The command line names a file; the value is its text.
};

/// Where the window offers an option.
enum class Placement : std::uint8_t {
    Bar,    ///< Above the grid.
    More,   ///< Under "More".
    Maker,  ///< In the form that makes a new input.
    Hidden, ///< Set by clicking on the grid, or by a lesson's own panel.
};

struct Choice
{
    QString id;
    QString label;
};

/// One option of a lesson. The form, the command line and the scene file all come from this.
struct Option
{
    QString id;
    QString label;
    QString help;
    OptionKind kind = OptionKind::Integer;
    QString shape;    ///< How a value is written: "X,Y".
    QString fallback; ///< The value when none is given. Empty if the option can be unset.
    Count least = -FarthestCoordinate;
    Count most = FarthestCoordinate;
    std::vector<Choice> choices;
    Placement placement = Placement::Bar;
    bool onlyChangesView = false; ///< The run stays at its step.
    bool tiedToInput = false;     ///< It means nothing for another input, and goes with this one.
    bool startsEmpty = false;     ///< With no file, it starts from nothing rather than an example.
    bool needsSeed = false;
    bool (*recognises)(const QString &text) = nullptr; ///< For a file: whether this text is one.
};

/// Checks a typed value, and returns it in the one spelling that `Options` reads.
Result<QString> normalise(const Option &option, const QString &typed);

/// The `--seed` option, for lessons that make inputs at random.
Option seedOption();

/// Values by option id. The typed getters expect them normalised.
class Options
{
public:
    Options() = default;
    Options(std::initializer_list<std::pair<QString, QString>> values) : m_values(values) {}

    bool has(const QString &id) const { return m_values.contains(id); }
    QString text(const QString &id) const { return m_values.value(id); }
    Count integer(const QString &id) const { return text(id).toLongLong(); }
    bool flag(const QString &id) const { return text(id) == "true"; }
    /// The numbers of a pair, a list of pairs, a box or a size.
    std::vector<Count> numbers(const QString &id) const;

    /// An empty value unsets the option.
    void set(const QString &id, const QString &value);
    void setNumbers(const QString &id, const std::vector<Count> &numbers);
    void setSize(const QString &id, Count rows, Count columns);
    void remove(const QString &id) { m_values.remove(id); }

    const QMap<QString, QString> &all() const { return m_values; }
    friend bool operator==(const Options &, const Options &) = default;

private:
    QMap<QString, QString> m_values;
};

} // namespace gridstep
