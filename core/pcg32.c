#include "core/pcg32.h"

void pcg32_seed(struct pcg32 *random, uint64_t seed, uint64_t stream)
{
    random->state = 0;
    random->increment = stream << 1 | 1;
    pcg32_next(random);
    random->state += seed;
    pcg32_next(random);
}

void pcg32_shuffle(struct pcg32 *random, int *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int chosen = pcg32_between(random, 0, last);
        int item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}
