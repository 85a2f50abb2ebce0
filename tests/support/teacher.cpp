#include "tests/support/teacher.h"

#include "ui/panels/count_panel.h"
#include "ui/panels/frame_panels.h"

#include "tests/support/text_probe.h"
#include "ui/panels/stage_view.h"
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QWindow>

namespace gridstep::test {
namespace {

template <class Widget>
QList<Widget *> shown(const QWidget &parent)
{
    QList<Widget *> all = parent.findChildren<Widget *>();
    all.removeIf([](const Widget *widget) { return !widget->isVisible(); });
    std::stable_sort(all.begin(), all.end(),
                     [](const Widget *a, const Widget *b) { return a->x() < b->x(); });
    return all;
}

QWidget *inSight(const QWidget &parent, const QString &name)
{
    for (QWidget *widget : shown<QWidget>(parent)) {
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        if (widget->accessibleName() == name
            || (button != nullptr && button->text().remove(u'&') == name)) {
            return widget;
        }
    }
    return nullptr;
}

QWidget *named(const QWidget &parent, const QString &name)
{
    QWidget *widget = inSight(parent, name);
    if (widget == nullptr) {
        qFatal("Nothing in sight is called '%s'", qPrintable(name));
    }
    return widget;
}

} // namespace

Teacher::Teacher(const QString &lesson) : m_window(*findLesson(lesson))
{
    QObject::connect(&m_watch, &QTimer::timeout, &m_watch, [this] { replyToDialog(); });
    m_watch.start(5);
    m_window.setWindowState(Qt::WindowNoState);
    m_window.resize(1024, 768);
    m_window.show();
    QVERIFY(QTest::qWaitForWindowActive(&m_window));
    settle();
}

void Teacher::replyToDialog()
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (dialog != nullptr && m_window.findChildren<QDialog *>().contains(dialog)) {
        if (m_replies.isEmpty() && m_otherwise) {
            m_otherwise(*dialog);
        } else if (m_replies.isEmpty()) {
            ++m_unexpected;
            dialog->reject();
        } else {
            m_replies.takeFirst()(*dialog);
        }
    }
}

void Teacher::expectPrompt(const QString &text)
{
    expectDialog([text](QDialog &dialog) {
        shown<QLineEdit>(dialog).front()->setText(text);
        dialog.accept();
    });
}

void Teacher::expectChoice(const QString &button)
{
    expectDialog(
        [button](QDialog &dialog) { QTest::mouseClick(named(dialog, button), Qt::LeftButton); });
}

QWidget *Teacher::find(const QString &name) const
{
    if (QWidget *options = inSight(m_window, "Options");
        options != nullptr && inSight(m_window, name) == nullptr) {
        QTest::mouseClick(options, Qt::LeftButton);
    }
    return named(m_window, name);
}

bool Teacher::sees(const QString &name) const
{
    return inSight(m_window, name) != nullptr;
}

void Teacher::settle() const
{
    QVERIFY(QTest::qWaitFor([this] { return !player().isRunning(); }, Patience));
    QCoreApplication::processEvents();
}

void Teacher::activate()
{
    // With no window manager, nothing hands the focus back when a dialog or a list closes.
    const auto hasFocus = [this] {
        return QGuiApplication::focusWindow() == m_window.windowHandle();
    };
    if (!hasFocus()) {
        m_window.windowHandle()->requestActivate();
        QVERIFY(QTest::qWaitFor(hasFocus));
    }
}

void Teacher::press(const QString &keys)
{
    for (const QString &key : keys.split(u' ')) {
        activate();
        const QKeyCombination combination = QKeySequence(key)[0];
        QWidget *target = QApplication::focusWidget();
        QTest::keyClick(target != nullptr ? target : &m_window, combination.key(),
                        combination.keyboardModifiers());
        settle();
    }
}

void Teacher::click(const QString &name) const
{
    QTest::mouseClick(find(name), Qt::LeftButton);
    settle();
}

void Teacher::choose(const QString &name, const QString &item) const
{
    auto *chooser = qobject_cast<QComboBox *>(find(name));
    const int row = chooser->findText(item, Qt::MatchStartsWith);
    QVERIFY2(row >= 0, qPrintable(item));
    QTest::mouseClick(chooser, Qt::LeftButton);
    chooser->view()->setCurrentIndex(chooser->model()->index(row, 0));
    QTest::keyClick(chooser->view(), Qt::Key_Enter);
    if (QWidget *options = QApplication::activePopupWidget()) {
        QTest::keyClick(options, Qt::Key_Escape);
    }
    settle();
}

