/* The reference solution. Like any submission, it has no main(). */
#include "runs.h"

long long best_run(int n, const int values[])
{
    long long best = values[0], ending_here = 0;
    for (int i = 0; i < n; i++) {
        ending_here = ending_here > 0 ? ending_here + values[i] : values[i];
        best = ending_here > best ? ending_here : best;
    }
    return best;
}
