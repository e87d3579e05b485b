/* Slow when one case holds all the values: tries every pair. */
#include <stdio.h>

static int a[200005];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

int main(void)
{
    for (int t = number(); t > 0; t--) {
        int n = number();
        for (int i = 0; i < n; i++)
            a[i] = number();
        long long pairs = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < i; j++)
                pairs += a[i] == a[j];
        printf("%lld\n", pairs);
    }
}
