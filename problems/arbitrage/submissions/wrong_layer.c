/* Wrong: keeps a predecessor for each layer, but rebuilds the whole path from the last one. */
#include <stdio.h>
#include <string.h>

static double best[21][21][21];
static int before[21][21][21];

static void print_path(int layer, int start, int at, int left)
{
    if (left == 1)
        printf("%d", start);
    else
        print_path(layer, start, before[layer][start][at], left - 1); /* should be layer - 1 */
    printf(" %d", at);
}

static void solve(int n)
{
    for (int k = 2; k <= n; k++) {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++)
                for (int via = 1; via <= n; via++)
                    if (best[k - 1][i][via] * best[1][via][j] > best[k][i][j]) {
                        best[k][i][j] = best[k - 1][i][via] * best[1][via][j];
                        before[k][i][j] = via;
                    }
            if (best[k][i][i] > 1.01) {
                print_path(k, i, i, k);
                putchar('\n');
                return;
            }
        }
    }
    puts("no arbitrage sequence exists");
}

int main(void)
{
    for (int n = 0; scanf("%d", &n) == 1; solve(n)) {
        memset(best, 0, sizeof best);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                if (i != j && scanf("%lf", &best[1][i][j]) != 1)
                    return 1;
    }
    return 0;
}
