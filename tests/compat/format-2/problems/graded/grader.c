#include "graded.h"

#include <stdio.h>

int main(void)
{
    char line[16];
    return !fgets(line, sizeof line, stdin) || printf("%d\n", square(line[0] - '0')) < 0;
}
