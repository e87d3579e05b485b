/* Wrong when a path from 1 to N has a falling edge: takes labels for a topological order. */
#include <stdio.h>

enum { MAX = 100005, MODULUS = 1000000007 };
static int n, head[MAX], next[2 * MAX], to[2 * MAX];
static long long ways[MAX];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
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
    ways[1] = 1;
    for (int v = 1; v <= n; v++)
        for (int e = head[v]; e; e = next[e])
            ways[to[e]] = (ways[to[e]] + ways[v]) % MODULUS;
    printf("%lld\n", ways[n]);
}
