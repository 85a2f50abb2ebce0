// Checks indices, and logs what a line reads from a container, so that those cells can be shown.

#include "mirror.h"
#include "run.h"

#include <algorithm>
#include <limits>

namespace gridstep {
namespace {

using wire::Record;

/// What brackets are applied to, and the indices that it has.
struct Range
{
    explicit Range(Value indexed) : container(indexed)
    {
        if (indexed.type->kind != Kind::Pointer) {
            end = Index(lengthOf(indexed));
            return;
        }
        pointed = targetOf(indexed);
        const Mirror *array = arrayAround(pointed);
        container = array != nullptr ? array->value : Value{};
        if (array == nullptr) {
            first = std::numeric_limits<Index>::min();
            end = std::numeric_limits<Index>::max();
            return;
        }
        first = (bytesOf(itemOf(container, 0)) - bytesOf(pointed)) / Index(pointed.type->size);
        end = first + Index(lengthOf(container));
        // A pointer into a table may rightly go on from one row to the next.
        isStrict = arrayAround(container) == nullptr || container.type->count != nullptr;
    }

    bool has(Index index) const { return index >= first && index < end; }

    /// A string has a zero after its last letter.
    bool allows(Index index, Use use) const
    {
        const bool hasOneMore =
            use == Use::Address || container.type == nullptr || container.type->kind == Kind::Text;
        return has(index) || (index == end && hasOneMore) || !isStrict;
    }

    Value at(Index index) const
    {
        return pointed.type != nullptr
                   ? Value{bytesOf(pointed) + index * Index(pointed.type->size), pointed.type}
                   : itemOf(container, index);
    }

    const Mirror *mirror() const
    {
        return container.type != nullptr && first == 0 ? mirrorOf(container) : nullptr;
    }

    Value container; ///< Unknown for some pointers.
    Value pointed;
    Index first = 0;
    Index end = 0;
    bool isStrict = true;
};

[[noreturn]] void failAt(const char *what, Index index, const Range &range, std::string_view fields)
{
    const std::string valid = range.first == range.end
                                  ? "there are none"
                                  : "they go from " + std::to_string(range.first) + " to "
                                        + std::to_string(range.end - 1);
    fail("index out of range: there is no " + std::string(what) + ' ' + std::to_string(index)
             + ", as " + valid,
         fields);
}

std::string fieldFor(Index row, Index column)
{
    const auto brief = [](Index index) {
        return std::to_string(std::clamp<Index>(index, -1'000'000'000, 1'000'000'000));
    };
    return R"(,"index":[)" + brief(row) + ',' + brief(column) + ']';
}

bool isReading(Use use)
{
    return use == Use::Read || use == Use::Update;
}

void sendRead(int indices, const Mirror *container, Word key, Value item)
{
    if (container != nullptr) {
        const Word word = isObject(*item.type) ? wire::Unset : wordOf(item);
        wire::send({about(Record::Read, indices), container->word(), key, word});
    }
}

/// An item cannot be found by its address in a deque, among bits, or in a container that is only
/// part of a value, as in a pair.
void markIfScattered(const Range &range, Index index, Use use)
{
    if (use != Use::Read && range.container.type != nullptr
        && (!isContiguous(*range.container.type) || mirrorOf(range.container) == nullptr)) {
        addItemMark(range.container, index);
    }
}

} // namespace

void noteItem(Value container, Index index, Use use)
{
    const Inside inside;
    if (!inside) {
        return;
    }
    const Range range(container);
    // A row of a built-in table may be named just for where it begins.
    const Type &item = *container.type->item;
    const bool isRow = item.kind == Kind::Array && item.count == nullptr;
    if (!range.allows(index, isRow ? Use::Address : use)) {
        failAt("index", index, range, {});
    }
    markIfScattered(range, index, use);
    if (isReading(use) && range.has(index) && !isObject(item)) {
        sendRead(1, range.mirror(), wordOfNumber(index), range.at(index));
    }
}

void noteCell(Value table, Index row, Index column, Use use)
{
    const Inside inside;
    if (!inside) {
        return;
    }
    const Range rows(table);
    if (!rows.has(row)) {
        const bool isEnd = row == rows.end && column == 0 && use == Use::Address;
        if (isEnd || !rows.isStrict) {
            return;
        }
        failAt("row", row, rows, fieldFor(row, column));
    }
    const Range columns(rows.at(row));
    if (!columns.allows(column, use)) {
        failAt("column", column, columns, fieldFor(row, column));
    }
    markIfScattered(rows, row, use);
    markIfScattered(columns, column, use);
    if (isReading(use) && columns.has(column)) {
        sendRead(2, rows.mirror(), wordOfCell(row, column), columns.at(column));
    }
}

void noteLookUp(Value map, Value key, Value value, Use use)
{
    const Inside inside;
    if (Mirror *mirror = inside ? mirrorOf(map) : nullptr) {
        mirror->noteKey(key, value);
        sendRead(1, isReading(use) ? mirror : nullptr, wordOf(key), value);
    }
}

void noteInserted(Value key, Value value)
{
    const Inside inside;
    const Value container = inside ? lastKeyed() : Value{};
    const Kind kind = value.type != nullptr ? Kind::Map : Kind::Set;
    const bool isItsOwn = container.type != nullptr && container.type->kind == kind;
    if (Mirror *mirror = isItsOwn ? mirrorOf(container) : nullptr) {
        mirror->noteKey(key, value);
    }
}

void noteSeek(Value container, Value key, bool isFound)
{
    const Inside inside;
    if (const Mirror *mirror = inside ? mirrorOf(container) : nullptr) {
        const Word word = wordOf(key);
        wire::send({about(Record::Seek, 2 * mirror->number() + (isFound ? 1 : 0)), word});
    }
}

} // namespace gridstep
