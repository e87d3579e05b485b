/* Slow when routes run far up or left: sweeps the whole grid until nothing changes. */
#include <stdio.h>

enum { SIDE = 1003, CELLS = SIDE * SIDE };
static const int MOVE[] = {1, SIDE, -1, -SIDE};
static char grid[CELLS];
static int steps[CELLS];

int main(void)
{
    int h, w, start = 0, goal = 0;
    if (scanf("%d %d", &h, &w) != 2)
        return 1;
    for (int r = 1; r <= h; r++)
        if (scanf("%s", grid + r * SIDE + 1) != 1)
            return 1;
    for (int r = 1; r <= h; r++)
        for (int c = 1; c <= w; c++) {
            if (grid[r * SIDE + c] == 'S')
                start = r * SIDE + c;
            if (grid[r * SIDE + c] == 'T')
                goal = r * SIDE + c;
        }
    steps[start] = 1;
    for (int changed = 1; changed;) {
        changed = 0;
        for (int v = SIDE; v < (h + 1) * SIDE; v++)
            for (int k = 0; k < 4 && steps[v]; k++) {
                int u = v + MOVE[k];
                if (grid[u] && grid[u] != '#' && (!steps[u] || steps[u] > steps[v] + 1)) {
                    steps[u] = steps[v] + 1;
                    changed = 1;
                }
            }
    }
    printf("%d\n", steps[goal] - 1);
}
