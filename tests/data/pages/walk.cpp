#include <cstdio>

int main()
{
    int ways[3][3] = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}};
    for (int r = 1; r < 3; r++) {
        for (int c = 1; c < 3; c++) {
            ways[r][c] = ways[r - 1][c] + ways[r][c - 1];
        }
    }
    std::printf("%d\n", ways[2][2]);
}
