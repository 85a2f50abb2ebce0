#pragma once

#include "core/grid/cell.h"

#include <optional>
#include <span>

// What the watcher says of a program's run, in any language. See resources/watcher/wire.py.
namespace gridstep::own {

using Word = std::int32_t;
using Words = std::span<const Word>;

constexpr Word Greeting = 0x47726964;

/// What follows a record's first word is given as it is kept. The watcher leaves out the places,
/// which `Intake` looks up.
enum class Record : std::uint8_t {
    Line,
    Call,
    Return, ///< The value, or `Unset` if the function returns nothing.
    Yes,
    No,
    Set, ///< The value, or `Unset` if the variable is gone.
    /// Its `Shape`, its type's name, a count, and so many items. A string that can change is a list
    /// of letters, of the type "string".
    New,
    Free,
    Splice,   ///< A place, how many go, a count, and so many items that come.
    Fill,     ///< A count, and all the items. It is kept as the changes that it makes.
    Put,      ///< Its place, the key, and the value.
    Drop,     ///< Its place, and the key.
    HeapPush, ///< Where the item comes to rest, and the item.
    HeapPop,  ///< Where the last item comes to rest.
    Heapify,
    Print,    ///< The text.
    Constant, ///< A count, and so many items or characters.
    Outline,  ///< A count, and so many characters of JSON.
    End,      ///< The same.
    Read,     ///< By one index or two: the container, the key, and the item.
    Seek,     ///< The key. Its head has twice the object's number, and 1 more if it was found.
    Sorted,   ///< This list is a priority queue, and is kept with the next to leave first.
    Say,      ///< A count, and so many characters of the sentence that a lesson has for the step.
    // These are only kept, never sent.
    Compact,
    Failure,
};

enum class Statement : std::uint8_t {
    Plain,
    If,
    While,
    For,
    Continue,
    Break,
    Define,
    Import,
    Return,
    Except,
    Try,
    Said,   ///< No statement, but a lesson's sentence about the one that has just run.
    SaidYes ///< The same, about a test that holds.
};
enum class Leaving : std::uint8_t { Returns, Yields, Raises, Delegates };

/// One of a program's values: a small number, a pair of small numbers, a constant or an object.
struct Datum
{
    Word bits = 2;

    bool isNumber() const { return (bits & 3) == 0; }
    bool isPair() const { return (bits & 3) == 1; }
    bool isConstant() const { return (bits & 3) == 2; }
    bool isObject() const { return (bits & 3) == 3; }

    /// Itself, or that of its constant or its object.
    int number() const { return bits >> 2; }
    int first() const { return bits >> 17; }
    int second() const { return Word(std::uint32_t(bits) << 15) >> 17; }

    friend bool operator==(Datum, Datum) = default;
};

constexpr Datum Unset{2};
constexpr Datum None{6};
constexpr Datum True{10};
constexpr Datum False{14};

/// A record's first word.
struct Head
{
    Word bits = 0;

    static Head of(Record record, Count number = 0) { return {Word(number << 5) | Word(record)}; }

    Record record() const { return Record(bits & 31); }
    /// Its variable or its object.
    int number() const { return bits >> 5; }
    Datum object() const { return {number() * 4 + 3}; }

    bool isStep() const { return record() <= Record::Return || record() == Record::Failure; }
    // These are for a step.
    int kind() const { return bits >> 5 & 15; }
    int lineOrFunction() const { return bits >> 11; }
    bool isSaying() const
    {
        return record() == Record::Line && Statement(kind()) >= Statement::Said;
    }
    /// What the test said that was worked out in this step.
    std::optional<bool> answer() const
    {
        return (bits & 1024) != 0 ? std::optional((bits & 512) != 0) : std::nullopt;
    }
    Head answered(bool answer) const { return {(bits & ~512) | 1024 | (answer ? 512 : 0)}; }
};

} // namespace gridstep::own
