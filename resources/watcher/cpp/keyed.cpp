// Mirrors of what has keys: sets, maps, and structs, whose keys are the names of their fields.

#include "mirror.h"
#include "run.h"

#include <unordered_map>

namespace gridstep {
namespace {

/// A field, or the value that a map has for one key.
class Entry : public Place
{
public:
    Entry(Value value, const Mirror &owner, Word key) : Place(value), m_owner(owner), m_key(key) {}

    Word key() const { return m_key; }

    bool isIntroduced = false; ///< Until then, it is sent as part of its owner.

protected:
    void send() override
    {
        if (isIntroduced) {
            wire::send({about(wire::Record::Put, m_owner.number()), m_key, word()});
        }
    }

private:
    const Mirror &m_owner;
    Word m_key;
};

class StructMirror : public Mirror
{
public:
    using Mirror::Mirror;

    void introduce() override
    {
        const Parts parts = partsOf(value);
        Words items;
        for (const Parts::Part &part : parts.all) {
            m_fields.push_back(std::make_unique<Entry>(part, *this, wordOfText(part.name)));
            Entry &field = *m_fields.back();
            // A reference stands for something that is shown already.
            const Mirror *named = isWithin(part) ? nullptr : mirrorOf(part);
            if (isWithin(part) || !isObject(*part.type)) {
                field.compare();
            }
            field.isIntroduced = true;
            items.insert(items.end(), {field.key(), named ? named->word() : field.word()});
        }
        sendNew(wire::Shape::Instance, parts.name, items);
    }

    void compare() override
    {
        const Parts parts = partsOf(value);
        for (Size index = 0; index < m_fields.size(); ++index) {
            m_fields[index]->value = parts.all[index];
            if (isWithin(parts.all[index])) {
                m_fields[index]->compare();
            }
        }
    }

    Shown *innerAt(const char *address) override
    {
        for (const auto &field : m_fields) {
            const char *first = bytesOf(field->value);
            if (address >= first && address < first + field->value.type->size) {
                return field.get();
            }
        }
        return nullptr;
    }

private:
    bool isWithin(Value part) const
    {
        return bytesOf(part) >= bytesOf(value) && bytesOf(part) < bytesOf(value) + value.type->size;
    }

    std::vector<std::unique_ptr<Entry>> m_fields;
};

/// It learns of a new key from the call that adds it, and of a lost one when its memory is freed.
class KeyedMirror : public Mirror
{
public:
    using Mirror::Mirror;

    void introduce() override
    {
        Words items;
        const Parts parts = partsOf(value);
        for (Size at = 0; at < parts.all.size(); at += stride()) {
            Node &node = add(wordOf(parts.all[at]), parts.all[at + stride() - 1]);
            node.compare();
            node.isIntroduced = true;
            items.insert(items.end(), {node.key(), node.word()});
        }
        sendNew(isMap() ? wire::Shape::Dict : wire::Shape::Set, isMap() ? "dict" : "set", items);
    }

    void compare() override
    {
        m_touched.clear();
        auto before = std::exchange(m_nodes, {});
        const Parts parts = partsOf(value);
        for (Size at = 0; at < parts.all.size(); at += stride()) {
            const Word key = wordOf(parts.all[at]);
            const Value held = parts.all[at + stride() - 1];
            if (auto kept = before.extract(key)) {
                kept.mapped().moveTo(held);
                m_nodes.insert(std::move(kept));
            }
            update(add(key, held));
        }
        for (const auto &[key, node] : before) {
            sendDrop(key);
        }
    }

    void expect(Change change) override
    {
        m_isByKey = change == Change::Keys || change == Change::Emplace;
    }

    void noteKey(Value key, Value held) override
    {
        const Word word = wordOf(key);
        Node &node = add(word, isMap() ? held : key);
        if (!node.isIntroduced || node.isFreed) {
            node.moveTo(isMap() ? held : key);
            touch(word);
        }
    }

    void catchUp() override
    {
        for (const Word key : std::exchange(m_touched, {})) {
            const auto found = m_nodes.find(key);
            if (found != m_nodes.end() && found->second.isFreed) {
                m_nodes.erase(found);
                sendDrop(key);
            } else if (found != m_nodes.end()) {
                update(found->second);
            }
        }
        if (!std::exchange(m_isByKey, true) || lengthOf(value) != m_nodes.size()) {
            compare();
        }
    }

private:
    struct Node : Entry
    {
        Node(Value value, KeyedMirror &owner, Word key) : Entry(value, owner, key), keyed(owner) {}

        void moveTo(Value held)
        {
            value = held;
            isFreed = false;
            claim();
        }

        void compare() override
        {
            if (keyed.isMap()) {
                Entry::compare();
            }
        }

        void noteFreed() override
        {
            isFreed = true;
            keyed.touch(key());
        }

        KeyedMirror &keyed;
        bool isFreed = false;
    };

    bool isMap() const { return value.type->kind == Kind::Map; }
    Size stride() const { return isMap() ? 2 : 1; }

    Node &add(Word key, Value held)
    {
        const auto [node, isNew] = m_nodes.try_emplace(key, held, *this, key);
        if (isNew) {
            node->second.claim();
        }
        return node->second;
    }

    void touch(Word key)
    {
        if (m_touched.empty()) {
            addMark(value, Change::Keys);
        }
        m_touched.push_back(key);
    }

    void update(Node &node) const
    {
        node.compare();
        if (!std::exchange(node.isIntroduced, true)) {
            wire::send({about(wire::Record::Put, number()), node.key(), node.word()});
        }
    }

    void sendDrop(Word key) const { wire::send({about(wire::Record::Drop, number()), key}); }

    std::unordered_map<Word, Node> m_nodes;
    Words m_touched;
    bool m_isByKey = true;
};

} // namespace

std::unique_ptr<Mirror> makeStructMirror(Value value)
{
    return std::make_unique<StructMirror>(value);
}

std::unique_ptr<Mirror> makeKeyedMirror(Value value)
{
    return std::make_unique<KeyedMirror>(value);
}

} // namespace gridstep
