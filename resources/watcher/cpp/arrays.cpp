// Mirrors of what is indexed: built-in arrays, vectors, strings and sets of bits.

#include "mirror.h"

#include <algorithm>
#include <array>
#include <limits>

namespace gridstep {
namespace {

bool hasFixedSize(const Type &type)
{
    return type.kind == Kind::Array && type.count == nullptr;
}

/// How long each side of an array may be. One such as `int best[5005][5005]` is shown only in part.
Size longestSide(const Type &array)
{
    constexpr Size MostItems = 1'250'000;
    constexpr Size MostObjects = 100'000;
    constexpr std::array<Size, 5> Sides{MostItems, 1100, 110, 30, 12};
    Size items = 1;
    Size objects = 1;
    Size sides = 0;
    const Type *type = &array;
    for (; hasFixedSize(*type); type = type->item, ++sides) {
        objects = items;
        items *= lengthOf({nullptr, type});
    }
    if (sides == 0 || (items <= MostItems && (isObject(*type) ? items : objects) <= MostObjects)) {
        return std::numeric_limits<Size>::max();
    }
    if (isObject(*type) && sides == 1) {
        return MostObjects;
    }
    return Sides[std::min(sides - (isObject(*type) ? 0 : 1), Sides.size() - 1)];
}

class ArrayMirror : public Mirror
{
public:
    ArrayMirror(Value value, Size mostItems)
        : Mirror(value), m_mostItems(mostItems > 0 ? mostItems : longestSide(*value.type))
    {}

    void introduce() override
    {
        m_words = readAll();
        sendNew(wire::Shape::List, value.type->kind == Kind::Text ? "string" : "list", m_words);
    }

    void compare() override
    {
        Words now = readAll();
        sendDifference(m_words, now);
        m_words = std::move(now);
    }

    void compareAt(const char *address) override { compareItem(indexAt(address)); }

    void compareItem(Size index) override
    {
        if (index >= m_words.size()) {
            return;
        }
        if (const Word word = read(index); word != m_words[index]) {
            m_words[index] = word;
            sendSplice(index, 1, &word, 1);
        }
    }

    Shown *innerAt(const char *address) override
    {
        return !m_rows.empty() && indexAt(address) < m_rows.size() ? m_rows[indexAt(address)].get()
                                                                   : nullptr;
    }

    void expect(Change change) override
    {
        if (length() != m_words.size()) {
            catchUp();
        }
        m_isAtBack =
            change == Change::PushBack || change == Change::PopBack || change == Change::Append;
    }

    void catchUp() override
    {
        const Size before = m_words.size();
        const Size now = length();
        if (!m_isAtBack || firstItem() != m_first) {
            compare();
            return;
        }
        claimItems(now);
        m_rows.resize(std::min(m_rows.size(), now));
        m_words.resize(std::min(before, now));
        const Size kept = m_words.size();
        while (m_words.size() < now) {
            m_words.push_back(read(m_words.size()));
        }
        sendSplice(kept, before - kept, m_words.data() + kept, now - kept);
    }

private:
    Size length() const { return std::min(lengthOf(value), m_mostItems); }

    const char *firstItem() const
    {
        return isContiguous(*value.type) && length() > 0 ? bytesOf(itemOf(value, 0)) : nullptr;
    }

    /// Past the end if no item is there.
    Size indexAt(const char *address) const
    {
        return m_first != nullptr && address >= m_first
                   ? Size(address - m_first) / value.type->item->size
                   : m_words.size() + m_rows.size();
    }

    /// Items that lie within the container itself are found through whatever holds that.
    void claimItems(Size count)
    {
        m_first = firstItem();
        if (m_first >= bytesOf(value) && m_first < bytesOf(value) + value.type->size) {
            m_claim.drop();
        } else if (m_first != nullptr || count == 0) {
            m_claim.take(m_first, count * value.type->item->size, *this);
        }
    }

    Word read(Size index)
    {
        const Type *type = value.type->item;
        const Value item =
            m_first != nullptr ? Value{m_first + index * type->size, type} : itemOf(value, index);
        if (!isObject(*type)) {
            return wordOf(item);
        }
        if (index < m_rows.size()) {
            m_rows[index]->value = item;
            m_rows[index]->compare();
        } else {
            const bool isOneArray = hasFixedSize(*value.type) && hasFixedSize(*type);
            m_rows.push_back(makeMirror(item, isOneArray ? m_mostItems : 0));
            m_rows.back()->introduce();
        }
        return m_rows[index]->word();
    }

    Words readAll()
    {
        Words words(length());
        claimItems(words.size());
        m_rows.resize(std::min(m_rows.size(), words.size()));
        for (Size index = 0; index < words.size(); ++index) {
            words[index] = read(index);
        }
        return words;
    }

    Size m_mostItems;
    const char *m_first = nullptr;
    bool m_isAtBack = false;
    Words m_words;
    std::vector<std::unique_ptr<Mirror>> m_rows; ///< If its items are objects.
    Claim m_claim;
};

} // namespace

std::unique_ptr<Mirror> makeArrayMirror(Value value, Size mostItems)
{
    return std::make_unique<ArrayMirror>(value, mostItems);
}

} // namespace gridstep
