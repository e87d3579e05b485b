/* Partly right: its count of the safe walls is one too low, so it stops with one left. */
#include <stdio.h>

struct maze {
    int n, left;
    char closed[2][12][12], seen[12][12];
};

/* A passage that leads to a square already seen closes a cycle, so a wall there is safe. */
static void explore(struct maze *maze, int r, int c)
{
    maze->seen[r][c] = 1;
    for (int way = 0; way < 4; way++) {
        int vertical = way % 2, step = way < 2 ? 1 : -1;
        int to_r = r + step * !vertical, to_c = c + step * vertical;
        int wall_r = step > 0 ? r : to_r, wall_c = step > 0 ? c : to_c;
        if (to_r < 1 || to_c < 1 || to_r > maze->n || to_c > maze->n ||
            maze->closed[vertical][wall_r][wall_c])
            continue;
        maze->closed[vertical][wall_r][wall_c] = 1;
        if (!maze->seen[to_r][to_c]) {
            explore(maze, to_r, to_c);
        } else if (maze->left > 0) {
            char reply[8];
            printf("%c %d %d\n", "HV"[vertical], wall_r, wall_c);
            fflush(stdout);
            maze->left = scanf("%7s", reply) == 1 ? maze->left - 1 : 0;
        }
    }
}

int main(void)
{
    struct maze maze = {0};
    int k, r, c;
    char letter;
    if (scanf("%d %d", &maze.n, &k) != 2)
        return 1;
    for (int i = 0; i < 2 * k && scanf(" %c %d %d", &letter, &r, &c) == 3; i++)
        maze.closed[letter == 'V'][r][c] = 1;
    maze.left = maze.n * (maze.n - 2) - 2 * k;
    explore(&maze, 1, 1);
    puts("STOP");
    return 0;
}
