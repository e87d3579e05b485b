/* Wrong when values differ by 2^31 or more and some pair fits: compares by subtracting. */
#include <stdio.h>
#include <stdlib.h>

static long long a[200005];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

static int compare(const void *left, const void *right)
{
    long long x = *(const long long *)left, y = *(const long long *)right;
    return x - y;
}

int main(void)
{
    int n = number();
    long long k = number(), pairs = 0;
    for (int i = 0; i < n; i++)
        a[i] = number();
    qsort(a, n, sizeof *a, compare);
    int low = n, high = n;
    for (int i = 0; i < n; i++) {
        while (low > 0 && a[low - 1] >= k - a[i])
            low--;
        while (high > 0 && a[high - 1] > k - a[i])
            high--;
        pairs += high - low - (2 * a[i] == k);
    }
    printf("%lld\n", pairs / 2);
}
