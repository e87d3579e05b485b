/* Prints two numbers from LOW to HIGH. */
#include "core/pcg32.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    struct pcg32 random;
    int low = (int)strtol(argv[1], NULL, 10);
    int high = (int)strtol(argv[2], NULL, 10);
    pcg32_seed(&random, strtoull(argv[3], NULL, 10), 1);
    int first = pcg32_between(&random, low, high);
    printf("%d %d\n", first, pcg32_between(&random, low, high));
    return 0;
}
