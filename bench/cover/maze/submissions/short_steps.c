/* Wrong when the route is over 32,766 steps long, as in a winding corridor. */
#include <stdio.h>

enum { SIDE = 1003, CELLS = SIDE * SIDE };
static const int MOVE[] = {1, SIDE, -1, -SIDE};
static char grid[CELLS];
static short steps[CELLS];
static int queue[CELLS];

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
    int front = 0, back = 0;
    queue[back++] = start;
    while (front != back) {
        int v = queue[front++];
        for (int k = 0; k < 4; k++) {
            int u = v + MOVE[k];
            if (grid[u] && grid[u] != '#' && !steps[u]) {
                steps[u] = steps[v] + 1;
                queue[back++] = u;
            }
        }
    }
    printf("%d\n", steps[goal] - 1);
}
