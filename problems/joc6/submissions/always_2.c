/* Wrong: bets on the second player. Each line with no space, but the last, starts a set. */
#include <stdio.h>
#include <string.h>

int main(void)
{
    if (!freopen("joc6.in", "r", stdin) || !freopen("joc6.out", "w", stdout))
        return 1;
    char line[1024];
    while (fgets(line, sizeof line, stdin))
        if (!strchr(line, ' ') && line[0] != '0')
            puts("2");
    return 0;
}
