#pragma once

#include <QString>

#include <climits>
#include <compare>
#include <optional>
#include <string>
#include <vector>

// Where a program keeps its values, as far as its text says.
//
// A place is a variable and a path into its value, which has a character for each step:
//
//     0 to 9   that part of a tuple, a short list or a complex number
//     *        what a loop over it gives: an item, or a dictionary's key
//     v        what indexing it gives
//     k        what it is indexed by
//     r, c     the first and the second index in `table[r][c]`
//
// So `heap`, `*1` is the second part of every item of `heap`.

namespace gridstep::own::flow {

struct Variable
{
    /// A field is named with its dot, and is one variable whatever object has it.
    QString name;
    int slot = -1;
    int fromLine = 0; ///< A loop's own variable is another one in each loop.
    int toLine = INT_MAX;

    bool isField() const { return name.startsWith(u'.'); }

    friend bool operator==(const Variable &, const Variable &) = default;
    friend std::strong_ordering operator<=>(const Variable &, const Variable &) = default;
};

struct Place
{
    Variable variable;
    std::string path;

    Place at(const std::string &rest) const { return {variable, path + rest}; }

    friend bool operator==(const Place &, const Place &) = default;
    friend std::strong_ordering operator<=>(const Place &, const Place &) = default;
};

/// Says that the part of a value at `path` is what a place holds, plus `offset`.
struct Part
{
    std::string path;
    Place place;
    int group = 0; ///< Parts that are written side by side, as in one tuple, have the same.
    std::optional<int> offset = 0; ///< Unset for an amount that is not known.
};

/// All that is known of an expression's value.
using Term = std::vector<Part>;

Term operator+(Term one, const Term &other);
Term joined(const std::vector<Term> &terms);

Term whole(const Variable &variable);
/// A value that has this one as a part.
Term within(char step, Term term, int group = 0);
Term asItems(const Term &term);
Term sideBySide(const std::vector<Term> &terms, int group);
/// One part of a value.
Term select(const Term &term, char step);
Term partNumbered(const Term &term, qint64 number);
Term moved(Term term, std::optional<int> by);
/// The places that hold the value itself.
Term plain(Term term);
/// Those parts to which nothing has been added.
Term exact(Term term);

std::vector<Variable> variablesOf(const Term &term);
std::vector<Place> placesOf(const Term &term);

} // namespace gridstep::own::flow
