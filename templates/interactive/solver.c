/* The reference solution. It flushes each reply, or both sides would wait. */
#include <limits.h>
#include <stdio.h>

int main(void)
{
    long long best = LLONG_MIN, ending_here = 0, value = 0;
    int n = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    while (n-- > 0 && scanf("%lld", &value) == 1) {
        ending_here = ending_here > 0 ? ending_here + value : value;
        best = ending_here > best ? ending_here : best;
        printf("%lld\n", best);
        fflush(stdout);
    }
    return 0;
}
