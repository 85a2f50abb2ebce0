#include "ui/window/menus.h"

#include "core/catalog/registry.h"
#include "core/text/phrase.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/keys_sheet.h"
#include "ui/dialogs/manual.h"
#include "ui/dialogs/worksheet_dialog.h"
#include "ui/panels/transport.h"
#include "ui/widgets/controls.h"
#include "ui/window/files.h"
#include "ui/window/jumps.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMimeData>

namespace gridstep {
namespace {

Showing showingOf(MainWindow &window, LessonPage &page)
{
    return {page.document(), page.quiz(), page.rig(), window.appearance().style()};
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
    menu.add(phrase("Open this lesson's &prepared scene"), "Ctrl+Shift+O",
             [&files](LessonPage &page) {
                 files.openPaths({":/scenes/" + page.document().lesson().id + ".gridstep"});
             });
    menu.add(phrase("&Save"), "Ctrl+S", [&files](LessonPage &page) { files.save(page); });
    menu.add(phrase("Save &as…"), "Ctrl+Shift+S",
             [&files](LessonPage &page) { files.save(page, true); });
    menu->addSeparator();
    QAction *exporting = menu.add(phrase("&Export…"), "Ctrl+E", [&window](LessonPage &page) {
        askToExport(&page, showingOf(window, page));
    });
    exporting->setIconText(phrase("Export"));
    menu.add(phrase("&Worksheet…"), "Ctrl+P",
             [](LessonPage &page) { askForWorksheet(&page, page.document()); });
    menu.add(phrase("&Check students' logs…"), "Ctrl+K",
             [&files](LessonPage &) { files.askToCheck(); });
    menu->addSeparator();
    menu.add(phrase("&Quit"), "Ctrl+Q", [&window](LessonPage &) { window.close(); });
    return exporting;
}

void addEditMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&Edit"));
    const auto history = [](LessonPage &page) -> QUndoStack & {
        page.document().commit(phrase("typing"));
        return page.document().history();
    };
    QAction *undo =
        menu.add(phrase("&Undo"), "Ctrl+Z", [history](LessonPage &page) { history(page).undo(); });
    QAction *redo = menu.add(phrase("&Redo"), "Ctrl+Shift+Z; Ctrl+Y",
                             [history](LessonPage &page) { history(page).redo(); });
    QObject::connect(menu.menu(), &QMenu::aboutToShow, undo, [&window, history, undo, redo] {
        undo->setText(phrase("&Undo %1", history(window.page()).undoText()));
        redo->setText(phrase("&Redo %1", history(window.page()).redoText()));
    });
    menu->addSeparator();
    menu.add(phrase("&Copy picture"), "Ctrl+C",
             [&window](LessonPage &page) { copyPicture(showingOf(window, page)); });
    menu.add(phrase("&Paste input"), "Ctrl+V", [&window](LessonPage &) {
        if (const QMimeData *data = QApplication::clipboard()->mimeData()) {
            window.files().openData(*data, phrase("Pasted text"));
        }
    });
    menu.add(phrase("Next &tool"), "T", &LessonPage::nextBrush);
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
    menu.add(phrase("&Play or pause"), "Space", [](LessonPage &page) {
        if (page.quiz().isJudged()) {
            page.quiz().proceed();
        }
        page.player().isPlaying() ? page.player().pause() : page.player().play();
    });
    menu.add(phrase("Step &forwards"), "Right; PgDown",
             [](LessonPage &page) { page.player().step(1); });
    menu.add(phrase("Step &back"), "Left; PgUp", [](LessonPage &page) { page.player().step(-1); });
    menu.add(phrase("First step"), "Home", seek(0));
    menu.add(phrase("Last step"), "End", seek(Player::End));
    menu.add(phrase("&Go to step…"), "Ctrl+G",
             [](LessonPage &page) { page.transport().askForStep(); });
    menu.add(phrase("Faster"), "]", [](LessonPage &page) { page.transport().changeSpeed(1); });
    menu.add(phrase("Slower"), "[", [](LessonPage &page) { page.transport().changeSpeed(-1); });
    menu.add(phrase("Step by line, cell or phase"), "L", [](LessonPage &page) {
        page.transport().setLevel(Level((int(page.player().level()) + 1) % 3));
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
        [](LessonPage &page, bool on) {
            page.document().setAnswerHidden(on);
            if (!on) {
                page.player().seek(Player::End);
            }
        });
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
    menu->addSeparator();
    menu.add(phrase("&Bookmark this step…"), "Ctrl+B", askForBookmark);
    menu.add(phrase("Remove this bookmark"), "Ctrl+Shift+B", removeBookmark);
    menu.add(phrase("&Next bookmark"), ".; Ctrl+PgDown",
             [](LessonPage &page) { goToBookmark(page, true); });
    menu.add(phrase("Previous bookmark"), ",; Ctrl+PgUp",
             [](LessonPage &page) { goToBookmark(page, false); });
    return {compare, predict, present};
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
    menu.add(phrase("&Fit"), "0", [](LessonPage &page) {
        page.setFollowing(false);
        page.rig().fit();
    });
    menu.addSwitch(phrase("Follow the &action"), "F", &LessonPage::isFollowing,
                   &LessonPage::setFollowing);
    menu.add(phrase("&Go to cell…"), "G", askForCell);
    menu->addSeparator();
    Appearance &appearance = window.appearance();
    menu.add(phrase("&Larger text"),
             "Ctrl++; Ctrl+=", [&appearance](LessonPage &) { appearance.changeTextSize(1); });
    menu.add(phrase("&Smaller text"), "Ctrl+-",
             [&appearance](LessonPage &) { appearance.changeTextSize(-1); });
    menu.add(phrase("&Usual text"), "Ctrl+0",
             [&appearance](LessonPage &) { appearance.changeTextSize(0); });
    const Menu themeMenu(window, phrase("&Theme"), menu.menu());
    for (const Choice &theme : {Choice{"system", words("As the &system")},
                                {"light", words("&Light")},
                                {"dark", words("&Dark")},
                                {"contrast", words("&High contrast")}}) {
        themeMenu.addSwitch(
            theme.label, {},
            [&appearance, theme](LessonPage &) { return appearance.themeId() == theme.id; },
            [&appearance, theme](LessonPage &, bool) { appearance.setThemeId(theme.id); });
    }
}

void addHelpMenu(MainWindow &window)
{
    const Menu menu(window, phrase("&Help"));
    menu.add(phrase("&Manual"), "F1",
             [&window](LessonPage &page) { showManual(&window, page.document().lesson().id); });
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
    QAction *exporting = addFileMenu(window);
    addEditMenu(window);
    addViewMenu(window);
    addRunMenu(window);
    QList<QAction *> repeated = addClassMenu(window);
    addHelpMenu(window);
    repeated.insert(2, exporting);
    return repeated;
}

} // namespace gridstep
