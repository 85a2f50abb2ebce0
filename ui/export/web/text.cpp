// A slide of text as a page's nodes. Qt has parsed it, so none of the user's words become markup.

#include "ui/export/web/stages.h"
#include "ui/paint/text_slide.h"

#include <QTextList>
#include <QTextTable>

namespace gridstep::web {

Node Stages::block(const QTextBlock &block)
{
    Nodes parts;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextCharFormat format = part.fragment().charFormat();
        Node node = prose("span", {}, part.fragment().text());
        for (const auto &[applies, tag] : {std::pair(format.fontWeight() > QFont::Medium, "b"),
                                           {format.fontItalic(), "i"},
                                           {format.fontStrikeOut(), "s"},
                                           {format.fontFixedPitch(), "code"}}) {
            node = applies ? m_markup.element(tag, {}, {node}) : node;
        }
        parts.push_back(node);
    }
    if (const QTextList *list = block.textList()) {
        const bool isNumbered = list->format().style() <= QTextListFormat::ListDecimal;
        return m_markup.element("p",
                                {{"data-item", isNumbered ? list->itemText(block) : "•"},
                                 {"style", QString("--depth:%1").arg(list->format().indent())}},
                                parts);
    }
    const QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        return m_markup.element("pre", {}, parts);
    }
    return m_markup.element(std::array{"p", "h2", "h3", "h4"}[std::min(format.headingLevel(), 3)],
                            {}, parts);
}

Node Stages::text(const QString &markdown)
{
    const auto document = documentOf(markdown);
    Nodes parts;
    for (auto part = document->rootFrame()->begin(); !part.atEnd(); ++part) {
        const auto *grid = qobject_cast<QTextTable *>(part.currentFrame());
        Nodes rows;
        for (int row = 0; grid != nullptr && row < grid->rows(); ++row) {
            Nodes cells;
            for (int column = 0; column < grid->columns(); ++column) {
                cells.push_back(m_markup.element(
                    "td", {}, {block(grid->cellAt(row, column).begin().currentBlock())}));
            }
            rows.push_back(m_markup.element("tr", {}, cells));
        }
        parts.push_back(grid != nullptr ? m_markup.element("table", {{"class", "card"}}, rows)
                                        : block(part.currentBlock()));
    }
    return m_markup.element("div", {{"class", "text"}}, parts);
}

} // namespace gridstep::web
