#include "ui/export/web/stages.h"

#include "ui/paint/cards.h"

namespace gridstep::web {

Node Stages::listing(const QStringList &lines, const CodePath &path)
{
    Nodes rows;
    for (int number = 1; number <= lines.size(); ++number) {
        QJsonObject attributes{{"data-line", number}};
        Nodes parts{m_markup.element("code", {}, {m_markup.text(lines[number - 1])})};
        if (const CodePath::Line *ran = path.find(number)) {
            attributes["class"] =
                QString(number == path.lit ? "lit" : "ran") + (path.isFault ? " fault" : "");
            if (ran->answer) {
                parts.push_back(
                    m_markup.label("b", "test", *ran->answer ? phrase("yes") : phrase("no")));
            }
        }
        rows.push_back(m_markup.element("p", attributes, parts));
    }
    return m_markup.element("div", {{"class", "listing"}}, m_markup.bundled("div", rows));
}

Node Stages::sentence(const QString &words)
{
    Nodes parts;
    qsizetype done = 0;
    for (const auto &[from, to] : tiesIn(words)) {
        parts.push_back(m_markup.text(words.sliced(done, from - done)));
        parts.push_back(m_markup.label("span", "tie", words.sliced(from, to - from)));
        done = to;
    }
    parts.push_back(m_markup.text(words.sliced(done)));
    return m_markup.element("p", {{"class", "sentence"}},
                            words.isEmpty() ? Nodes() : Nodes{m_markup.element("span", {}, parts)});
}

Node Stages::variables(const std::vector<Variable> &variables)
{
    Nodes pairs;
    for (const Variable &variable : variables) {
        pairs.push_back(m_markup.element(
            "div", {},
            {m_markup.label("dt", "mono", variable.name),
             m_markup.label("dd", {}, variable.value.isEmpty() ? "–" : variable.value)}));
    }
    return m_markup.element("dl", {}, pairs);
}

Node Stages::structure(const Structure &structure, const std::function<Count(Count)> &positionOf)
{
    Nodes chips;
    for (const Chip &chip : structure.chips) {
        QJsonObject attributes{
            {"class", QString("role%1%2%3")
                          .arg(QString::number(int(chip.role)),
                               formOf(chip.role).shape == Shape::Disc ? " round" : "",
                               chip.isRinged ? " ringed" : "")}};
        if (chip.step) {
            attributes["data-step"] = qint64(positionOf(*chip.step));
        }
        chips.push_back(chip.text.isEmpty()
                            ? m_markup.element("li", {})
                            : m_markup.element("li", attributes,
                                               {m_markup.label("b", {}, chip.text),
                                                m_markup.label("small", {}, chip.detail)}));
    }
    if (structure.more > 0) {
        chips.push_back(m_markup.label("li", "more", phrase("%1 more", structure.more)));
    }
    QJsonObject list{{"class", structure.isOfVariables ? "names" : "chips"}};
    if (structure.columns > 0 && !structure.isOfVariables) {
        list = {{"class", structure.columns == 1 ? "chips calls" : "chips table"},
                {"style", QString("--columns:%1").arg(structure.columns)}};
    }
    return m_markup.element("section", {{"class", "structure"}},
                            {m_markup.element("h3", {},
                                              {m_markup.label("span", {}, structure.title),
                                               m_markup.label("small", {}, structure.detail)}),
                             m_markup.element("ul", list, chips)});
}

Node Stages::details(const Stage::Pane &pane, CodeShown code,
                     const std::function<Count(Count)> &positionOf)
{
    const Frame &frame = pane.frame;
    Nodes parts;
    if (code != CodeShown::None) {
        parts.push_back(listing(pane.puzzle->listing().texts, frame.code));
    }
    parts.push_back(variables(frame.variables));
    for (const Structure &each : frame.structures) {
        parts.push_back(structure(each, positionOf));
    }
    if (!frame.output.isEmpty()) {
        parts.push_back(m_markup.label("pre", "output", frame.output.trimmed().section(u'\n', -4)));
    }
    return m_markup.element("div", {{"class", "details"}}, parts);
}

Node Stages::table(const std::vector<QStringList> &rows)
{
    Nodes lines;
    for (const QStringList &row : rows) {
        Nodes cells;
        for (const QString &cell : row) {
            cells.push_back(m_markup.label(lines.empty() ? "th" : "td", {}, cell));
        }
        lines.push_back(m_markup.element("tr", {}, cells));
    }
    return m_markup.element("table", {}, lines);
}

Node Stages::legend(const std::vector<LegendEntry> &legend)
{
    Nodes entries;
    for (const LegendEntry &entry : legend) {
        Nodes parts{m_markup.text(entry.text)};
        if (entry.role != Role::None) {
            parts.insert(parts.begin(), m_boards.swatch(entry));
        }
        entries.push_back(m_markup.element("li", {}, parts));
    }
    return m_markup.element("ul", {{"class", "legend"}}, entries);
}

Node Stages::stage(const ClassView &view, Timeline &timeline, const Canvas &canvas)
{
    Stage stage = view.stageOf(timeline);
    const Viewport viewport = canvas.viewOf(stage.sharedPicture());
    const Question *question = view.question ? &*view.question : nullptr;
    if (question != nullptr && question->takesCells() && view.isJudged) {
        addToLegend(stage.legend, {Role::Wrong, phrase("wrong")});
        if (question->takesManyCells()) {
            addToLegend(stage.legend, {Role::Missed, phrase("missed")});
        }
    }

    Nodes panes;
    for (int lane = 0; lane < std::ssize(stage.panes); ++lane) {
        const auto &[puzzle, frame] = stage.panes[lane];
        Nodes parts{
            m_markup.element("h2", {},
                             {m_markup.label("span", {}, titleOf(puzzle->method())),
                              m_markup.label("span", "tally",
                                             frame.tally.name.isEmpty()
                                                 ? QString()
                                                 : frame.tally.value + u' ' + frame.tally.name)}),
            m_boards.board(frame.picture, viewport, canvas, lane == 0 ? question : nullptr)};
        if (m_withCode) {
            // A question has its words beside the buttons that answer it.
            parts.push_back(
                sentence(lane == 0 && question != nullptr ? QString() : frame.sentence));
            parts.push_back(details(stage.panes[lane], stage.code,
                                    [&](Count step) { return timeline.positionOf(lane, step); }));
        }
        panes.push_back(
            m_markup.element("section", {{"class", m_withCode ? "pane" : "pane bare"}}, parts));
    }
    Nodes parts{m_markup.label("p", "problem", stage.problem),
                m_markup.label("p", "earlier", stage.earlier)};
    if (stage.input) {
        parts.push_back(structure(*stage.input, std::identity()));
    }
    parts.push_back(m_markup.element(
        "div",
        {{"class", panes.size() > 1 ? "panes several" : "panes"},
         {"style", "--shape:" + QString::number(canvas.size.width() / canvas.size.height())}},
        panes));
    parts.push_back(table(stage.table));
    parts.push_back(legend(stage.legend));
    return m_markup.element("div", {{"class", "stage"}}, parts);
}

} // namespace gridstep::web
