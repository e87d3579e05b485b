/* Wrong: finds the right answers, but ends "no arbitrage sequence exists" with /n. */
#include <stdio.h>

static int n;
static double rate[20][20];
/* worth[k][goal][c]: the most of `goal` that k exchanges make of one unit of c. */
static double worth[21][20][20];

static int best_step(int left, int goal, int at)
{
    const double *after = worth[left - 1][goal];
    int step = 0;
    for (int to = 1; to < n; to++)
        step = rate[at][to] * after[to] > rate[at][step] * after[step] ? to : step;
    return step;
}

static void answer(void)
{
    for (int left = 1; left <= n; left++) {
        for (int goal = 0; goal < n; goal++) {
            worth[0][goal][goal] = 1;
            for (int at = 0; at < n; at++) {
                int step = best_step(left, goal, at);
                worth[left][goal][at] = rate[at][step] * worth[left - 1][goal][step];
            }
            if (worth[left][goal][goal] <= 1.01)
                continue;
            for (int at = goal; left > 0; at = best_step(left--, goal, at))
                printf("%d ", at + 1);
            printf("%d\n", goal + 1);
            return;
        }
    }
    printf("no arbitrage sequence exists/n");
}

int main(void)
{
    while (scanf("%d", &n) == 1) {
        for (int from = 0; from < n; from++)
            for (int k = 0; k < n - 1; k++)
                if (scanf("%lf", &rate[from][k + (k >= from)]) != 1)
                    return 1;
        answer();
    }
    return 0;
}
