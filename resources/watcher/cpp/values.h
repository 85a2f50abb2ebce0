#pragma once

#include "types.h"
#include "wire.h"

#include <string>

// Turns values into words. A word is a small number, a pair of small numbers, a constant or an
// object, by its low two bits. Constants are sent once, and known by their numbers from then on.
namespace gridstep {

using wire::Word;
using wire::Words;

struct Parts
{
    struct Part : Value
    {
        const char *name = nullptr;
    };

    const char *name = nullptr; ///< The struct's.
    std::vector<Part> all;
};

inline const char *bytesOf(Value value)
{
    return static_cast<const char *>(value.address);
}

inline bool isObject(const Type &type)
{
    return type.kind >= Kind::Struct;
}

/// Whether its items lie one after another.
inline bool isContiguous(const Type &type)
{
    return type.kind == Kind::Array || type.kind == Kind::Text;
}

Size lengthOf(Value container);
Value itemOf(Value container, Size index);
/// A struct's fields, or a container's items.
Parts partsOf(Value whole);
/// What a pointer points to. Its address may be null.
Value targetOf(Value pointer);

/// A number as the program would write it, but with all its digits.
std::string digitsOf(Value number);

/// The value as it is now. A container is given as a tuple of its items.
Word wordOf(Value value);
Word wordOfNumber(long long number);
Word wordOfCell(long long row, long long column);
Word wordOfText(std::string_view text, wire::Constant kind = wire::Constant::String);

} // namespace gridstep
