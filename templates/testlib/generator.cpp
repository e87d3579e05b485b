// Prints one input. testlib seeds `rnd` from all the arguments, so the last need not be read.
#include "testlib.h"

int main(int argc, char **argv)
{
    registerGen(argc, argv, 1);
    int n = atoi(argv[1]), least = atoi(argv[2]), greatest = atoi(argv[3]);
    printf("%d\n", n);
    for (int i = 1; i <= n; i++)
        printf("%d%c", rnd.next(least, greatest), i < n ? ' ' : '\n');
}
