/* Does as many rounds of arithmetic as its input says. */
#include <stdio.h>

int main(void)
{
    long rounds = 0;
    unsigned long state = 1;
    if (scanf("%ld", &rounds) != 1)
        return 1;
    for (long i = 0; i < rounds * 500; i++)
        state = (state ^ (state >> 29)) * 6364136223846793005UL + 1;
    return state == 0;
}
