#include <iostream>
#include <string>
#include <vector>

long long answer(const std::vector<std::string> &rows, long long factor)
{
    // Your part: return the sum of the distances between all pairs of # cells,
    // where each empty row and column counts as `factor` of them.
    return 0;
}

int main()
{
    int height = 0;
    int width = 0;
    long long factor = 0;
    std::cin >> height >> width >> factor;
    std::vector<std::string> rows(height);
    for (std::string &row : rows) {
        std::cin >> row;
    }
    std::cout << answer(rows, factor) << '\n';
}
