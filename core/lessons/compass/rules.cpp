#include "core/lessons/compass/rules.h"

#include "core/input/lines.h"
#include "core/text/direction_names.h"
#include "core/text/first_places.h"

#include <QHash>
#include <QVarLengthArray>

#include <utility>

namespace gridstep::compass {
namespace {

using WordList = QVarLengthArray<QStringView, 8>;

bool isBracket(QChar c)
{
    return c == u'[' || c == u']' || c == u'(' || c == u')' || c == u'{' || c == u'}';
}

WordList wordsOf(QStringView text)
{
    const auto parts = [](QChar c) {
        return c.isSpace() || c == u',' || c == u';' || c == u'"' || c == u'“' || c == u'”'
               || isBracket(c);
    };
    WordList words;
    bool isInQuotes = false;
    for (const auto *at = text.begin();
         (at = std::find_if_not(at, text.end(), parts)) != text.end();) {
        QStringView word(at, std::find_if(at, text.end(), parts));
        at = word.end();
        // An apostrophe belongs to a name, unless it opens a string or closes one.
        if (word.size() > 1 && (word.front() == u'\'' || word.front() == u'‘')
            && text.sliced(word.begin() - text.begin() + 1)
                   .contains(word.front() == u'‘' ? u'’' : u'\'')) {
            word = word.sliced(1);
            isInQuotes = true;
        }
        if (isInQuotes && word.size() > 1 && (word.back() == u'\'' || word.back() == u'’')) {
            word.chop(1);
            isInQuotes = false;
        }
        words.push_back(word);
    }
    return words;
}

bool isWord(QStringView word, QStringView wanted)
{
    return word.compare(wanted, Qt::CaseInsensitive) == 0;
}

/// What stands before an item of a list: "-", "•", "1.", "2:", or the 3 of "(3)".
bool isBullet(QStringView word)
{
    word.chop(word.endsWith(u'.') || word.endsWith(u':') ? 1 : 0);
    return !word.isEmpty()
           && (std::ranges::all_of(word, [](QChar c) { return c.isDigit(); })
               || (word.size() == 1 && QStringView(u"-*+•◦▪–—·").contains(word[0])));
}

bool belongsInName(QChar c)
{
    return c.isLetterOrNumber() || c.isMark() || c.isSurrogate()
           || QStringView(u"_-'’\u200c\u200d").contains(c);
}

/// A heading is marked as one, or has too many words to be a rule with a slip in it.
bool isTitle(QStringView line)
{
    const WordList words = wordsOf(line);
    const auto isDirection = [](QStringView word) {
        return word.size() < 12 && parseDirection(word).has_value();
    };
    const auto isHeading = [](QStringView word) {
        static const QStringList headings{"rules",    "compass",  "direction", "exercise",
                                          "homework", "question", "problem",   "assignment",
                                          "example",  "puzzle",   "quiz",      "worksheet"};
        return headings.contains(word, Qt::CaseInsensitive);
    };
    const auto isNumber = [](QStringView word) { return word.front().isDigit(); };
    if (words.size() > 3 && isHeading(words[0]) && isNumber(words[1]) && !isDirection(words[2])) {
        return true;
    }
    if (std::any_of(words.begin(), words.end(), isDirection)
        || (words.size() > 1 && isWord(words[1], u"is"))) {
        return false;
    }
    return line.trimmed().endsWith(u':') || std::any_of(words.begin(), words.end(), isHeading)
           || (words.size() > 4 && !line.contains(u';'))
           || (words.size() % 2 == 0 && !words.empty() && !isNumber(words.front())
               && words.front().size() > 2 && isNumber(words[1]));
}

class RuleReader
{
public:
    Failure addLine(const TextLine &line)
    {
        m_line = line;
        const qsizetype comment = line.text.indexOf(u'#');
        const bool hasComment = comment == 0 || (comment > 0 && line.text[comment - 1].isSpace());
        const QStringView text = withoutName(hasComment ? line.text.first(comment) : line.text);
        m_comments += hasComment ? 1 : 0;
        // A spreadsheet may save one rule as A;N;B.
        if (const qsizetype split = text.indexOf(u';');
            split < 0
            || (wordsOf(text.first(split)).size() <= 1 && wordsOf(text.left(400)).size() <= 4)) {
            return addRules(text);
        }
        for (const QStringView part : text.tokenize(u';')) {
            if (Failure failure = addRules(part)) {
                return failure;
            }
        }
        return std::nullopt;
    }

    RuleSet finish(QStringList &notices)
    {
        numberPoints();
        if (m_comments > 0) {
            notices << plural("Skipped %n comments after #.", "Skipped %n comment after #.",
                              m_comments);
        }
        constexpr Count MostCompared = 10'000;
        QHash<QString, QString> byFolded;
        for (Count point = 0; point < std::min<Count>(m_set.names.size(), MostCompared); ++point) {
            const QString name = m_set.names[point];
            if (const QString other = std::exchange(byFolded[name.toCaseFolded()], name);
                !other.isEmpty()) {
                notices << phrase("%1 and %2 differ only in case, and are taken as two points.",
                                  other, name);
                break;
            }
        }
        return std::move(m_set);
    }

private:
    Count columnOf(const QChar *at) const { return at - m_line.text.data() + 1; }
    Error errorAt(const QChar *at, const QString &cause) const
    {
        return {cause, m_line.number, columnOf(at)};
    }

