/* Prints YES if reversing at most one segment sorts the values, or else NO. */
#include <stdio.h>

static int n, a[200005];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

static int sorted_by(int l, int r)
{
    int last = 0;
    for (int i = 0; i < n; i++) {
        int x = l <= i && i <= r ? a[l + r - i] : a[i];
        if (x < last)
            return 0;
        last = x;
    }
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
    puts(sorted_by(l, r) ? "YES" : "NO");
}
