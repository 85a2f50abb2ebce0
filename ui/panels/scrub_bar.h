#pragma once

#include "ui/document/document.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// The position in the run, with the bookmarks. Unlike a slider, it counts past 2^31.
class ScrubBar : public Panel
{
    Q_OBJECT

public:
    ScrubBar(const Appearance &appearance, Document &document);
    QSize minimumSizeHint() const override { return {80, 36}; }

protected:
    void paint(QPainter &painter) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QRectF track() const;
    double xOf(Count position) const;

    Document &m_document;
};

} // namespace gridstep
