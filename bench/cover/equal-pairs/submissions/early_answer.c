/* Wrong when a case with N = 1 is not the last: answers without reading its value. */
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
        if (n == 1) {
            puts("0");
            continue;
        }
        for (int i = 0; i < n; i++)
            a[i] = number();
        long long pairs = 0;
        for (int i = 0; i < n; i++)
            pairs += seen[a[i]]++;
        printf("%lld\n", pairs);
        for (int i = 0; i < n; i++)
            seen[a[i]] = 0;
    }
}
