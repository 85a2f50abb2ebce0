#include "core/lessons/minefield/field.h"

// A flood fill on rows of bits. It uses only plain 64-bit arithmetic, so any processor runs it.

namespace gridstep::minefield {
namespace {

using Word = CellSet::Word;
constexpr int TopBit = CellSet::WordBits - 1;

/// The safe cells of each row. Rows with the same digit sum are alike, so there are few to make.
class SafeRows
{
public:
    SafeRows(const Mines &mines, Count limit) : m_mines(mines), m_inside(mines.box().grown(-1))
    {
        int least = mines.rowSum(m_inside.low.y);
        for (Coordinate y = m_inside.low.y; y <= m_inside.high.y; ++y) {
            least = std::min(least, mines.rowSum(y));
            m_mostSum = std::max(m_mostSum, mines.rowSum(y));
        }
        m_rows = CellSet({{mines.box().low.x, least}, {mines.box().high.x, m_mostSum}});

        // A column is safe in every row up to some sum: set it there, and hand it down.
        for (Coordinate x = m_inside.low.x; x <= m_inside.high.x; ++x) {
            if (const Count budget = limit - mines.columnSum(x); budget >= least) {
                m_rows.insert({x, std::min<Count>(budget, m_mostSum)});
            }
        }
        for (int sum = m_mostSum; sum > least; --sum) {
            const auto row = m_rows.row(sum - 1);
            std::transform(row.begin(), row.end(), m_rows.row(sum).begin(), row.begin(),
                           std::bit_or());
        }
    }

    bool has(Coordinate y) const { return y >= m_inside.low.y && y <= m_inside.high.y; }
    std::span<const Word> at(Coordinate y) { return m_rows.row(m_mines.rowSum(y)); }

private:
    const Mines &m_mines;
    Box m_inside;
    int m_mostSum = 0;
    CellSet m_rows{Box{}};
};

/// Spreads the seeds both ways along their runs of safe bits.
Word spread(Word seeds, Word safe)
{
    // Upwards, an addition's carry does it. Downwards, the distance doubles six times.
    seeds |= ((safe + seeds) ^ safe) & safe;
    for (int shift = 1; shift <= TopBit; shift *= 2) {
        seeds |= safe & (seeds >> shift);
        safe &= safe >> shift;
    }
    return seeds;
}

/// Spreads the cells of one word along their runs.
void spreadWord(std::span<Word> row, std::span<const Word> safe, std::size_t at)
{
    // Most rows come whole from their neighbour, and have no safe cell beside them left to take.
    if (((row[at] << 1 | row[at] >> 1) & safe[at] & ~row[at]) != 0) {
        row[at] = spread(row[at], safe[at]);
    }
}

/// Fills every run of the row that holds a reached cell, across the joins between words.
void spreadRow(std::span<Word> row, std::span<const Word> safe)
{
    Word carry = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
        row[at] |= carry & safe[at];
        spreadWord(row, safe, at);
        carry = row[at] >> TopBit;
    }
    for (std::size_t at = row.size() - 1; at > 0; --at) {
        if (const Word fresh = row[at] << TopBit & safe[at - 1] & ~row[at - 1]; fresh != 0) {
            row[at - 1] = spread(row[at - 1] | fresh, safe[at - 1]);
        }
    }
}

/// Lets the reached cells of one row step into the next. Returns whether any was new there.
bool leak(std::span<const Word> from, std::span<Word> into, std::span<const Word> safe)
{
    Word fresh = 0;
    for (std::size_t at = 0; at < into.size(); ++at) {
        const Word entering = from[at] & safe[at];
        fresh |= entering & ~into[at];
        into[at] |= entering;
    }
    return fresh != 0;
}

} // namespace

CellSet fillBitwise(const Field &field, const Box &enclosure, Recorder &record)
{
    constexpr Count RowsBetweenPolls = 1024;
    const Mines mines(field, enclosure);
    CellSet reached(mines.box());
    if (field.isMine(field.start)) {
        return reached;
    }
    SafeRows safe(mines, field.limit);
    reached.insert(field.start);
    std::vector<Coordinate> grownRows{field.start.y};
    for (Count done = 1; !grownRows.empty(); ++done) {
        const Coordinate y = grownRows.back();
        grownRows.pop_back();
        spreadRow(reached.row(y), safe.at(y));
        for (const Coordinate next : {y - 1, y + 1}) {
            if (safe.has(next) && leak(reached.row(y), reached.row(next), safe.at(next))) {
                grownRows.push_back(next);
            }
        }
        if (done % RowsBetweenPolls == 0) {
            record.poll();
        }
    }
    return reached;
}

Method bitwise()
{
    const auto script = [](const Field &field) -> Result<Script> {
        const auto solve = [&field](Recorder &record) {
            return field.outcomeOf(fillBitwise(field, *field.enclosure, record), record);
        };
        return field.enclosure ? Result(Script{.solve = solve, .box = Box{}})
                               : field.enclosure.error();
    };
    return {.id = "bitwise",
            .label = phrase("Bitwise (64 cells at a time)"),
            .script = +script,
            .hasSteps = false};
}

} // namespace gridstep::minefield
