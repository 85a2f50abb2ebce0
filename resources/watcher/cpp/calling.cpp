// Reads the call that GRIDSTEP_CALL names, and writes its result.

#include "calling.h"

#include "run.h"
#include "values.h"

#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>

namespace gridstep {
namespace {

/// After the function's name, each line is one value. Its first letter says of what kind.
struct Request
{
    Request()
    {
        const Inside inside;
        const char *path = std::getenv("GRIDSTEP_CALL");
        std::ifstream file(path != nullptr ? path : "");
        for (std::string line; std::getline(file, line);) {
            lines.push_back(line);
        }
    }

    std::vector<std::string> lines;
    Size next = 2;
};

Request &request()
{
    static Request &one = *new Request;
    return one;
}

char nextKind()
{
    return request().next < request().lines.size() ? request().lines[request().next][0] : 'z';
}

[[noreturn]] void refuse(const std::string &wanted)
{
    const char kind = nextKind();
    std::string given = kind == 'l' ? "a list" : "null";
    given = kind == 't' || kind == 'f' ? "true or false" : given;
    given = kind == 'n' ? request().lines[request().next].substr(1) : given;
    given = kind == 's' ? inJson(request().lines[request().next].substr(1, 40)) : given;
    fail("the call gives " + given + " where " + request().lines[0] + " takes " + wanted);
}

std::string takeLine(char kind, const char *wanted)
{
    if (nextKind() != kind) {
        refuse(wanted);
    }
    const std::string &line = request().lines[request().next++];
    std::string meant;
    for (Size at = 1; at < line.size(); ++at) {
        const bool isEscaped = line[at] == '\\' && at + 1 < line.size();
        at += isEscaped ? 1 : 0;
        meant += isEscaped && line[at] == 'n' ? '\n' : line[at];
    }
    return meant;
}

template <class T>
void store(Value target, T value)
{
    std::memcpy(const_cast<void *>(target.address), &value, sizeof value);
}

void takeReal(Value target)
{
    const long double number = std::strtold(takeLine('n', "a number").c_str(), nullptr);
    if (target.type->size == sizeof(float)) {
        store(target, float(number));
    } else if (target.type->size == sizeof(double)) {
        store(target, double(number));
    } else {
        store(target, number);
    }
}

void takeInteger(Value target)
{
    const long double number = std::strtold(takeLine('n', "a number").c_str(), nullptr);
    const bool isSigned = target.type->kind == Kind::Signed;
    const long double end = std::ldexp(1.0L, int(8 * target.type->size) - (isSigned ? 1 : 0));
    if (number != std::floor(number) || number >= end || number < (isSigned ? -end : 0)) {
        --request().next;
        refuse("a whole number that fits its type");
    }
    __extension__ const auto whole = __int128(number);
    const bool isBigEndian = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
    const Size skipped = isBigEndian ? sizeof whole - target.type->size : 0;
    std::memcpy(const_cast<void *>(target.address),
                reinterpret_cast<const char *>(&whole) + skipped, target.type->size);
}

char takeLetter()
{
    const std::string text = takeLine('s', "one letter");
    if (text.size() != 1) {
        --request().next;
        refuse("one letter");
    }
    return text.front();
}

/// As a judge shows it. Only a text inside something else has quotes.
std::string textOf(Value value, bool isInner)
{
    const std::string quote = isInner ? "\"" : "";
    switch (value.type->kind) {
    case Kind::Signed:
    case Kind::Unsigned:
    case Kind::Real:
        return digitsOf(value);
    case Kind::Bool:
        return *bytesOf(value) != 0 ? "true" : "false";
    case Kind::Letter:
        return quote + *bytesOf(value) + quote;
    case Kind::Text:
        return quote + std::string(bytesOf(itemOf(value, 0)), lengthOf(value)) + quote;
    case Kind::Optional:
        return targetOf(value).address != nullptr ? textOf(targetOf(value), isInner) : "nullopt";
    case Kind::Pointer:
        return targetOf(value).address != nullptr ? "<pointer>" : "nullptr";
    case Kind::Hidden:
        return "<object>";
    default:
        std::string text;
        for (const Value part : partsOf(value).all) {
            text += (text.empty() ? "" : ", ") + textOf(part, true);
        }
        return isObject(*value.type) ? '[' + text + ']' : '(' + text + ')';
    }
}

} // namespace

Size countArguments()
{
    return request().lines.size() > 1 ? std::stoul(request().lines[1].substr(1)) : 0;
}

void refuseCount(const char *expected)
{
    fail(std::string("the call has the wrong number of arguments for ") + expected);
}

void refuseType()
{
    fail(request().lines[0] + " takes a type that a call cannot give");
}

Size takeList()
{
    return std::stoul(takeLine('l', "a list"));
}

void takeListOf(Size length)
{
    if (takeList() != length) {
        --request().next;
        refuse("a list of " + std::to_string(length));
    }
}

const char *takeText()
{
    std::string text;
    if (nextKind() != 'l') {
        text = takeLine('s', "a string");
    } else {
        for (Size left = takeList(); left > 0; --left) {
            text += takeLetter();
        }
    }
    return std::strcpy(new char[text.size() + 1], text.c_str());
}

void takePlain(Value target)
{
    const Kind kind = target.type->kind;
    if (kind == Kind::Letter) {
        store(target, takeLetter());
    } else if (kind == Kind::Real) {
        takeReal(target);
    } else if (kind != Kind::Bool) {
        takeInteger(target);
    } else if (nextKind() == 'n') {
        store(target, takeLine('n', "") != "0");
    } else {
        store(target, nextKind() == 't');
        takeLine(nextKind() == 't' ? 't' : 'f', "true or false");
    }
}

void answer(Value result)
{
    constexpr Size LongestResult = 1'000'000;
    isWatching = false;
    const std::string text = result.address != nullptr ? textOf(result, false) : "nothing";
    addToEnd("returned", inJson(text.substr(0, LongestResult)));
    stop();
}

} // namespace gridstep
