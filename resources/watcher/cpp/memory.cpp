#include "memory.h"

#include "hooks.h"
#include "mirror.h"
#include "run.h"

#include <cstdlib>
#include <cstring>
#include <map>
#include <new>
#include <unordered_map>

// The linker marks where the program's code, its constants and its globals end.
extern "C" const char endOfCode[] asm("_etext"), endOfConstants[] asm("_edata"),
    endOfGlobals[] asm("_end");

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

using Claims = std::map<const char *, Stretch>;

struct Memory
{
    /// Variables are few and come and go at every step, so they are kept apart from the rest.
    Claims ofVariables;
    Claims ofHeap;
    std::unordered_map<const void *, Block> blocks;
};

/// It is made before the program's globals, and outlasts them.
Memory &memory()
{
    static Memory &one = *new Memory;
    return one;
}

Claims &claimsNear(const char *address)
{
    return address < endOfGlobals || isOnStack(address) ? memory().ofVariables : memory().ofHeap;
}

Shown *ownerOf(const char *address)
{
    const Claims &claims = claimsNear(address);
    const auto after = claims.upper_bound(address);
    if (after == claims.begin()) {
        return nullptr;
    }
    const Stretch &stretch = std::prev(after)->second;
    return address < stretch.end ? stretch.owner : nullptr;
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

/// The block whose contents begin here, and their size. An array of things that have destructors
/// comes after their count, and what `make_shared` makes comes after that of its owners.
std::pair<Block *, Size> blockAt(const char *contents, bool isShared)
{
    const Size longestLead = (isShared ? 3 : 1) * sizeof(Size);
    for (Size lead = 0; lead <= longestLead; lead += sizeof(Size)) {
        const auto found = memory().blocks.find(contents - lead);
        if (found != memory().blocks.end() && found->second.size > lead
            && (lead == 0 || isShared || found->second.isArray)) {
            return {&found->second, found->second.size - lead};
        }
    }
    return {};
}

Mirror *followBlock(Value target, bool isShared)
{
    const auto [block, size] = blockAt(bytesOf(target), isShared);
    if (block == nullptr || block->shown || target.type->kind == Kind::Hidden
        || size < target.type->size) {
        return nullptr;
    }
    const bool isStruct = target.type->kind >= Kind::Record;
    const bool isOne = isStruct && (!block->isArray || block->size == target.type->size);
    if (!isOne && !block->isArray) {
        return nullptr;
    }
    const Type *type = isOne ? target.type : &arrayOf(*target.type, size);
    block->shown = std::make_unique<Place>(Value{target.address, type});
    block->shown->claim();
    return &block->shown->follow();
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
    Claims &claims = memory().ofHeap;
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
        claimsNear(m_first)[m_first] = {m_first + size, &owner};
    }
}

void Claim::drop()
{
    if (m_first == nullptr) {
        return;
    }
    // After a swap or a move, another may have claimed it since.
    Claims &claims = claimsNear(m_first);
    const auto claim = claims.find(std::exchange(m_first, nullptr));
    if (claim != claims.end() && claim->second.owner == m_owner) {
        claims.erase(claim);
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

Mirror *mirrorPointedTo(Value target, bool isShared)
{
    if (ownerOf(bytesOf(target)) == nullptr) {
        return followBlock(target, isShared);
    }
    Mirror *array = arrayAround(target);
    const bool isAtStart = array != nullptr && itemOf(array->value, 0).address == target.address;
    // A pointer to a struct means that one, unless it is the only way to an array of them.
    const bool meansOne = target.type->kind == Kind::Struct
                          && (!isAtStart || blockAt(bytesOf(array->value), false).first == nullptr);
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
    return address >= endOfCode && address < endOfConstants;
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
