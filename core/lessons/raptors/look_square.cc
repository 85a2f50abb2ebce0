// Raptors: look out from one square, with one loop for all directions.

#include <iostream>
#include <set>
#include <string>
#include <vector>

using Square = std::pair<int, int>; // row, column

const Square SQUARE = {0, 0};
const std::vector<Square> DIRECTIONS = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};

int height = 0;
int width = 0;
std::vector<std::string> rows;
std::set<Square> safe;

bool offBoard(int r, int c) {
    return r < 0 || r >= height || c < 0 || c >= width;
}

std::vector<Square> asked() {
    return std::vector<Square>(rows[SQUARE.first][SQUARE.second] == 'R' ? 0 : 1, SQUARE);
}

int solve() {
    // @show
    for (Square square : asked()) {
        bool seen = false; // @square
        for (auto [dr, dc] : DIRECTIONS) {
            auto [r, c] = square; // @aim
            while (true) {
                r += dr;
                c += dc;
                if (offBoard(r, c)) break; // @edge
                if (rows[r][c] == 'R') { // @walk:no
                    seen = true; // @hit
                    break;
                }
            }
        }
        if (!seen) safe.insert(square); // @safe @danger:no
    }
    return safe.size(); // @done
    // @hide
}

int main() {
    std::cin >> height >> width;
    rows.resize(height);
    for (std::string &row : rows) {
        std::cin >> row;
    }
    std::cout << solve() << '\n';
}
