// Galaxies: move each galaxy, and then measure each pair. The sum must fit in 64 bits.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

using Place = std::pair<long long, long long>; // row, column

int height = 0;
int width = 0;
std::vector<std::string> rows;

std::vector<Place> galaxies() {
    std::vector<Place> found;
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            if (rows[r][c] == '#') found.push_back({r, c});
        }
    }
    return found;
}

bool isEmptyRow(int r) {
    return rows[r].find('#') == std::string::npos;
}

bool isEmptyCol(int c) {
    return std::none_of(rows.begin(), rows.end(), [c](auto &row) { return row[c] == '#'; });
}

// How many of the empty lines come before this one.
long long before(long long line, const std::vector<int> &empty) {
    return std::lower_bound(empty.begin(), empty.end(), line) - empty.begin();
}

std::vector<std::pair<Place, Place>> pairsOf(const std::vector<Place> &places) {
    std::vector<std::pair<Place, Place>> pairs;
    for (std::size_t a = 0; a < places.size(); a++) {
        for (std::size_t b = a + 1; b < places.size(); b++) {
            pairs.push_back({places[a], places[b]});
        }
    }
    return pairs;
}

long long stepsBetween(Place a, Place b) {
    return std::abs(a.first - b.first) + std::abs(a.second - b.second);
}

long long solve(long long factor) {
    // @show
    std::vector<int> emptyRows; // @scan-rows
    for (int r = 0; r < height; r++) {
        if (isEmptyRow(r)) emptyRows.push_back(r); // @row.empty @row:no
    }
    std::vector<int> emptyCols; // @scan-columns
    for (int c = 0; c < width; c++) {
        if (isEmptyCol(c)) emptyCols.push_back(c); // @column.empty @column:no
    }
    auto growth = factor - 1; // @open
    std::vector<Place> moved;
    for (auto [r, c] : galaxies()) {
        auto down = growth * before(r, emptyRows);
        auto right = growth * before(c, emptyCols);
        moved.push_back({r + down, c + right}); // @move
    }
    long long total = 0; // @pairs
    for (auto [a, b] : pairsOf(moved)) {
        total += stepsBetween(a, b); // @pair
    }
    return total; // @done
    // @hide
}

int main() {
    long long factor = 0;
    std::cin >> height >> width >> factor;
    rows.resize(height);
    for (std::string &row : rows) {
        std::cin >> row;
    }
    std::cout << solve(factor) << '\n';
}
