/* Slow and plainly right: it tries every run. `assize verify` holds the solver against it. */
#include <stdio.h>

int main(void)
{
    static long long values[100000];
    int n = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%lld", &values[i]) != 1)
            return 1;

    long long best = values[0];
    for (int first = 0; first < n; first++) {
        long long sum = 0;
        for (int last = first; last < n; last++) {
            sum += values[last];
            best = sum > best ? sum : best;
        }
    }
    printf("%lld\n", best);
    return 0;
}
