/* Slow on far pairs in a deep tree: climbs one edge at a time. */
#include <stdio.h>

enum { MAX = 200005 };
static int head[MAX], next[2 * MAX], to[2 * MAX], weight[2 * MAX], edges;
static int up[MAX], depth[MAX];
static long long far[MAX];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

static void add(int a, int b, int w)
{
    next[++edges] = head[a];
    head[a] = edges;
    to[edges] = b;
    weight[edges] = w;
}

static void attach(int v, int parent, int w)
{
    depth[v] = depth[parent] + 1;
    far[v] = far[parent] + w;
    up[v] = parent;
}

static void visit(int v)
{
    for (int e = head[v]; e; e = next[e])
        if (to[e] != up[v]) {
            attach(to[e], v, weight[e]);
            visit(to[e]);
        }
}

static int ancestor(int u, int v)
{
    while (u != v)
        if (depth[u] > depth[v])
            u = up[u];
        else
            v = up[v];
    return u;
}

int main(void)
{
    int n = number(), q = number();
    for (int i = 1; i < n; i++) {
        int a = number(), b = number(), w = number();
        add(a, b, w);
        add(b, a, w);
    }
    visit(1);
    while (q--) {
        int u = number(), v = number();
        printf("%lld\n", far[u] + far[v] - 2 * far[ancestor(u, v)]);
    }
}
