#include "ui/panels/frame_panels.h"

#include "ui/paint/cards.h"
#include "ui/paint/text.h"
#include "ui/widgets/speech.h"

namespace gridstep {

VariablesPanel::VariablesPanel(const Appearance &appearance)
    : Panel(appearance, phrase("Variables"))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void VariablesPanel::display(const std::vector<Variable> &variables)
{
    keep(m_variables, variables);
    QStringList spoken;
    for (const Variable &variable : variables) {
        spoken << variable.name + " = " + variable.value;
    }
    setAccessibleDescription(spoken.join("; "));
}

void VariablesPanel::paint(QPainter &painter)
{
    drawVariables(painter, QRectF(rect()).adjusted(-look().em, 0, look().em, 0), m_variables,
                  look());
}

void StructurePanel::display(const std::vector<Structure> &structures)
{
    keep(m_structures, structures);
    QStringList spoken;
    for (const Structure &structure : structures) {
        spoken << structure.title + ", " + structure.detail;
    }
    setAccessibleDescription(spoken.join("; "));
}

void StructurePanel::paint(QPainter &painter)
{
    std::vector<Structure> shown = m_structures;
    if (!shown.empty() && shown.front().isOfVariables) {
        std::vector<Chip> &rows = shown.front().chips;
        const Count above = std::clamp<Count>(std::ssize(rows) - 2, 0, m_scrolled);
        rows.erase(rows.begin(), rows.begin() + above);
        shown.front().detail = above > 0 ? phrase("%1 above", above) : QString();
    }
    // A table that would have to shrink past reading is left out.
    std::erase_if(
        shown, [this, least = Style{look().theme, look().em * 0.75}](const Structure &each) {
            return each.columns > 1
                   && chipRowsHeight(each, chipRows(each, width(), least), least) + look().em * 1.5
                          > height();
        });
    m_links = drawStructures(painter, rect(), shown, look());
}

void StructurePanel::wheelEvent(QWheelEvent *event)
{
    const int rows = m_structures.empty() ? 0 : int(m_structures.front().chips.size());
    keep(m_scrolled, std::clamp(m_scrolled - event->angleDelta().y() / 60, 0, rows));
}

void StructurePanel::mouseMoveEvent(QMouseEvent *event)
{
    hintAtLink(*this, linkAt(m_links, event->position()));
}

void StructurePanel::mousePressEvent(QMouseEvent *event)
{
    if (const Link *link = linkAt(m_links, event->position())) {
        emit clicked(Link(*link));
    }
}

void hintAtLink(QWidget &widget, const Link *link)
{
    widget.setCursor(link != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (link == nullptr) {
        widget.setToolTip({});
    } else if (link->variable.isEmpty()) {
        widget.setToolTip(link->depth > 0 ? phrase("Click to see this call's variables")
                                          : phrase("Click to go to where this call began"));
    } else {
        widget.setToolTip(link->opens
                              ? phrase("Click to see all of it. The wheel scrolls this list.")
                              : phrase("Click to show it on the grid, or to hide it"));
    }
}

void LegendPanel::display(const std::vector<LegendEntry> &legend)
{
    keep(m_legend, legend);
}

void LegendPanel::paint(QPainter &painter)
{
    drawLegend(painter, rect().adjusted(int(look().em * 2.5), 0, 0, 0), m_legend, look(), m_art);
}

SentencePanel::SentencePanel(const Appearance &appearance) : Panel(appearance, phrase("Sentence"))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void SentencePanel::display(const QString &sentence, bool announces)
{
    keep(m_sentence, sentence);
    if (announces) {
        announce(*this, sentence);
    }
}

void announce(QWidget &speaker, const QString &sentence)
{
    if (speaker.accessibleName() != sentence) {
        speaker.setAccessibleName(sentence);
        speak(speaker, sentence);
    }
}

void SentencePanel::paint(QPainter &painter)
{
    drawParagraph(painter, m_isWide ? rect().adjusted(12, 0, -12, 0) : rect(), m_sentence,
                  look().sans(1.42, QFont::Medium), look().theme->text,
                  m_isWide ? Qt::AlignCenter : Qt::AlignBottom);
}

} // namespace gridstep
