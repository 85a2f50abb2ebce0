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
    Canvas canvasFor(Timeline &timeline, const Opening &opening, const Stretch &stretch) const;
    Count framesThatSuit(Timeline &timeline, ClassView view, const Canvas &canvas,
                         const Stretch &stretch) const;
    QJsonArray questions(Timeline &timeline, const Opening &opening, Count until,
                         const Canvas &canvas);

    FigureSettings m_settings;
    Markup m_markup;
    Stages m_stages;
    QStringList m_titles;
    QJsonArray m_reels;
    QJsonArray m_slides;
};

} // namespace gridstep::web
