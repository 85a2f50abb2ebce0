#pragma once

#include "core/own/flow/families.h"
#include "core/own/paged.h"
#include "core/own/records.h"
#include "core/own/sources.h"
#include "core/own/wording.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace gridstep::own {

/// A module or a function. The program itself is the first. Each variable has a slot of its own.
struct Function
{
    QString name;
    int line = 1;
    QStringList variables;
    int firstSlot = 0;
    int parameters = 0;
    bool isModule = true;
    std::vector<int> uses; ///< The slots that it takes from the functions round it.
};

struct Outline
{
    std::vector<Function> functions{1};
    QStringList names; ///< By slot.

    std::vector<Family> families;

    // These are known before the run.
    Wording wording;
    std::vector<Source> sources;
    /// For a lesson's method: the lines of its file that the listing has, with their numbers there.
    QMap<int, int> listed;
    bool timesReads = false; ///< Whether `State::readAt` is wanted.

    /// A copy that has what the watcher says of the program.
    Outline with(const QString &json) const;
    /// A line's number, and its file if that is not the program's own: "3 of helpers.py".
    QString nameOf(int line) const { return placeOf(listed.value(line, line), sources); }
};

struct Constant
{
    enum class Kind : std::uint8_t { String, Number, Text, Hidden, Tuple, Letter };

    Kind kind = Kind::Hidden;
    QString text; ///< For a tuple, the name of its type if it has one.
    QList<Datum> items;
};

enum class Shape : std::uint8_t {
    List,
    Deque,
    Array, ///< NumPy's, with one row after another.
    Set,
    Dict,
    Instance
};

/// When an item of a short list was last replaced, and by which call.
struct Write
{
    Count step = -1;
    Count depth = 0;
    int function = 0;
};

struct Object
{
    /// A longer list may have been made with room to spare.
    static constexpr Count Roomy = 40;

    Shape shape = Shape::List;
    bool isHeap = false;
    bool isSorted = false;   ///< A heap whose items stand in the order that they will leave.
    bool hasOnlyOnes = true; ///< Every item that was replaced or put in became 1 or True.
    Count changedAt = -1;    ///< The step of its last change. For a list, of an item in place.
    Count madeAt = -1;
    Count columns = 0; ///< If it is an array with rows.
    Datum filling;     ///< If at first every item was this one.
    int firstUsed = 0; ///< Outside these, the items are still the filling.
    int endUsed = 0;
    QList<Write> writes;
    Datum type;
    /// Those with keys have a key and a value in turn. One that was dropped leaves `Unset` there.
    Paged<Datum> items;
    Count size = 0;

    bool hasKeys() const { return shape > Shape::Array; }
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
    std::shared_ptr<const Outline> outline;
    Paged<Constant> constants;
    Paged<Object> objects;
    /// Each variable's value in its function's newest call. It stays when the last one returns.
    std::vector<Datum> values;
    /// The values of the calls that newer ones of the same function have covered.
    Paged<Datum> covered;
    Paged<Activation> calls;
    std::vector<int> active;       ///< How many calls each function has.
    std::vector<bool> hasRecursed; ///< By function.
    Paged<Datum> output;
    Head line; ///< The latest step of a line in the running call.
    Count step = -1;
    QMap<Word, Count> readAt; ///< By table, when it was last read by two indices.
    int lastOutermost = 0;    ///< The last function to be called from outside any other.

    State() : State(Outline{}) {}
    explicit State(Outline bare);
    void begin(Outline given);

    const Wording &wording() const { return outline->wording; }
    const Function &function(int number) const { return outline->functions[number]; }
    int running() const { return calls.size() == 0 ? 0 : calls[calls.size() - 1].function; }
    /// Null for any other kind of value.
    const Object *objectOf(Datum value) const;
    const Constant *constantOf(Datum value) const;
    const QList<Datum> *tupleOf(Datum value) const;

    /// A letter is a string of one.
    const QString *stringOf(Datum value) const;
    /// A constant's text. Empty for any other value.
    QString textIn(Datum value) const;
    /// Whether it is the letter that ends a string in C, and fills a new array of letters.
    bool isTerminator(Datum value) const;
    /// Whether it is a list of letters that stands for a string.
    bool isSpelt(Datum value) const;
    /// Whether it is -1 or a huge number, which stand for "not known yet".
    bool isSentinel(Datum value) const;
    /// An item of a pair, a tuple or a list, or else `Unset`.
    Datum partOf(Datum value, Count index) const;

    /// Ends the newest call.
    void leave();
    /// Applies the record that these words begin with, and returns its length.
    Count apply(Words record);

private:
    void enter(int number);
    void noteWrite(Object &object, Words record) const;
    void noteFilling(Object &list, Count at, Words items) const;
    void create(int number, Words record);
};

} // namespace gridstep::own
