#include "ui/export/web/listings.h"

namespace gridstep::web {
namespace {

/// The lines that a step of one run would have run, in another language.
CodePath pathIn(const Puzzle &version, const Trace &trace, Count step)
{
    const auto markAt = [&](Count at) {
        return at < 0 ? -1 : version.events()[trace.step(at).event].mark;
    };
    return step < trace.size() ? version.listing().paths[markAt(step - 1) + 1][markAt(step)]
                               : CodePath();
}

} // namespace

void Listings::beginRun(const Timeline &timeline, bool offersLanguages)
{
    std::vector<PuzzlePtr> puzzles(timeline.laneCount());
    for (int lane = 0; lane < timeline.laneCount(); ++lane) {
        puzzles[lane] = timeline.lane(lane).puzzle();
    }
    // A run in another language than Python was asked for in that.
    m_languages = {std::ranges::max(puzzles, {}, &Puzzle::language)->language()};
    for (const Language other : {Language::Python, Language::Java, Language::Cpp}) {
        const auto comesInIt = [other](const PuzzlePtr &puzzle) { return puzzle->comesIn(other); };
        if (offersLanguages && other != m_languages.front()
            && std::ranges::any_of(puzzles, comesInIt)) {
            m_languages.push_back(other);
        }
    }
    m_versions.clear();
    for (const PuzzlePtr &puzzle : puzzles) {
        std::vector<PuzzlePtr> &versions = m_versions[puzzle.get()] = {};
        for (const Language language : m_languages) {
            versions.push_back(puzzle->in(language));
        }
    }
}

QJsonArray Listings::languages() const
{
    QJsonArray languages;
    for (const Language language : m_languages) {
        const Choice &choice = LanguageChoices[int(language)];
        languages << QJsonArray{choice.id, choice.label};
    }
    return languages;
}

Node Listings::row(int number, const QString &text, const CodePath &path)
{
    QJsonObject attributes{{"data-line", number}};
    Nodes parts{m_markup.element("code", {}, {m_markup.text(text)})};
    if (const CodePath::Line *ran = path.find(number)) {
        attributes["class"] =
            QString(number == path.lit ? "lit" : "ran") + (path.isFault ? " fault" : "");
        if (ran->answer) {
            parts.push_back(
                m_markup.label("b", "test", *ran->answer ? phrase("yes") : phrase("no")));
        }
    }
    return m_markup.element("p", attributes, parts);
}

Node Listings::inEachLanguage(const char *kind, const Replay &replay, Count step,
                              const CodePath &path, const Draw &draw)
{
    Nodes nodes;
    for (std::size_t index = 0; const PuzzlePtr &version : m_versions.at(replay.puzzle().get())) {
        const bool isAsRun = version == replay.puzzle() || path.lit == 0;
        QJsonObject attributes;
        if (m_languages.size() > 1) {
            attributes["data-language"] = LanguageChoices[int(m_languages[index++])].id;
        }
        nodes.push_back(
            m_markup.element("div", attributes,
                             draw(version->listing().texts,
                                  isAsRun ? path : pathIn(*version, replay.trace(), step))));
    }
    return m_markup.element("div", {{"class", kind}}, nodes);
}

Node Listings::whole(const Timeline &timeline, int lane, Count step, const CodePath &path)
{
    const auto draw = [this](const QStringList &lines, const CodePath &ran) {
        Nodes rows;
        for (int number = 1; number <= lines.size(); ++number) {
            rows.push_back(row(number, lines[number - 1], ran));
        }
        return m_markup.bundled("div", rows);
    };
    return inEachLanguage("listing", timeline.lane(lane), step, path, draw);
}

Node Listings::litLine(const Timeline &timeline, int lane, Count step, const CodePath &path)
{
    const auto draw = [this](const QStringList &lines, const CodePath &ran) {
        return ran.find(ran.lit) == nullptr
                   ? Nodes()
                   : Nodes{row(ran.lit, lines.value(ran.lit - 1).trimmed(), ran)};
    };
    return inEachLanguage("line", timeline.lane(lane), step, path, draw);
}

} // namespace gridstep::web
