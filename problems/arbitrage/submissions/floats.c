/* Wrong: float has too few digits for ties, and too small a range for long chains. */
#include <stdio.h>

struct chain {
    float amount;
    char currencies[21];
};

static float rate[20][20];
static struct chain chains[21][20][20];

static const struct chain *best_chain(int n, int length, int start, int end)
{
    struct chain *best = &chains[length][start][end];
    *best = (struct chain){length == 0 && start == end, {0}};
    for (int last = 0; length > 0 && last < n; last++) {
        struct chain longer = chains[length - 1][start][last];
        longer.amount *= rate[last][end];
        if (longer.amount > best->amount)
            *best = longer;
    }
    best->currencies[length] = (char)(end + 1);
    return best;
}

static int print_shortest(int n)
{
    for (int state = 0; state < (n + 1) * n * n; state++) {
        int length = state / (n * n);
        int start = state / n % n;
        const struct chain *chain = best_chain(n, length, start, state % n);
        if (state % n == start && chain->amount > 1.01F) {
            for (int i = 0; i <= length; i++)
                printf("%d%c", chain->currencies[i], i < length ? ' ' : '\n');
            return 1;
        }
    }
    return 0;
}

int main(void)
{
    int n = 0;
    while (scanf("%d", &n) == 1) {
        for (int cell = 0; cell < n * n; cell++)
            if (cell % (n + 1) != 0 && scanf("%f", &rate[cell / n][cell % n]) != 1)
                return 1;
        if (!print_shortest(n))
            puts("no arbitrage sequence exists");
    }
    return 0;
}
