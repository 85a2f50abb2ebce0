#include "values.h"

#include "memory.h"
#include "mirror.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <unordered_map>

namespace gridstep {
namespace {

using wire::Constant;

constexpr Size LongestText = 400;
constexpr Size LongestTuple = 2000;

/// The program may have changed how its memory is aligned and aliased, so it is copied out.
template <class T>
T load(Value value)
{
    T loaded;
    std::memcpy(static_cast<void *>(&loaded), value.address, sizeof loaded);
    return loaded;
}

__extension__ using Widest = __int128;

Widest integerIn(Value value)
{
    const bool isSigned = value.type->kind == Kind::Signed;
    switch (value.type->size) {
    case 1:
        return isSigned ? Widest(load<std::int8_t>(value)) : load<std::uint8_t>(value);
    case 2:
        return isSigned ? Widest(load<std::int16_t>(value)) : load<std::uint16_t>(value);
    case 4:
        return isSigned ? Widest(load<std::int32_t>(value)) : load<std::uint32_t>(value);
    case 8:
        return isSigned ? Widest(load<std::int64_t>(value)) : load<std::uint64_t>(value);
    default:
        return load<Widest>(value);
    }
}

double realIn(Value value)
{
    if (value.type->size == sizeof(float)) {
        return load<float>(value);
    }
    return value.type->size == sizeof(double) ? load<double>(value)
                                              : double(load<long double>(value));
}

bool isSmall(Widest number)
{
    return number >= -0x20000000 && number < 0x20000000;
}

/// The word of the constant with this kind and these bytes. It is 0 until that has been sent.
Word &knownWord(Constant kind, std::string_view bytes)
{
    static auto &known = *new std::unordered_map<std::string, Word>;
    return known[std::string(bytes) + char(kind)];
}

Word wordOfTuple(const Words &nameAndItems)
{
    const auto isCoordinate = [](Word word) {
        return (word & 3) == 0 && word >= -0x10000 && word < 0x10000;
    };
    if (nameAndItems.size() == 3 && nameAndItems[0] == wire::Unset && isCoordinate(nameAndItems[1])
        && isCoordinate(nameAndItems[2])) {
        return wordOfCell(nameAndItems[1] / 4, nameAndItems[2] / 4);
    }
    Word &word = knownWord(Constant::Tuple, {reinterpret_cast<const char *>(nameAndItems.data()),
                                             nameAndItems.size() * sizeof(Word)});
    if (word == 0) {
        word = wire::beginConstant(Constant::Tuple);
        wire::sendCounted(nameAndItems.data(), nameAndItems.size());
    }
    return word;
}

Word wordOfParts(Value whole)
{
    const Parts parts = partsOf(whole);
    const Size stride = whole.type->kind == Kind::Map ? 2 : 1;
    Words words{parts.name != nullptr ? wordOfText(parts.name) : wire::Unset};
    for (Size at = 0; at < std::min(parts.all.size(), LongestTuple); at += stride) {
        const Word first = wordOf(parts.all[at]);
        words.push_back(stride == 1 ? first
                                    : wordOfTuple({wire::Unset, first, wordOf(parts.all[at + 1])}));
    }
    if (parts.all.size() > LongestTuple) {
        words.push_back(wordOfText("…", Constant::Text));
    }
    return wordOfTuple(words);
}

Word wordOfLetter(unsigned char letter)
{
    static std::array<Word, 256> known;
    if (known[letter] == 0) {
        known[letter] = wire::beginConstant(Constant::Letter);
        wire::send({1, letter});
    }
    return known[letter];
}

/// A table is often full of one large number, which stands for infinity.
Word wordOfLarge(Value number)
{
    static std::array<char, sizeof(Widest)> latest;
    static const Type *latestType = nullptr;
    static Word word = 0;
    if (number.type != latestType
        || std::memcmp(latest.data(), number.address, number.type->size) != 0) {
        latestType = number.type;
        std::memcpy(latest.data(), number.address, number.type->size);
        word = wordOfText(digitsOf(number), Constant::Number);
    }
    return word;
}

Word wordOfPointer(Value pointer)
{
    const Value target = targetOf(pointer);
    if (target.address == nullptr) {
        return wire::None;
    }
    if (const Mirror *mirror = mirrorPointedTo(target, pointer.type->at != nullptr)) {
        return mirror->word();
    }
    return target.type->kind == Kind::Letter && isLiteral(target.address)
               ? wordOfText(bytesOf(target))
               : wordOfText("<pointer>", target.type->size > 0 ? Constant::Text : Constant::Hidden);
}

Word wordOfString(Value text)
{
    const Size length = lengthOf(text);
    if (text.type->item->kind != Kind::Letter) {
        return wordOfParts(text);
    }
    // A reference may be left to a string that is gone, whose length could be anything.
    const std::string_view letters(bytesOf(itemOf(text, 0)), std::min(length, 100 * LongestText));
    return wordOfText(letters);
}

} // namespace

void addPart(Parts &parts, Value part, const char *name)
{
    parts.all.push_back({part, name});
}

void nameParts(Parts &parts, const char *name)
{
    parts.name = name;
}

const void *addressOfBit(bool bit)
{
    static constexpr std::array<bool, 2> Bits{false, true};
    return &Bits[bit ? 1 : 0];
}

Size lengthOf(Value container)
{
    const Type &type = *container.type;
    return type.count != nullptr ? type.count(container.address)
                                 : type.size / std::max<Size>(type.item->size, 1);
}

Value itemOf(Value container, Size index)
{
    const Type &type = *container.type;
    return {type.at != nullptr ? type.at(container.address, index)
                               : bytesOf(container) + index * type.item->size,
            type.item};
}

Parts partsOf(Value whole)
{
    Parts parts;
    parts.all.reserve(4);
    if (whole.type->list != nullptr) {
        whole.type->list(whole.address, parts);
        return parts;
    }
    for (Size index = 0, length = lengthOf(whole); index < length; ++index) {
        addPart(parts, itemOf(whole, index), nullptr);
    }
    return parts;
}

Value targetOf(Value pointer)
{
    return pointer.type->at != nullptr ? itemOf(pointer, 0)
                                       : Value{load<const void *>(pointer), pointer.type->item};
}

std::string digitsOf(Value number)
{
    if (number.type->kind == Kind::Real) {
        std::array<char, 32> text{};
        std::snprintf(text.data(), text.size(), "%.*g", number.type->size == sizeof(float) ? 7 : 15,
                      realIn(number));
        return text.data();
    }
    const Widest whole = integerIn(number);
    std::string digits;
    for (Widest rest = whole; rest != 0 || digits.empty(); rest /= 10) {
        digits.insert(digits.begin(), char('0' + std::abs(int(rest % 10))));
    }
    return whole < 0 ? '-' + digits : digits;
}

Word wordOf(Value value)
{
    switch (value.type->kind) {
    case Kind::Hidden:
        return wordOfText("<hidden>", Constant::Hidden);
    case Kind::Signed:
    case Kind::Unsigned: {
        const Widest number = integerIn(value);
        return isSmall(number) ? Word(number) * 4 : wordOfLarge(value);
    }
    case Kind::Real:
        return wordOfLarge(value);
    case Kind::Bool:
        return load<char>(value) != 0 ? wire::True : wire::False;
    case Kind::Letter:
        return wordOfLetter(load<unsigned char>(value));
    case Kind::Pointer:
        return wordOfPointer(value);
    case Kind::Optional:
        return targetOf(value).address != nullptr ? wordOf(targetOf(value)) : wire::None;
    case Kind::Text:
        return wordOfString(value);
    default:
        return wordOfParts(value);
    }
}

Word wordOfNumber(long long number)
{
    return wordOf(valueOf(number));
}

Word wordOfCell(long long row, long long column)
{
    if (std::min(row, column) < -0x4000 || std::max(row, column) >= 0x4000) {
        return wordOfTuple({wire::Unset, wordOfNumber(row), wordOfNumber(column)});
    }
    return Word(std::uint32_t(row) << 17 | (std::uint32_t(column) & 0x7FFF) << 2 | 1);
}

Word wordOfText(std::string_view text, Constant kind)
{
    Word &word = knownWord(kind, text);
    if (word == 0) {
        word = wire::beginConstant(kind);
        wire::sendText({text.substr(0, LongestText), text.size() > LongestText ? "…" : ""});
    }
    return word;
}

} // namespace gridstep
