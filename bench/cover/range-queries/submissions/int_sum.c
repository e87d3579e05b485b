/* Wrong when the sum of a range passes 2^31. */
#include <stdio.h>

enum { MAX = 200005 };
static struct node {
    int sum;
    int top;
} tree[4 * MAX];
static const struct node EMPTY = {0, -2000000000};

static long long number(void)
{
    long long x;
    return scanf("%lld", &x) == 1 ? x : 0;
}

static struct node join(struct node a, struct node b)
{
    return (struct node){a.sum + b.sum, a.top > b.top ? a.top : b.top};
}

static void set(int v, int low, int high, int p, int x)
{
    if (low == high) {
        tree[v] = (struct node){x, x};
        return;
    }
    int middle = (low + high) / 2;
    if (p <= middle)
        set(2 * v, low, middle, p, x);
    else
        set(2 * v + 1, middle + 1, high, p, x);
    tree[v] = join(tree[2 * v], tree[2 * v + 1]);
}

static struct node get(int v, int low, int high, int l, int r)
{
    if (r < low || high < l)
        return EMPTY;
    if (l <= low && high <= r)
        return tree[v];
    int middle = (low + high) / 2;
    return join(get(2 * v, low, middle, l, r), get(2 * v + 1, middle + 1, high, l, r));
}

int main(void)
{
    int n = number(), q = number();
    for (int i = 1; i <= n; i++)
        set(1, 1, n, i, number());
    while (q--) {
        int kind = number(), a = number(), b = number();
        if (kind == 1)
            set(1, 1, n, a, b);
        else if (kind == 2)
            printf("%d\n", get(1, 1, n, a, b).sum);
        else
            printf("%d\n", get(1, 1, n, a, b).top);
    }
}
