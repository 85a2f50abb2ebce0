#pragma once

#include "ui/document/document.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// The position in the run, with its phases and its slides. Each phase has the share of the bar
/// that it has of the playing time.
class ScrubBar : public Panel
{
    Q_OBJECT

public:
    ScrubBar(const Appearance &appearance, Document &document);

    /// The positions of the slides of this run.
    void setMarks(const std::vector<Count> &positions) { keep(m_marks, positions); }
    QSize minimumSizeHint() const override { return {80, 36}; }

protected:
    void paint(QPainter &painter) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QRectF track() const;
    double xOf(Count position) const;

    Document &m_document;
    std::vector<Count> m_marks;
};

} // namespace gridstep
