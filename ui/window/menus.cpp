#include "ui/window/menus.h"

#include "core/catalog/registry.h"
#include "core/text/phrase.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/keys_sheet.h"
#include "ui/dialogs/manual.h"
#include "ui/dialogs/worksheet_dialog.h"
#include "ui/document/unsaved.h"
#include "ui/panels/code_actions.h"
#include "ui/panels/transport.h"
#include "ui/widgets/controls.h"
#include "ui/window/files.h"
#include "ui/window/jumps.h"

#include "ui/panels/notice_bar.h"
#include "ui/panels/tool_row.h"
#include "ui/widgets/file_names.h"
#include "ui/window/grading.h"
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
    return {page.document(), [&page] { return page.classView(); }, page.rig(),
            window.appearance().style(), page.quiz().topics()};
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

QAction *addFileMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&File"));
    Files &files = window.files();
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
    menu.add(phrase("Open this lesson's &lecture"), "Ctrl+Shift+O",
             [&files](LessonPage &) { files.openPreparedLecture(); });
    menu.add(phrase("&Save"), "Ctrl+S", [&window](LessonPage &) {
        window.saving().save(pieceToSave(window.session().state(), window.isInEditor()));
    });
    menu.add(phrase("Save &as…"), "Ctrl+Shift+S", [&window](LessonPage &) { saveAs(window); });
    QMenu *work = menu->addMenu(phrase("Work in this wi&ndow"));
    QObject::connect(menu.menu(), &QMenu::aboutToShow, work,
                     [work, &window] { listWork(*work, window); });
    menu->addSeparator();
    QAction *exporting = menu.add(phrase("&Export…"), "Ctrl+E", [&window](LessonPage &page) {
        askToExport(&page, showingOf(window, page));
    });
    exporting->setIconText(phrase("Export"));
    menu.add(phrase("&Worksheet…"), "Ctrl+P",
             [](LessonPage &page) { askForWorksheet(&page, page.document()); });
    addGradingMenu(window, menu);
    menu->addSeparator();
    menu.add(phrase("&Quit"), "Ctrl+Q", [&window](LessonPage &) { window.close(); });
    return exporting;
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
    menu.add(phrase("&Paste input"), "Ctrl+V", [&window](LessonPage &) {
        if (const QMimeData *data = QApplication::clipboard()->mimeData()) {
            window.files().openData(*data, phrase("Pasted text"));
        }
    });
    menu.add(phrase("Next &tool"), "T", [](LessonPage &page) { page.tools().nextBrush(); });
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
    menu.add(phrase("&Run my own code"), "F9", [](LessonPage &page) {
        page.document().runCode();
        page.setFocus();
    });
    menu.add(phrase("&Test my own code"), "Ctrl+T",
             [&window](LessonPage &) { testOwnCode(window); });
    menu->addSeparator();
    menu.add(phrase("&Play or pause"), "Space", [](LessonPage &page) {
        page.player().isPlaying() ? page.player().pause() : page.player().play();
    });
    menu.add(phrase("Step &forwards"), "Right", [](LessonPage &page) { page.player().step(1); });
    menu.add(phrase("Step &back"), "Left", [](LessonPage &page) { page.player().step(-1); });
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
    menu.add(phrase("Step by line, step, cell or phase"), "L", [](LessonPage &page) {
        page.transport().setLevel(Level((int(page.player().level()) + 1) % 4));
    });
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

QList<QAction *> addClassMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&Class"));
    QAction *compare = menu.addSwitch(
        phrase("&Compare"), "C",
        [](LessonPage &page) { return page.document().puzzles().size() > 1; },
        [](LessonPage &page, bool on) { page.document().setComparing(on); });
    menu.add(phrase("First &difference"), "D", goToFirstDifference);
    QAction *predict = menu.addSwitch(
        phrase("&Predict"), "P", [](LessonPage &page) { return page.quiz().isOn(); },
        [](LessonPage &page, bool on) { page.quiz().setOn(on); });
    menu.addSwitch(
        phrase("&Hide the answer"), "H",
        [](LessonPage &page) { return page.document().isAnswerHidden(); },
        [](LessonPage &page, bool on) { page.document().setAnswerHidden(on); });
    QAction *present = menu.addSwitch(
        phrase("P&resent"), "F5; F11",
        [&window](LessonPage &) { return window.appearance().isPresenting(); },
        [&window](LessonPage &, bool on) { window.setPresenting(on); });
    menu.add(phrase("Back to the grid, or stop presenting"), "Esc", [&window](LessonPage &page) {
        page.board().pointAt(std::nullopt);
        page.setFocus();
        if (window.appearance().isPresenting()) {
            window.setPresenting(false);
        }
    });
    return {compare, predict, present};
}

