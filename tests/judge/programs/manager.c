/* A manager or one of its processes, acting out a script. The manager follows the first line of the
 * input, and sends each later one to a process. A digit after a step names the process. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifndef FIRST_FIFO
#define FIRST_FIFO 1 /* 2 for the order that CMS once had */
#endif

enum { MOST = 4, FLOOD_LINES = 4 * 1000 * 1000 };

static FILE *from[MOST], *to[MOST];
static const char *from_names[MOST];
static int is_manager;

static int is(const char *step, const char *name)
{
    return strlen(name) == strcspn(step, "0123") && strncmp(step, name, strlen(name)) == 0;
}

static void rule(const char *share)
{
    puts(share);
    exit(0);
}

static int hear(int other, char *line, int size)
{
    if (!from[other])
        from[other] = fopen(from_names[other], "r");
    return fgets(line, size, from[other]) != NULL;
}

static void act(const char *step)
{
    char line[256];
    int other = atoi(step + strcspn(step, "0123"));
    if (is(step, "hear") && !hear(other, line, sizeof line))
        is_manager ? rule("0") : abort();
    while (is(step, "hear-all") && hear(other, line, sizeof line))
        continue;
    for (int i = 0; is(step, "flood") && i < FLOOD_LINES; i++)
        fputs("flood\n", to[other]);
    if (is(step, "say") || is(step, "mumble"))
        fputs("word\n", to[other]);
    if (is(step, "say"))
        fflush(to[other]);
    if (is(step, "close"))
        fclose(to[other]);
    usleep(is(step, "nap") ? 3000 : is(step, "doze") ? 400 * 1000 : 0);
    while (is(step, "spin") || (is(step, "work") && clock() < CLOCKS_PER_SEC / 5))
        continue;
    if (is(step, "mark"))
        fclose(fopen("mark", "w"));
    if (is(step, "crash") || (is(step, "look") && access("mark", F_OK) == 0))
        abort();
    if (is(step, "accept") || is(step, "half") || is(step, "reject"))
        rule(step[0] == 'a' ? "1" : step[0] == 'h' ? "0.5" : "0");
}

int main(int argc, char **argv)
{
    char script[256];
    char theirs[256];
    is_manager = access("input.txt", R_OK) == 0;
    from[0] = argc < 3 || is_manager ? stdin : NULL;
    to[0] = stdout;
    from_names[0] = argv[argc < 3 ? 0 : FIRST_FIFO];
    if (!hear(0, script, sizeof script))
        return 100;
    for (int i = 0; i < (argc - 1) / 2; i++) {
        to[i] = fopen(argv[2 * i + 3 - FIRST_FIFO], "w");
        if (!is_manager || !fgets(theirs, sizeof theirs, stdin))
            break;
        from[i] = NULL;
        from_names[i] = argv[2 * i + FIRST_FIFO];
        fputs(theirs, to[i]);
        fflush(to[i]);
    }
    for (const char *step = strtok(script, " \n"); step; step = strtok(NULL, " \n"))
        act(step);
    return 0;
}
