#pragma once

#include "ui/paint/stage_painter.h"
#include "ui/paint/text_slide.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// A slide of text on the screen, in place of a lesson's page.
class TextSlideView : public Panel
{
public:
    explicit TextSlideView(const Appearance &appearance)
        : Panel(appearance, phrase("Slide of text"))
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setFocusPolicy(Qt::ClickFocus);
    }

    void display(const Slide &slide, const QString &number, bool isAnswered)
    {
        keep(m_slide, slide);
        keep(m_number, number);
        keep(m_isAnswered, isAnswered);
        setAccessibleDescription(documentOf(slide.text.value_or(QString()))->toPlainText());
    }

private:
    void paint(QPainter &painter) override
    {
        drawTextSlide(painter, rect(), m_slide, m_number, m_isAnswered,
                      styleForStage(*look().theme, size()));
    }

    Slide m_slide;
    QString m_number;
    bool m_isAnswered = false;
};

} // namespace gridstep
