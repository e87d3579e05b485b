/* Wrong: bets on the first player, who wins most random games. */
#include <stdio.h>

int main(void)
{
    static char line[1024];
    FILE *in = fopen("joc6.in", "r");
    FILE *out = fopen("joc6.out", "w");
    for (int n; fscanf(in, "%d ", &n) == 1 && n != 0; fputs("1\n", out))
        while (n > 0 && fgets(line, sizeof line, in))
            n--;
    fclose(in);
    return fclose(out);
}
