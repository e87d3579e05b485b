/* Wrong when one segment falls but does not fit its neighbours, as in 2 3 1. */
#include <stdio.h>

static int n, a[200005];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

static int falls(int l, int r)
{
    for (int i = l; i < r; i++)
        if (a[i] < a[i + 1])
            return 0;
    return 1;
}

int main(void)
{
    n = number();
    for (int i = 0; i < n; i++)
        a[i] = number();
    int l = 0, r = n - 1;
    while (l + 1 < n && a[l] <= a[l + 1])
        l++;
    while (r > l && a[r - 1] <= a[r])
        r--;
    while (l > 0 && a[l - 1] == a[l])
        l--;
    while (r + 1 < n && a[r + 1] == a[r])
        r++;
    puts(falls(l, r) ? "YES" : "NO");
}