/// Returns the switch for the list, and then the commands that the list has buttons for.
QList<QAction *> addSlidesMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&Slides"));
    Presenter &presenter = window.presenter();
    const View &view = window.session().view();
    menu.add(phrase("Go &on: step, ask, reveal, next slide"), "PgDown",
             [&presenter](LessonPage &) { presenter.next(); });
    menu.add(phrase("Go &back"), "PgUp", [&presenter](LessonPage &) { presenter.back(); });
    menu.add(phrase("&Next slide"), ".; Ctrl+PgDown",
             [&](LessonPage &) { presenter.show(view.slide + 1); });
    menu.add(phrase("&Previous slide"), ",; Ctrl+PgUp",
             [&](LessonPage &) { presenter.show(view.slide - 1); });
    menu->addSeparator();
    QList<QAction *> commands{menu.addSwitch(
        phrase("&List of slides"), "S",
        [&window](LessonPage &) { return window.isListingSlides(); },
        [&window](LessonPage &, bool on) { window.setListingSlides(on); })};
    commands.front()->setIconText(phrase("Slides"));
    const auto add = [&](const QString &brief, const QString &text, const QString &keys,
                         void (*act)(MainWindow &)) {
        commands << menu.add(text, keys, [&window, act](LessonPage &) { act(window); });
        commands.back()->setIconText(brief);
    };
    add(phrase("Add"), phrase("&Add this view as a slide"), "A; Ctrl+B", addSlide);
    add(phrase("Note…"), phrase("&Edit the slide's note…"), "E", askForNote);
    add(phrase("Update"), phrase("&Update the slide to this view"), "U", updateSlide);
    add(phrase("Remove"), phrase("&Remove the slide"), "Ctrl+Shift+B", removeSlide);
    add(phrase("Up"), phrase("Move the slide up"), "Alt+Up",
        [](MainWindow &it) { moveSlide(it, -1); });
    add(phrase("Down"), phrase("Move the slide down"), "Alt+Down",
        [](MainWindow &it) { moveSlide(it, 1); });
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
    menu->addSeparator();
    menu.add(phrase("Zoom &in"), "+; =", [](LessonPage &page) { page.rig().zoom(1.6); });
    menu.add(phrase("Zoom &out"), "-", [](LessonPage &page) { page.rig().zoom(1 / 1.6); });
    menu.add(phrase("&Fit"), "0", [](LessonPage &page) { page.tools().fit(); });
    menu.addSwitch(
        phrase("Follow the &action"), "F",
        [](LessonPage &page) { return page.tools().isFollowing(); },
        [](LessonPage &page, bool on) { page.tools().setFollowing(on); });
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
    menu.add(phrase("&Code: as fits, whole, one line or none"), "K", [](LessonPage &page) {
        Document &document = page.document();
        document.setCodeShown(CodeShown((int(document.codeShown()) + 1) % CodeChoices.size()));
    });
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
        showManual(&window,
                   page.document().scene().runsCode() ? "own-code" : page.document().lesson().id);
    });
    menu.add(phrase("&Keys"), "?; F2", [&window](LessonPage &) { showKeys(window); });
    menu.add(phrase("&About"), {}, [&window](LessonPage &) {
        tell(&window,
             phrase("Gridstep %1\nGrid algorithms, one step at a time.\n\nBuilt with Qt %2.",
                    QApplication::applicationVersion(), qVersion()));
    });
}

} // namespace

MenuCommands buildMenus(MainWindow &window)
{
    QAction *exporting = addFileMenu(window);
    addEditMenu(window);
    addViewMenu(window);
    addRunMenu(window);
    QList<QAction *> repeated = addClassMenu(window);
    QList<QAction *> forSlides = addSlidesMenu(window);
    addHelpMenu(window);
    repeated.insert(2, exporting);
    repeated.insert(3, forSlides.takeFirst());
    return {repeated, forSlides};
}

} // namespace gridstep
