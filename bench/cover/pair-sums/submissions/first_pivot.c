/* Slow on sorted or equal values: quicksort with the first value as its pivot. */
#include <stdio.h>

static long long a[200005];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

static void swap(int i, int j)
{
    long long x = a[i];
    a[i] = a[j];
    a[j] = x;
}

static void sort(int low, int high)
{
    if (low >= high)
        return;
    int last = low;
    for (int i = low + 1; i <= high; i++)
        if (a[i] < a[low])
            swap(++last, i);
    swap(low, last);
    sort(low, last - 1);
    sort(last + 1, high);
}

int main(void)
{
    int n = number();
    long long k = number(), pairs = 0;
    for (int i = 0; i < n; i++)
        a[i] = number();
    sort(0, n - 1);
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
