#include <iostream>
#include <string>
#include <vector>

long long answer(const std::vector<std::string> &rows)
{
    // Your part: return the answer to the lesson's question.
    return 0;
}

int main()
{
    std::string row;
    std::vector<std::string> rows;
    while (std::getline(std::cin, row)) {
        rows.push_back(row);
    }
    std::cout << answer(rows) << '\n';
}
