#include "core/check/visits.h"

#include "core/input/lines.h"
#include "core/text/phrase.h"

#include <QHash>
#include <QRegularExpression>

namespace gridstep {
namespace {

/// A cell on a line, and what stands round it.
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

/// For a line that ends in two whole numbers and has no others, as most do.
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
    if (gaps[1].isEmpty() || !isMadeOf(gaps[1], u",;[]\"") || !isMadeOf(rest, u")]}>,;.\"")) {
        return std::nullopt;
    }
    return Candidate{{numbers[0], numbers[1], line.number},
                     gaps[0].trimmed(),
                     gaps[1],
                     gaps[1] == u"," && lengths[0] <= 3 && lengths[1] == 3 && !rest.contains(u')')};
}

/// The cells on a line that has labels, brackets or other numbers too.
std::vector<Candidate> search(const TextLine &line)
{
    const auto patternOf = [](QString text) {
        return QRegularExpression(
            text.replace("N", R"((-?\d+))")
                .replace("L", R"((?<![a-z])(x|y|row|r|column|col|c)['"]?\s*[=:]?\s*)"),
            QRegularExpression::CaseInsensitiveOption);
    };
    static const std::array patterns{
        patternOf(R"(LN[\s,;'"]*LN)"),
        patternOf(R"([(\[{]()\s*N(?:\s*[,;]\s*|\s+|\]\[)()N\s*[)\]}])"),
        patternOf(R"((?:^|:)\s*()N(?:\s*,\s*|\s+)()N(?=\s*$|[\s,;]+[a-z]+\s*[=:]?\s*\d))")};
    static const QRegularExpression counter(R"(\d.*)");
    static const QRegularExpression colour(R"(\e\[[\d;]*m)");
    const QString text =
        line.text.toString().replace(u'−', u'-').replace(QChar::Nbsp, u' ').remove(colour);
    const auto numberOf = [](QStringView digits) {
        return digits.size() > 18 ? 1000 * FarthestCoordinate - 1 : digits.toLongLong();
    };
    std::vector<Candidate> found;
    for (std::size_t index = 0; found.empty() && index < patterns.size(); ++index) {
        for (const QRegularExpressionMatch &match : patterns[index].globalMatch(text)) {
            // "Step 7: " and "Step 8: " are one print statement.
            const qsizetype end =
                found.empty() ? std::min(match.capturedStart(), text.indexOf(counter)) : 0;
            Candidate &cell = found.emplace_back(Candidate{
                {numberOf(match.capturedView(2)), numberOf(match.capturedView(4)), line.number},
                line.text.first(line.text.startsWith(u'\x1b') ? 0 : end).trimmed()});
            if (const QString label = match.captured(1).toLower(); !label.isEmpty()) {
                cell.visit.isRowFirst = label == "y" || label.startsWith(u'r');
            }
        }
    }
    return found;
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

/// Whether a line that is worded unlike most holds a visit all the same.
bool isVisit(const Candidate &line, const Candidate *next, bool isFirst)
{
    static const QRegularExpression prompt("enter|input|type|give|[?>]",
                                           QRegularExpression::CaseInsensitiveOption);
    const QStringList words = wordsIn(line.before);
    if (words.isEmpty() || !isFirst) {
        return words.size() <= 1 && !isSummary(words);
    }
    const bool isEchoed = next != nullptr && next->visit.first == line.visit.first
                          && next->visit.second == line.visit.second;
    return !isEchoed && (line.before.toString().contains(prompt) || words == QStringList{"start"});
}

/// The print statement's own words are the commonest. Any other line needs a closer look.
std::vector<Visit> visitsAmong(const std::vector<Candidate> &candidates)
{
    QHash<QStringView, Count> votes;
    for (const Candidate &candidate : candidates) {
        ++votes[candidate.before];
    }
    const Candidate *usual = nullptr;
    for (const Candidate &candidate : candidates) {
        const bool isCommoner = usual == nullptr
                                || (candidate.before != usual->before
                                    && votes[candidate.before] > votes[usual->before]);
        if (isCommoner && !isSummary(wordsIn(candidate.before))) {
            usual = &candidate;
        }
    }
    std::vector<Visit> visits;
    for (std::size_t i = 0; usual != nullptr && i < candidates.size(); ++i) {
        const Candidate &line = candidates[i];
        const bool isUsual = line.before == usual->before;
        const bool isNumber = line.couldBeThousands && (!isUsual || line.between != usual->between);
        if (!isNumber
            && (isUsual
                || isVisit(line, i + 1 < candidates.size() ? &candidates[i + 1] : nullptr,
                           visits.empty()))) {
            visits.push_back(line.visit);
        }
    }
    return visits;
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
    const TextLine *sample = nullptr;
    for (const TextLine &line : *lines) {
        if (isBlank(line.text)) {
            continue;
        }
        ++visits.skipped;
        sample = line.number <= 3 || sample == nullptr ? &line : sample;
        const auto plain = scan(line);
        const std::vector<Candidate> found = plain ? std::vector<Candidate>() : search(line);
        // Of two cells, as in "(1, 0) from (0, 0)", the first is the one visited.
        if (found.size() > 2 || (found.size() == 2 && line.text.trimmed().endsWith(u")]"))) {
            visits.lastList.resize(found.size());
            std::ranges::transform(found, visits.lastList.begin(), &Candidate::visit);
        } else if (plain || !found.empty()) {
            candidates.push_back(plain ? *plain : found.front());
        }
    }
    visits.all = visitsAmong(candidates);
    visits.skipped -= std::ssize(visits.all);
    if (visits.all.empty() && !visits.lastList.empty()) {
        visits.all = std::exchange(visits.lastList, {});
        --visits.skipped;
    }
    if (visits.all.empty()) {
        const QString advice = phrase("print one a line, as 3 4, 3,4 or (3, 4)");
        return Error{sample == nullptr
                         ? phrase("no line holds a cell; %1", advice)
                         : phrase("no line holds a cell: line %1 reads “%2”; %3", sample->number,
                                  sample->text.left(60).toString().simplified(), advice)};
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
