#include "ui/export/web/page.h"

#include "core/input/files.h"
#include "core/run/pace.h"
#include "core/run/player.h"
#include "ui/export/web/rounds.h"

#include <QCryptographicHash>
#include <QEasingCurve>

namespace gridstep::web {
namespace {

/// The first `most` positions from one to another at which any run takes a step.
std::vector<Count> stopsOf(const Timeline &timeline, Count from, Count to, Count most)
{
    std::vector<Count> stops{from};
    while (stops.back() < to && std::ssize(stops) < most) {
        const auto next =
            timeline.find([](int, const EventKind &) { return true; }, stops.back(), 1);
        stops.push_back(std::clamp(next.value_or(to), stops.back() + 1, to));
    }
    return stops;
}

/// At most `most` positions, besides those of the slides. Each slide begins with single steps, and
/// the rest are spread evenly over the time that the run plays, so a short phase is not lost.
std::set<Count> sampleOf(const Timeline &timeline, const Pace &pace,
                         const std::vector<Count> &starts, const Stretch &stretch, Count most)
{
    std::set<Count> sample{stretch.first, stretch.last};
    for (const Count start : starts) {
        const std::vector<Count> stops =
            stopsOf(timeline, start, stretch.last, most / 4 / std::ssize(starts));
        sample.insert(stops.begin(), stops.end());
    }
    const Count left = most - std::ssize(sample);
    for (Count index = 1; index <= left; ++index) {
        sample.insert(std::min(stretch.last,
                               pace.positionAt(pace.seconds() * double(index) / double(left + 1))));
    }
    return sample;
}

QString coloursOf(const Theme &theme)
{
    QString sheet = ":root{";
    for (const auto &[name, colour] : {std::pair("window", theme.window),
                                       {"card", theme.card},
                                       {"border", theme.border},
                                       {"text", theme.text},
                                       {"muted", theme.muted},
                                       {"accent", theme.accent},
                                       {"on-accent", theme.onAccent},
                                       {"wash", theme.accentWash},
                                       {"lit", theme.litLine},
                                       {"fault", theme[Role::Bad].fill},
                                       {"edge", theme[Role::Frontier].afar},
                                       {"good", theme[Role::Good].line},
                                       {"error", theme.error}}) {
        sheet += QString("--%1:%2;").arg(name, colour.name());
    }
    sheet += theme.window.lightness() < 128 ? "color-scheme:dark}" : "}";
    for (int role = 0; role < RoleCount; ++role) {
        sheet += QString(".role%1{--fill:%2;--ink:%3}")
                     .arg(QString::number(role), theme.looks[role].fill.name(),
                          theme.looks[role].ink.name());
    }
    return sheet;
}

} // namespace

Page::Page(const FigureSettings &settings)
    : m_settings(settings), m_stages(m_markup, *settings.theme, settings.withCode)
{}

Canvas Page::canvasFor(Timeline &timeline, const Opening &opening, const Stretch &stretch) const
{
    Box extent;
    for (const Count position : {stretch.first, stretch.last}) {
        extent = extent.united(ClassView{position}.stageOf(timeline).sharedPicture().extent);
    }
    Canvas canvas = Canvas::around(
        opening.camera.value_or(outlineOf(extent.isEmpty() ? Box::ofSize(1, 1) : extent)).size(),
        *m_settings.theme);
    canvas.camera = opening.camera;
    return canvas;
}

Count Page::framesThatSuit(const Reel &reel) const
{
    constexpr Count MostWork = 600'000;
    constexpr Count LeastFrames = 100;
    constexpr Count Trials = 4;
    const Stretch &stretch = reel.stretch;
    Markup scrap;
    Stages trial(scrap, *m_settings.theme, m_settings.withCode);
    trial.beginRun(reel.timeline, false);
    ClassView view = reel.view;
    Count before = 0;
    for (Count index = 0; index <= Trials; ++index) {
        view.position = stretch.first + (stretch.last - stretch.first) * (index + 1) / (Trials + 2);
        trial.stage(view, reel.timeline, reel.canvas);
        before = index == 0 ? trial.work() : before; // The first draws much that is kept.
    }
    return std::clamp(MostWork * Trials / (trial.work() - before), LeastFrames,
                      limits::AnimationFrames);
}

QJsonArray Page::shownAndHidden(const Reel &reel, Count position, int beat, double progress)
{
    ClassView view = reel.view;
    view.position = position;
    view.beat = beat;
    QJsonArray nodes{m_stages.stage(view, reel.timeline, reel.canvas, progress)};
    if (reel.hides) {
        view.isHidden = true;
        nodes << m_stages.stage(view, reel.timeline, reel.canvas, progress);
    }
    return nodes;
}

/// For each beat of a step, a few pictures in which things move into place.
QJsonArray Page::beatsAt(const Reel &reel, Count position)
{
    constexpr int Moves = 8;
    const QEasingCurve ease(QEasingCurve::InOutQuad);
    QJsonArray beats;
    for (int beat = 1; beat <= reel.timeline.beatsAt(position); ++beat) {
        QJsonArray pictures;
        for (int move = 0; move <= Moves; ++move) {
            pictures << shownAndHidden(reel, position, beat,
                                       ease.valueForProgress(double(move) / Moves));
        }
        beats << pictures;
    }
    return beats;
}

void Page::addReel(const Reel &reel, const std::vector<Count> &starts, const Progress &progress)
{
    constexpr double MostSeconds = 90;
    const Timeline &timeline = reel.timeline;
    const Stretch &stretch = reel.stretch;
    const Pace pace(timeline, stretch.first, stretch.last, MostSeconds);
    const Count most = stretch.mostFrames ? *stretch.mostFrames : framesThatSuit(reel);
    // A gap costs the reader more than a larger file does, so a run that nearly fits is whole.
    const std::vector<Count> stops =
        stopsOf(timeline, stretch.first, stretch.last, stretch.mostFrames ? most : 3 * most);
    const bool isSampled = stops.back() < stretch.last;
    std::set<Count> positions = isSampled ? sampleOf(timeline, pace, starts, stretch, most)
                                          : std::set(stops.begin(), stops.end());
    positions.insert(starts.begin(), starts.end());

    std::map<Count, QJsonArray> drawn;
    QJsonObject beats;
    const auto draw = [&](Count position) {
        drawn[position] = {qint64(position), qRound(pace.timeAt(position) * 1000)};
        for (const auto &node : shownAndHidden(reel, position)) {
            drawn[position] << node;
        }
        if (const QJsonArray own = beatsAt(reel, position); !own.isEmpty()) {
            beats[QString::number(position)] = own;
        }
    };
    m_stages.takeLinked();
    for (const Count position : positions) {
        progress.reach(std::ssize(drawn), std::ssize(positions));
        draw(position);
    }
    for (const Count position : m_stages.takeLinked()) {
        if (position >= stretch.first && !drawn.contains(position) && !stretch.mostFrames) {
            progress.reach(std::ssize(positions) - 1, std::ssize(positions));
            draw(position);
        }
    }

    QJsonArray frames;
    for (const auto &[position, frame] : drawn) {
        frames << frame;
    }
    const bool wasCutShort =
        stretch.last == timeline.last() && timeline.isFinished() && !timeline.hasEveryStep();
    m_reels << QJsonObject{
        {"frames", frames},
        {"beats", beats},
        {"languages", m_stages.listings().languages()},
        {"sampled", isSampled || wasCutShort
                        ? phrase("This long run is sampled: the page holds %1 of its steps.",
                                 Count{frames.size()})
                        : QString()}};
}

QJsonObject Page::slideWith(const QString &note, const QString &answer, const QString &remarks)
{
    const auto prose = [this](const QString &words) {
        return words.isEmpty() ? QJsonValue() : m_stages.prose("span", {}, words);
    };
    return {{"reel", m_reels.size()},
            {"step", 0},
            {"until", 0},
            {"note", prose(note)},
            {"answer", prose(answer)},
            {"remarks", prose(m_settings.withRemarks ? remarks : QString())},
            {"round", QJsonArray()},
            {"questions", QJsonArray()}};
}

void Page::add(Timeline &timeline, const std::vector<Opening> &openings, Stretch stretch,
               const Progress &progress)
{
    stretch.last = std::min(stretch.last, timeline.last());
    stretch.first = std::min(stretch.first, stretch.last);
    const auto startOf = [&stretch](const Opening &opening) {
        return std::clamp(opening.view.position, stretch.first, stretch.last);
    };
    const auto looksLike = [](const Opening &a, const Opening &b) {
        return a.camera == b.camera && a.view.series.varied() == b.view.series.varied()
               && a.view.code == b.view.code;
    };
    m_titles << timeline.lane(0).puzzle()->lesson().title;

    for (auto first = openings.begin(), last = first; first != openings.end(); first = last) {
        last = std::find_if_not(first, openings.end(),
                                [&](const Opening &next) { return looksLike(*first, next); });
        const Reel reel{
            timeline,
            stretch,
            {.series = first->view.series, .code = first->view.code},
            canvasFor(timeline, *first, stretch),
            std::any_of(first, last, [](const Opening &each) { return each.view.isHidden; })};
        m_stages.beginRun(timeline, first->offersLanguages && reel.view.code != CodeShown::None);

        for (auto each = first; each != last; ++each) {
            const bool leadsOn = each + 1 != openings.end() && each->answer.isEmpty();
            const Count until = leadsOn ? startOf(each[1]) : stretch.last;
            QJsonObject slide = slideWith(each->view.note, each->answer, each->remarks);
            slide["step"] = qint64(startOf(*each));
            slide["until"] = qint64(until);
            slide["leadsOn"] = leadsOn;
            slide["title"] = m_titles.back();
            slide["isHidden"] = each->view.isHidden;
            slide["predicts"] = each->view.predicts;
            if (each->hasQuestions) {
                Rounds rounds(m_stages, timeline, *each, reel.canvas);
                slide["round"] =
                    rounds.round(startOf(*each), until > startOf(*each) ? until : stretch.last);
                slide["questions"] = rounds.throughout(stretch);
            }
            m_slides << slide;
        }

        std::vector<Count> starts;
        std::transform(first, last + int(last != openings.end()), std::back_inserter(starts),
                       startOf);
        addReel(reel, starts, progress);
    }
}

void Page::addText(const Slide &slide)
{
    const Node text = m_stages.text(slide.text.value_or(QString()));
    QJsonObject fields = slideWith(slide.note, slide.answer, slide.remarks);
    fields["isText"] = true;
    m_slides << fields;
    m_reels << QJsonObject{{"frames", QJsonArray() << QJsonArray{0, 0, text}},
                           {"beats", QJsonObject()},
                           {"languages", QJsonArray()}};
}

QByteArray Page::html() const
{
    const auto joined = [](const QStringList &names) {
        QString text;
        for (const QString &name : names) {
            text += readTextFile(":/web/" + name)->remove(u'\r');
        }
        return text;
    };
    QStringList titles = m_titles;
    titles.removeDuplicates();
    const QByteArray json = m_markup.jsonWith({{"reels", m_reels},
                                               {"slides", m_slides},
                                               {"colours", m_stages.colours()},
                                               {"beatMilliseconds", Player::BeatMilliseconds}});
    // Past its first four bytes, which hold a length, this is the zlib stream that browsers read.
    const QByteArray data = qCompress(json, 8).sliced(4);
    const QString script = joined(
        {"tree.js", "player.js", "round.js", "clicker.js", "address.js", "show.js", "controls.js"});
    return joined({"page.html"})
        .arg(QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64(),
             (titles.isEmpty() ? phrase("Lecture") : listed(titles)).toHtmlEscaped(),
             coloursOf(*m_settings.theme) + joined({"page.css", "layout.css"}), data.toBase64(),
             script)
        .toUtf8();
}

} // namespace gridstep::web
