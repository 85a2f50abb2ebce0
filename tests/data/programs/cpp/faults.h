#pragma once

inline int third(const int *row, int skipped)
{
    int copy[3] = {row[0], row[1], row[2]};
    return copy[skipped + 2];
}
