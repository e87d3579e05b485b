/* Right: keeps a passage open only if it joins two parts, as in Kruskal's algorithm. */
#include <stdio.h>

static int root_of(const int *parent, int square)
{
    return parent[square] ? root_of(parent, parent[square]) : square;
}

int main(void)
{
    int n, k, r, c, parent[128] = {0};
    char letter, reply[8], given[2][11][11] = {{{0}}};
    if (scanf("%d %d", &n, &k) != 2)
        return 1;
    for (int i = 0; i < 2 * k && scanf(" %c %d %d", &letter, &r, &c) == 3; i++)
        given[letter == 'V'][r][c] = 1;
    for (int vertical = 0; vertical < 2; vertical++) {
        for (r = 1; r <= n - !vertical; r++) {
            for (c = 1; c <= n - vertical; c++) {
                if (given[vertical][r][c])
                    continue;
                int here = root_of(parent, r * n + c);
                int there = root_of(parent, r * n + c + (vertical ? 1 : n));
                if (here != there) {
                    parent[here] = there;
                    continue;
                }
                printf("%c %d %d\n", "HV"[vertical], r, c);
                fflush(stdout);
                if (scanf("%7s", reply) != 1)
                    return 1;
            }
        }
    }
    puts("STOP");
    return 0;
}
