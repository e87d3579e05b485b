/* The validator or the submission of a multi-pass task. Each line of the test is a word for one
 * pass, which the submission acts on and says back. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { ACCEPT = 42, REJECT = 43 };

static int submit(void)
{
    char word[64];
    if (scanf("%63s", word) != 1 || access("note", F_OK) == 0 || strcmp(word, "crash") == 0)
        abort();
    fclose(fopen("note", "w"));
    while (strcmp(word, "spin") == 0 || (strcmp(word, "work") == 0 && clock() < CLOCKS_PER_SEC / 5))
        continue;
    while (strcmp(word, "listen") == 0 && getchar() != EOF)
        continue;
    puts(word);
    return 0;
}

int main(int argc, char **argv)
{
    char word[64], said[64], rest[256] = "", path[256];
    if (argc < 4)
        return submit();
    FILE *input = fopen(argv[1], "r");
    if (fscanf(input, "%63s %255[^.]", word, rest) < 1)
        return 1;
    puts(word);
    fflush(stdout);
    snprintf(path, sizeof path, "%s/state", argv[3]);
    if ((access(path, F_OK) == 0) == (strcmp(word, "first") == 0))
        return 1;
    fclose(fopen(path, "w"));
    if (scanf("%63s", said) != 1 || strcmp(said, "wrong") == 0)
        return REJECT;
    snprintf(path, sizeof path, "%s/nextpass.in", argv[3]);
    if (*rest)
        fputs(rest, fopen(path, "w"));
    return strcmp(said, "both") == 0 ? REJECT : ACCEPT;
}
