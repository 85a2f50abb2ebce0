#pragma once

#include "core/run/stage.h"
#include "ui/export/web/boards.h"
#include "ui/export/web/listings.h"

#include <set>

class QTextBlock;

namespace gridstep::web {

/// Puts stages in a page: the boards as drawings, and all else as text for the browser to lay out.
class Stages
{
public:
    Stages(Markup &markup, const Theme &theme, bool withCode)
        : m_markup(markup), m_boards(markup, theme), m_listings(markup), m_withCode(withCode)
    {}

    /// Must come before the stages of a timeline. See `Listings::beginRun`.
    void beginRun(const Timeline &timeline, bool offersLanguages);
    /// `progress` runs from 0 to 1 as things move into place.
    Node stage(const ClassView &view, Timeline &timeline, const Canvas &canvas,
               double progress = 1);
    /// A slide of text, from its Markdown.
    Node text(const QString &markdown);
    /// Words whose coordinates and sums do not break across lines.
    Node prose(const char *tag, const QString &kind, const QString &words);

    /// The positions that the miniatures drawn since the last call lead to.
    std::set<Count> takeLinked() { return std::exchange(m_linked, {}); }
    const Listings &listings() const { return m_listings; }
    const QJsonArray &colours() const { return m_boards.colours(); }
    /// A chip counts for more than its nodes, as few steps of a long run share one.
    Count work() const { return m_markup.work() + m_boards.work() + 2 * m_chips; }

private:
    Node block(const QTextBlock &block);
    Node variables(const std::vector<Variable> &variables);
    Node structure(const Structure &structure, const PositionOf &positionOf);
    Nodes details(const Frame &frame, CodeShown code, const PositionOf &positionOf);
    Node table(const std::vector<QStringList> &rows);
    Node legend(const std::vector<LegendEntry> &legend);

    Markup &m_markup;
    Boards m_boards;
    Listings m_listings;
    bool m_withCode;
    std::set<Count> m_linked;
    Count m_chips = 0;
};

} // namespace gridstep::web
