#include "ui/export/web/stages.h"

#include "ui/paint/cards.h"

namespace gridstep::web {

Node Stages::prose(const char *tag, const QString &kind, const QString &words)
{
    Nodes parts;
    qsizetype done = 0;
    for (const auto &[from, to] : tiesIn(words)) {
        parts.push_back(m_markup.text(words.sliced(done, from - done)));
        parts.push_back(m_markup.label("span", "tie", words.sliced(from, to - from)));
        done = to;
    }
    if (done < words.size()) {
        parts.push_back(m_markup.text(words.sliced(done)));
    }
    return m_markup.element(tag, {{"class", kind}}, parts);
}

Node Stages::variables(const std::vector<Variable> &variables)
{
    Nodes pairs;
    for (const Variable &variable : variables) {
        pairs.push_back(
            m_markup.element("div", {},
                             {m_markup.label("dt", "mono", variable.name),
                              prose("dd", {}, variable.value.isEmpty() ? "–" : variable.value)}));
    }
    return m_markup.element("dl", {}, pairs);
}

Node Stages::structure(const Structure &structure, const PositionOf &positionOf)
{
    Nodes chips;
    m_chips += std::ssize(structure.chips);
    for (const Chip &chip : structure.chips) {
        QJsonObject attributes{
            {"class", QString("role%1%2%3")
                          .arg(QString::number(int(chip.role)),
                               formOf(chip.role).shape == Shape::Disc ? " round" : "",
                               chip.isRinged ? " ringed" : "")}};
        if (chip.step) {
            attributes["data-step"] = qint64(positionOf(*chip.step));
        }
        Nodes parts{m_markup.text(chip.text)};
        if (!chip.detail.isEmpty()) {
            parts.push_back(prose("small", {}, chip.detail));
        }
        chips.push_back(chip.text.isEmpty() ? m_markup.element("li", {})
                                            : m_markup.element("li", attributes, parts));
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

Nodes Stages::details(const Frame &frame, CodeShown code, const PositionOf &positionOf)
{
    Nodes parts;
    if (code != CodeShown::None) { // The variables are the code's.
        parts.push_back(variables(frame.variables));
    }
    for (const Structure &each : frame.structures) {
        parts.push_back(structure(each, positionOf));
    }
    if (!frame.output.isEmpty()) {
        parts.push_back(m_markup.label("pre", "output", frame.output.trimmed().section(u'\n', -4)));
    }
    return parts;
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
    return m_markup.element("table", {{"class", "card"}}, lines);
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

void Stages::beginRun(const Timeline &timeline, bool offersLanguages)
{
    m_boards.forgetInput();
    m_listings.beginRun(timeline, offersLanguages && m_withCode);
}

Node Stages::stage(const ClassView &view, Timeline &timeline, const Canvas &canvas, double progress)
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
    const CodeShown code = m_withCode ? stage.code : CodeShown::None;
    const bool hasListing =
        code == CodeShown::Whole || (code == CodeShown::Fitting && stage.panes.size() == 1);

    // A phone has no room for a pane's details beside its grid. It shows them again further down.
    Nodes panes;
    Nodes below;
    for (int lane = 0; lane < std::ssize(stage.panes); ++lane) {
        auto &[puzzle, frame] = stage.panes[lane];
        const auto positionOf = [&](Count step) { return timeline.positionOf(lane, step); };
        const auto link = [&](Count step) { return *m_linked.insert(positionOf(step)).first; };
        const Question *asked = lane == 0 ? question : nullptr;
        const Node name = m_markup.label("span", {}, titleOf(puzzle->method()));
        QString tally =
            frame.tally.name.isEmpty() ? QString() : frame.tally.value + u' ' + frame.tally.name;
        if (!tally.isEmpty() && tally.front().isDigit() && !timeline.isOver(lane, view.position)) {
            tally = phrase("%1 so far", tally);
        }
        Nodes parts{m_markup.element("h2", {}, {name, prose("span", "tally", tally)}),
                    m_boards.board(std::move(frame.picture),
                                   {lane, viewport, canvas.style, progress, asked, link})};
        // A question has its words beside the buttons that answer it, and lights no line.
        if (m_withCode && asked == nullptr) {
            parts.push_back(m_markup.element("p", {{"class", "sentence"}},
                                             {prose("span", {}, frame.sentence)}));
        }
        const Count step = timeline.stepOf(lane, view.position);
        if (code != CodeShown::None && question == nullptr) {
            parts.push_back(m_listings.litLine(timeline, lane, step, frame.code));
        }
        Nodes more = m_withCode ? details(frame, code, positionOf) : Nodes();
        if (hasListing) {
            more.insert(more.begin(), m_listings.whole(timeline, lane, step, frame.code));
        }
        if (!more.empty()) {
            parts.push_back(m_markup.element("div", {{"class", "details"}}, more));
            below.push_back(m_markup.element("section", {{"class", "card"}},
                                             {m_markup.element("h2", {}, {name}), parts.back()}));
        }
        panes.push_back(m_markup.element("section", {{"class", "pane card"}}, parts));
    }

    const Node problem = prose("p", "problem", stage.problem);
    const Node key = legend(stage.legend);
    Nodes parts{problem, prose("p", "earlier", stage.earlier)};
    if (stage.input) {
        parts.push_back(structure(*stage.input, std::identity()));
    }
    parts.push_back(m_markup.element(
        "div",
        {{"class", panes.size() > 1 ? "panes several" : "panes single"},
         {"style", "--shape:" + QString::number(canvas.size.width() / canvas.size.height())}},
        panes));
    parts.insert(parts.end(), {table(stage.table), key});
    below.insert(below.end(), {key, problem});
    return m_markup.element("div", {{"class", "stage"}},
                            {m_markup.element("div", {{"class", "screen"}}, parts),
                             m_markup.element("div", {{"class", "below"}}, below)});
}

} // namespace gridstep::web
