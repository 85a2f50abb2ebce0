#include "core/grid/random.h"
#include "core/lessons/minefield/digits.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/support/memory.h"
#include "ui/window/files.h"

#include <QApplication>
#include <QElapsedTimer>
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
class OpenWindow
{
public:
    explicit OpenWindow(const Scene &scene, Count position = Player::End, int mostSeconds = 60)
    {
        showNow(m_window);
        m_window.files().openScene(SceneFile::of(scene, position));
        for (int tenths = 0; player().isRunning() && tenths < 10 * mostSeconds; ++tenths) {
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

    /// From a press and a move to the picture with the new wall in it.
    double stroking()
    {
        std::vector<double> times(20);
        for (double &time : times) {
            const Cell from = emptyCell();
            time = millisecondsFor([&] {
                drag(from, from + Cell{0, 200});
                QCoreApplication::sendPostedEvents();
            });
            require(page().board().picture().roleAt(from + Cell{0, 100}) == Role::Blocked,
                    "a stroke shows");
            idle(60);
        }
        return percentile(times, 0.5);
    }

    /// What the history holds after strokes from the top of the map to the bottom, in megabytes.
    double undoMemory(int strokes)
    {
        for (int stroke = 0; stroke < strokes; ++stroke) {
            const Cell from = emptyCell();
            drag({from.x, 8}, {from.x, page().board().picture().bounds.high.y});
            QCoreApplication::sendPostedEvents();
        }
        require(page().document().session().history().count() >= strokes, "each stroke is an edit");
        player().cancel();
        idle(2500);
        const Count before = test::heapBytes();
        page().document().session().startHistory();
        return double(before - test::heapBytes()) / limits::Megabyte;
    }

    /// The longest that the window's thread is kept from its events by an action, by the run that
    /// it starts and by the autosave that follows.
    static double longestHold(const Work &act)
    {
        double longest = 0;
        QElapsedTimer sinceBeat;
        QTimer beat;
        QObject::connect(&beat, &QTimer::timeout, [&] {
            longest = std::max(longest, double(sinceBeat.nsecsElapsed()) / 1e6);
            sinceBeat.start();
        });
        beat.setTimerType(Qt::PreciseTimer);
        beat.start(1);
        sinceBeat.start();
        act();
        idle(2500);
        return longest;
    }

    /// The longest hold by each kind of edit that this lesson has.
    double editing(const Options &changes, const QString &method)
    {
        Document &document = page().document();
        std::vector<Work> edits{
            [&] { document.session().undo(); }, [&] { document.setMethod(0, method); },
            [&] { document.setComparing(true); }, [&] { document.setComparing(false); }};
        for (const QString &id : changes.all().keys()) {
            edits.emplace(edits.begin(), [&, id] { document.setOption(id, changes.text(id)); });
        }
        if (document.lesson().tiles != nullptr) {
            edits.emplace(edits.begin(), [&] {
                const Cell cell = emptyCell();
                drag(cell, cell);
            });
        }
        double longest = 0;
        for (const Work &edit : edits) {
            longest = std::max(longest, longestHold(edit));
        }
        return longest;
    }

private:
    Cell emptyCell()
    {
        m_column += 30;
        return {m_column, 40};
    }

    /// A stroke down one column. At these sizes a pixel is several cells, so it is given in cells.
    void drag(Cell from, Cell to) const
    {
        BoardView &board = page().board();
        std::vector<Cell> cells;
        for (const Cell cell : Box{from, to}) {
            cells.push_back(cell);
        }
        emit board.stroked(cells);
        emit board.strokeEnded();
    }

    Coordinate m_column = 0;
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
    std::function<double()> run;
    double atMost = 0; ///< Times the limit-23 seek.
    std::vector<double> times;
};

} // namespace

void benchProgramSeek()
{
    std::vector<double> ours(3);
    std::vector<double> usual;
    for (double &time : ours) {
        time = OpenWindow(studentsFill(19), 0).seeking();
        usual.push_back(OpenWindow(minefieldAt("23"), 0).seeking());
    }
    reportWithin("a seek in that fill, limit 19 / the limit-23 seek",
                 {percentile(ours, 0.5), percentile(usual, 0.5)}, 2);
}

void benchClick()
{
    const Scene board{.lesson = "raptors",
                      .options = {{"size", "1000"}, {"random", "200"}, {"seed", "1"}}};
    std::vector<double> clicks(5);
    std::vector<double> seeks;
    for (double &time : clicks) {
        time = OpenWindow(board).clicking();
        seeks.push_back(OpenWindow(minefieldAt("23"), 0).seeking());
    }
    reportWithin("a click among 1,000 x 1,000 squares / the limit-23 seek",
                 {percentile(clicks, 0.5), percentile(seeks, 0.5)}, 1);
}

void benchFrames()
{
    const Scene field = minefieldAt("23");
    const Scene maze{.lesson = "maze",
                     .options = {{"size", "1024"}, {"generate", "scatter"}, {"seed", "1"}},
                     .methods = {"dijkstra"}};
    const Scene map{.lesson = "maze", .options = {{"size", "4096"}}};
    std::vector<Trial> trials{
        {"a stroke on a 4,096 x 4,096 map", [&] { return OpenWindow(map, 0).stroking(); }, 3},
        {"seek and frame, limit 27", [] { return OpenWindow(minefieldAt("27"), 0).seeking(); }},

        {"playing", [&] { return OpenWindow(field, 0).playing(); }},
        {"panning", [&] { return OpenWindow(field).panning(); }},
        {"zooming", [&] { return OpenWindow(field).zooming(); }},
        {"zooming the formula at limit 100",
         [] { return OpenWindow(minefieldAt("100", "formula")).zooming(); }},
        {"a seek in a 1,024 x 1,024 maze", [&] { return OpenWindow(maze, 0).seeking(); }},
    };
    // One busy moment on the machine decides a 99th percentile, so all take several turns.
    ItemForEachCell peer;
    std::vector<double> peerTimes(5);
    std::vector<double> seekTimes;
    for (double &peerTime : peerTimes) {
        peerTime = peer.frame();
        seekTimes.push_back(OpenWindow(field, 0).seeking());
        for (Trial &trial : trials) {
            trial.times.push_back(trial.run());
        }
    }

    const double seek = percentile(seekTimes, 0.5);
    reportFaster("seek and frame, limit 23 / an item a cell", {seek, percentile(peerTimes, 0.5)},
                 200);
    for (const Trial &trial : trials) {
        reportWithin(trial.what + " / that limit-23 seek", {percentile(trial.times, 0.5), seek},
                     trial.atMost);
    }
}

void benchHolds()
{
    const Scene map{.lesson = "maze", .options = {{"size", "4096"}}};
    std::vector<double> seeks(3);
    std::ranges::generate(seeks, [] { return OpenWindow(minefieldAt("23"), 0).seeking(); });
    const double seek = percentile(seeks, 0.5);
    reportAmount("undo's memory for 100 strokes down that map", OpenWindow(map, 0).undoMemory(100),
                 30, "MB");

    const auto hold = [seek](const Scene &scene, const Options &changes, const QString &method) {
        reportWithin("longest hold, largest " + scene.lesson + " / the limit-23 seek",
                     {OpenWindow(scene, 0, 3).editing(changes, method), seek}, 10);
    };
    hold(map, {{"size", "4000"}, {"generate", "scatter"}, {"moves", "8"}}, "astar");
    hold({"galaxies", Input{"sky", scattered(4096, 40)}}, {{"factor", "5"}}, "sweep");
    hold({.lesson = "raptors", .options = {{"size", "1500"}, {"random", "300"}}},
         {{"origin", "bottom"}, {"random", "100"}}, "cast");
    hold({"compass", Input{"rules", validRules(limits::Rules, false)}}, {{"strict", "true"}},
         "coordinates");
    hold(minefieldAt("33"), {{"start", "1,1"}, {"rulers", "array"}}, "queue");
}

} // namespace gridstep::bench
