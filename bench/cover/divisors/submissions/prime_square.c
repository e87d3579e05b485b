/* Wrong when the greatest prime factor comes twice: stops short of the square root. */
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
        for (long long p = 2; p * p < x; p++) {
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
