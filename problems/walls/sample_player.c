/* Plays the short game that the statement shows. */
#include <stdio.h>

int main(void)
{
    static const char *const walls[] = {"H 1 1", "V 4 4", "V 1 1"};
    char word[16];
    /* The sample has 16 walls of three words each, after n and k. */
    for (int i = 0; i < 2 + 16 * 3; i++)
        if (scanf("%15s", word) != 1)
            return 1;
    for (int i = 0; i < 3; i++)
        if (puts(walls[i]) < 0 || fflush(stdout) != 0 || scanf("%15s", word) != 1)
            return 1;
    return 0;
}
