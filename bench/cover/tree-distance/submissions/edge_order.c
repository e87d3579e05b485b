/* Wrong unless each edge names the parent first, and parents come before their children. */
#include <stdio.h>

enum { MAX = 200005, LEVELS = 18 };
static int up[MAX][LEVELS], depth[MAX];
static long long far[MAX];

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

static void attach(int v, int parent, int w)
{
    depth[v] = depth[parent] + 1;
    far[v] = far[parent] + w;
    up[v][0] = parent;
    for (int k = 1; k < LEVELS; k++)
        up[v][k] = up[up[v][k - 1]][k - 1];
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
        attach(b, a, w);
    }
    while (q--) {
        int u = number(), v = number();
        printf("%lld\n", far[u] + far[v] - 2 * far[ancestor(u, v)]);
    }
}
