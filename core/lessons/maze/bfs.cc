// Maze: breadth-first search. It prints the cost of its path, or -1.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>

using Cell = std::pair<int, int>; // x, y

const std::vector<Cell> DIRECTIONS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
// {x, y, cost} of the cells whose character does not tell it. Water has 0.
const std::vector<std::array<int, 3>> UNDER = {};

int height = 0;
int width = 0;
std::vector<std::string> rows;
std::map<Cell, Cell> parent;

// What it costs to enter a cell. A wall has -1. Water has 0, and costs 1.
int price(Cell cell) {
    auto [x, y] = cell;
    for (auto under : UNDER) {
        if (under[0] == x && under[1] == y) return under[2];
    }
    char held = x < 0 || x >= width || y < 0 || y >= height ? '#' : rows[y][x];
    if (held >= '2' && held <= '9') return held - '0';
    return held == '#' ? -1 : held == '=' ? 0 : held == '~' ? 5 : 1;
}

// A diagonal may not cut a corner, and water is entered only from water.
bool blocked(Cell here, Cell cell) {
    int sides = std::min(price({here.first, cell.second}), price({cell.first, here.second}));
    return std::min(price(cell), sides) < std::min(price(here), 1);
}

double cost(Cell here, Cell cell) {
    double length = std::hypot(cell.first - here.first, cell.second - here.second);
    return std::max(price(cell), 1) * length;
}

std::vector<Cell> neighbours(Cell cell) {
    std::vector<Cell> cells;
    for (auto [dx, dy] : DIRECTIONS) {
        cells.push_back({cell.first + dx, cell.second + dy});
    }
    return cells;
}

std::vector<Cell> wayBack(Cell last) {
    std::vector<Cell> cells = {last};
    while (parent.count(cells.back())) {
        cells.push_back(parent[cells.back()]);
    }
    return cells;
}

Cell find(char mark, Cell otherwise = {}) {
    for (int y = 0; y < height; y++) {
        if (auto x = rows[y].find(mark); x != std::string::npos) return {x, y};
    }
    return otherwise;
}

double solve(Cell start, Cell goal) {
    std::map<Cell, double> g = {{start, 0}}; // The cost of the way to a cell.
    std::queue<Cell> queue;
    std::vector<Cell> path;
    // @show
    queue.push(start); // @push.start
    while (!queue.empty()) {
        Cell here = queue.front();
        queue.pop(); // @pop
        if (here == goal) {
            for (Cell cell : wayBack(goal)) {
                path.push_back(cell); // @path
            }
            return g[goal]; // @found
        }
        for (Cell cell : neighbours(here)) {
            if (blocked(here, cell)) continue; // @wall
            if (g.count(cell)) continue; // @seen
            g[cell] = g[here] + cost(here, cell);
            parent[cell] = here;
            queue.push(cell); // @push
        }
    }
    return -1; // @no-path
    // @hide
}

int main() {
    std::cin >> height >> width;
    rows.resize(height);
    for (std::string &row : rows) {
        std::cin >> row;
    }
    double cost = solve(find('S', find('E')), find('E', find('S')));
    std::printf("%.*f\n", cost == std::floor(cost) ? 0 : 8, cost);
}
