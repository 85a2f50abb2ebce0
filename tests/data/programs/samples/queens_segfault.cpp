#include <cstdio>
int main()
{
    std::fputs("placing row 0\n", stderr);
    volatile int *board = nullptr;
    return *board;
}
