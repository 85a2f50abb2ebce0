#include <iostream>
#include <string>
#include <vector>

long long answer(const std::vector<std::string> &rows)
{
    // Your part: return how many groups of # cells there are, joined by their sides.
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
