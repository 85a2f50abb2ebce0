#include "core/grid/random.h"
#include "core/lessons/minefield/minefield.h"
#include "tests/bench/measure.h"
#include "ui/window/files.h"

#include <QApplication>
#include <QGraphicsRectItem>
#include <QMouseEvent>

namespace gridstep::bench {
namespace {

constexpr QSize Screen(1920, 1080);

void idle(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void showNow(QWidget &widget)
{
    widget.setWindowState(Qt::WindowNoState);
    widget.setGeometry({{}, Screen});
    widget.show();
    idle(300);
}

/// The peer. It is built once, because freeing two million items would disturb the next trial.
class ItemForEachCell
{
public:
    ItemForEachCell()
    {
        for (const Cell cell : Box::around({}, 699)) {
            m_scene.addRect(double(cell.x), double(cell.y), 1, 1, Qt::NoPen,
                            minefield::digitSum(cell) > 23 ? Qt::lightGray : Qt::blue);
        }
    }

    double frame()
    {
        QGraphicsView view(&m_scene);
        view.scale(0.75, 0.75);
        showNow(view);
        return millisecondsFor([&view] { view.viewport()->repaint(); });
    }

private:
    QGraphicsScene m_scene;
};

/// The real window on one scene, with its run over. At position 0 no step has been played yet.
class Stage
{
public:
    explicit Stage(const Scene &scene, Count position = Player::End)
    {
        showNow(m_window);
        m_window.files().openScene({scene, position});
        while (player().isRunning()) {
            idle(100);
        }
        require(page().document().scene().options.text("limit") == scene.options.text("limit")
                    && m_window.size() == Screen,
                "the window");
    }

    LessonPage &page() const { return m_window.page(); }
    Player &player() const { return page().player(); }

    /// The 99th percentile of an action together with the painting that it causes.
    static double slowFrame(const Work &act, int frames = 500, const Work &between = [] {})
    {
        std::vector<double> times(frames);
        for (double &time : times) {
            time = millisecondsFor([&act] {
                act();
                QCoreApplication::sendPostedEvents();
            });
            between();
        }
        return percentile(times, 0.99);
    }

    double seeking()
    {
        return slowFrame([this] { player().seek(m_random.below(player().timeline().last())); });
    }

    double playing()
    {
        return slowFrame(
            [this] { player().seek(player().position() + player().timeline().last() / 500); });
    }

    /// From the whole picture down to one cell and back, over and over.
    double zooming()
    {
        CameraRig &rig = page().rig();
        const double whole = rig.camera().scale;
        const double notch = std::pow(300 / whole, 1.0 / 125);
        int frame = 0;
        return slowFrame([&] { rig.zoom(frame++ / 125 % 2 == 0 ? notch : 1 / notch, {}, false); });
    }

    double panning()
    {
        CameraRig &rig = page().rig();
        int frame = 0;
        return slowFrame([&] { rig.pan(QPointF(7, 3) * (frame / 25 % 2 == 0 ? 1 : -1)); }, 500,
                         [&] {
                             if (++frame % 50 == 0) {
                                 rig.zoom(1.8, {}, false);
                             }
                         });
    }

    double clicking()
    {
        QWidget *grid = page().board().viewport();
        return slowFrame(
            [&] {
                const QString before = page().document().puzzle().setup().summary;
                const QPointF at =
                    page()
                        .board()
                        .view()
                        .rectOf(m_random.cellIn(page().board().picture().bounds.grown(-5)))
                        .center();
                for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
                    QMouseEvent event(type, at, at, Qt::LeftButton, {}, {});
                    QCoreApplication::sendEvent(grid, &event);
                }
                require(page().document().puzzle().setup().summary != before,
                        "a click edits the board");
            },
            200, [] { idle(40); });
    }

private:
    MainWindow m_window;
    Random m_random{1};
};

Scene minefieldAt(const QString &limit, const QString &method = "stack")
{
    return {.lesson = "minefield", .options = {{"limit", limit}}, .methods = {method}};
}

struct Trial
{
    QString what;
    double atMost; ///< Times the limit-23 seek.
    std::function<double()> run;
    std::vector<double> times;
};

} // namespace

void benchFrames()
{
    const Scene field = minefieldAt("23");
    const Scene board{.lesson = "raptors",
                      .options = {{"size", "1000"}, {"random", "200"}, {"seed", "1"}}};
    const Scene maze{.lesson = "maze",
                     .options = {{"size", "1024"}, {"generate", "scatter"}, {"seed", "1"}},
                     .methods = {"dijkstra"}};
    std::vector<Trial> trials{
        {"seek and frame, limit 27", 4, [] { return Stage(minefieldAt("27"), 0).seeking(); }},
        {"playing", 1, [&] { return Stage(field, 0).playing(); }},
        {"panning", 1, [&] { return Stage(field).panning(); }},
        {"zooming", 1, [&] { return Stage(field).zooming(); }},
        {"zooming the formula at limit 100", 1,
         [] { return Stage(minefieldAt("100", "formula")).zooming(); }},
        {"a click among 1,000 x 1,000 squares", 1, [&] { return Stage(board).clicking(); }},
        {"a seek in a 1,024 x 1,024 maze", 1, [&] { return Stage(maze, 0).seeking(); }},
    };
    // One busy moment on the machine decides a 99th percentile, so all take several turns.
    ItemForEachCell peer;
    std::vector<double> peerTimes(5);
    std::vector<double> seekTimes;
    for (double &peerTime : peerTimes) {
        peerTime = peer.frame();
        seekTimes.push_back(Stage(field, 0).seeking());
        for (Trial &trial : trials) {
            trial.times.push_back(trial.run());
        }
    }

    const double seek = percentile(seekTimes, 0.5);
    reportFaster("seek and frame, limit 23 / an item a cell", {seek, percentile(peerTimes, 0.5)},
                 250);
    for (const Trial &trial : trials) {
        reportWithin(trial.what + " / that limit-23 seek", {percentile(trial.times, 0.5), seek},
                     trial.atMost);
    }
}

} // namespace gridstep::bench
