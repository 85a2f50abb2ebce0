#include <iostream>
#include <string>
#include <vector>

long long answer(const std::vector<std::string> &rows)
{
    // Your part: return the least cost of a path from S to E, or -1 if there is none.
    // A move costs 1, or 5 into a ~, and # is a wall.
    return 0;
}

int main()
{
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    std::vector<std::string> rows(height);
    for (std::string &row : rows) {
        std::cin >> row;
    }
    std::cout << answer(rows) << '\n';
}
