#include "ui/window/authoring.h"

#include "core/input/files.h"
#include "core/lesson_files/declared.h"
#include "core/lesson_files/from_program.h"
#include "core/own/any_program.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/manual.h"
#include "ui/document/lesson_edits.h"
#include "ui/document/unsaved.h"
#include "ui/panels/code_actions.h"
#include "ui/panels/lesson_editor.h"
#include "ui/panels/notice_bar.h"
#include "ui/window/files.h"
#include "ui/window/presenter.h"

#include <QDir>
#include <QMenu>

namespace gridstep {
namespace {

/// Going by their names and their titles.
bool areVersions(const QString &one, const QString &other)
{
    return LessonFile::withId(one) != nullptr && LessonFile::withId(other) != nullptr
           && lessonName(one) == lessonName(other)
           && (*findLesson(one))->title == (*findLesson(other))->title;
}

} // namespace

Authoring::Authoring(MainWindow &window)
    : QObject(&window), m_window(window), m_editor(new LessonEditor(window.appearance()))
{
    Session &session = window.session();
    m_editor->hide();
    m_pause.setSingleShot(true);
    m_pause.setInterval(800);
    connect(&m_pause, &QTimer::timeout, this, [&session] { session.finish(); });
    connect(m_editor, &LessonEditor::typed, this, [this, &session](const QString &text) {
        session.apply(edits::typeLessonText(edited(), text));
        m_pause.start();
    });
    connect(m_editor, &LessonEditor::refused, this,
            [&window](const QString &cause) { window.files().report({cause}); });
    connect(m_editor, &LessonEditor::runWanted, this, &Authoring::run);
    connect(m_editor, &LessonEditor::saveWanted, this,
            [this] { m_window.saving().save(edited()); });
    connect(m_editor, &LessonEditor::helpWanted, this,
            [&window] { showManual(&window, "own-lesson"); });
    connect(m_editor, &LessonEditor::closeWanted, this, &Authoring::toggleEditor);
    connect(&window, &MainWindow::stateChanged, this, &Authoring::showEditor);
    // Whoever is saving may still have the old view in hand.
    connect(
        &session, &Session::saved, this,
        [this](const QString &path) {
            for (const PieceId piece : QList(state().view.lessonTexts)) {
                if (state().homes[piece].file.path == QFileInfo(path).absoluteFilePath()
                    && lossOf(state(), piece) == Loss::None) {
                    follow(piece);
                }
            }
        },
        Qt::QueuedConnection);
}

const State &Authoring::state() const
{
    return m_window.session().state();
}

PieceId Authoring::edited() const
{
    const auto *text = state().find<MadeProgram>(state().view.edited);
    const bool isBeside =
        text != nullptr && (text->lesson.isEmpty() || text->lesson == state().view.lesson);
    return isBeside && !m_window.appearance().isPresenting() ? state().view.edited : 0;
}

const LessonFile &Authoring::versionIn(PieceId piece) const
{
    return LessonFile::of(titleOf(state(), piece), state().find<MadeProgram>(piece)->code.text);
}

PieceId Authoring::textOf(const QString &lesson) const
{
    PieceId found = 0;
    for (const PieceId piece : state().view.lessonTexts) {
        found = state().find<MadeProgram>(piece)->lesson == lesson ? piece : found;
    }
    return found;
}

PieceId Authoring::textIn(const SavedFile &file) const
{
    const QList<PieceId> &all = state().view.lessonTexts;
    const auto found =
        std::ranges::find(all, file, [this](PieceId piece) { return state().homes[piece].file; });
    return found == all.end() ? 0 : *found;
}

void Authoring::setEdited(PieceId piece)
{
    m_window.session().go([piece](const State &, View &view) { view.edited = piece; });
    (piece != 0 ? static_cast<QWidget *>(m_editor) : &m_window.page())->setFocus();
}

void Authoring::open(const QString &path)
{
    const SavedFile home = SavedFile::at(path);
    if (const PieceId piece = textIn(home); piece != 0) {
        if (lossOf(state(), piece) == Loss::None) {
            follow(piece);
        }
        const QString lesson = state().find<MadeProgram>(piece)->lesson;
        lesson.isEmpty() ? setEdited(piece) : void(m_window.showLesson(**findLesson(lesson)));
        return;
    }
    const auto text = readTextFile(path);
    if (!text) {
        m_window.files().report(text.error());
        return;
    }
    const auto lesson = findLesson(LessonFile::of(path, *text).id);
    if (!lesson) {
        m_refusal = {*text, lesson.error()};
    }
    m_window.session().apply(edits::openLessonText(
        lesson ? (*lesson)->id : QString(), {QFileInfo(path).fileName(), *text}, {home}, !lesson));
    lesson ? void(m_window.showLesson(**lesson)) : m_window.presenter().leaveText();
}

void Authoring::begin(const Program &text, bool isKept)
{
    m_window.session().apply(edits::openLessonText({}, text, {.isKept = isKept}, true));
    m_window.presenter().leaveText();
    run();
    m_editor->setFocus();
}

void Authoring::startNew()
{
    begin(
        {QString("my-lesson") + LessonFile::Suffix, *readTextFile(":/lesson-files/new.lesson.py")},
        true);
}

void Authoring::makeOfProgram()
{
    const Scene scene = state().shown(own::noLesson().id).scene;
    const Program program = scene.code.value_or(Program{});
    const auto text = lesson_files::declaredIn(program.text)
                          ? program.text
                          : lesson_files::lessonFrom(program, own::givenIn(scene));
    if (text) {
        begin({QFileInfo(program.name).baseName() + LessonFile::Suffix, *text}, false);
    } else {
        m_window.files().report(text.error());
    }
}

void Authoring::toggleEditor()
{
    const Lesson &lesson = m_window.page().document().lesson();
    if (edited() != 0 || textOf(lesson.id) != 0) {
        setEdited(edited() != 0 ? 0 : textOf(lesson.id));
    } else if (lesson.file != nullptr) {
        m_window.session().apply(edits::openLessonText(
            lesson.id, {lesson.file->fileName(), lesson.file->text}, {}, true));
        m_editor->setFocus();
    } else {
        m_window.page().notices().announce(
            phrase("This is no lesson from a file. File → New lesson starts one."));
    }
}

bool Authoring::run()
{
    Document &document = m_window.page().document();
    const PieceId piece = edited();
    const LessonFile *file = piece != 0 ? &versionIn(piece) : document.lesson().file;
    const bool isRun = file != nullptr && file->id == state().view.lesson && file->mayRun();
    if (file == nullptr || (isRun && (piece == 0 || document.scene().runsCode()))) {
        return false;
    }
    if (!findLesson(file->id) || letRun(&m_window, *file)) {
        follow(piece);
        m_window.page().document().follow();
    }
    return true;
}

void Authoring::greet(const QStringList &lessons)
{
    for (const QString &id : lessons) {
        const LessonFile *held = LessonFile::withId(id);
        if (held == nullptr || held->isShipped()) {
            continue;
        }
        recallTrust(*held);
        const SavedFile home = SavedFile::at(QDir(lessonsFolder()).filePath(held->fileName()));
        const auto own = lessonNamed(home.path);
        if (!own || !areVersions((*own)->id, id) || textIn(home) != 0) {
            continue;
        }
        m_window.session().apply(
            edits::openLessonText(id, {held->fileName(), *readTextFile(home.path)}, {home}, false));
        if ((*own)->id != id) {
            m_window.page().notices().announce(
                phrase("This holds another version of %1 than your folder does. Ctrl+L shows "
                       "yours, and F9 then puts it in.",
                       held->fileName()));
        }
    }
}

void Authoring::moveSlides(PieceId piece)
{
    const Lesson &lesson = **findLesson(state().find<MadeProgram>(piece)->lesson);
    const QList<Slide> slides = state().slides();
    QStringList earlier;
    for (const Slide &slide : slides) {
        const QString &id = slide.scene.lesson;
        earlier.insert(
            0,
            id != lesson.id && (m_versions[piece].contains(id) || areVersions(id, lesson.id)) ? 1
                                                                                              : 0,
            id);
    }
    if (earlier.isEmpty() || lesson.awaitsRun()) {
        return;
    }
    const auto moved = std::make_shared<QList<Slide>>();
    const auto work = [=, &lesson](const Progress &progress) {
        *moved = edits::slidesOn(lesson, earlier, slides, progress.stop);
        return Failure();
    };
    runInBackground(&m_window, phrase("Finding the slides' steps…"), work, [=, this, &lesson] {
        if (state().slides() != slides || state().find<MadeProgram>(piece) == nullptr
            || state().find<MadeProgram>(piece)->lesson != lesson.id) {
            return;
        }
        const Place place = state().place(state().view.lesson);
        const bool hadKeys = m_editor->hasKeys();
        m_window.session().apply(edits::moveSlides(*moved));
        if (place.isOfLecture && place.piece == 0
            && moved->value(state().view.slide).scene.lesson == lesson.id) {
            m_window.presenter().show(state().view.slide);
        }
        const Count left = std::ranges::count_if(*moved, [&earlier](const Slide &slide) {
            return !slide.text && earlier.contains(slide.scene.lesson);
        });
        m_window.page().notices().announce(
            left == 0 ? phrase("The slides now show this version.")
                      : plural("%n slides keep the old version, as this one cannot run them.",
                               "%n slide keeps the old version, as this one cannot run it.", left));
        if (hadKeys) {
            m_editor->setFocus();
        }
    });
}

void Authoring::follow(PieceId piece)
{
    const MadeProgram *text = state().find<MadeProgram>(piece);
    if (text == nullptr || !text->isLesson) {
        return;
    }
    const LessonFile &file = versionIn(piece);
    const auto lesson = findLesson(file.id);
    if (!lesson) {
        m_refusal = {text->code.text, lesson.error()};
        if (piece != edited()) {
            m_window.files().report(lesson.error());
        }
        showEditor();
        return;
    }
    // Whoever has asked for a file to run is its author, or has read it.
    if (const LessonFile *old = LessonFile::withId(text->lesson);
        old != nullptr && old->trust > file.trust) {
        trust(file, old->trust);
    }
    m_versions[piece] << text->lesson;
    if (file.id != text->lesson) {
        const bool hadKeys = m_editor->hasKeys();
        m_window.session().apply(edits::followLesson(piece, **lesson));
        if (hadKeys) {
            m_editor->setFocus();
        }
    }
    moveSlides(piece);
}

void Authoring::showEditor()
{
    const PieceId piece = edited();
    m_editor->setVisible(piece != 0);
    if (piece == 0) {
        return;
    }
    const MadeProgram &text = *state().find<MadeProgram>(piece);
    Document &document = m_window.page().document();
    const LessonFile *shown = LessonFile::withId(text.lesson);
    const bool isTried = shown != nullptr && shown->text == QString(text.code.text).remove(u'\r');
    Failure mistake = m_refusal.first == text.code.text ? Failure(m_refusal.second) : std::nullopt;
    const Timeline &timeline = document.player().timeline();
    for (int lane = 0; isTried && !mistake && lane < timeline.laneCount(); ++lane) {
        mistake = timeline.lane(lane).outcome().value_or(Outcome{}).failure;
    }
    QString status = phrase("Press F9 to try it.");
    if (isTried && shown->mayRun()) {
        status = state().homes[piece].file.path.isEmpty() || lossOf(state(), piece) != Loss::None
                     ? phrase("On show, and not saved. Esc lets the arrow keys step it.")
                     : phrase("On show, and saved. Esc lets the arrow keys step it.");
    }
    m_editor->display(titleOf(state(), piece), text.code.text, mistake, status);
}

void Authoring::fillMenu(QMenu &menu, int skipped)
{
    menu.clear();
    const auto add = [&](const QString &title, const std::function<void()> &act) {
        menu.addAction(title.left(80).replace(u'&', "&&"), this, act);
    };
    QStringList listed;
    const auto addLesson = [&](const Lesson &lesson) {
        add(lesson.title, [this, &lesson] { m_window.showLesson(lesson); });
        listed << lesson.id;
    };
    for (const Lesson *lesson : std::span(lessons()).subspan(skipped)) {
        addLesson(*lesson);
    }
    for (const LessonFile *file : LessonFile::shipped()) {
        addLesson(**findLesson(file->id));
    }
    menu.addSeparator();
    for (const QString &path : lessonsInFolder()) {
        const auto lesson = lessonNamed(path);
        add(lesson ? (*lesson)->title : phrase("%1 (has a mistake)", QFileInfo(path).fileName()),
            [this, path] { open(path); });
        listed << (lesson ? (*lesson)->id : QString());
        for (const PieceId piece : state().view.lessonTexts) {
            listed << (state().homes[piece].file.path == path
                           ? state().find<MadeProgram>(piece)->lesson
                           : QString());
        }
    }
    for (const QString &id : state().view.own.keys()) {
        if (LessonFile::withId(id) != nullptr && !listed.contains(id)) {
            addLesson(**findLesson(id));
        }
    }
    menu.addSeparator();
    add(phrase("New lesson"), [this] { startNew(); });
    if (LessonFile::withId(state().view.lesson) != nullptr && edited() == 0) {
        add(phrase("Edit this lesson"), [this] { toggleEditor(); });
    }
}

} // namespace gridstep
