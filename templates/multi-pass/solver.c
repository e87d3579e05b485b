/* The reference solution. The note holds the best run, and the best that ends at the last value. */
#include <limits.h>
#include <stdio.h>

int main(void)
{
    long long best = LLONG_MIN, ending_here = 0, value = 0;
    int n = 0;
    if (scanf("%d", &n) != 1 || (n == 0 && scanf("%lld %lld", &best, &ending_here) != 2))
        return 1;
    while (scanf("%lld", &value) == 1) {
        ending_here = ending_here > 0 ? ending_here + value : value;
        best = ending_here > best ? ending_here : best;
    }
    if (n == 0)
        printf("%lld\n", best);
    else
        printf("%lld %lld\n", best, ending_here);
    return 0;
}
