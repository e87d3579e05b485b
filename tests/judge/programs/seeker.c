/* Seeks, writes and reads at random in the file that it is given, and prints all that it learns.
 * Usage: seeker FILE MODE SEED */
#include "core/pcg32.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 2000, LONGEST = 9000, FARTHEST = 700000 };

static struct pcg32 dice;

static long below(uint32_t limit)
{
    return pcg32_below(&dice, limit);
}

/* C wants a seek between a read and a write. Most are short, so that they stay in the buffer. */
static int seek(FILE *file)
{
    long kind = below(8);
    if (kind == 0)
        return fseek(file, below(FARTHEST), SEEK_SET);
    if (kind == 1)
        return fseek(file, -below(LONGEST), SEEK_END);
    if (kind < 4)
        return fseek(file, ftell(file) - below(40), SEEK_SET);
    return fseek(file, kind < 6 ? 0 : below(40), SEEK_CUR);
}

int main(int count, char **arguments)
{
    static char data[LONGEST];
    FILE *file = count == 4 ? fopen(arguments[1], arguments[2]) : NULL;
    if (!file)
        return 1;
    pcg32_seed(&dice, strtoull(arguments[3], NULL, 10), 0);
    for (int step = 0; step < STEPS; step++) {
        if (seek(file) != 0 && fseek(file, 0, SEEK_SET) != 0)
            return 1;
        size_t size = (size_t)below(below(4) ? 30 : LONGEST);
        if (arguments[2][0] == 'w' && below(2)) {
            memset(data, 'a' + step % 26, size);
            size = fwrite(data, 1, size, file);
        } else {
            size = fread(data, 1, size, file);
        }
        fwrite(data, 1, size, stdout);
        printf(" %ld\n", below(4) ? 0 : ftell(file));
    }
    return fclose(file) != 0;
}
