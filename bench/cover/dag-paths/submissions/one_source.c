/* Wrong when a vertex that 1 cannot reach has an edge into a path: sorts from 1 alone. */
#include <stdio.h>

enum { MAX = 100005, MODULUS = 1000000007 };
static int n, head[MAX], next[2 * MAX], to[2 * MAX];
static int waiting[MAX], queue[MAX];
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
        waiting[to[e]]++;
    }
    ways[1] = queue[0] = 1;
    for (int front = 0, back = 1; front < back; front++)
        for (int v = queue[front], e = head[v]; e; e = next[e]) {
            ways[to[e]] = (ways[to[e]] + ways[v]) % MODULUS;
            if (--waiting[to[e]] == 0)
                queue[back++] = to[e];
        }
    printf("%lld\n", ways[n]);
}
