#pragma once

#include "core/own/board.h"
#include "core/own/given.h"

namespace gridstep::own {

/// What has been seen of a variable that could be the board.
struct Sighting
{
    static constexpr int MostValues = 12;
    /// INT_MAX and 1e9 are off the scale, where they would make all other numbers look alike.
    static constexpr double Infinity = 9e8;

    Holder holder;
    QString name;
    Datum latest;
    QMap<Word, Count> former; ///< A few that it held before, each with the step when it let go.
    bool isTable = false;     ///< Otherwise it is a set of cells, or a dictionary from them.
    bool isIndexed = false;   ///< By a row and a column, in the program's text.
    Count reads = 0;
    Count itemsSeen = 0;
    Count dueAt = 0; ///< The step from which it is worth another look.
    Box box;         ///< All that it has covered.
    Box read;        ///< As much of that as was read.
    Box written;     ///< As much of the latest as is no longer blank.

    QStringList values; ///< The first few different ones.
    bool isOfNumbers = true;
    double least = INFINITY;
    double most = -INFINITY;

    GivenPtr given; ///< If it came from the input.
    Datum readInto; ///< The table, if that was made blank and may have room to spare.

    Box givenBox() const { return given ? given->box() : Box{}; }
    bool isFromInput() const { return given != nullptr; }
    void widenScale(double number);
    /// As much of one of its tables as is the board.
    Box partInUse(Datum table, const Box &whole) const;
};

/// The board that a program with no lesson is drawn on.
struct Finding
{
    Sighting board;
    QStringList names; ///< Of all that could be.
};

/// Looks for a program's main table as the program runs.
class Survey
{
public:
    /// `wanted` is the name of a variable that the user has picked, if any.
    Survey(const State &state, const QString &input, QString wanted);

    /// These are told of each record after it has been applied.
    void noteHeld(const Holder &holder, Datum value);
    void noteChanged(Datum object);
    void noteRead(Datum container, Datum key);

    /// This is told before an item is replaced.
    void noteWriting();

    /// The best so far. Null if there is none.
    std::shared_ptr<const Finding> choose();

private:
    bool hasMember(const Holder &holder, bool asTable) const;
    void look(Sighting &sighting);
    void lookAtKeys(Sighting &sighting, const Object &object);
    void lookForInput(Sighting &sighting, const Table &table);
    void noteValues(Sighting &sighting, const Table &table, const Box &part);

    const State &m_state;
    InputText m_text;
    QString m_wanted;
    std::vector<Sighting> m_sightings;
    Sighting m_input;               ///< The grid in the input itself, if it plainly has one.
    std::vector<bool> m_hasWritten; ///< By line.
    bool m_isFirstChunk = true;
    Count m_budget = 0; ///< How many more cells may be looked at in this chunk.
};

} // namespace gridstep::own
