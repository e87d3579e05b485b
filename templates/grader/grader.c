/* The main program of every submission. It reads the input, calls the submission's function and
 * prints the result. */
#include "runs.h"

#include <stdio.h>

int main(void)
{
    static int values[100000];
    int n = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &values[i]) != 1)
            return 1;
    printf("%lld\n", best_run(n, values));
    return 0;
}
