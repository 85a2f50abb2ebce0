#include "ui/panels/thumbnails.h"

#include "ui/export/export.h"

#include <QDeadlineTimer>
#include <utility>

namespace gridstep {
namespace {

constexpr std::size_t MostKept = 60;

/// Twice as large as it is shown, for a dense screen.
QImage draw(const Slide &slide, const Theme &theme, const std::stop_token &stop)
{
    // One endless run must not keep the other slides from their pictures.
    const auto giveUp = [deadline = QDeadlineTimer(5000)](Count) {
        if (deadline.hasExpired()) {
            throw Cancelled();
        }
    };
    try {
        auto timeline = runOf(slide, {.progress = giveUp, .stop = stop}, 100 * limits::Megabyte);
        return timeline ? Figure({Thumbnails::Size * 2, false, &theme, slide.camera})
                              .image(ClassView::of(slide, *timeline, stop).stageOf(*timeline))
                        : QImage();
    } catch (const std::exception &) {
        return {}; // It was stopped, or ran out of memory.
    }
}

} // namespace

QImage Thumbnails::of(Slide slide, const Theme &theme)
{

    slide.note.clear();
    slide.earlier = {};
    for (const Entry &entry : m_entries) {
        if (entry.theme == &theme && entry.slide == slide) {
            return entry.image;
        }
    }
    if (!std::exchange(m_isDrawing, true)) {
        m_pool.start([this, slide, &theme, stop = m_stop.get_token()] {
            QMetaObject::invokeMethod(
                this, [this, entry = Entry{slide, &theme, draw(slide, theme, stop)}] {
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
