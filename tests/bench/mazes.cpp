#include "core/input/files.h"
#include "core/lessons/maze/maze.h"
#include "tests/bench/measure.h"

#include <QFileInfo>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include <numbers>

namespace gridstep::bench {
namespace {

using namespace maze;

struct Move
{
    double cost = 0;
};
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Move,
                                                 boost::no_property, std::uint32_t, std::uint32_t>;

/// Boost.Graph's searches are stopped by throwing.
struct Arrived : std::exception
{
};

template <class Base>
struct StopAt : Base
{
    std::uint32_t goal = 0;

    // NOLINTNEXTLINE(readability-identifier-naming): Boost chose the name.
    void examine_vertex(std::uint32_t vertex, const Graph &) const
    {
        if (vertex == goal) {
            throw Arrived();
        }
    }
};

Graph graphOf(const Maze &maze)
{
    const Box box = maze.box();
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    std::vector<Move> moves;
    for (const Cell cell : box) {
        for (const Cell way : maze.ways()) {
            if (maze.allows(cell, way)) {
                edges.emplace_back(box.indexOf(cell), box.indexOf(cell + way));
                moves.push_back({way.x == 0 || way.y == 0 ? 1 : std::numbers::sqrt2});
            }
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), moves.begin(),
            std::uint32_t(box.area())};
}

/// The peer, with its arrays made once.
class BoostSearch
{
public:
    explicit BoostSearch(const Maze &maze)
        : m_box(maze.box()),
          m_graph(graphOf(maze)),
          m_costs(m_box.area()),
          m_ranks(m_box.area()),
          m_parents(m_box.area()),
          m_colours(m_box.area())
    {}

    double costOf(const ScenarioProblem &problem, bool isGuided)
    {
        const auto start = std::uint32_t(m_box.indexOf(problem.start));
        const auto goal = std::uint32_t(m_box.indexOf(problem.goal));
        const auto octile = [&problem, width = std::uint32_t(m_box.width())](std::uint32_t vertex) {
            const Cell gap = Cell{vertex % width, vertex / width} - problem.goal;
            const auto [less, more] = std::minmax({std::abs(gap.x), std::abs(gap.y)});
            return double(more - less) + double(less) * std::numbers::sqrt2;
        };
        const auto weights = boost::get(&Move::cost, m_graph);
        try {
            if (isGuided) {
                boost::astar_search(m_graph, start, octile,
                                    boost::weight_map(weights)
                                        .distance_map(m_costs.data())
                                        .predecessor_map(m_parents.data())
                                        .rank_map(m_ranks.data())
                                        .color_map(m_colours.data())
                                        .visitor(StopAt<boost::default_astar_visitor>{{}, goal}));
            } else {
                boost::dijkstra_shortest_paths_no_color_map(
                    m_graph, start,
                    boost::weight_map(weights)
                        .distance_map(m_costs.data())
                        .predecessor_map(m_parents.data())
                        .visitor(StopAt<boost::default_dijkstra_visitor>{{}, goal}));
            }
        } catch (const Arrived &) {
            return m_costs[goal];
        }
        return -1;
    }

private:
    Box m_box;
    Graph m_graph;
    std::vector<double> m_costs;
    std::vector<double> m_ranks;
    std::vector<std::uint32_t> m_parents;
    std::vector<boost::default_color_type> m_colours;
};

void againstBoost(const QString &map, const QString &method, double target)
{
    const QString path = "../shared/public/movingai/" + map + ".map";
    if (!QFileInfo::exists(path)) {
        note(method + " is skipped: " + path + " is absent.");
        return;
    }
    QStringList everyTenth;
    for (int line = -1; const QString &text : readTextFile(path + ".scen")->split(u'\n')) {
        if (line++ % 10 == 0) {
            everyTenth << text;
        }
    }

    const PuzzlePtr puzzle = puzzleOf(
        {"maze", Input{"map", *readTextFile(path)}, {{"scen", everyTenth.join(u'\n')}}, {method}});
    const auto &maze = dynamic_cast<const Maze &>(*puzzle->problem());
    BoostSearch peer(maze);
    const auto ours = [&puzzle] { require(!solve(*puzzle).foundFault, "a published length"); };
    const auto theirs = [&] {
        for (const ScenarioProblem &problem : maze.scenario) {
            require(problem.matches(peer.costOf(problem, method != "dijkstra")),
                    "a published length");
        }
    };
    reportFaster(method + ", " + map + " / Boost.Graph",
                 race(ours, theirs, method == "dijkstra" ? 3 : 9), target);
}

} // namespace

void benchMazes()
{
    againstBoost("random512-10-0", "astar", 3);
    againstBoost("random512-10-0", "dijkstra", 0);
    againstBoost("AR0011SR", "jps", 10);
}

} // namespace gridstep::bench
