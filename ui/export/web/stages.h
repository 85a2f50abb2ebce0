#pragma once

#include "core/run/stage.h"
#include "ui/export/web/boards.h"

class QTextBlock;

namespace gridstep::web {

/// Puts stages in a page: the boards as drawings, and all else as text for the browser to lay out.
class Stages
{
public:
    Stages(Markup &markup, const Theme &theme, bool withCode)
        : m_markup(markup), m_boards(markup, theme), m_withCode(withCode)
    {}

    Node stage(const ClassView &view, Timeline &timeline, const Canvas &canvas);
    /// A slide of text, from its Markdown.
    Node text(const QString &markdown);
    Count work() const { return m_markup.work() + m_boards.work(); }

private:
    Node block(const QTextBlock &block);
    Node listing(const QStringList &lines, const CodePath &path);
    Node sentence(const QString &words);
    Node variables(const std::vector<Variable> &variables);
    Node structure(const Structure &structure, const std::function<Count(Count)> &positionOf);
    Node details(const Stage::Pane &pane, CodeShown code,
                 const std::function<Count(Count)> &positionOf);
    Node table(const std::vector<QStringList> &rows);
    Node legend(const std::vector<LegendEntry> &legend);

    Markup &m_markup;
    Boards m_boards;
    bool m_withCode;
};

} // namespace gridstep::web
