/* Slow when a long sorted prefix comes before a NO: tries every end of the segment. */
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
    int l = 0, found = 0;
    while (l + 1 < n && a[l] <= a[l + 1])
        l++;
    while (l > 0 && a[l - 1] == a[l])
        l--;
    for (int r = l; r < n && !found; r++)
        found = sorted_by(l, r);
    puts(found ? "YES" : "NO");
}
