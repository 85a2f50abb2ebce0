#include "core/grid/random.h"
#include "tests/support/teacher.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gridstep::test {
namespace {

/// Does one thing at random, and never waits for a run.
class Monkey
{
public:
    Monkey(Teacher &teacher, Count seed) : m_teacher(teacher), m_random(seed) {}

    void act()
    {
        if (QApplication::activePopupWidget() == nullptr) {
            m_teacher.activate();
        }
        const Count kind = m_random.below(10);
        if (kind < 4) {
            pressKey();
        } else if (kind < 7) {
            useGrid();
        } else {
            useControl();
        }
        QCoreApplication::processEvents();
        if (QWidget *popup = QApplication::activePopupWidget();
            popup != nullptr && m_random.below(3) == 0) {
            popup->close();
        }
    }

private:
    template <class T>
    T oneOf(const QList<T> &items)
    {
        return items[m_random.below(items.size())];
    }

    QPoint pointIn(const QWidget *widget)
    {
        const Cell at = m_random.cellIn(
            Box::ofSize(std::max(1, widget->width()), std::max(1, widget->height())));
        return {int(at.x), int(at.y)};
    }

    void pressKey()
    {
        static const QStringList keys =
            QString("Space Right Right Left Home End ] [ L F8 Shift+F8 R C D P H Y N Q T F + - 0 . "
                    ", Esc Return Tab Shift+Up Shift+Left Ctrl+Down Ctrl+Return Ctrl+Z Ctrl+Z "
                    "Ctrl+Y Ctrl+. Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+Shift+O PgDown PgDown "
                    "PgDown PgUp A U S K O M Alt+Up Ctrl+Shift+B")
                .split(u' ');
        const QKeyCombination key = QKeySequence(oneOf(keys))[0];
        QWidget *target = QApplication::focusWidget();
        QTest::keyClick(target != nullptr ? target : &m_teacher.window(), key.key(),
                        key.keyboardModifiers());
    }

    void useGrid()
    {
        QWidget *grid = m_teacher.page().board().viewport();
        QPoint at = pointIn(grid);
        QTest::mousePress(grid, Qt::LeftButton, {}, at);
        for (Count moves = m_random.below(3); moves > 0; --moves) {
            at = pointIn(grid);
            QMouseEvent move(QEvent::MouseMove, at, grid->mapToGlobal(at), Qt::NoButton,
                             Qt::LeftButton, {});
            QCoreApplication::sendEvent(grid, &move);
            if (m_random.below(8) == 0) {
                pressKey();
            }
        }
        QTest::mouseRelease(grid, Qt::LeftButton, {}, at);
    }

    void useControl()
    {
        QList<QWidget *> widgets = m_teacher.page().findChildren<QWidget *>();
        widgets.removeIf([](const QWidget *widget) {
            // A test's result would come at a time that no seed repeats.
            return !widget->isVisible() || widget->property("text").toString() == "Test"
                   || (widget->accessibleName().isEmpty() && !widget->inherits("QAbstractButton"));
        });
        if (widgets.isEmpty()) {
            return; // A slide may fill the screen.
        }
        QWidget *widget = oneOf(widgets);
        if (auto *chooser = qobject_cast<QComboBox *>(widget)) {
            chooser->setCurrentIndex(int(m_random.below(chooser->count())));
            emit chooser->activated(chooser->currentIndex());
        } else if (auto *field = qobject_cast<QLineEdit *>(widget)) {
            field->selectAll();
            QTest::keyClicks(field, oneOf<QString>({"0", "1", "3", "7", "12", "19", "-4", "2,3",
                                                    "5x9", "0,0,6,4", "1e18", "x", " "}));
            QTest::keyClick(field, Qt::Key_Return);
        } else if (widget->inherits("QPlainTextEdit")) {
            QTest::keyClicks(widget,
                             oneOf<QString>({";A N B", ";C sw A", ";D E C", ";B W D", " "}));
        } else {
            QTest::mouseClick(widget, Qt::LeftButton, {}, pointIn(widget));
        }
    }

    Teacher &m_teacher;
    Random m_random;
};

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    /// Set GRIDSTEP_SEED to try another few thousand actions.
    void theShownAnswerSurvivesRandomUse()
    {
        Teacher teacher;
        Monkey monkey(teacher, qEnvironmentVariableIntValue("GRIDSTEP_SEED"));
        for (int round = 0; round < 30; ++round) {
            for (int i = 0; i < 100; ++i) {
                monkey.act();
            }
            Document &document = teacher.page().document();
            teacher.window().setListingSlides(true);
            document.setAnswerHidden(false);
            teacher.settle();
            if (teacher.player().wasCancelled() || document.scene().runsCode()) {
                continue;
            }
            teacher.page().document().setCodeShown(CodeShown::Fitting);
            teacher.player().pause();
            teacher.player().seek(Player::End);
            teacher.resize({1600, 1000});
            const auto fresh = prepareScene(document.scene());
            QVERIFY(fresh);
            for (const PuzzlePtr &puzzle : *fresh) {
                VERIFY_SAYS(fresh->size() > 1 ? teacher.answers() : teacher.answer(),
                            QRegularExpression("(^|^Says |; )"
                                                   + QRegularExpression::escape(
                                                       abridged(solve(*puzzle).answerShown()))
                                                   + "($|[,;] | \\()",
                                               QRegularExpression::CaseInsensitiveOption));
            }
            teacher.window().setListingSlides(false);
            teacher.resize({1024, 768});
        }
    }
};

GRIDSTEP_SUITE(MonkeyTest)

} // namespace
} // namespace gridstep::test

#include "monkey_test.moc"
