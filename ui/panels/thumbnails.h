#pragma once

#include "core/kit/slide.h"
#include "ui/export/figure.h"
#include "ui/paint/theme.h"

#include <QImage>
#include <QThreadPool>

#include <deque>
#include <stop_token>

namespace gridstep {

/// Small pictures of slides. Each takes a run, so they are drawn on another thread, and only when
/// asked for.
class Thumbnails : public QObject
{
    Q_OBJECT

public:
    /// `isWhole` adds all that stands round the grid.
    Thumbnails(QSize pixels, bool isWhole) : m_settings{pixels, isWhole} {}

    ~Thumbnails() override { m_stop.request_stop(); }

    /// Null until it has been drawn. Ask again after `drawn`.
    QImage of(Slide slide, const Theme &theme);

signals:
    void drawn();

private:
    struct Entry
    {
        Slide slide;
        const Theme *theme = nullptr;
        QImage image;
    };

    FigureSettings m_settings;
    std::deque<Entry> m_entries; ///< The newest first.
    bool m_isDrawing = false;
    std::stop_source m_stop;
    QThreadPool m_pool; // Last, so that its thread ends before anything else goes.
};

} // namespace gridstep
