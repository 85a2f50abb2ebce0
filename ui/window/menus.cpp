#include "ui/window/menus.h"

#include "core/catalog/registry.h"
#include "core/own/any_program.h"
#include "core/text/phrase.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/keys_sheet.h"
#include "ui/dialogs/manual.h"
#include "ui/dialogs/worksheet_dialog.h"
#include "ui/document/unsaved.h"
#include "ui/panels/code_actions.h"
#include "ui/panels/code_editor.h"
#include "ui/panels/lesson_editor.h"
#include "ui/panels/transport.h"
#include "ui/widgets/controls.h"
#include "ui/window/authoring.h"
#include "ui/window/files.h"
#include "ui/window/jumps.h"

#include "ui/panels/notice_bar.h"
#include "ui/widgets/file_names.h"
#include "ui/window/glass.h"
#include "ui/window/grading.h"
#include "ui/window/lectern.h"
#include "ui/window/presenter.h"
#include "ui/window/slide_edits.h"
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMimeData>

namespace gridstep {
namespace {

Showing showingOf(MainWindow &window, LessonPage &page)
{
    return {page.document(),
            [&page] { return page.classView(); },
            page.rig(),
            window.appearance().style(),
            page.quiz().topics(),
            window.presenter().showsText() ? std::optional(*window.presenter().slideOnShow())
                                           : std::nullopt};
}

/// Adds commands to one menu.
class Menu
{
public:
    Menu(MainWindow &window, const QString &title, QMenu *parent = nullptr)
        : m_window(window),
          m_menu(parent != nullptr ? parent->addMenu(title) : window.menuBar()->addMenu(title))
    {}

    QMenu *operator->() const { return m_menu; }
    QMenu *menu() const { return m_menu; }

    /// `keys` are split by "; ". The command acts on the page that is shown.
    QAction *add(const QString &text, const QString &keys,
                 const std::function<void(LessonPage &)> &act) const
    {
        QAction *action = m_menu->addAction(text, &m_window, [&window = m_window, act] {
            act(window.page());
            emit window.stateChanged();
        });
        if (!keys.isEmpty()) {
            action->setShortcuts(QKeySequence::listFromString(keys));
        }
        m_window.addAction(action); // So that its key works while the menu bar is hidden.
        return action;
    }

