/* Slow when long routes keep improving on short ones: Bellman-Ford with a queue. */
#include <stdio.h>

enum { MAX = 100005, ARCS = 400005 };
static const long long FAR = 1e18;
static int head[MAX], next[ARCS], to[ARCS], weight[ARCS], arcs;
static long long best[MAX];
static int queue[MAX], queued[MAX], front;
static int size;

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

static void add(int a, int b, int w)
{
    next[++arcs] = head[a];
    head[a] = arcs;
    to[arcs] = b;
    weight[arcs] = w;
}

static void push(int v)
{
    if (!queued[v])
        queue[(front + size++) % MAX] = v;
    queued[v] = 1;
}

int main(void)
{
    int n = number(), m = number();
    while (m--) {
        int a = number(), b = number(), w = number();
        add(a, b, w);
        add(b, a, w);
    }
    for (int v = 2; v <= n; v++)
        best[v] = FAR;
    push(1);
    while (size) {
        int v = queue[front];
        front = (front + 1) % MAX;
        size--;
        queued[v] = 0;
        for (int e = head[v]; e; e = next[e])
            if (best[v] + weight[e] < best[to[e]]) {
                best[to[e]] = best[v] + weight[e];
                push(to[e]);
            }
    }
    for (int v = 1; v <= n; v++)
        printf("%lld\n", best[v] == FAR ? -1 : best[v]);
}
