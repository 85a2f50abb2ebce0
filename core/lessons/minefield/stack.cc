// Minefield: a flood fill with a stack, depth first.

#include <cstdlib>
#include <iostream>
#include <set>
#include <stack>
#include <vector>

using Cell = std::pair<long long, long long>; // x, y

const Cell START = {0, 0};
const std::vector<long long> EDGE = {}; // Or the box to keep inside: {x0, y0, x1, y1}.
const std::vector<Cell> DIRECTIONS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

int digitSum(long long number) {
    return number == 0 ? 0 : std::abs(number % 10) + digitSum(number / 10);
}

int digitSum(Cell cell) {
    return digitSum(cell.first) + digitSum(cell.second);
}

bool outside(Cell cell) {
    auto [x, y] = cell;
    return !EDGE.empty() && (x < EDGE[0] || y < EDGE[1] || x > EDGE[2] || y > EDGE[3]);
}

std::vector<Cell> neighbours(Cell cell) {
    std::vector<Cell> cells;
    for (auto [dx, dy] : DIRECTIONS) {
        cells.push_back({cell.first + dx, cell.second + dy});
    }
    return cells;
}

int solve(int limit) {
    std::set<Cell> marked;
    std::stack<Cell> stack;
    // @show
    if (digitSum(START) > limit) return 0; // @mine.start @done.nothing
    marked.insert(START);
    stack.push(START); // @push.start
    while (!stack.empty()) {
        Cell here = stack.top();
        stack.pop(); // @pop
        for (Cell cell : neighbours(here)) {
            if (marked.count(cell)) continue; // @seen
            if (outside(cell)) continue; // @outside
            if (digitSum(cell) > limit) continue; // @mine
            marked.insert(cell);
            stack.push(cell); // @push
        }
    }
    return marked.size(); // @done
    // @hide
}

int main() {
    int limit = 0;
    std::cin >> limit;
    std::cout << solve(limit) << '\n';
}
