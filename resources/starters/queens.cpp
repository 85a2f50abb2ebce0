#include <iostream>

long long answer(int n)
{
    // Your part: return in how many ways n queens can stand on an n by n board with no attack.
    return 0;
}

int main()
{
    int n = 0;
    std::cin >> n;
    std::cout << answer(n) << '\n';
}
