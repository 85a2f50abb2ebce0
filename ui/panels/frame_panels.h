#pragma once

#include "core/frame/frame.h"
#include "core/kit/lesson.h"
#include "ui/paint/art.h"
#include "ui/paint/chips.h"
#include "ui/widgets/panel.h"

// The panels that only show a part of a frame.

namespace gridstep {

class VariablesPanel : public Panel
{
    Q_OBJECT

public:
    explicit VariablesPanel(const Appearance &appearance);
    void display(const std::vector<Variable> &variables);
    QSize sizeHint() const override { return inEms(10, 2.7); }

private:
    void paint(QPainter &painter) override;
    std::vector<Variable> m_variables;
};

class StructurePanel : public Panel
{
    Q_OBJECT

public:
    explicit StructurePanel(const Appearance &appearance)
        : Panel(appearance, phrase("Data structure"))
    {
        setMouseTracking(true);
    }
    void display(const std::vector<Structure> &structures);

signals:
    void clicked(const gridstep::Link &link);

private:
    void paint(QPainter &painter) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

    std::vector<Structure> m_structures;
    Links m_links;
    int m_scrolled = 0; ///< How many variables the wheel has taken off the top.
};

class LegendPanel : public Panel
{
    Q_OBJECT

public:
    explicit LegendPanel(const Appearance &appearance) : Panel(appearance, phrase("Legend")) {}
    void display(const std::vector<LegendEntry> &legend);
    QSize minimumSizeHint() const override { return inEms(4, 1.7); }

private:
    void paint(QPainter &painter) override;
    std::vector<LegendEntry> m_legend;
    Art m_art;
};

/// The step's sentence, large enough for the back row.
class SentencePanel : public Panel
{
    Q_OBJECT

public:
    explicit SentencePanel(const Appearance &appearance);
    const QString &sentence() const { return m_sentence; }
    /// A screen reader is told only if `announces`, as it cannot keep up with a fast run.
    void display(const QString &sentence, bool announces);
    /// Under the grid it needs fewer lines than beside it.
    void setWide(bool wide)
    {
        m_isWide = wide;
        updateGeometry();
    }
    QSize sizeHint() const override { return inEms(10, m_isWide ? 3.7 : 5.3); }

private:
    void paint(QPainter &painter) override;
    QString m_sentence;
    bool m_isWide = false;
};

/// Names a widget by its sentence, and has a screen reader say that if it is new.
void announce(QWidget &speaker, const QString &sentence);

/// Shows by the pointer and a tip that a link is under it.
void hintAtLink(QWidget &widget, const Link *link);

} // namespace gridstep
