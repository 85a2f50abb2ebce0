#include "core/own/flow/places.h"

#include <algorithm>

namespace gridstep::own::flow {

Term operator+(Term one, const Term &other)
{
    one.insert(one.end(), other.begin(), other.end());
    return one;
}

Term joined(const std::vector<Term> &terms)
{
    Term all;
    for (const Term &term : terms) {
        all = std::move(all) + term;
    }
    return all;
}

Term whole(const Variable &variable)
{
    return {{.place = {variable}}};
}

Term within(char step, Term term, int group)
{
    for (Part &part : term) {
        part.path.insert(part.path.begin(), step);
        part.group = part.group != 0 ? part.group : group;
    }
    return term;
}

Term asItems(const Term &term)
{
    return within('*', term) + within('v', term);
}

Term sideBySide(const std::vector<Term> &terms, int group)
{
    Term all;
    for (std::size_t at = 0; at < terms.size() && at < 10; ++at) {
        all = std::move(all) + within(char('0' + at), terms[at], group);
    }
    return all;
}

Term select(const Term &term, char step)
{
    Term selected;
    for (const Part &part : term) {
        if (part.path.empty()) {
            selected.emplace_back(part).place.path += step;
        } else if (part.path.front() == step) {
            selected.emplace_back(part).path.erase(0, 1);
        }
    }
    return selected;
}

Term partNumbered(const Term &term, qint64 number)
{
    return number >= 0 && number < 10 ? select(term, char('0' + number)) : Term();
}

Term moved(Term term, std::optional<int> by)
{
    for (Part &part : term) {
        part.offset = by && part.offset ? std::optional(*part.offset + *by) : std::nullopt;
    }
    return term;
}

Term plain(Term term)
{
    std::erase_if(term, [](const Part &part) { return !part.path.empty(); });
    return term;
}

Term exact(Term term)
{
    std::erase_if(term, [](const Part &part) { return part.offset != 0; });
    return term;
}

std::vector<Variable> variablesOf(const Term &term)
{
    std::vector<Variable> variables;
    for (const Part &part : term) {
        if (part.place.path.empty()) {
            variables.push_back(part.place.variable);
        }
    }
    return variables;
}

std::vector<Place> placesOf(const Term &term)
{
    std::vector<Place> places;
    std::ranges::transform(plain(term), std::back_inserter(places), &Part::place);
    return places;
}

} // namespace gridstep::own::flow
