#include <iostream>
#include <string>
#include <vector>

const int ROCK = -1;

long long answer(const std::vector<std::vector<int>> &costs)
{
    // Your part: return the least cost of a route right and down from corner to corner,
    // or -1 if there is none. Every cell on it is paid for, and ROCK cannot be entered.
    return 0;
}

int main()
{
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    std::vector<std::vector<int>> costs(height, std::vector<int>(width));
    for (std::vector<int> &row : costs) {
        for (int &cost : row) {
            std::string word;
            std::cin >> word;
            cost = word == "#" ? ROCK : std::stoi(word);
        }
    }
    std::cout << answer(costs) << '\n';
}
