#include "core/kit/listing.h"

#include <deque>

// Which line can follow which is plain from a listing's indents.

namespace gridstep {
namespace {

/// A line that is run, with what it says if it has a choice.
struct Move
{
    int line = 0; ///< From 0.
    bool says = true;
};

class Flow
{
public:
    using enum Listing::Line::Kind;

    explicit Flow(const Listing &listing) : m_listing(listing), m_lines(listing.lines) {}

    /// The shortest way to each mark, from just after one of them, or from the start for -1.
    std::vector<CodePath> pathsFrom(int since) const
    {
        std::vector<CodePath> paths(m_listing.marks.size());
        std::deque<std::pair<Move, CodePath>> waiting;
        std::vector<bool> isMet(m_lines.size());
        const auto goOn = [&](const std::vector<int> &lines, const CodePath &path) {
            for (const int line : lines) {
                if (line < std::ssize(m_lines) && !isMet[line]) {
                    isMet[line] = true;
                    waiting.emplace_back(Move{line, true}, path);
                    if (hasChoice(m_lines[line])) {
                        waiting.emplace_back(Move{line, false}, path);
                    }
                }
            }
        };
        const Listing::Mark *last = since < 0 ? nullptr : &m_listing.marks[since];
        const Move lastMove = last != nullptr ? moveOf(*last) : Move{};
        // A line with two marks for one answer makes their steps in turn.
        if (last == nullptr
            || !arrives(lastMove, since + 1, {last->line, {ran(lastMove)}}, paths)) {
            goOn(last == nullptr ? from(0, 0) : after(lastMove), {});
        }
        for (; !waiting.empty(); waiting.pop_front()) {
            auto [move, path] = waiting.front();
            path.lit = move.line + 1;
            path.ran.push_back(ran(move));
            if (!arrives(move, 0, path, paths)) {
                goOn(after(move), path);
            }
        }
        // A step that cannot follow that one still has its own line.
        for (std::size_t mark = 0; mark < paths.size(); ++mark) {
            const Listing::Mark &own = m_listing.marks[mark];
            paths[mark] =
                paths[mark].lit > 0 ? paths[mark] : CodePath{own.line, {ran(moveOf(own))}};
        }
        return paths;
    }

private:
    static Move moveOf(const Listing::Mark &mark) { return {mark.line - 1, mark.answer != false}; }

    static bool hasChoice(const Listing::Line &line)
    {
        return line.kind != Plain && line.kind != Function && line.head.toLower() != "true";
    }

    CodePath::Line ran(Move move) const
    {
        const Listing::Line &line = m_lines[move.line];
        const bool answers = hasChoice(line) && (line.kind != For || !move.says);
        return {move.line + 1, answers ? std::optional(move.says) : std::nullopt};
    }

    /// Gives a path to the marks of a move, from `first` on. Returns whether one must make a step.
    bool arrives(Move move, int first, const CodePath &path, std::vector<CodePath> &paths) const
    {
        bool steps = false;
        for (std::size_t index = first; index < paths.size(); ++index) {
            const Listing::Mark &mark = m_listing.marks[index];
            if (mark.line == move.line + 1 && moveOf(mark).says == move.says
                && (!steps || mark.isStop)) {
                paths[index] = paths[index].lit > 0 ? paths[index] : path;
                steps = steps || !mark.isStop;
            }
        }
        return steps;
    }

    /// The header that a line stands under, or -1.
    int headerOf(int line) const
    {
        int at = line;
        while (at >= 0 && m_lines[at].depth >= m_lines[line].depth) {
            --at;
        }
        return at;
    }

    int around(int line, std::initializer_list<Listing::Line::Kind> kinds) const
    {
        do {
            line = headerOf(line);
        } while (line >= 0 && std::ranges::count(kinds, m_lines[line].kind) == 0);
        return line;
    }

    /// The first line that is run from `at` on in a block of this depth, or what follows the block.
    std::vector<int> from(int at, int depth, int header = -1) const
    {
        for (; at < std::ssize(m_lines) && m_lines[at].depth >= depth; ++at) {
            const auto kind = m_lines[at].kind;
            if (m_lines[at].depth == depth
                && (kind == Plain || kind == If || kind == While || kind == For)) {
                return {at};
            }
        }
        if (header < 0 || m_lines[header].kind == While || m_lines[header].kind == For) {
            return header < 0 ? std::vector<int>() : std::vector{header};
        }
        return m_lines[header].kind == Function ? returningFrom(header) : past(header);
    }

    /// Where a run goes on when a statement is over, with all its branches.
    std::vector<int> past(int line) const
    {
        return from(line + 1, m_lines[line].depth, headerOf(line));
    }

    std::vector<int> into(int header) const
    {
        return from(header + 1, m_lines[header].depth + 1, header);
    }

    std::vector<int> returningFrom(int function) const
    {
        std::vector<int> lines;
        for (int at = 0; at < std::ssize(m_lines); ++at) {
            if (std::ranges::count(m_listing.calledBy(m_lines[at]), function) > 0) {
                std::ranges::copy(past(at), std::back_inserter(lines));
            }
        }
        return lines;
    }

    std::vector<int> after(Move move) const
    {
        const Listing::Line &line = m_lines[move.line];
        if (!move.says) {
            int next = move.line + 1;
            while (next + 1 < std::ssize(m_lines) && m_lines[next].depth > line.depth) {
                ++next;
            }
            const bool isBranch = next < std::ssize(m_lines) && m_lines[next].depth == line.depth;
            if (isBranch && (m_lines[next].kind == ElseIf || m_lines[next].kind == Else)) {
                return m_lines[next].kind == Else ? into(next) : std::vector{next};
            }
            return past(move.line);
        }
        if (line.statement.isEmpty()) {
            return into(move.line);
        }
        if (line.statement.startsWith("return")) {
            return returningFrom(around(move.line, {Function}));
        }
        const int loop = around(move.line, {While, For});
        if (line.statement.startsWith("continue") || line.statement.startsWith("break")) {
            return line.statement.startsWith("break") ? past(loop) : std::vector{loop};
        }
        const std::vector<int> called = m_listing.calledBy(line);
        return called.empty() ? past(move.line) : called;
    }

    const Listing &m_listing;
    const std::vector<Listing::Line> &m_lines;
};

} // namespace

CodePaths pathsIn(const Listing &listing)
{
    CodePaths paths;
    for (int mark = -1; mark < std::ssize(listing.marks); ++mark) {
        paths.push_back(Flow(listing).pathsFrom(mark));
    }
    return paths;
}

} // namespace gridstep