    QAction *addSwitch(const QString &text, const QString &keys,
                       const std::function<bool(LessonPage &)> &isOn,
                       const std::function<void(LessonPage &, bool)> &set) const
    {
        QAction *action =
            add(text, keys, [isOn, set](LessonPage &page) { set(page, !isOn(page)); });
        action->setCheckable(true);
        const auto show = [&window = m_window, action, isOn] {
            action->setChecked(isOn(window.page()));
        };
        QObject::connect(&m_window, &MainWindow::stateChanged, action, show);
        QObject::connect(m_menu, &QMenu::aboutToShow, action, show);
        return action;
    }

private:
    MainWindow &m_window;
    QMenu *m_menu;
};

/// A switch for each choice, and a key that takes the next and says which that is.
template <class Enum>
void addChoices(const Menu &menu, std::span<const Choice> choices, const QString &key,
                const QString &title, const std::function<Enum(LessonPage &)> &chosen,
                const std::function<void(LessonPage &, Enum)> &choose)
{
    for (int index = 0; index < std::ssize(choices); ++index) {
        menu.addSwitch(
            choices[index].label, {}, [=](LessonPage &page) { return chosen(page) == Enum(index); },
            [=](LessonPage &page, bool) { choose(page, Enum(index)); });
    }
    menu->addSeparator();
    menu.add(phrase("%1: the next choice", menu->title().remove(u'&')), key, [=](LessonPage &page) {
        const std::size_t next = (std::size_t(chosen(page)) + 1) % choices.size();
        choose(page, Enum(next));
        page.notices().announce(phrase("%1: %2.", title, QString(choices[next].label).toLower()));
    });
}

void addGradingMenu(MainWindow &window, const Menu &parent)
{
    const Menu menu(window, phrase("&Grade"), parent.menu());
    menu.add(phrase("&Test students' programs…"), "Ctrl+Shift+T", [&window](LessonPage &) {
        testPrograms(window, askForFiles(&window, phrase("Test students' programs")));
    });
    menu.add(phrase("Test a &folder of programs…"), {}, [&window](LessonPage &) {
        testPrograms(window, askForFolder(&window, phrase("Test a folder of programs")));
    });
    menu->addSeparator();
    menu.add(phrase("&Check students' logs…"), "Ctrl+K", [](LessonPage &page) {
        checkLogs(page, askForFiles(&page, phrase("Check students' logs")));
    });
    menu.add(phrase("Check a folder of &logs…"), {}, [](LessonPage &page) {
        checkLogs(page, askForFolder(&page, phrase("Check a folder of logs")));
    });
    const auto addForms = [&menu](QString LogForm::*field, std::initializer_list<Choice> choices) {
        menu->addSeparator();
        for (const Choice &choice : choices) {
            menu.addSwitch(
                choice.label, {},
                [=](LessonPage &page) { return page.document().scene().log.*field == choice.id; },
                [=](LessonPage &page, bool) {
                    Scene scene = page.document().scene();
                    scene.log.*field = choice.id;
                    page.document().edit(scene, phrase("kind of log"));
                });
        }
    };
    addForms(&LogForm::kind, {{"", "Logs are cells in the order visited"},
                              {"set", "Logs are cells in any order"},
                              {"path", "Logs are paths"}});
    addForms(&LogForm::cells, {{"", "Their pairs are as on the rulers"},
                               {"xy", "Their pairs are (x, y)"},
                               {"rc", "Their pairs are (row, column)"}});
}

/// What is only being looked at is saved too, if it is asked for by name.
void saveAs(MainWindow &window)
{
    const State &state = window.session().state();
    if (window.authoring().editor()->hasKeys()) {
        window.saving().save(window.authoring().edited(), true);
        return;
    }
    if (const Place &place = state.place(state.view.lesson);
        place.piece == 0 && !place.isOfLecture && !window.isInEditor()) {
        window.session().apply(edits::keepVisit());
    }
    window.saving().save(pieceInHand(state, window.isInEditor()), true);
}

/// All that has a file or is unsaved, in sight or not.
void listWork(QMenu &menu, MainWindow &window)
{
    const State &state = window.session().state();
    menu.clear();
    for (const PieceId id : state.held()) {
        const bool isUnsaved = lossOf(state, id) != Loss::None;
        const bool isView = id == state.viewOf(state.view.lecture);
        if (!isUnsaved && !isView && state.homes[id].file.path.isEmpty()) {
            continue;
        }
        QString name = titleOf(state, id);
        if (const auto *made = state.find<MadeScene>(id); isView) {
            name = phrase("%1, as the lecture opens", name);
        } else if (made != nullptr && made->scene.input) {
            name = phrase("%1: %2", name, made->scene.input->name.left(60));
        }
        menu.addAction((isUnsaved ? phrase("%1 (unsaved)", name) : name).replace(u'&', "&&"),
                       &window, [&window, id] { window.session().go(moves::show(id)); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void addFileMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&File"));
    Files &files = window.files();
    Authoring &authoring = window.authoring();
    menu.add(phrase("&Open…"), "Ctrl+O", [&files](LessonPage &) { files.askToOpen(); });
    QMenu *recent = menu->addMenu(phrase("Open &recent"));
    QObject::connect(menu.menu(), &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString &path : Files::recentPaths()) {
            recent->addAction(QString(path).replace(u'&', "&&"), &files,
                              [&files, path] { files.openPaths({path}); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu.add(phrase("&How the file is read…"), "Ctrl+R",
             [&files](LessonPage &) { files.readAgain(); });

    menu.add(phrase("&Save"), "Ctrl+S",
             [&window](LessonPage &) { window.saving().save(window.pieceForSave()); });
    menu.add(phrase("Save &as…"), "Ctrl+Shift+S", [&window](LessonPage &) { saveAs(window); });
    QMenu *work = menu->addMenu(phrase("Work in this wi&ndow"));
    QObject::connect(menu.menu(), &QMenu::aboutToShow, work,
                     [work, &window] { listWork(*work, window); });
    menu->addSeparator();
    menu.add(phrase("New &lesson"), "Ctrl+N", [&authoring](LessonPage &) { authoring.startNew(); });
    menu.add(phrase("E&dit this lesson"), "Ctrl+L",
             [&authoring](LessonPage &) { authoring.toggleEditor(); });
    menu->addSeparator();
    menu.add(phrase("&Export…"), "Ctrl+E",
             [&window](LessonPage &page) { askToExport(&window, showingOf(window, page)); });
    menu.add(phrase("&Print…"), "Ctrl+Shift+P",
             [&window](LessonPage &page) { askToPrint(&window, showingOf(window, page)); });
    menu.add(phrase("Print or save a &worksheet…"), "Ctrl+P",
             [](LessonPage &page) { askForWorksheet(&page, page.document()); });
    addGradingMenu(window, menu);
    menu->addSeparator();
    menu.add(phrase("&Quit"), "Ctrl+Q", [&window](LessonPage &) { window.close(); });
}

void addEditMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&Edit"));
    QAction *undo =
        menu.add(phrase("&Undo"), "Ctrl+Z", [&window](LessonPage &) { window.session().undo(); });
    QAction *redo = menu.add(phrase("&Redo"), "Ctrl+Shift+Z; Ctrl+Y",
                             [&window](LessonPage &) { window.session().redo(); });
    QObject::connect(menu.menu(), &QMenu::aboutToShow, undo, [&window, undo, redo] {
        window.session().finish();
        undo->setText(phrase("&Undo %1", window.session().history().undoText()));
        redo->setText(phrase("&Redo %1", window.session().history().redoText()));
    });
    menu->addSeparator();
    menu.add(phrase("&Copy picture"), "Ctrl+C",
             [&window](LessonPage &page) { copyPicture(showingOf(window, page)); });
    menu.add(phrase("Copy the &input, as a program reads it"), "Ctrl+Shift+C",
             [](LessonPage &page) {
                 const auto text = page.document().puzzle().problem()->plainForm();
                 if (text) {
                     QApplication::clipboard()->setText(*text);
                 }
                 page.notices().announce(text ? phrase("The input is copied.") : text.error().cause,
                                         !text);
             });
    menu.add(phrase("&Find in my program…"), "Ctrl+F", [&window](LessonPage &page) {
        const QWidget *lessons = window.authoring().editor();
        const QWidget &holder = lessons->isVisible() && !window.isInEditor() ? *lessons : page;
        for (CodeEditor *editor : holder.findChildren<CodeEditor *>()) {
            if (editor->isVisible()) {
                editor->askToFind();
            }
        }
    });
    menu.add(phrase("&Paste input"), "Ctrl+V", [&window](LessonPage &) {
        if (const QMimeData *data = QApplication::clipboard()->mimeData()) {
            window.files().openData(*data, phrase("Pasted text"));
        }
    });
    menu->addSeparator();
    QMenu *tools = menu->addMenu(phrase("On the grid, the &mouse will"));
    QObject::connect(tools, &QMenu::aboutToShow, tools, [tools, &window] {
        tools->clear();
        window.page().addToolsTo(*tools);
    });
    menu.add(phrase("Nex&t use of the mouse"), "T", [](LessonPage &page) { page.nextTool(); });
}

void addRunMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&Run"));
    const auto seek = [](Count position) {
        return [position](LessonPage &page) {
            page.player().pause();
            page.player().seek(position);
        };
    };
    menu.add(phrase("&Change this code"), "Ctrl+M", [&window](LessonPage &page) {
        changeCode(page.document(), window.saving(), page.document().puzzle());
    });
    menu.add(phrase("&Run my own code or lesson"), "F9", [&window](LessonPage &page) {
        if (window.authoring().run()) {
            return;
        }
        if (agreesToRun(&page, page.document())) {
            page.document().runCode();
        }
        page.setFocus();
    });
    menu.add(phrase("&Test my own code"), "Ctrl+T",
             [&window](LessonPage &) { testOwnCode(window); });
    menu->addSeparator();
    // A slide of text has no run, so there these keys go through the lecture.
    Presenter &presenter = window.presenter();
    menu.add(phrase("&Play or pause"), "Space", [&presenter](LessonPage &page) {
        if (presenter.showsText()) {
            presenter.next();
        } else {
            page.player().isPlaying() ? page.player().pause() : page.player().play();
        }
    });
    menu.add(phrase("Step &forwards"), "Right", [&presenter](LessonPage &page) {
        presenter.showsText() ? presenter.next() : page.player().step(1);
    });
    menu.add(phrase("Step &back"), "Left", [&presenter](LessonPage &page) {
        presenter.showsText() ? presenter.back() : page.player().step(-1);
    });
    menu.add(phrase("Step &over a call"), "V",
             [](LessonPage &page) { page.player().stepOver(true); });
    menu.add(phrase("Step back over a call"), "Shift+V",
             [](LessonPage &page) { page.player().stepOver(false); });
    menu.add(phrase("Step o&ut of this call"), "X",
             [](LessonPage &page) { page.player().stepOut(true); });
    menu.add(phrase("Step back to where this call began"), "Shift+X",
             [](LessonPage &page) { page.player().stepOut(false); });
    menu.add(phrase("First step"), "Home", seek(0));
    menu.add(phrase("Last step"), "End", seek(Player::End));
    menu.add(phrase("&Go to step…"), "Ctrl+G",
             [](LessonPage &page) { page.transport().askForStep(); });
    menu.add(phrase("Faster"), "]", [](LessonPage &page) { page.transport().changeSpeed(1); });
    menu.add(phrase("Slower"), "[", [](LessonPage &page) { page.transport().changeSpeed(-1); });
    static constexpr std::array Levels{Choice{"", "One line"},
                                       Choice{"", "One step, with the lines that lead to it"},
                                       Choice{"", "One cell"}, Choice{"", "One phase"}};
    addChoices<Level>(
        Menu(window, phrase("A pr&ess goes"), menu.menu()), Levels, "L", phrase("A press now goes"),
        [](LessonPage &page) { return page.player().level(); },
        [](LessonPage &page, Level level) { page.player().setLevel(level); });
    menu->addSeparator();
    menu.add(phrase("Run to the next breakpoint"), "F8",
             [](LessonPage &page) { page.player().runToBreakpoint(true); });
    menu.add(phrase("Run back to a breakpoint"), "Shift+F8",
             [](LessonPage &page) { page.player().runToBreakpoint(false); });
    menu.add(phrase("Go to the step that reached this cell"), "R", [](LessonPage &page) {
        for (int lane = 0; lane < page.player().timeline().laneCount(); ++lane) {
            if (const auto cell = page.board(lane).pointedCell()) {
                goToFirstReach(page, lane, *cell);
            }
        }
    });
    menu.add(phrase("Cancel a long run"), "Ctrl+.",
             [](LessonPage &page) { page.player().cancel(); });
}

void addClassMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&Class"));
    menu.addSwitch(
        phrase("&Compare two methods"), "C",
        [](LessonPage &page) { return page.document().puzzles().size() > 1; },
        [](LessonPage &page, bool on) { page.document().setComparing(on); });
    menu.add(phrase("Go to their first &difference"), "D", goToFirstDifference);
    menu.addSwitch(
        phrase("Plot how many cells &wait in each"), {},
        [](LessonPage &page) { return page.shows(LessonPage::Extra::Plot); },
        [](LessonPage &page, bool on) {
            page.setShows(LessonPage::Extra::Plot, on);
            if (on && page.document().puzzles().size() == 1) {
                page.document().setComparing(true);
            }
        });
    menu->addSeparator();
    menu.addSwitch(
        phrase("Have the class &predict the next steps"), "P",
        [](LessonPage &page) { return page.quiz().isOn(); },
        [](LessonPage &page, bool on) { page.quiz().setOn(on); });
    menu.addSwitch(
        phrase("&Hide the answer"), "H",
        [](LessonPage &page) { return page.document().isAnswerHidden(); },
        [](LessonPage &page, bool on) { page.document().setAnswerHidden(on); });
    menu->addSeparator();
    menu.addSwitch(
        phrase("P&resent full screen"), "F5; F11",
        [&window](LessonPage &) { return window.appearance().isPresenting(); },
        [&window](LessonPage &, bool on) { window.setPresenting(on); });
    Glass &glass = window.glass();
    menu.add(phrase("&Blank the screen, while presenting"), "B", [&glass](LessonPage &page) {
        if (glass.isVisible()) {
            page.player().pause();
            glass.setBlank(true);
        }
    });
    menu.addSwitch(
        phrase("Keep the pen's &ink"), "I", [&glass](LessonPage &) { return glass.keepsInk(); },
        [&glass](LessonPage &, bool on) { glass.setKeepsInk(on); });
    menu.add(phrase("Wipe the ink and the &guesses"), "Del; Backspace", [&glass](LessonPage &page) {
        glass.wipe();
        page.wipeGuesses();
    });
    menu.add(phrase("Back to the grid, or stop presenting"), "Esc", [&window](LessonPage &page) {
        page.board().pointAt(std::nullopt);
        page.setFocus();
        if (window.appearance().isPresenting()) {
            window.setPresenting(false);
        }
    });
}

/// Returns the commands that the list of slides has buttons for.
QList<QAction *> addLectureMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&Lecture"));
    Presenter &presenter = window.presenter();
    const View &view = window.session().view();
    menu.add(phrase("Open this lesson's ten-&minute lecture"), "Ctrl+Shift+O",
             [&window](LessonPage &) { window.files().openPreparedLecture(); });
    menu->addSeparator();
    menu.add(phrase("Go &on: step, ask, reveal, next slide"), "PgDown",
             [&presenter](LessonPage &) { presenter.next(); });
    menu.add(phrase("Go &back"), "PgUp", [&presenter](LessonPage &) { presenter.back(); });
    menu.add(phrase("&Next slide"), ".; Ctrl+PgDown",
             [&](LessonPage &) { presenter.show(view.slide + 1); });
    menu.add(phrase("&Previous slide"), ",; Ctrl+PgUp",
             [&](LessonPage &) { presenter.show(view.slide - 1); });
    menu.add(phrase("Show my remar&ks in a window"), {},
             [&window](LessonPage &) { window.lectern().showNormal(); });
    menu->addSeparator();
    menu.addSwitch(
        phrase("&List of slides"), "S",
        [&window](LessonPage &) { return window.isListingSlides(); },
        [&window](LessonPage &, bool on) { window.setListingSlides(on); });
    QList<QAction *> commands;
    const auto add = [&](const QString &brief, const QString &text, const QString &keys,
                         void (*act)(MainWindow &)) {
        commands << menu.add(text, keys, [&window, act](LessonPage &) { act(window); });
        commands.back()->setIconText(brief);
    };
    add(phrase("Add this view"), phrase("&Add this view as a slide"), "A; Ctrl+B", addSlide);
    add(phrase("Add a slide of text…"), phrase("Add a slide of &text…"), "Shift+A", addTextSlide);
    add(phrase("Edit…"), phrase("&Edit the slide's title, answer and remarks…"), "E", askForWords);
    add(phrase("Update"), phrase("&Update the slide to this view"), "U", updateSlide);
    add(phrase("Up"), phrase("Move the slide up"), "Alt+Up",
        [](MainWindow &it) { moveSlide(it, -1); });
    add(phrase("Down"), phrase("Move the slide down"), "Alt+Down",
        [](MainWindow &it) { moveSlide(it, 1); });
    add(phrase("Remove"), phrase("&Remove the slide"), "Ctrl+Shift+B", removeSlide);
    menu->addSeparator();
    menu.add(phrase("&Close the lecture"), "Ctrl+W",
             [&window](LessonPage &) { closeLecture(window); });
    return commands;
}

void addViewMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&View"));
    int number = 0;
    for (const Lesson *lesson : lessons()) {
        menu.add(lesson->title, phrase("Ctrl+%1", ++number),
                 [&window, lesson](LessonPage &) { window.showLesson(*lesson); });
    }
    menu.add(own::noLesson().title, "Ctrl+9",
             [&window](LessonPage &) { window.showLesson(own::noLesson()); });
    menu->addSeparator();
    menu.add(phrase("Zoom &in"), "+; =", [](LessonPage &page) { page.rig().zoom(1.6); });
    menu.add(phrase("Zoom &out"), "-", [](LessonPage &page) { page.rig().zoom(1 / 1.6); });
    menu.add(phrase("&Fit the grid"), "0", [](LessonPage &page) { page.rig().fit(); });
    menu.addSwitch(
        phrase("Follow the &action"), "F",
        [](LessonPage &page) { return page.rig().isFollowing(); },
        [](LessonPage &page, bool on) { page.setFollowing(on); });
    menu.add(phrase("&Go to cell…"), "G", askForCell);
    menu.addSwitch(
        phrase("&Number the cells in the order reached"), "O",
        [](LessonPage &page) { return page.document().puzzle().options()[Numbered]; },
        [](LessonPage &page, bool on) {
            if (on
                && (page.document().lesson().option(Numbered.id) == nullptr
                    || *page.document().puzzle().script().reaching == '\0')) {
                page.notices().announce(phrase("This method does not reach cells one by one."));
            } else {
                page.document().setOption(Numbered.id, on ? "true" : "");
            }
        });
    menu.addSwitch(
        phrase("Count the wor&k done"), {},
        [](LessonPage &page) { return page.shows(LessonPage::Extra::Work); },
        [](LessonPage &page, bool on) { page.setShows(LessonPage::Extra::Work, on); });
    addChoices<CodeShown>(
        Menu(window, phrase("&Code on show"), menu.menu()), CodeChoices, "K",
        phrase("Code on show"), [](LessonPage &page) { return page.document().codeShown(); },
        [](LessonPage &page, CodeShown code) { page.document().setCodeShown(code); });
    menu.add(phrase("The &whole program…"), "W", [&window](LessonPage &page) {
        showWholeProgram(&page, window.appearance(), page.document().puzzle());
    });
    const Menu languages(window, phrase("Lan&guage of the code"), menu.menu());
    for (const Language language : {Language::Python, Language::Java, Language::Cpp}) {
        languages.addSwitch(
            LanguageChoices[int(language)].label, {},
            [language](LessonPage &page) {
                return page.document().puzzle().language() == language;
            },
            [language](LessonPage &page, bool) { page.document().chooseLanguage(language); });
    }
    menu->addSeparator();
    Appearance &appearance = window.appearance();
    menu.add(phrase("&Larger text"), "Ctrl++; Ctrl+=", [&appearance](LessonPage &page) {
        if (!appearance.changeTextSize(1)) {
            page.notices().announce(phrase("Text is as large as it can be in this window."));
        }
    });
    menu.add(phrase("&Smaller text"), "Ctrl+-",
             [&appearance](LessonPage &) { appearance.changeTextSize(-1); });
    menu.add(phrase("&Usual text"), "Ctrl+0",
             [&appearance](LessonPage &) { appearance.changeTextSize(0); });
    const Menu themeMenu(window, phrase("&Theme"), menu.menu());
    for (const Choice &theme : {Choice{"system", "As the &system"},
                                {"light", "&Light"},
                                {"dark", "&Dark"},
                                {"contrast", "&High contrast"}}) {
        themeMenu.addSwitch(
            theme.label, {},
            [&appearance, theme](LessonPage &) { return appearance.themeId() == theme.id; },
            [&appearance, theme](LessonPage &, bool) { appearance.setThemeId(theme.id); });
    }
}

void addHelpMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&Help"));
    menu.add(phrase("&Manual"), "F1", [&window](LessonPage &page) {
        const Lesson &lesson = page.document().lesson();
        const bool isOwn = (lesson.file != nullptr && !lesson.file->isShipped())
                           || window.authoring().edited() != 0;
        const QString about = isOwn ? "own-lesson" : lesson.id;
        showManual(&window, page.document().scene().runsCode() ? "own-code" : about);
    });
    menu.add(phrase("&Keys"), "?; F2", [&window](LessonPage &) { showKeys(window); });
    menu.add(phrase("&About"), {}, [&window](LessonPage &) {
        tell(&window,
             phrase("Gridstep %1\nGrid algorithms, one step at a time.\n\nBuilt with Qt %2.",
                    QApplication::applicationVersion(), qVersion()));
    });
}

} // namespace

QList<QAction *> buildMenus(MainWindow &window)
{
    addFileMenu(window);
    addEditMenu(window);
    addViewMenu(window);
    addRunMenu(window);
    addClassMenu(window);
    QList<QAction *> forSlides = addLectureMenu(window);
    addHelpMenu(window);
    return forSlides;
}

} // namespace gridstep
