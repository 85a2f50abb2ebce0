#pragma once

#include <QJsonValue>
#include <QString>

#include <vector>

// A program's text in any language, cut down to how its values travel. It is the outline's `tree`.
//
// In JSON a node is an array: its kind, then its name and its numbers if it has any, then its
// parts. A part that is absent is null. The whole is one "block", which may hold everything side by
// side, since each variable is known by its slot and each function by its name. Lines are numbered
// as in the steps. What has no kind of its own is "other", with its parts inside. Parentheses and
// casts, and the `&` and `*` of pointers, are left out.
//
// Below, r stands for ["name", "r", 12], and 4 for ["number", 4]:
//
//     int nr = r + dr[k];              ["=", nr, ["+", r, ["index", dr, k]]]
//     int dr[] = {-1, 0, 1, 0};        ["=", dr, ["list", -1, 0, 1, 0]]
//     for (int k = 0; k < 4; k++) ...  ["loop", 7, 9, ["=", k, 0], ["<", k, 4], ["+=", k, 1], ...]
//     for (int[] step : STEPS) ...     ["for", 7, 9, step, STEPS, ...]
//     if (0 <= r && r < n) ...         ["other", ["other", ["<=", 0, r], ["<", r, n]], ...]
//     q.push({r, c})                   ["add", q, ["list", r, c]]
//     q.add(new int[] {r, c})          the same
//     q.emplace(r, c)                  ["add", q, ["tuple", r, c]]
//     q.add(new Cell(r, c))            ["add", q, ["call", "Cell", r, c]]
//     auto [r, c] = q.front();         ["=", ["tuple", r, c], ["take", q]]
//     p.first                          ["index", p, 0]
//     cell.row, cell.row()             ["field", "row", cell]
//     seen.count(p)                    ["seek", seen, p]
//     parent.put(p, at)                ["=", ["index", parent, p], at]
//     grid[r].charAt(c)                ["index", ["index", grid, r], c]
//     bool seen[n][m];                 ["=", seen, ["array", n, m]]
//     record Cell(int row, int col)    ["class", "Cell", ["field", "row"], ["field", "col"]]
//     void flood(int r, int c) {...}   ["function", "flood", ["tuple", r, c], ["block", ...]]

namespace gridstep::own::flow {

struct Node
{
    enum class Kind : std::uint8_t {
        Other, ///< ["other", parts...]: also `if`, `while`, `&&`, and a literal that is no integer.
        Block, ///< ["block", statements...]: the body of a function, a branch or a loop.

        /// ["name", name, slot]. One that has no slot has a negative number, its own if possible.
        Name,
        /// ["field", name, object]. A field of `this` needs no object. A static one is a "name".
        Field,
        Number, ///< ["number", integer]. It may be negative.
        Index,  ///< ["index", container, key]: also get, at, charAt, getOrDefault, std::get.
        Tuple,  ///< ["tuple", parts...]: also make_pair, tie, Map.entry, and structured bindings.
        List,   ///< ["list", items...]: any braces, and List.of and Arrays.asList.
        /// ["array", lengths...]: a new array, list, vector, queue or heap, declared or made. Give
        /// the lengths that the text has, if any.
        Array,
        Map, ///< ["map", ["tuple", key, value]...]: a new map, as a rule an empty one.

        Plus,      ///< ["+", a, b]
        Minus,     ///< ["-", a, b]
        Times,     ///< ["*", a, b]
        Quotient,  ///< ["/", a, b]
        Remainder, ///< ["%", a, b]
        Equal,     ///< ["==", a, b]: also != and equals.
        Order,     ///< ["<", a, b], and likewise "<=", ">" and ">=", as it is written.
        Either,    ///< ["either", test, a, b]

        Assign, ///< ["=", target, value]: also a declaration, and a constructor's `row(r)`.
        Change, ///< ["+=", target, value]: any compound assignment, and ++ and --.
        Loop,   ///< ["loop", first line, last line, start, test, update, body]. Several: a "block".
        For,    ///< ["for", first line, last line, target, container, body]
        /// ["function", name, ["tuple", parameters...], body], without `this`. A constructor has
        /// its class's name, and a lambda that of its variable, or "".
        Function,
        Return, ///< ["return", value]
        Class,  ///< ["class", name, fields...]: each object's fields, in their order.
        /// ["call", name, arguments...]: of the program's own function, method or class, without
        /// the object. Also of a library's function that means none of the following.
        Call,

        Add,     ///< ["add", container, item]: add, offer, push, push_back, insert, emplace.
        Extend,  ///< ["extend", container, another]: addAll.
        Take,    ///< ["take", container]: one of its items, by poll, peek, pop, front, top, back.
        Seek,    ///< ["seek", container, key]: contains, count, a set's or a map's find and erase.
        Find,    ///< ["find", sequence]: a place in it, by indexOf or a string's find.
        Size,    ///< ["size", container]: length, size, strlen.
        Copy,    ///< ["copy", container]: clone, toCharArray, keySet, new ArrayList<>(x), move.
        Values,  ///< ["values", map]
        Entries, ///< ["entries", map]: entrySet, and in C++ a map that is looped over.
        Extreme, ///< ["extreme", a, b...]: min and max.

        // Only Python has the rest. It also makes more of some that are above. A "copy" may be
        // named "list" or "map", for what it makes. A comprehension is a "for" with no lines, whose
        // value is its body's. And ["<", a, b, c] is a chain.
        Range,     ///< ["range", arguments...]
        Enumerate, ///< ["enumerate", container, start]
        Zip,       ///< ["zip", containers...]
        Product,   ///< ["product", containers...]
        Get,       ///< ["get", map, key]: an "index" that is never a table's.
        Union,     ///< ["|", a, b]
        Set,       ///< ["set", items...]: also what a generator gives.
        Slice,     ///< ["slice", ends...], as a key.
        Part,      ///< ["part", number, tuple]: also of a complex number.
        Imaginary, ///< ["imaginary"]: such as 1j.
        Named,     ///< ["named", name, value], as an argument.
        Arrays,    ///< ["arrays"]: from here on, `table[r, c]` may be a NumPy array's cell.
    };

    Kind kind = Kind::Other;
    QString name;
    int number = 0; ///< Or its slot, or its first line.
    int lastLine = 0;
    std::vector<Node> parts;
    int id = 0;            ///< Each has its own, from 1.
    bool isTarget = false; ///< It is assigned to.

    /// An empty node, if it has no such part.
    const Node &operator[](std::size_t index) const;

    /// Calls `visit` with it and with all that is inside it.
    template <class Visit>
    void walk(const Visit &visit) const
    {
        visit(*this);
        for (const Node &part : parts) {
            part.walk(visit);
        }
    }
};

/// Any JSON gives a tree. What lies too deep is left out, and one that is too large is empty.
Node treeFrom(const QJsonValue &json);

} // namespace gridstep::own::flow
