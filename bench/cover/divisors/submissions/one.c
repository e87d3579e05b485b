/* Wrong for X = 1: counts 1 and X as two divisors. */
#include <stdio.h>

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

int main(void)
{
    for (int q = number(); q > 0; q--) {
        long long x = number();
        int divisors = 2;
        for (long long d = 2; d * d <= x; d++)
            if (x % d == 0)
                divisors += d * d == x ? 1 : 2;
        printf("%d\n", divisors);
    }
}
