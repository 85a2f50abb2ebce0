#include "memory.h"

#include "hooks.h"
#include "mirror.h"
#include "run.h"

#include <cstdlib>
#include <cstring>
#include <map>
#include <new>
#include <unordered_map>

// The linker marks where the program's code, and then its constants, end.
extern "C" const char etext[], edata[];

namespace gridstep {
namespace {

struct Stretch
{
    const char *end;
    Shown *owner;
};

/// What the program has asked for by `new` or `malloc`. Only a pointer to it can tell its type.
struct Block
{
    Size size = 0;
    bool isArray = false;
    std::unique_ptr<Place> shown;
};

struct Memory
{
    std::map<const char *, Stretch> claims;
    std::unordered_map<const void *, Block> blocks;
};

/// It is made before the program's globals, and outlasts them.
Memory &memory()
{
    static Memory &one = *new Memory;
    return one;
}

Shown *ownerOf(const char *address)
{
    const auto &claims = memory().claims;
    auto after = claims.upper_bound(address);
    return after != claims.begin() && address < (--after)->second.end ? after->second.owner
                                                                      : nullptr;
}

/// An array of variable length has a type that was made up, so types are told by what they say.
bool isAlike(const Type &one, const Type &other)
{
    return one.kind == other.kind && one.size == other.size;
}

bool isMirrorOf(Shown *shown, Value value)
{
    return shown->value.address == value.address && isAlike(*shown->value.type, *value.type)
           && shown->asMirror() != nullptr;
}

Mirror *followBlock(Value target)
{
    // An array of things that have destructors begins with their count.
    for (const Size lead : {Size(0), sizeof(Size)}) {
        const auto found = memory().blocks.find(bytesOf(target) - lead);
        if (found == memory().blocks.end() || target.type->kind == Kind::Hidden) {
            continue;
        }
        Block &block = found->second;
        const Size size = block.size - lead;
        const bool isStruct = target.type->kind >= Kind::Record;
        const bool isOne = lead == 0 && isStruct && (!block.isArray || size == target.type->size);
        if (block.shown || size < target.type->size || (!isOne && !block.isArray)) {
            return nullptr;
        }
        const Type *type = isOne ? target.type : &arrayOf(*target.type, size);
        block.shown = std::make_unique<Place>(Value{target.address, type});
        block.shown->claim();
        return &block.shown->follow();
    }
    return nullptr;
}

/// It is filled with zeros, so that a pointer in it which is not yet set leads nowhere.
void *takeBlock(Size size, bool isArray)
{
    void *block = std::calloc(1, std::max<Size>(size, 1));
    if (const Inside inside; inside && block != nullptr) {
        memory().blocks[block] = {size, isArray, nullptr};
    }
    return block;
}

void *takeOrThrow(Size size, bool isArray)
{
    void *block = takeBlock(size, isArray);
    return block != nullptr ? block : throw std::bad_alloc();
}

void forgetBlock(const char *first)
{
    auto &claims = memory().claims;
    const auto block = memory().blocks.extract(first);
    const char *end = first + (block ? block.mapped().size : 0);
    for (auto claim = claims.lower_bound(first); claim != claims.end() && claim->first < end;
         claim = claims.lower_bound(first)) {
        Shown *owner = claim->second.owner;
        claims.erase(claim);
        owner->noteFreed();
    }
}

} // namespace

void Claim::take(const void *first, Size size, Shown &owner)
{
    drop();
    if (size > 0) {
        m_first = static_cast<const char *>(first);
        m_owner = &owner;
        memory().claims[m_first] = {m_first + size, &owner};
    }
}

void Claim::drop()
{
    if (m_first == nullptr) {
        return;
    }
    // After a swap or a move, another may have claimed it since.
    const auto claim = memory().claims.find(std::exchange(m_first, nullptr));
    if (claim != memory().claims.end() && claim->second.owner == m_owner) {
        memory().claims.erase(claim);
    }
}

Shown *locate(Value value)
{
    Shown *shown = ownerOf(bytesOf(value));
    while (shown != nullptr && !isMirrorOf(shown, value)) {
        Shown *inner = shown->innerAt(bytesOf(value));
        if (inner == nullptr) {
            break;
        }
        shown = inner;
    }
    return shown;
}

Mirror *mirrorOf(Value value)
{
    Shown *shown = locate(value);
    return shown != nullptr && isMirrorOf(shown, value) ? shown->asMirror() : nullptr;
}

Mirror *outermostAt(const void *address)
{
    Shown *owner = ownerOf(static_cast<const char *>(address));
    Shown *inner = owner != nullptr ? owner->innerAt(static_cast<const char *>(address)) : nullptr;
    return inner != nullptr ? inner->asMirror() : nullptr;
}

Mirror *arrayAround(Value item)
{
    for (Shown *shown = ownerOf(bytesOf(item)); shown != nullptr;
         shown = shown->innerAt(bytesOf(item))) {
        const Type &type = *shown->value.type;
        if (shown->asMirror() != nullptr && isContiguous(type) && isAlike(*type.item, *item.type)) {
            return shown->asMirror();
        }
    }
    return nullptr;
}

Mirror *mirrorPointedTo(Value target)
{
    if (ownerOf(bytesOf(target)) == nullptr) {
        return followBlock(target);
    }
    Mirror *array = arrayAround(target);
    const bool isAtStart = array != nullptr && itemOf(array->value, 0).address == target.address;
    // A pointer to a struct means that one, unless it is the only way to an array of them.
    const bool meansOne = target.type->kind == Kind::Struct
                          && (!isAtStart || memory().blocks.count(array->value.address) == 0);
    return isAtStart && !meansOne ? array : mirrorOf(target);
}

void compareBlocks()
{
    for (const auto &[address, block] : memory().blocks) {
        if (block.shown) {
            block.shown->compare();
        }
    }
}

bool isLiteral(const void *address)
{
    return address >= etext && address < edata;
}

bool isOnStack(const void *address)
{
    return static_cast<const char *>(address) > stackEnd();
}

const Type &arrayOf(const Type &item, Size size)
{
    static thread_local auto &types = *new std::map<std::pair<const Type *, Size>, Type>;
    const Inside inside;
    return types.try_emplace({&item, size}, Type{Kind::Array, size, &item}).first->second;
}

void *watched::malloc(Size size)
{
    return takeBlock(size, true);
}

void *watched::calloc(Size count, Size size)
{
    Size bytes = 0;
    return __builtin_mul_overflow(count, size, &bytes) ? nullptr : takeBlock(bytes, true);
}

void *watched::realloc(void *block, Size size)
{
    const Inside inside;
    if (inside) {
        forgetBlock(static_cast<const char *>(block));
    }
    return std::realloc(block, size);
}

void watched::free(void *block)
{
    if (const Inside inside; inside) {
        forgetBlock(static_cast<const char *>(block));
    }
    std::free(block);
}

} // namespace gridstep

// These are weak, as a program may have its own.
[[gnu::weak]] void *operator new(std::size_t size)
{
    return gridstep::takeOrThrow(size, false);
}

[[gnu::weak]] void *operator new[](std::size_t size)
{
    return gridstep::takeOrThrow(size, true);
}

[[gnu::weak]] void operator delete(void *block) noexcept
{
    gridstep::watched::free(block);
}

[[gnu::weak]] void operator delete(void *block, std::size_t) noexcept
{
    operator delete(block);
}
