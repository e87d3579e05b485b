/* Prints the distance between each pair of vertices of a weighted tree. */
#include <stdio.h>

enum { MAX = 200005, LEVELS = 18 };
static int head[MAX], next[2 * MAX], to[2 * MAX], weight[2 * MAX], edges;
static int up[MAX][LEVELS], depth[MAX];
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
    up[v][0] = parent;
    for (int k = 1; k < LEVELS; k++)
        up[v][k] = up[up[v][k - 1]][k - 1];
}

static void visit(int v)
{
    for (int e = head[v]; e; e = next[e])
        if (to[e] != up[v][0]) {
            attach(to[e], v, weight[e]);
            visit(to[e]);
        }
}

static int ancestor(int u, int v)
{
    if (depth[u] < depth[v])
        return ancestor(v, u);
    for (int k = LEVELS - 1; k >= 0; k--)
        if (depth[u] - (1 << k) >= depth[v])
            u = up[u][k];
    if (u == v)
        return u;
    for (int k = LEVELS - 1; k >= 0; k--)
        if (up[u][k] != up[v][k]) {
            u = up[u][k];
            v = up[v][k];
        }
    return up[u][0];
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
