#include "core/check/visits.h"

#include "core/input/lines.h"
#include "core/text/phrase.h"

#include <QHash>

namespace gridstep {
namespace {

/// A line that ends in two whole numbers and has no others.
struct Candidate
{
    Visit visit;
    QStringView before;
    QStringView between;
    bool couldBeThousands = false; ///< As "592,597" could.
};

bool isDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

bool isMadeOf(QStringView text, QStringView allowed)
{
    return std::all_of(text.begin(), text.end(),
                       [allowed](QChar c) { return c.isSpace() || allowed.contains(c); });
}

std::optional<Candidate> scan(const TextLine &line)
{
    constexpr qsizetype MostDigits = 18;
    std::array<QStringView, 3> gaps;
    std::array<Coordinate, 2> numbers{};
    std::array<qsizetype, 2> lengths{};
    QStringView rest = line.text;
    for (const int i : {0, 1}) {
        const auto *start = std::find_if(rest.begin(), rest.end(), isDigit);
        const auto *end = std::find_if_not(start, rest.end(), isDigit);
        if (start == end) {
            return std::nullopt;
        }
        gaps[i] = {rest.begin(), start};
        lengths[i] = end - start;
        // A number too long to hold is off every board, and must not pass as other output.
        numbers[i] = lengths[i] > MostDigits ? 1000 * FarthestCoordinate - 1
                                             : QStringView(start, end).toLongLong();
        if (gaps[i].endsWith(u'-') || gaps[i].endsWith(u'−')) {
            numbers[i] = -numbers[i];
            gaps[i].chop(1);
        }
        rest = {end, rest.end()};
    }
    const bool isLabelled =
        gaps[1].contains(u'=') || (gaps[1].contains(u':') && gaps[1].size() > 1);
    if (gaps[1].isEmpty() || !isMadeOf(gaps[1], isLabelled ? u",;=:\"ycolumn" : u",;[]\"")
        || !isMadeOf(rest, u")]}>,;.\"")) {
        return std::nullopt;
    }
    return Candidate{{numbers[0], numbers[1], line.number},
                     gaps[0].trimmed(),
                     gaps[1],
                     gaps[1] == u"," && lengths[0] <= 3 && lengths[1] == 3 && !rest.contains(u')')};
}

QStringList wordsIn(QStringView text)
{
    QString letters = text.left(200).toString().toLower();
    std::replace_if(letters.begin(), letters.end(), [](QChar c) { return !c.isLetter(); }, u' ');
    QStringList words = letters.split(u' ', Qt::SkipEmptyParts);
    words.removeIf([](const QString &word) { return word == "x" || word == "row"; });
    return words;
}

/// Whether the words before two numbers make them a result or a setting, not a cell.
bool isSummary(const QStringList &words)
{
    static const QStringList summaries{"answer", "area",    "board", "cells",  "cost",
                                       "count",  "elapsed", "grid",  "length", "limit",
                                       "result", "size",    "sum",   "time",   "total"};
    return std::any_of(words.begin(), words.end(),
                       [](const QString &word) { return summaries.contains(word); });
}

} // namespace

Result<Visits> readVisits(const QString &text)
{
    const auto lines = splitLines(text);
    if (!lines) {
        return lines.error();
    }
    Visits visits;
    std::vector<Candidate> candidates;
    QHash<QStringView, Count> votes;
    for (const TextLine &line : *lines) {
        visits.skipped += isBlank(line.text) ? 0 : 1;
        if (const auto candidate = scan(line)) {
            candidates.push_back(*candidate);
            ++votes[candidate->before];
        }
    }

    // The print statement's own words are the commonest. Any other line needs a closer look.
    const Candidate *usual = nullptr;
    for (const Candidate &candidate : candidates) {
        const bool isCommoner = usual == nullptr
                                || (candidate.before != usual->before
                                    && votes[candidate.before] > votes[usual->before]);
        if (isCommoner && !isSummary(wordsIn(candidate.before))) {
            usual = &candidate;
        }
    }
    for (std::size_t i = 0; usual != nullptr && i < candidates.size(); ++i) {
        const Candidate &line = candidates[i];
        const bool isUsual = line.before == usual->before;
        if (line.couldBeThousands && (!isUsual || line.between != usual->between)) {
            continue;
        }
        if (!isUsual) {
            const QStringList words = wordsIn(line.before);
            const auto echoes = [&line](const Visit &other) {
                return other.first == line.visit.first && other.second == line.visit.second;
            };
            const bool isHeading =
                !words.isEmpty() && visits.all.empty()
                && (words[0] == "goal"
                    || (i + 1 < candidates.size() && echoes(candidates[i + 1].visit)));
            if (words.size() > 1 || isSummary(words) || isHeading) {
                continue;
            }
        }
        visits.all.push_back(line.visit);
    }
    visits.skipped -= std::ssize(visits.all);
    if (visits.all.empty()) {
        return Error{phrase("no line holds a cell; print one a line, as 3 4, 3,4 or (3, 4)")};
    }
    return visits;
}

bool looksLikeVisits(const QString &text)
{
    const auto visits = readVisits(text.left(4000));
    // Rows of 0 and 1 alone are a narrow grid.
    return visits && std::ssize(visits->all) >= visits->skipped
           && std::any_of(visits->all.begin(), visits->all.end(),
                          [](const Visit &visit) { return (visit.first | visit.second | 1) != 1; });
}

} // namespace gridstep
