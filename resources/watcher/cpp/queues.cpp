// Mirrors of queues, stacks, lists and heaps. Their items are sent as values, not as objects.

#include "mirror.h"
#include "trial.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace gridstep {
namespace {

std::unordered_set<Mirror *> &deques()
{
    static auto &all = *new std::unordered_set<Mirror *>;
    return all;
}

class DequeMirror : public Mirror
{
public:
    explicit DequeMirror(Value value) : Mirror(value) { deques().insert(this); }
    ~DequeMirror() override { deques().erase(this); }

    void introduce() override
    {
        const Words now = readAll();
        const bool isStack = value.type->kind == Kind::Stack;
        sendNew(isStack ? wire::Shape::List : wire::Shape::Deque, isStack ? "list" : "deque", now);
        m_words.assign(now.begin(), now.end());
    }

    void compare() override
    {
        const Words now = readAll();
        sendDifference({m_words.begin(), m_words.end()}, now);
        m_words.assign(now.begin(), now.end());
    }

    void compareItem(Size index) override
    {
        if (lengthOf(value) != m_words.size() || index >= m_words.size()) {
            compare();
        } else if (const Word word = wordOf(itemOf(value, index)); word != m_words[index]) {
            m_words[index] = word;
            sendSplice(index, 1, &word, 1);
        }
    }

    void expect(Change change) override
    {
        if (lengthOf(value) != m_words.size()) {
            catchUp();
        }
        const Change pop = value.type->kind == Kind::Queue ? Change::PopFront : Change::PopBack;
        m_expected = change == Change::Pop ? pop : change;
    }

    void catchUp() override
    {
        const Size before = m_words.size();
        const Size now = lengthOf(value);
        const bool hasGained = now == before + 1 && value.type->at != nullptr;
        if (m_expected == Change::PushBack && hasGained) {
            m_words.push_back(wordOf(itemOf(value, before)));
            sendSplice(before, 0, &m_words.back(), 1);
        } else if (m_expected == Change::PushFront && hasGained) {
            m_words.push_front(wordOf(itemOf(value, 0)));
            sendSplice(0, 0, &m_words.front(), 1);
        } else if (m_expected == Change::PopBack && now + 1 == before) {
            m_words.pop_back();
            sendSplice(now, 1, nullptr, 0);
        } else if (m_expected == Change::PopFront && now + 1 == before) {
            m_words.pop_front();
            sendSplice(0, 1, nullptr, 0);
        } else if (now != before || m_expected < Change::PushBack) {
            compare();
        }
    }

private:
    Words readAll() const
    {
        Words words;
        for (const Value item : partsOf(value).all) {
            words.push_back(wordOf(item));
        }
        return words;
    }

    std::deque<Word> m_words;
    Change m_expected = Change::Any;
};

/// Shows a priority queue in the order in which its items will leave. It keeps copies of them in
/// that order, so that a new one's place can be found by halving.
class HeapMirror : public Mirror
{
public:
    using Mirror::Mirror;
    ~HeapMirror() override { deleteCopies(); }

    void introduce() override
    {
        sendNew(wire::Shape::List, "list", {});
        wire::send({about(wire::Record::Sorted, number())});
        compare();
    }

    void compare() override
    {
        const Words before = std::exchange(m_words, {});
        deleteCopies();
        // Emptying a heap of their addresses puts even those that tie in their true order.
        std::vector<const void *> heap;
        for (const Value item : partsOf(value).all) {
            heap.push_back(item.address);
        }
        for (; !heap.empty(); heap.pop_back()) {
            insert(m_words.size(), {heap.front(), value.type->item});
            std::pop_heap(heap.begin(), heap.end(), [this](const void *one, const void *other) {
                return leavesLater(one, other);
            });
        }
        sendDifference(before, m_words);
    }

    void expect(Change change) override
    {
        if (lengthOf(value) != m_words.size()) {
            catchUp();
        }
        m_expected = change;
        m_ancestors.clear();
        for (Size at = m_words.size(); change == Change::PushBack && at > 0; at = parentOf(at)) {
            m_ancestors.push_back(wordOf(itemOf(value, parentOf(at))));
        }
    }

    void catchUp() override
    {
        const Size before = m_words.size();
        const Size now = lengthOf(value);
        const bool hasCopies = value.type->copyItem != nullptr;
        if (m_expected == Change::PushBack && now == before + 1 && hasCopies) {
            add(newcomer());
        } else if (m_expected == Change::Pop && now + 1 == before && hasCopies) {
            value.type->deleteItem(m_copies.front());
            m_copies.erase(m_copies.begin());
            m_words.erase(m_words.begin());
            sendSplice(0, 1, nullptr, 0);
        } else if (now != before || m_expected < Change::PushBack) {
            compare();
        }
        m_expected = Change::Pop;
        settleTies();
    }

private:
    static Size parentOf(Size index) { return (index - 1) / 2; }

    bool leavesLater(const void *one, const void *other) const
    {
        const Trial trial;
        return value.type->leavesLater(value.address, one, other);
    }

    /// The new item has come to rest at the highest of its ancestors' places that has changed.
    Value newcomer() const
    {
        Size rest = m_words.size();
        Size at = rest;
        for (const Word ancestor : m_ancestors) {
            at = parentOf(at);
            rest = wordOf(itemOf(value, at)) != ancestor ? at : rest;
        }
        return itemOf(value, rest);
    }

    void insert(Size at, Value item)
    {
        m_words.insert(m_words.begin() + std::ptrdiff_t(at), wordOf(item));
        if (value.type->copyItem != nullptr) {
            const Trial trial;
            m_copies.insert(m_copies.begin() + std::ptrdiff_t(at),
                            value.type->copyItem(item.address));
        }
    }

    void add(Value item)
    {
        const auto staysAhead = [&](const void *other) {
            return !leavesLater(other, item.address);
        };
        const Size at =
            std::partition_point(m_copies.begin(), m_copies.end(), staysAhead) - m_copies.begin();
        insert(at, item);
        sendSplice(at, 0, &m_words[at], 1);
    }

    /// Items that tie leave in an order that depends on the heap's shape. That is worked out in
    /// full for a small heap. For a large one, only the next to leave is put right.
    void settleTies()
    {
        constexpr Size LargestExact = 64;
        if (m_words.size() <= LargestExact) {
            compare();
            return;
        }
        const auto top = std::find(m_words.begin(), m_words.end(), wordOf(itemOf(value, 0)));
        const auto at = top - m_words.begin();
        if (top == m_words.end() || m_copies.empty()) {
            compare();
        } else if (at > 0) {
            std::swap(m_words.front(), *top);
            std::swap(m_copies.front(), m_copies[at]);
            sendSplice(0, 1, m_words.data(), 1);
            sendSplice(at, 1, &*top, 1);
        }
    }

    void deleteCopies()
    {
        const Trial trial;
        for (void *copy : std::exchange(m_copies, {})) {
            value.type->deleteItem(copy);
        }
    }

    Words m_words;
    std::vector<void *> m_copies;
    Words m_ancestors; ///< Of the place that a new item starts from, before it comes.
    Change m_expected = Change::Any;
};

} // namespace

std::unique_ptr<Mirror> makeDequeMirror(Value value)
{
    return std::make_unique<DequeMirror>(value);
}

std::unique_ptr<Mirror> makeHeapMirror(Value value)
{
    return std::make_unique<HeapMirror>(value);
}

void compareDeques()
{
    for (Mirror *deque : std::vector<Mirror *>(deques().begin(), deques().end())) {
        deque->compare();
    }
}

} // namespace gridstep
