// Raptors: look out from each square, with one loop for all directions.

#include <iostream>
#include <set>
#include <string>
#include <vector>

using Square = std::pair<int, int>; // row, column

const std::vector<Square> DIRECTIONS = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};

int height = 0;
int width = 0;
std::vector<std::string> rows;
std::set<Square> safe;

bool offBoard(int r, int c) {
    return r < 0 || r >= height || c < 0 || c >= width;
}

std::vector<Square> emptySquares(int row) {
    std::vector<Square> squares;
    for (int c = 0; c < width; c++) {
        if (rows[row][c] != 'R') squares.push_back({row, c});
    }
    return squares;
}

// @show
void judge(Square square) {
    for (auto [dr, dc] : DIRECTIONS) {
        auto [r, c] = square; // @aim
        while (true) {
            r += dr;
            c += dc;
            if (offBoard(r, c)) break; // @edge
            if (rows[r][c] == 'R') return; // @hit @walk:no
        }
    }
    safe.insert(square); // @safe
}
// @hide

int solve() {
    // @show
    for (int row = 0; row < height; row++) { // @row
        for (Square square : emptySquares(row)) {
            judge(square); // @square
        }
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
