#pragma once

#include "core/own/paged.h"
#include "core/own/records.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace gridstep::own {

/// The module, which is the first, or a function. Each variable has a slot of its own.
struct Function
{
    QString name;
    int line = 1;
    QStringList variables;
    int firstSlot = 0;
    int parameters = 0;
    std::vector<int> uses; ///< The slots that it takes from the functions round it.
};

struct Outline
{
    std::vector<Function> functions{1};
    QStringList names; ///< By slot.

    static Outline from(const QString &json);
};

struct Constant
{
    enum class Kind : std::uint8_t { String, Number, Text, Hidden, Tuple };

    Kind kind = Kind::Hidden;
    QString text; ///< For a tuple, the name of its type if it has one.
    QList<Datum> items;
};

enum class Shape : std::uint8_t { List, Deque, Set, Dict, Instance };

struct Object
{
    Shape shape = Shape::List;
    bool isHeap = false;
    bool isChanged = false; ///< Since it was first seen.
    Datum type;
    /// Those with keys have a key and a value in turn. One that was dropped leaves `Unset` there.
    Paged<Datum> items;
    Count size = 0;

    bool hasKeys() const { return shape > Shape::Deque; }
};

/// A call that has not returned.
struct Activation
{
    int function = 0;
    Count step = 0;
    Head waitsAt; ///< The caller's line.
};

/// All that is known of a program at one moment. Copies are cheap.
struct State
{
    std::shared_ptr<const Outline> outline = std::make_shared<Outline>();
    Paged<Constant> constants;
    Paged<Object> objects;
    /// Each variable's value in its function's newest call. It stays when the last one returns.
    std::vector<Datum> values;
    /// The values of the calls that newer ones of the same function have covered.
    Paged<Datum> covered;
    Paged<Activation> calls;
    std::vector<int> active; ///< How many calls each function has.
    Paged<Datum> output;
    Head line; ///< The latest step of a line in the running call.
    Count step = -1;

    State();
    void begin(Outline given);

    const Function &function(int number) const { return outline->functions[number]; }
    int running() const { return calls.size() == 0 ? 0 : calls[calls.size() - 1].function; }
    /// Null for any other kind of value.
    const Object *objectOf(Datum value) const;
    const Constant *constantOf(Datum value) const;
    const QList<Datum> *tupleOf(Datum value) const;

    /// Applies the record that these words begin with, and returns its length.
    Count apply(Words record);

private:
    void enter(int number);
    void leave();
    void create(int number, Words record);
};

} // namespace gridstep::own
