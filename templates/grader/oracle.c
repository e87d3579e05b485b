/* Slow and plainly right: it tries every run. `assize verify` holds the solver against it. */
#include "runs.h"

long long best_run(int n, const int values[])
{
    long long best = values[0];
    for (int first = 0; first < n; first++) {
        long long sum = 0;
        for (int last = first; last < n; last++) {
            sum += values[last];
            best = sum > best ? sum : best;
        }
    }
    return best;
}
