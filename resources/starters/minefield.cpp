#include <iostream>

long long answer(int limit)
{
    // Your part: return how many cells can be reached from (0, 0), where a cell is a mine
    // if the digits of x and y add up to more than the limit.
    return 0;
}

int main()
{
    int limit = 0;
    std::cin >> limit;
    std::cout << answer(limit) << '\n';
}