    /// Commas may part the words of one rule, or else part rules.
    Failure addRules(QStringView text)
    {
        constexpr qsizetype LongestRule = 400;
        if (!text.contains(u',')) {
            return addRule(wordsOf(text));
        }
        if (text.size() < LongestRule && !addRule(wordsOf(text))) {
            return std::nullopt;
        }
        WordList words;
        for (const QStringView part : text.tokenize(u',')) {
            const WordList more = wordsOf(part);
            words.append(more.data(), more.size());
            if (words.size() >= 3) {
                if (Failure failure = addRule(std::exchange(words, {}))) {
                    return failure;
                }
            }
        }
        return addRule(words);
    }

    Failure addRule(WordList words)
    {
        if (words.empty()) {
            return std::nullopt;
        }
        if (m_set.size() == limits::Rules) {
            return errorAt(
                words[0].data(),
                phrase("there are more than %1 rules; judge a part of them", limits::Rules));
        }
        const bool hasOf = words.size() > 3 && isWord(words[words.size() - 2], u"of");
        if (words.size() > 4 && isWord(words[0], u"rule") && isBullet(words[1])) {
            words.remove(0);
        }
        // "1 north east B" and "1 is N B" have a point that is called 1.
        if (words.size() > 3 && isBullet(words[0]) && !isWord(words[1], u"is")
            && !parseDirection(
                QStringView(words[1].begin(), words[words.size() - (hasOf ? 3 : 2)].end()))) {
            words.remove(0);
        }
        if (words.size() > 3 && isWord(words[1], u"is")) {
            words.remove(1);
        }
        if (words.size() > 3 && hasOf) {
            words.remove(words.size() - 2);
        }
        if (words.back().size() > 1 && words.back().endsWith(u'.')) {
            words.back().chop(1);
        }

        if (words.size() < 3) {
            return errorAt(words[0].data(),
                           phrase("a rule needs a name, a direction and a name, such as A NE B"));
        }

        const QStringView middle(words[1].begin(), words[words.size() - 2].end());
        const auto way = parseDirection(middle);
        if (!way && words.size() > 3 && parseDirection(words[1])) {
            return errorAt(words[3].data(), phrase("there is more after this rule; names are "
                                                   "single words, and , or ; parts two rules"));
        }
        if (!way) {
            return errorAt(middle.data(),
                           phrase("'%1' is not a direction; use N, NE, E, SE, S, SW, W or NW",
                                  middle.left(30).toString()));
        }
        for (const QStringView name : {words.front(), words.back()}) {
            if (const auto *stray = std::find_if_not(name.begin(), name.end(), belongsInName);
                stray != name.end()) {
                return errorAt(stray, phrase("%1 cannot be part of a name; use letters and digits",
                                             quoted(*stray)));
            }
        }
        m_set.rules.push_back({.way = *way});
        m_mentions.insert(m_mentions.end(), {words.front(), words.back()});
        m_set.places.push_back({std::int32_t(m_line.number),
                                std::int32_t(columnOf(words.front().data())),
                                std::int32_t(words.back().end() - words.front().begin())});
        return std::nullopt;
    }

    void numberPoints()
    {
        const auto pointAt = [this](std::size_t place) -> Point & {
            return place % 2 == 0 ? m_set.rules[place / 2].subject : m_set.rules[place / 2].anchor;
        };
        for (std::size_t place = 0; const std::size_t first : firstPlacesOf(m_mentions)) {
            pointAt(place) = first == place ? Point(m_set.names.size()) : pointAt(first);
            if (first == place++) {
                m_set.names << m_mentions[first].toString();
            }
        }
    }

    RuleSet m_set;
    std::vector<QStringView> m_mentions; ///< Each rule's two names.
    TextLine m_line;
    Count m_comments = 0;
};

} // namespace

QString RuleSet::textOf(Count rule) const
{
    return names[rules[rule].subject] + u' ' + lettersOf(rules[rule].way) + u' '
           + names[rules[rule].anchor];
}

RuleSet RuleSet::only(const std::vector<Count> &chosen) const
{
    RuleSet some;
    const auto pointFor = [&](Point point) {
        if (!some.names.contains(names[point])) {
            some.names << names[point];
        }
        return Point(some.names.indexOf(names[point]));
    };
    for (const Count rule : chosen) {
        some.rules.push_back(
            {pointFor(rules[rule].subject), rules[rule].way, pointFor(rules[rule].anchor)});
    }
    return some;
}

Failure readRules(Input &input)
{
    // An accent may be saved with its letter or after it, and is the same name either way.
    const QString composed = input.text.normalized(QString::NormalizationForm_C);
    const auto lines = contentLines(
        composed,
        [](QStringView line) { return line.trimmed().startsWith(u'#') || isTitle(line.left(400)); },
        input.notices);
    if (!lines) {
        return lines.error();
    }
    // The plain form begins with the number of rules.
    bool isCounted = !lines->empty();
    const Count stated = isCounted ? lines->front().text.trimmed().toLongLong(&isCounted) : 0;
    RuleReader reader;
    for (const TextLine &line : std::span(*lines).subspan(isCounted ? 1 : 0)) {
        if (Failure failure = reader.addLine(line)) {
            return failure;
        }
    }
    const auto set = std::make_shared<RuleSet>(reader.finish(input.notices));
    if (isCounted && set->size() != stated) {
        return Error{phrase("this line counts %1 rules, but there are %2", stated, set->size()),
                     lines->front().number, 1};
    }
    input.model = set;
    return std::nullopt;
}

} // namespace gridstep::compass
