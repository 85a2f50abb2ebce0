#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

// The records that go to Gridstep, as whole numbers of 32 bits. core/own/records.h reads them.
// Nothing here allocates, so it can be used after a crash.
namespace gridstep::wire {

using Word = std::int32_t;
using Words = std::vector<Word>;

enum class Record : std::uint8_t {
    Line,
    Call,
    Return,
    Yes,
    No,
    Set,
    New,
    Splice = 8,
    Put = 10,
    Drop,
    Print = 15,
    Constant,
    Outline,
    End,
    Read,
    Seek,
    Sorted
};
enum class Constant : std::uint8_t { String, Number, Text, Hidden, Tuple, Letter };
enum class Shape : std::uint8_t { List, Deque, Set = 3, Dict, Instance };

constexpr Word Unset = 2;
constexpr Word None = 6;
constexpr Word True = 10;
constexpr Word False = 14;

/// A step's first word has its line or its function from this bit on.
constexpr int StepShift = 11;
/// The kind of a return that an exception makes.
constexpr int Throws = 2;

/// A record's first word. `number` is its variable or its object.
constexpr Word about(Record record, int number = 0)
{
    return number << 5 | Word(record);
}

/// Makes standard error the channel, out of the program's reach.
void takeOverStandardError();
/// Nothing more is sent: the run is over, or this is a child process, which is not watched.
void hangUp();

void send(std::initializer_list<Word> words);
/// Sends a count, and so many words.
void sendCounted(const Word *first, std::size_t count);
/// Sends a count, and so many characters. The pieces are in UTF-8.
void sendText(std::initializer_list<std::string_view> pieces);
/// Begins a constant, and returns the word that stands for it.
Word beginConstant(Constant kind);
void flush();

} // namespace gridstep::wire
