/* Overflows the stack on a path of thousands of edges from 1: each call has a full array. */
#include <stdio.h>

enum { MAX = 100005, MODULUS = 1000000007 };
static int n, head[MAX], next[2 * MAX], to[2 * MAX];
static char known[MAX];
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
    if (known[v])
        return ways[v];
    known[v] = 1;
    long long part[MAX], sum = 0;
    int parts = 0;
    for (int e = head[v]; e; e = next[e])
        part[parts++] = paths(to[e]);
    while (parts)
        sum += part[--parts];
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
