// Goes wrong in the way that its input names.
#include "faults.h"

#include <cassert>
#include <cstdio>
#include <stdexcept>
#include <vector>
int grid[3][4];

int deeper(int depth) { return deeper(depth + 1) + 1; }

int main()
{
    freopen("faults.in", "r", stdin);
    freopen("faults.out", "w", stdout);
    char way = 0;
    int zero = 0, *nowhere = nullptr;
    scanf("%c", &way);
    puts("begun");
    if (way == 'r') grid[zero - 1][2] = 1;
    if (way == 'c') return grid[1][zero + 4];
    if (way == 's') *nowhere = 1;
    if (way == 'd') return way / zero;
    if (way == 't') throw std::runtime_error("no way");
    if (way == 'a') assert(zero == 1);
    if (way == 'o') deeper(0);
    if (way == 'h') third(grid[0], 2);
    while (way == 'l') zero = 1 - zero;
    if (way == 'v') std::vector<std::vector<int>>{{1, 2}}.at(0).at(2)++;
    if (way == 'p') std::vector<int>().pop_back();
    return way == 'e' ? 3 : 0;
}
