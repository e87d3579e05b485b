/* Wrong when over 65,536 values of a case are equal: the answer passes 2^31. */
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
        int pairs = 0;
        for (int i = 0; i < n; i++)
            pairs += seen[a[i]]++;
        printf("%d\n", pairs);
        for (int i = 0; i < n; i++)
            seen[a[i]] = 0;
    }
}
