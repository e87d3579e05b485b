/* Wrong: allows four bytes for each number of a row, but trips of 1000 and more need five. */
#include <stdio.h>
#include <stdlib.h>

static long number_in_next_line(int index)
{
    char line[100 * 4 + 2] = "";
    char *next = fgets(line, sizeof line, stdin);
    long number = 0;
    for (int i = 0; next && i <= index; i++)
        number = strtol(next, &next, 10);
    return number;
}

int main(void)
{
    if (!freopen("joc6.in", "r", stdin) || !freopen("joc6.out", "w", stdout))
        return 1;
    for (long n = number_in_next_line(0); n > 0; n = number_in_next_line(0)) {
        long nim_sum = 0;
        for (int row = 0; row < n; row++)
            nim_sum ^= number_in_next_line(row);
        puts(nim_sum ? "1" : "2");
    }
    return 0;
}
