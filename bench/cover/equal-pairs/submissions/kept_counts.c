/* Wrong when a value above N comes again in a later case: clears only the first N counts. */
#include <stdio.h>

static int a[200005], seen[1000005];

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
            pairs += seen[a[i]]++;
        printf("%lld\n", pairs);
        for (int i = 1; i <= n; i++)
            seen[i] = 0;
    }
}
