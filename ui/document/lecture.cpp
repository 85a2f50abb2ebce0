#include "ui/document/lecture.h"

#include "ui/document/edit_command.h"

#include <utility>

namespace gridstep {

bool Lecture::holds(const Scene &scene) const
{
    return std::ranges::find(m_slides, scene, &Slide::scene) != m_slides.end();
}

void Lecture::allow(const Program &code)
{
    for (Slide &slide : m_slides) {
        if (slide.scene.code == code) {
            slide.scene.code = code;
        }
    }
}

void Lecture::setCurrent(int index)
{
    if (std::exchange(m_current, index) != index) {
        emit currentChanged();
    }
}

void Lecture::change(std::vector<Slide> slides, int current, const QString &label)
{
    if (slides != m_slides) {
        m_history.push(
            new SwapCommand(label, [this, slides = std::move(slides), current]() mutable {
                std::swap(m_slides, slides);
                std::swap(m_current, current);
                emit changed();
            }));
    }
}

void Lecture::append(Slide slide)
{
    std::vector<Slide> slides = m_slides;
    slides.push_back(std::move(slide));
    change(std::move(slides), size(), tr("add slide"));
}

void Lecture::replace(int index, Slide slide, const QString &label)
{
    std::vector<Slide> slides = m_slides;
    slides[index] = std::move(slide);
    change(std::move(slides), index, label);
}

void Lecture::remove(int index)
{
    std::vector<Slide> slides = m_slides;
    slides.erase(slides.begin() + index);
    change(std::move(slides), std::min(index, size() - 2), tr("remove slide"));
}

void Lecture::move(int from, int to)
{
    std::vector<Slide> slides = m_slides;
    slides.erase(slides.begin() + from);
    slides.insert(slides.begin() + to, m_slides[from]);
    change(std::move(slides), to, tr("move slide"));
}

void Lecture::open(std::vector<Slide> slides, const SavedFile &source, bool isSaved)
{
    m_history.clear();
    m_slides = std::move(slides);
    m_saved = isSaved ? m_slides : std::vector<Slide>();
    m_file = source;
    m_current = -1;
    emit changed();
}

void Lecture::markSaved(const SavedFile &file)
{
    m_file = file;
    m_saved = m_slides;
    emit changed();
}

} // namespace gridstep
