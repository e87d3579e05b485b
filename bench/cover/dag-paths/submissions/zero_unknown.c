/* Slow when very many paths from 1 miss N: takes a count of 0 for not yet known. */
#include <stdio.h>

enum { MAX = 100005, MODULUS = 1000000007 };
static int n, head[MAX], next[2 * MAX], to[2 * MAX];
static long long ways[MAX];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

static long long paths(int v)
{
    if (v == n)
        return 1;
    if (ways[v])
        return ways[v];
    long long sum = 0;
    for (int e = head[v]; e; e = next[e])
        sum += paths(to[e]);
    return ways[v] = sum % MODULUS;
}

int main(void)
{
    n = number();
    int m = number();
    for (int e = 1; e <= m; e++) {
        int a = number();
        to[e] = number();
        next[e] = head[a];
        head[a] = e;
    }
    printf("%lld\n", paths(1));
}
