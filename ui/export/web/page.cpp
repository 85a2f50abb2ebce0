#include "ui/export/web/page.h"

#include "core/input/files.h"
#include "core/run/pace.h"
#include "core/run/round.h"

#include <QCryptographicHash>
#include <set>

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

/// The cells that a question is about. None if it is about whole rows or columns.
Box askedCells(const Question &question)
{
    Box asked;
    for (const Spot &spot : question.spots) {
        asked = asked.united(Box::around(spot.cell));
    }
    for (const Cell cell : question.cells) {
        asked = asked.united(Box::around(cell));
    }
    return question.kind == Question::Kind::Rows || question.kind == Question::Kind::Columns
               ? Box()
               : asked;
}

/// Its edges fall on fixed lines, or the answer would be the cell in the middle.
QRectF closeUpOf(const Box &asked, const Picture &picture)
{
    constexpr Coordinate Apart = 8;
    const auto [low, high] = asked.grown(3);
    const Box lined{{low.x & -Apart, low.y & -Apart}, {high.x | (Apart - 1), high.y | (Apart - 1)}};
    return outlineOf(lined.intersected(picture.bounds).united(asked));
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

Count Page::framesThatSuit(Timeline &timeline, ClassView view, const Canvas &canvas,
                           const Stretch &stretch) const
{
    constexpr Count MostWork = 600'000;
    constexpr Count LeastFrames = 100;
    constexpr Count Trials = 4;
    Markup scrap;
    Stages trial(scrap, *m_settings.theme, m_settings.withCode);
    Count before = 0;
    for (Count index = 0; index <= Trials; ++index) {
        view.position = stretch.first + (stretch.last - stretch.first) * (index + 1) / (Trials + 2);
        trial.stage(view, timeline, canvas);
        before = index == 0 ? trial.work() : before; // The first draws much that is kept.
    }
    return std::clamp(MostWork * Trials / (trial.work() - before), LeastFrames,
                      limits::AnimationFrames);
}

QJsonArray Page::questions(Timeline &timeline, const Opening &opening, Count until,
                           const Canvas &canvas)
{
    QJsonArray round;
    for (const Count position : planRound(timeline, opening.view.position, until, opening.topics)) {
        ClassView view{.position = position,
                       .isHidden = true,
                       .predicts = true,
                       .question = questionAt(timeline, position, opening.topics),
                       .reply = {.isGiven = false},
                       .series = opening.view.series,
                       .code = opening.view.code};
        const Question &question = *view.question;
        const Axes &axes = timeline.lane(0).puzzle()->axes();
        const Stage stage = view.stageOf(timeline);
        Canvas close = canvas;
        const Viewport usual = canvas.viewOf(stage.sharedPicture());
        if (const Box asked = askedCells(question);
            !asked.isEmpty()
            && (usual.camera.scale < SmallestWithText
                || usual.visible().united(asked) != usual.visible())) {
            close.camera = closeUpOf(asked, stage.panes.front().frame.picture);
        }
        if (question.takesCells() && !hasTiles(close.viewOf(stage.sharedPicture()).camera)) {
            continue; // No finger could pick these.
        }
        const Node open = m_stages.stage(view, timeline, close);
        view.isJudged = true;
        const Reply right{question.takesManyCells() || question.cells.empty()
                              ? question.cells
                              : std::vector{question.cells.front()},
                          question.value};
        round << QJsonObject{{"step", qint64(position)},
                             {"kind", std::array{"one", "many", "many", "many", "number",
                                                 "yesno"}[int(question.kind)]},
                             {"open", open},
                             {"judged", m_stages.stage(view, timeline, close)},
                             {"prompt", question.prompt},
                             {"value", question.value},
                             {"right", feedback(right, question, axes)},
                             {"wrong", correction(Said, std::nullopt, question, axes)},
                             {"skipped", feedback(view.reply, question, axes)}};
    }
    return round;
}

void Page::add(Timeline &timeline, const std::vector<Opening> &openings, Stretch stretch,
               const Progress &progress)
{
    constexpr double MostSeconds = 90;
    stretch.last = std::min(stretch.last, timeline.last());
    stretch.first = std::min(stretch.first, stretch.last);
    const Pace pace(timeline, stretch.first, stretch.last, MostSeconds);
    const auto startOf = [&stretch](const Opening &opening) {
        return std::clamp(opening.view.position, stretch.first, stretch.last);
    };
    const auto looksLike = [](const Opening &a, const Opening &b) {
        return a.camera == b.camera && a.view.series.varied() == b.view.series.varied()
               && (a.view.code == CodeShown::None) == (b.view.code == CodeShown::None);
    };
    m_titles << timeline.lane(0).puzzle()->lesson().title;

    // Slides that look alike share a reel: the run's steps, with the answer shown and hidden.
    for (auto first = openings.begin(), last = first; first != openings.end(); first = last) {
        last = std::find_if_not(first, openings.end(),
                                [&](const Opening &next) { return looksLike(*first, next); });
        std::vector<Count> starts;
        std::transform(first, last, std::back_inserter(starts), startOf);
        if (last != openings.end()) {
            starts.push_back(startOf(*last));
        }
        ClassView view{.series = first->view.series, .code = first->view.code};
        const Canvas canvas = canvasFor(timeline, *first, stretch);
        const Count most = stretch.mostFrames ? *stretch.mostFrames
                                              : framesThatSuit(timeline, view, canvas, stretch);
        // A gap costs the reader more than a larger file does, so a run that nearly fits is whole.
        const std::vector<Count> stops =
            stopsOf(timeline, stretch.first, stretch.last, stretch.mostFrames ? most : 3 * most);
        const bool isSampled = stops.back() < stretch.last;
        std::set<Count> positions = isSampled ? sampleOf(timeline, pace, starts, stretch, most)
                                              : std::set(stops.begin(), stops.end());
        positions.insert(starts.begin(), starts.end());

        const bool hides =
            std::any_of(first, last, [](const Opening &each) { return each.view.isHidden; });
        QJsonArray frames;
        for (const Count position : positions) {
            progress.reach(frames.size(), std::ssize(positions));
            view.position = position;
            QJsonArray frame{qint64(position), qRound(pace.timeAt(position) * 1000)};
            for (const bool isHidden : {false, true}) {
                view.isHidden = isHidden;
                if (hides || !isHidden) {
                    frame << m_stages.stage(view, timeline, canvas);
                }
            }
            frames << frame;
        }

        for (auto each = first; each != last; ++each) {
            const bool leadsOn = each + 1 != openings.end() && each->answer.isEmpty();
            const Count until =
                leadsOn && startOf(each[1]) > startOf(*each) ? startOf(each[1]) : stretch.last;
            m_slides << QJsonObject{{"reel", m_reels.size()},
                                    {"step", qint64(startOf(*each))},
                                    {"until", qint64(leadsOn ? startOf(each[1]) : stretch.last)},
                                    {"leadsOn", leadsOn},
                                    {"title", m_titles.back()},
                                    {"note", each->view.note},
                                    {"answer", each->answer},
                                    {"remarks", m_settings.withRemarks ? each->remarks : QString()},
                                    {"isHidden", each->view.isHidden},
                                    {"predicts", each->view.predicts},
                                    {"questions", each->hasQuestions
                                                      ? questions(timeline, *each, until, canvas)
                                                      : QJsonArray()}};
        }
        m_reels << QJsonObject{
            {"frames", frames},
            {"sampled", isSampled
                                || (stretch.last == timeline.last() && timeline.isFinished()
                                    && !timeline.hasEveryStep())
                            ? phrase("This long run is sampled: the page holds %1 of its steps.",
                                     Count{frames.size()})
                            : QString()}};
    }
}

void Page::addText(const Slide &slide)
{
    const Node text = m_stages.text(slide.text.value_or(QString()));
    m_slides << QJsonObject{{"reel", m_reels.size()},
                            {"step", 0},
                            {"until", 0},
                            {"isText", true},
                            {"note", slide.note},
                            {"answer", slide.answer},
                            {"remarks", m_settings.withRemarks ? slide.remarks : QString()},
                            {"questions", QJsonArray()}};
    m_reels << QJsonObject{{"frames", QJsonArray() << QJsonArray{0, 0, text}}};
}

QByteArray Page::html() const
{
    const auto part = [](const char *name) { return *readTextFile(QString(":/web/") + name); };
    QStringList titles = m_titles;
    titles.removeDuplicates();
    // Past its first four bytes, which hold a length, this is the zlib stream that browsers read.
    const QByteArray data =
        qCompress(m_markup.jsonWith({{"reels", m_reels}, {"slides", m_slides}})).sliced(4);
    const QString script = part("player.js").remove(u'\r');
    return part("page.html")
        .remove(u'\r')
        .arg(QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64(),
             (titles.isEmpty() ? phrase("Lecture") : listed(titles)).toHtmlEscaped(),
             coloursOf(*m_settings.theme) + part("page.css"), data.toBase64(), script)
        .toUtf8();
}

} // namespace gridstep::web
