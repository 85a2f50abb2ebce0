#include "ui/document/document.h"

#include <QSettings>

#include <utility>

namespace gridstep {
namespace {

Error noMemory()
{
    return {phrase("there is not enough memory for this; try a smaller input")};
}

/// Reading changes nothing, so an edit that there is no memory for can be refused like any other.
Result<std::vector<PuzzlePtr>> puzzlesFor(const Scene &scene)
{
    try {
        return prepareScene(scene);
    } catch (const std::bad_alloc &) {
        return noMemory();
    }
}

Edit ongoing(Edit edit)
{
    edit.isOngoing = true;
    return edit;
}

Scene withoutCode(Scene scene)
{
    scene.code.reset();
    return scene;
}

} // namespace

Document::Document(Session &session, const Lesson &lesson) : m_session(session), m_lesson(lesson)
{
    connect(&m_player, &Player::progressed, this, &Document::noteAnswer);
    connect(&m_player, &Player::moved, this, &Document::noteAnswer);
    connect(&m_player, &Player::progressed, this, &Document::goToFault);
    connect(this, &Document::answerHiddenChanged, this, &Document::noteAnswer);
    connect(&session, &Session::changed, this, &Document::follow);
    // There is always a run, even if the session's scene turns out to be too large for one.
    load(lesson.sceneOf(lesson.examples.front()), 0);
}

void Document::follow()
{
    const Place place = state().place(m_lesson.id);
    if (place.opening == 0) {
        return; // The lesson has a newer version.
    }
    if (std::exchange(m_opening, place.opening) != place.opening) {
        open(place);
    } else if (puzzle().setup().awaitsLesson != m_lesson.awaitsRun()) {
        tell(load(scene(), m_waitingStep.value_or(0)));
    } else if (withoutCode(scene()) != withoutCode(puzzle().scene())
               || scene().code.has_value() != puzzle().scene().code.has_value()
               || !isInLanguage()) {
        coverIfFailed(tell(load(scene())));
    } else if (isRunOutdated()
               && (code().mayRun || !puzzle().scene().code.value_or(Program{}).mayRun)) {
        m_goesToFault = !tell(load(scene(), 0)) && code().mayRun;
    }
    if (state().view.lesson == m_lesson.id) {
        emit touched();
    }
}

void Document::open(const Place &place)
{
    m_player.pause();
    m_slidesLanguage = place.pose.language;
    const Scene next = scene();
    Count position = next.visits && place.pose.step == 0 ? Player::End : place.pose.step;
    // A new grid is not solved in front of a class whose answer is hidden.
    position = m_isAnswerHidden && !place.isWholePose && !place.isOfLecture && place.piece != 0
                       && !next.visits
                   ? 0
                   : position;
    const bool mayRunAsBefore = code().mayRun == puzzle().scene().code.value_or(Program{}).mayRun
                                && puzzle().setup().awaitsLesson == m_lesson.awaitsRun();
    if (next == puzzle().scene() && mayRunAsBefore && isInLanguage() && !m_player.wasCancelled()
        && m_offered.empty()) {
        ++m_changes;
        m_isSameRun = false;
        m_player.seek(position);
        emit changed();
    } else if (coverIfFailed(tell(load(next, position)))) {
        return;
    }
    if (place.pose.linesAhead > 0) {
        m_player.passLines(place.pose.linesAhead);
    }
    m_waitingStep = puzzle().awaitsRun() ? std::optional(place.pose.step) : std::nullopt;
    startSeries(place.pose.earlier);
    emit opened(place);
}

bool Document::coverIfFailed(const Failure &failure)
{
    // What cannot be shown must not be edited by way of what is still on the page.
    if (failure && scene() != puzzle().scene()) {
        const QString lesson = state().view.lesson;
        m_session.go(moves::visit({puzzle().scene()}));
        m_session.go(moves::showLesson(lesson));
        emit refused(*failure);
    }
    return failure.has_value();
}

bool Document::differsOnlyInView(const Scene &scene) const
{
    Scene view = scene;
    for (const Option &option : m_lesson.options) {
        if (option.onlyChangesView) {
            view.options.set(option.id, puzzle().scene().options.text(option.id));
        }
    }
    return view == puzzle().scene();
}

Count Document::positionAfter(const std::vector<PuzzlePtr> &puzzles) const
{
    Scene scene = puzzles.front()->scene();
    const bool hasSameMethods =
        std::exchange(scene.methods, puzzle().scene().methods) == puzzle().scene().methods;
    if (&puzzles.front()->method() == &puzzle().method() && differsOnlyInView(scene)) {
        const Timeline &timeline = m_player.timeline();
        if (m_player.isAtEnd() || (puzzles.size() > 1) == (m_puzzles.size() > 1)) {
            return m_player.isAtEnd() ? Player::End : m_player.wanted();
        }
        // The first run keeps its moment, which one run counts in steps and several in work.
        const Count step = timeline.stepOf(0, m_player.position());
        return puzzles.size() > 1 ? timeline.lane(0).trace().workAt(step) : step;
    }
    if (m_isAnswerHidden || !hasSameMethods) {
        return 0;
    }
    return m_lesson.editsShowResult || m_player.isAtEnd() ? Player::End : 0;
}

Failure Document::load(const Scene &scene, std::optional<Count> position)
{
    const auto offered = std::exchange(m_offered, {});
    auto puzzles = !offered.empty() && offered.front()->scene() == scene
                           && offered.front()->setup().awaitsLesson == m_lesson.awaitsRun()
                       ? offered
                       : puzzlesFor(scene);
    if (!puzzles) {
        return puzzles.error();
    }
    try {
        puzzles = inLanguage(*puzzles, language());
        m_player.load(*puzzles, position ? *position : positionAfter(*puzzles));
    } catch (const std::bad_alloc &) {
        return noMemory();
    }
    ++m_changes;
    m_waitingStep.reset();
    m_goesToFault = false;
    m_parting = {};
    m_isParted = false;
    m_isSameRun = !position && differsOnlyInView(puzzles->front()->scene());
    if (!position) {
        m_series.follow(puzzle(), m_seen, *puzzles->front());
    }
    m_seen = m_isSameRun ? m_seen : std::nullopt;
    m_seriesStop.request_stop();
    m_puzzles = std::move(*puzzles);
    return std::nullopt;
}

Failure Document::tell(const Failure &failure)
{
    if (failure) {
        emit refused(*failure);
    } else {
        emit changed();
    }
    return failure;
}

Failure Document::preview(const Scene &scene, const QString &label)
{
    const Failure failure = load(state().withProgram(scene));
    if (!failure) {
        m_session.apply(ongoing(edits::changeScene(puzzle().scene(), draft(), label)));
    }
    return tell(failure);
}

void Document::typeInput(const Input &input)
{
    Scene typed = scene();
    typed.input = input;
    const bool reads = !load(typed);
    m_session.apply(ongoing(reads ? edits::changeScene(puzzle().scene(), {}, phrase("typing"))
                                  : edits::changeScene(scene(), input.text, phrase("typing"))));
    if (reads) {
        emit changed();
    }
}

Failure Document::edit(const Scene &scene, const QString &label)
{
    m_session.finish();
    if (m_lesson.hasSlowActionIn(scene)) {
        editInBackground(state().withProgram(scene), label);
        return std::nullopt;
    }
    Failure failure = preview(scene, label);
    m_session.finish();
    return failure;
}

void Document::editInBackground(const Scene &scene, const QString &label)
{
    emit informed(phrase("Making the grid…"));
    m_pool.start([this, scene, label, change = ++m_changes] {
        QMetaObject::invokeMethod(this, [this, label, change, puzzles = puzzlesFor(scene)] {
            if (change != m_changes) {
                return;
            }
            if (puzzles) {
                offer(*puzzles);
                edit(puzzles->front()->scene(), label);
            } else {
                emit refused(puzzles.error());
            }
        });
    });
}

void Document::setOption(const QString &id, const QString &value)
{
    Scene edited = scene();
    edited.options.set(id, value);
    if (edited != scene()) {
        edit(edited, QString(m_lesson.option(id)->label).toLower());
    }
}

void Document::setMethod(int lane, const QString &id)
{
    Scene edited = scene();
    edited.visits.reset();
    edited.methods.resize(std::max<qsizetype>(edited.methods.size(), lane + 1));
    edited.methods[lane] = id;
    edited.methods.removeAll(QString());
    const QMap<QString, QString> suggested =
        (m_lesson.method(id) == nullptr ? Options() : m_lesson.method(id)->suggests).all();
    if (!suggested.isEmpty() && !puzzlesFor(edited)) {
        for (auto option = suggested.begin(); option != suggested.end(); ++option) {
            edited.options.set(option.key(), option.value());
        }
    }
    edit(edited, phrase("method"));
}

void Document::setComparing(bool comparing)
{
    Scene edited = scene();
    edited.visits.reset();
    edited.methods = {edited.methods.value(0, m_lesson.methods.front().id)};
    for (const Method &other : m_lesson.methods) {
        if (comparing && edited.methods.size() == 1 && other.id != edited.methods.front()) {
            edited.methods << other.id;
            if (!puzzlesFor(edited)) {
                edited.methods.removeLast();
            }
        }
    }
    if (comparing && edited.methods.size() == 1) {
        emit refused({phrase(
            "No other method can run with these options, so there is nothing to compare.")});
    } else {
        edit(edited, phrase("compare"));
    }
}

Failure Document::visit(const Scene &scene)
{
    const bool runsOurs = scene.runsCode() && !scene.code;
    const auto puzzles = puzzlesFor(runsOurs ? state().withProgram(scene) : scene);
    if (!puzzles) {
        return tell(puzzles.error());
    }
    Slide end{puzzles->front()->scene(), Slide::End};
    m_session.trust(end.scene.code.value_or(Program{}));
    if (runsOurs) {
        // What is typed on the visit must outlast it, so a slide's program becomes the user's.
        if (state().programIn(m_lesson.id) == 0) {
            m_session.apply(edits::changeProgram(m_lesson.id, code(), phrase("test")));
        }
        end.scene.code.reset();
    }
    offer(*puzzles);
    m_session.go(moves::visit(end));
    return std::nullopt;
}

void Document::typeCode(const QString &text)
{
    Program typed = code();
    typed.text = text;
    typed.mayRun = false;
    m_session.apply(ongoing(edits::changeProgram(m_lesson.id, typed, phrase("typing"))));
}

bool Document::isRunOutdated() const
{
    const Program ran = puzzle().scene().code.value_or(Program{});
    const Program now = code();
    return ran.text != now.text || ran.cells != now.cells;
}

void Document::runCode()
{
    Scene asked = scene();
    if (!asked.runsCode() || !asked.code) {
        emit informed(phrase("To run a program, choose the method My own code."));
        return;
    }
    const Count step = m_waitingStep.value_or(0);
    asked.code->mayRun = true;
    m_session.finish();
    m_player.pause();
    const Failure failure = load(asked, 0);
    if (!failure) {
        m_session.trust(*asked.code);
        m_goesToFault = true;
    }
    if (!tell(failure)) {
        emit touched();
        m_player.seek(step);
    }
}

void Document::goToFault()
{
    if (m_player.isRunning()) {
        return;
    }
    const Timeline &timeline = m_player.timeline();
    const int lane = std::max(timeline.programLane(), 0);
    const auto &outcome = timeline.lane(lane).outcome();
    if (outcome && timeline.programLane() >= 0 && !std::exchange(m_isParted, true)) {
        m_parting = own::partingOf(timeline.lane(lane));
    }
    if (!std::exchange(m_goesToFault, false) || m_player.position() > 0 || m_player.isPlaying()) {
        return;
    }
    if (m_parting.step) {
        m_player.goToStep(lane, *m_parting.step);
    } else if (outcome && outcome->foundFault) {
        m_player.seek(Player::End);
    } else if (m_parting.first > 0) {
        m_player.goToStep(lane, m_parting.first);
    }
}

void Document::noteAnswer()
{
    if (const auto &outcome = m_player.timeline().lane(0).outcome();
        outcome && !m_isAnswerHidden && m_player.isAtEnd()) {
        m_seen = outcome->answerShown();
    }
}

void Document::startSeries(const Varied &varied)
{
    std::exchange(m_seriesStop, {}).request_stop();
    m_series = Series(varied);
    if (varied.values.isEmpty()) {
        return;
    }
    m_pool.start([this, series = m_series, puzzle = m_puzzles.front(),
                  stop = m_seriesStop.get_token()]() mutable {
        try {
            series.solve(*puzzle, stop);
        } catch (const std::exception &) {
            return; // It was stopped, or ran out of memory: the run goes on without them.
        }
        QMetaObject::invokeMethod(this, [this, series, stop] {
            if (!stop.stop_requested()) {
                m_series = series;
                emit seriesChanged();
            }
        });
    });
}

Language Document::chosenLanguage()
{
    const QString id = QSettings().value("language").toString();
    const auto isIt = [&id](const Choice &choice) { return id == choice.id; };
    const auto index = std::ranges::find_if(LanguageChoices, isIt) - LanguageChoices.begin();
    return index < std::ssize(LanguageChoices) ? Language(index) : Language::Python;
}

void Document::chooseLanguage(Language language)
{
    QSettings().setValue("language", LanguageChoices[int(language)].id);
    m_slidesLanguage.reset();
    follow();
    if (!puzzle().comesIn(language) && !puzzle().isProgram()) {
        emit informed(
            phrase("This method comes only in Python. Those that come in %1 are now shown in it.",
                   LanguageChoices[int(language)].label));
    }
}

void Document::setCodeShown(CodeShown code)
{
    m_player.setShowsLines(code != CodeShown::None);
    if (std::exchange(m_codeShown, code) != code) {
        emit codeShownChanged();
    }
}

void Document::setAnswerHidden(bool hidden, bool staysPut)
{
    if (std::exchange(m_isAnswerHidden, hidden) == hidden) {
        return;
    }
    if (hidden && !staysPut && m_player.isAtEnd()) {
        m_player.seek(0);
    } else if (!hidden && !staysPut && m_lesson.opensSolved && m_player.position() == 0) {
        m_player.seek(Player::End);
    }
    emit answerHiddenChanged();
}

void Document::hideOrReveal()
{
    setAnswerHidden(!m_isAnswerHidden);
    if (!m_isAnswerHidden) {
        m_player.pause();
        m_player.seek(Player::End);
    }
}

} // namespace gridstep
