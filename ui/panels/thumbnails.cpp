#include "ui/panels/thumbnails.h"

#include <QDeadlineTimer>
#include <QPainter>
#include <utility>

namespace gridstep {
namespace {

constexpr std::size_t MostKept = 60;

QImage draw(const Slide &slide, const FigureSettings &settings, const std::stop_token &stop)
{
    // One endless run must not keep the other slides from their pictures.
    const auto giveUp = [deadline = QDeadlineTimer(5000)](Count) {
        if (deadline.hasExpired()) {
            throw Cancelled();
        }
    };
    try {
        QImage image(settings.pixels, QImage::Format_RGB32);
        QPainter painter(&image);
        const Failure failure = Figure(settings).paint(
            painter, slide, {}, {.progress = giveUp, .stop = stop}, 100 * limits::Megabyte);
        painter.end();
        return failure ? QImage() : image;
    } catch (const std::exception &) {
        return {}; // It was stopped, or ran out of memory.
    }
}

} // namespace

QImage Thumbnails::of(Slide slide, const Theme &theme)
{

    if (!m_settings.withCode && !slide.text) {
        slide.note.clear();
        slide.earlier = {};
    }
    FigureSettings settings = m_settings;
    settings.theme = &theme;
    for (const Entry &entry : m_entries) {
        if (entry.theme == &theme && entry.slide == slide) {
            return entry.image;
        }
    }
    if (!std::exchange(m_isDrawing, true)) {
        m_pool.start([this, slide, settings, stop = m_stop.get_token()] {
            QMetaObject::invokeMethod(
                this, [this, entry = Entry{slide, settings.theme, draw(slide, settings, stop)}] {
                    m_entries.push_front(entry);
                    m_entries.resize(std::min(m_entries.size(), MostKept));
                    m_isDrawing = false;
                    emit drawn();
                });
        });
    }
    return {};
}

} // namespace gridstep
