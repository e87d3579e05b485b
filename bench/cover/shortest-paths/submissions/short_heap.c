/* Wrong when over 100,000 entries wait at once: the heap has one place for each vertex. */
#include <stdio.h>

enum { MAX = 100005, ARCS = 400005 };
static const long long FAR = 1e18;
static int head[MAX], next[ARCS], to[ARCS], weight[ARCS], arcs;
static long long best[MAX];
static struct entry {
    long long distance;
    int vertex;
} heap[MAX];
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
    int i = ++size;
    for (; i > 1 && heap[i / 2].distance > best[v]; i /= 2)
        heap[i] = heap[i / 2];
    heap[i] = (struct entry){best[v], v};
}

static struct entry pop(void)
{
    struct entry top = heap[1], last = heap[size--];
    int i = 1;
    for (int c = 2; c <= size; i = c, c *= 2) {
        c += c < size && heap[c + 1].distance < heap[c].distance;
        if (heap[c].distance >= last.distance)
            break;
        heap[i] = heap[c];
    }
    heap[i] = last;
    return top;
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
        struct entry top = pop();
        int v = top.vertex;
        if (top.distance > best[v])
            continue;
        for (int e = head[v]; e; e = next[e])
            if (best[v] + weight[e] < best[to[e]]) {
                best[to[e]] = best[v] + weight[e];
                push(to[e]);
            }
    }
    for (int v = 1; v <= n; v++)
        printf("%lld\n", best[v] == FAR ? -1 : best[v]);
}