void Teacher::enter(const QString &name, const QString &text) const
{
    QWidget *field = find(name);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
}

void Teacher::paste(const QString &text)
{
    QApplication::clipboard()->setText(text);
    press("Ctrl+V");
}

void Teacher::drop(const QStringList &paths)
{
    QList<QUrl> urls;
    for (const QString &path : paths) {
        urls << QUrl::fromLocalFile(path);
    }
    QMimeData data;
    data.setUrls(urls);
    drop(data, Qt::CopyAction, {300, 300});
}

Qt::DropAction Teacher::drop(const QMimeData &data, Qt::DropActions actions, QPoint place)
{
    // Qt 6.12 deprecates a whole-numbered position here, and earlier versions take no other.
    const std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint> at(place);
    const Qt::KeyboardModifiers keys =
        actions.testFlag(Qt::MoveAction) ? Qt::ShiftModifier : Qt::NoModifier;
    QDragEnterEvent arriving(at, actions, &data, Qt::LeftButton, keys);
    QDragMoveEvent moving(at, actions, &data, Qt::LeftButton, keys);
    QDropEvent dropping(at, actions, &data, Qt::LeftButton, keys);
    QCoreApplication::sendEvent(m_window.windowHandle(), &arriving);
    QCoreApplication::sendEvent(m_window.windowHandle(), &moving);
    if (!moving.isAccepted()) {
        return Qt::IgnoreAction;
    }
    QCoreApplication::sendEvent(m_window.windowHandle(), &dropping);
    settle();
    return dropping.isAccepted() ? dropping.dropAction() : Qt::IgnoreAction;
}

QPoint Teacher::pixelOf(Coordinate first, Coordinate second) const
{
    // While the camera glides, the cell may not be in view yet.
    std::ignore = QTest::qWaitFor([this] { return !page().rig().isGliding(); }, Patience);
    const BoardView &board = page().board();
    return board.view().rectOf(board.picture().axes.cellFrom(first, second)).center().toPoint();
}

void Teacher::clickCell(Coordinate first, Coordinate second) const
{
    QTest::mouseClick(page().board().viewport(), Qt::LeftButton, {}, pixelOf(first, second));
    settle();
}

void Teacher::drag(QPoint from, QPoint to) const
{
    QWidget *grid = page().board().viewport();
    QTest::mousePress(grid, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, grid->mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                     {});
    QCoreApplication::sendEvent(grid, &move);
    QTest::mouseRelease(grid, Qt::LeftButton, {}, to);
    settle();
}

void Teacher::hover(Coordinate first, Coordinate second) const
{
    QWidget *grid = page().board().viewport();
    const QPoint at = pixelOf(first, second);
    QMouseEvent move(QEvent::MouseMove, at, grid->mapToGlobal(at), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(grid, &move);
}

Role Teacher::roleAt(Coordinate first, Coordinate second) const
{
    const Picture &picture = page().board().picture();
    return picture.roleAt(picture.axes.cellFrom(first, second));
}

void Teacher::present(QSize screen)
{
    press("F5");
    resize(screen);
}

void Teacher::resize(QSize size)
{
    m_window.setWindowState(Qt::WindowNoState);
    QCoreApplication::processEvents();
    m_window.resize(size);
    settle();
    QCOMPARE(m_window.size(), size);
}

QString Teacher::words()
{
    QCoreApplication::processEvents();
    return joined(textsOf(m_window));
}

QString Teacher::answer() const
{
    const auto panels = shown<CountPanel>(page());
    const auto [name, value, isTally] =
        panels.isEmpty() ? Variable{{}, "out of sight"} : panels.front()->result();
    return name.startsWith("wrong") ? value + ", " + name : value;
}

QString Teacher::count() const
{
    return find("Count")->accessibleDescription();
}

QString Teacher::answers() const
{
    QStringList column;
    for (const QStringList &row : shown<StageView>(page()).at(0)->stage().table) {
        column << row[1];
    }
    return column.mid(1).join("; ");
}

QString Teacher::sentence() const
{
    const auto stages = shown<StageView>(page());
    return stages.isEmpty() ? shown<SentencePanel>(page()).front()->sentence()
                            : stages.front()->stage().panes.at(0).frame.sentence;
}

} // namespace gridstep::test
