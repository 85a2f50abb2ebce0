#include <iostream>
#include <string>
#include <vector>

long long answer(const std::vector<std::string> &rows)
{
    // Your part: return how many empty squares no R attacks along a row, a column or a diagonal.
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
