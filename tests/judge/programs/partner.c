/* Either side of a dialogue, acting out a script. As the interactor it follows the first line of
 * the test's input, and sends the second to the submission, which follows that. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ACCEPT = 42, REJECT = 43, FLOOD_LINES = 4 * 1000 * 1000 };

static void act(const char *step)
{
    char line[256];
    if (strcmp(step, "hear") == 0 && !fgets(line, sizeof line, stdin))
        exit(REJECT);
    while (strcmp(step, "hear-all") == 0 && fgets(line, sizeof line, stdin))
        continue;
    if (strcmp(step, "say") == 0 || strcmp(step, "mumble") == 0)
        puts("word");
    for (int i = 0; strcmp(step, "flood") == 0 && i < FLOOD_LINES; i++)
        puts("flood");
    if (strcmp(step, "say") == 0 || strcmp(step, "flood") == 0)
        fflush(stdout);
    if (strcmp(step, "close") == 0)
        close(STDOUT_FILENO);
    if (strcmp(step, "nap") == 0)
        usleep(3000);
    if (strcmp(step, "doze") == 0)
        sleep(9);
    if (strcmp(step, "hang") == 0)
        sleep(100);
    for (volatile int spinning = strcmp(step, "spin") == 0; spinning;)
        continue;
    if (strcmp(step, "crash") == 0)
        abort();
    if (strcmp(step, "accept") == 0 || strcmp(step, "reject") == 0)
        exit(step[0] == 'a' ? ACCEPT : REJECT);
}

int main(int argc, char **argv)
{
    char script[256];
    char theirs[256];
    FILE *source = argc > 1 ? fopen(argv[1], "r") : stdin;
    if (!source || !fgets(script, sizeof script, source))
        return 100;
    if (argc > 1 && fgets(theirs, sizeof theirs, source)) {
        fputs(theirs, stdout);
        fflush(stdout);
    }
    for (const char *step = strtok(script, " \n"); step; step = strtok(NULL, " \n"))
        act(step);
    return 0;
}
