#include "ui/window/presenter.h"

#include "core/catalog/registry.h"
#include "ui/panels/notice_bar.h"
#include "ui/window/main_window.h"

#include <QScopedValueRollback>

namespace gridstep {

Presenter::Presenter(MainWindow &window)
    : QObject(&window), m_window(window), m_session(window.session())
{
    const auto takeUp = [this] {
        m_hasEnded = m_isAnswered = m_isTextLeft = false;
        emit m_window.stateChanged();
    };
    connect(&m_session, &Session::slidesChanged, this, takeUp);
    connect(&m_session, &Session::currentSlideChanged, this, takeUp);
}

void Presenter::watch(LessonPage &page)
{
    connect(&page.document(), &Document::changed, this, [this] {
        if (!m_isShowing) {
            leaveText();
        }
    });
    connect(&page, &LessonPage::roundFinished, this, &Presenter::next);
    connect(&page.player(), &Player::moved, this, [this, &page](bool isOneStep) {
        if (&page == &m_window.page()) {
            follow(isOneStep);
        }
    });
    connect(&page.player(), &Player::playingChanged, this, [this] { m_isOnItsWay = false; });
}

bool Presenter::showsText() const
{
    return current() >= 0 && m_session.slides()[current()].text && !m_isTextLeft;
}

void Presenter::leaveText()
{
    if (showsText()) {
        m_isTextLeft = true;
        emit m_window.stateChanged();
    }
}

const Slide *Presenter::slideOnShow() const
{
    const Slide *slide = current() >= 0 ? &m_session.slides()[current()] : nullptr;
    const bool isShown =
        slide != nullptr
        && (slide->text ? showsText() : slide->scene == m_window.page().document().scene());
    return isShown ? slide : nullptr;
}

const Slide *Presenter::sameRun(int offset) const
{
    const int index = current() + offset;
    if (current() < 0 || index < 0 || index >= count()) {
        return nullptr;
    }
    const Slide &slide = m_session.slides()[current()];
    const Slide &other = m_session.slides()[index];
    // No run leads on from a slide that has an answer of its own.
    const bool isJoined =
        !slide.text && !other.text && (offset > 0 ? slide : other).answer.isEmpty();
    return isJoined && other.scene == slide.scene ? &other : nullptr;
}

void Presenter::setAnswered(bool answered)
{
    m_isAnswered = answered;
    if (const Slide *slide = slideOnShow(); !slide->text) {
        m_window.page().quiz().stop();
        m_window.page().document().setAnswerHidden(!answered && slide->isHidden, true);
        if (slide->isHidden) {
            m_window.page().player().seek(answered ? Player::End : slide->step);
        }
    }
    emit m_window.stateChanged();
}

Count Presenter::positionOf(const Slide &slide) const
{
    const Player &player = m_window.page().player();
    return player.isRunning() ? slide.step : std::min(slide.step, player.timeline().last());
}

Count Presenter::endOfStretch() const
{
    if (sameRun(1) != nullptr) {
        return positionOf(*sameRun(1));
    }
    // The last step tells the answer, so it waits for the press that reveals that.
    const Count end = positionOf({.step = Slide::End});
    return m_window.page().document().isAnswerHidden() && end != Slide::End ? end - 1 : end;
}

void Presenter::hideAndAsk(const Slide &slide)
{
    if (slide.text) {
        m_window.page().player().pause();
        m_window.page().quiz().stop();
        return;
    }
    const Slide *after = sameRun(1);
    m_window.page().showAs(slide, after != nullptr && after->step > slide.step ? after->step
                                                                               : Player::End);
}

void Presenter::beginAt(const Slide &view)
{
    const QList<Slide> slides = m_session.slides();
    const auto isIt = [&view](const Slide &slide) {
        return view.text ? slide.text == view.text && slide.note == view.note : slide == view;
    };
    auto index = int(std::ranges::find_if(slides, isIt) - slides.begin());
    if (index == count()) {
        do {
            --index;
        } while (index >= 0
                 && (slides[index].text || slides[index].scene != view.scene
                     || slides[index].step > view.step));
    }
    const QScopedValueRollback showing(m_isShowing, true);
    m_hasEnded = m_isTextLeft = false;
    m_session.go(moves::setSlide(index));
    hideAndAsk(view);
    emit m_window.stateChanged();
}

bool Presenter::showOpening()
{
    const PieceId opening = m_session.state().viewOf(m_session.view().lecture);
    if (opening != 0 && m_window.saving().go(moves::show(opening))) {
        m_session.go(moves::setSlide(-1));
    }
    return opening != 0;
}

void Presenter::show(int index)
{
    if (index < 0 && current() == 0 && showOpening()) {
        return;
    }
    m_hasEnded = index > 0 && index == count();
    if (index < 0 || index >= count()) {
        const QString beyond =
            index < 0 ? phrase("This is the first slide.") : phrase("That was the last slide.");
        m_window.page().notices().announce(
            count() == 0 ? phrase("There are no slides yet. Press A to add this view as one.")
                         : beyond);
        emit m_window.stateChanged();
        return;
    }
    const QScopedValueRollback showing(m_isShowing, true);
    const Slide slide = m_session.slides()[index];
    m_window.page().quiz().stop();
    if (!slide.text) {
        m_window.pageFor(**findLesson(slide.scene.lesson)).quiz().stop();
    }
    if (m_window.saving().go(moves::showSlide(index))) {
        m_isAnswered = m_isTextLeft = false;
        hideAndAsk(slide);
        emit m_window.stateChanged();
    }
}

std::optional<Count> Presenter::stopInStretch(int way) const
{
    constexpr Count MostPresses = 12;
    const Player &player = m_window.page().player();
    const Timeline &timeline = player.timeline();
    const Count from = positionOf(*slideOnShow());
    for (const Level level : {Level::Step, Level::Cell}) {
        const auto isStop = [level](int, const EventKind &kind) { return kind.level >= level; };
        if (!player.isRunning()
            && timeline.find(isStop, from, MostPresses).value_or(Player::End) >= endOfStretch()) {
            const Count stop =
                timeline.find(isStop, player.position(), way).value_or(way > 0 ? Player::End : 0);
            return way > 0 ? std::min(stop, endOfStretch()) : std::max(stop, from);
        }
    }
    return std::nullopt;
}

void Presenter::stepWithoutSlides()
{
    LessonPage &page = m_window.page();
    if (page.quiz().isOn()) {
        page.quiz().stop();
        page.player().seek(Player::End);
    } else if (page.player().isAtEnd()) {
        page.document().setAnswerHidden(false);
    } else {
        page.player().step(1);
    }
}

void Presenter::next()
{
    LessonPage &page = m_window.page();
    Player &player = page.player();
    if (page.quiz().isOn() && page.quiz().advance()) {
        return;
    }
    if (count() == 0) {
        stepWithoutSlides();
        return;
    }
    if (const Slide *slide = slideOnShow();
        slide != nullptr && (slide->text || !slide->answer.isEmpty())) {
        slide->answer.isEmpty() || m_isAnswered ? show(current() + 1) : setAnswered(true);
        return;
    }
    const bool hasArrived = player.isAtEnd() || player.wanted() >= endOfStretch();
    const bool isDone = sameRun(1) != nullptr ? hasArrived || page.quiz().isOn()
                                              : hasArrived && !page.document().isAnswerHidden();
    if (slideOnShow() == nullptr || isDone) {
        show(current() + 1);
    } else if (!hasArrived) {
        page.quiz().stop();
        // A second press does not wait for the run to play.
        const auto stop = player.isPlaying() ? endOfStretch() : stopInStretch(1);
        if (stop) {
            player.pause();
            const QScopedValueRollback going(m_isOnItsWay, true);
            player.seek(*stop);
        } else {
            player.playTo(endOfStretch());
            m_isOnItsWay = true;
        }
    } else {
        page.document().hideOrReveal();
    }
}

void Presenter::goBackASlide()
{
    const int before = current() - 1;
    show(before);
    LessonPage &page = m_window.page();
    if (before < 0 || slideOnShow() == nullptr || current() != before
        || (page.quiz().isOn() && sameRun(1) != nullptr)) {
        return;
    }
    const QScopedValueRollback showing(m_isShowing, true);
    if (slideOnShow()->text || !slideOnShow()->answer.isEmpty()) {
        setAnswered(!slideOnShow()->answer.isEmpty());
    } else if (sameRun(1) == nullptr) {
        page.document().setAnswerHidden(false);
        page.player().seek(Player::End);
    } else if (stopInStretch(-1)) {
        page.player().seek(endOfStretch());
        page.player().seek(stopInStretch(-1).value_or(0));
    }
}

void Presenter::back()
{
    LessonPage &page = m_window.page();
    Player &player = page.player();
    const Slide *slide = slideOnShow();
    if (page.quiz().goBack()) {
        return;
    }
    if (count() == 0) {
        player.step(-1);
    } else if (slide == nullptr) {
        show(std::max(current(), 0));
    } else if (m_isAnswered) {
        setAnswered(false);
    } else if (!slide->text && (slide->isHidden || slide->predicts)
               && !page.document().isAnswerHidden() && player.isAtEnd() && sameRun(1) == nullptr) {
        page.document().setAnswerHidden(true, true);
        player.seek(std::max(endOfStretch(), positionOf(*slide)));
    } else if (slide->text || page.quiz().question() || player.wanted() <= positionOf(*slide)) {
        goBackASlide();
    } else if (const auto stop = stopInStretch(-1); stop && !slide->predicts) {
        player.pause();
        player.seek(*stop);
    } else {
        show(current());
    }
}

void Presenter::follow(bool isOneStep)
{
    if (std::exchange(m_hasEnded, false)) {
        emit m_window.stateChanged();
    }
    const Player &player = m_window.page().player();
    if (m_isShowing || slideOnShow() == nullptr) {
        return;
    }
    const auto hasReachedNext = [&] {
        return sameRun(1) != nullptr && endOfStretch() > positionOf(*slideOnShow())
               && player.wanted() >= endOfStretch();
    };
    // While the list is open the teacher is editing, and the slide in hand must stay in hand.
    const bool isFree = !m_window.isListingSlides() && !player.isRunning();
    if (hasReachedNext() && (m_isOnItsWay || (isFree && isOneStep && !player.isPlaying()))) {
        show(current() + 1);
        return;
    }
    while (isFree && hasReachedNext()) {
        m_session.go(moves::setSlide(current() + 1));
    }
    while (isFree && sameRun(-1) != nullptr && player.position() < positionOf(*slideOnShow())
           && positionOf(*sameRun(-1)) <= positionOf(*slideOnShow())) {
        m_session.go(moves::setSlide(current() - 1));
    }
}

} // namespace gridstep
