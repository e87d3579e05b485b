/* Slow or wrong when a prime factor is above 2^32: squares its trial divisor in 32 bits. */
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
        int divisors = 1;
        for (unsigned p = 2; p * p <= x; p++) {
            int power = 0;
            for (; x % p == 0; x /= p)
                power++;
            divisors *= power + 1;
        }
        if (x > 1)
            divisors *= 2;
        printf("%d\n", divisors);
    }
}
