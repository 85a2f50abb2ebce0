#pragma once

#include "ui/export/figure.h"
#include "ui/export/progress.h"
#include "ui/export/web/stages.h"

#include <QJsonArray>

namespace gridstep::web {

/// One slide of a page, as it first appears.
struct Opening
{
    ClassView view;
    std::optional<QRectF> camera;
    QStringList topics;
    bool hasQuestions = false; ///< Whether it offers a round, even if it does not begin with one.
    bool offersLanguages = false; ///< Whether the reader may choose that of the listing.
    QString answer;
    QString remarks;
};

/// The steps that a page may hold of a run. Both ends are included.
struct Stretch
{
    Count first = 0;
    Count last = Timeline::End;
    std::optional<Count> mostFrames; ///< Unset for as many as the picture's size allows.
};

/// A web page that can be stepped. Every step is drawn here, and the page's script only shows them.
class Page
{
public:
    explicit Page(const FigureSettings &settings);

    /// Adds slides that are all of one run.
    void add(Timeline &timeline, const std::vector<Opening> &openings, Stretch stretch,
             const Progress &progress);
    void addText(const Slide &slide);
    QByteArray html() const;

private:
    /// Slides that look alike share a reel: a run's steps, with the answer shown and hidden.
    struct Reel
    {
        Timeline &timeline;
        Stretch stretch;
        ClassView view;
        Canvas canvas;
        bool hides = false; ///< Whether any of its slides hides the answer.
    };

    Canvas canvasFor(Timeline &timeline, const Opening &opening, const Stretch &stretch) const;
    Count framesThatSuit(const Reel &reel) const;
    QJsonArray shownAndHidden(const Reel &reel, Count position, int beat = 0, double progress = 1);
    QJsonArray beatsAt(const Reel &reel, Count position);
    /// It is sure to hold the steps in `starts`.
    void addReel(const Reel &reel, const std::vector<Count> &starts, const Progress &progress);
    /// What a slide of a run and one of text both have.
    QJsonObject slideWith(const QString &note, const QString &answer, const QString &remarks);

    FigureSettings m_settings;
    Markup m_markup;
    Stages m_stages;
    QStringList m_titles;
    QJsonArray m_reels;
    QJsonArray m_slides;
};

} // namespace gridstep::web
