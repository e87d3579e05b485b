/* Slow when the values are multiples of 2^20: hashes by the low bits. */
#include <stdio.h>

enum { SIZE = 1 << 20 };
static long long key[SIZE];
static int seen[SIZE];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

static int slot(long long x)
{
    int i = x % SIZE;
    while (key[i] && key[i] != x)
        i = (i + 1) % SIZE;
    return i;
}

int main(void)
{
    int n = number();
    long long k = number(), pairs = 0;
    while (n--) {
        long long x = number();
        if (x < k)
            pairs += seen[slot(k - x)];
        int i = slot(x);
        key[i] = x;
        seen[i]++;
    }
    printf("%lld\n", pairs);
}
