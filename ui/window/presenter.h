#pragma once

#include "ui/document/session.h"

namespace gridstep {

class LessonPage;
class MainWindow;

/// Gives a lecture with two keys. From a slide it goes through the questions, walks or plays the
/// run as far as the next slide or to its end, shows a hidden answer, and goes on. A slide with an
/// answer of its own shows that instead. With no lecture, it steps.
class Presenter : public QObject
{
    Q_OBJECT

public:
    explicit Presenter(MainWindow &window);

    /// Keeps the current slide in step with this page's run.
    void watch(LessonPage &page);
    /// Takes up a lecture that has just been opened on this view.
    void beginAt(const Slide &view);

    void next();
    void back();
    /// Says so if there is no slide with this index.
    void show(int index);

    /// Shows the view that the lecture's file opens on, if it has one besides its slides.
    bool showOpening();

    /// The current slide, if it is text that is on show, or the page on show has its scene.
    const Slide *slideOnShow() const;
    bool showsText() const;
    /// Uncovers the page that lies under a slide of text.
    void leaveText();
    /// Whether the slide's own answer is on show.
    bool isAnswered() const { return m_isAnswered; }
    /// Whether the last press had nowhere left to go.
    bool hasEnded() const { return m_hasEnded; }

private:
    int current() const { return m_session.view().slide; }
    int count() const { return int(m_session.slides().size()); }
    /// The slide so many after the current one, if it is of the same run.
    const Slide *sameRun(int offset) const;
    Count positionOf(const Slide &slide) const;
    Count endOfStretch() const;
    /// Where a press goes to, if the stretch is short enough to be walked.
    std::optional<Count> stopInStretch(int way) const;
    /// Hides and asks as the slide has it, whose scene is on show.
    void hideAndAsk(const Slide &slide);
    /// Shows the slide before as the clicker left it.
    void goBackASlide();
    void stepWithoutSlides();
    void setAnswered(bool answered);
    void follow(bool isOneStep);

    MainWindow &m_window;
    Session &m_session;
    bool m_isShowing = false;
    bool m_hasEnded = false;
    bool m_isAnswered = false;
    bool m_isTextLeft = false;
    bool m_isOnItsWay = false; ///< The clicker, and not the user's own hand, has set the run going.
};

} // namespace gridstep
