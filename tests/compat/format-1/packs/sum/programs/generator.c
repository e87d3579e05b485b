#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#line 1 "generator.c"
/* Prints two numbers from LOW to HIGH. */
#line 1 "core/pcg32.h"
/* PCG32 (XSH RR 64/32), from Melissa O'Neill's published algorithm. */
#ifndef CORE_PCG32_H
#define CORE_PCG32_H

#include <stdint.h>

struct pcg32 {
    uint64_t state;
    uint64_t increment;
};

void pcg32_seed(struct pcg32 *random, uint64_t seed, uint64_t stream);

static inline uint32_t pcg32_next(struct pcg32 *random)
{
    uint64_t old = random->state;
    random->state = old * UINT64_C(6364136223846793005) + random->increment;
    uint32_t mixed = (uint32_t)(((old >> 18) ^ old) >> 27);
    uint32_t turn = (uint32_t)(old >> 59);
    return (mixed >> turn) | (mixed << (-turn & 31));
}

/* Uniform in 0..bound-1, for bound > 0. Multiplies, and redraws the few values that would bias. */
static inline uint32_t pcg32_below(struct pcg32 *random, uint32_t bound)
{
    uint64_t product = (uint64_t)pcg32_next(random) * bound;
    if ((uint32_t)product < bound) {
        uint32_t biased = -bound % bound;
        while ((uint32_t)product < biased)
            product = (uint64_t)pcg32_next(random) * bound;
    }
    return (uint32_t)(product >> 32);
}

/* Uniform in low..high, both included. */
static inline int pcg32_between(struct pcg32 *random, int low, int high)
{
    return (int)((uint32_t)low + pcg32_below(random, (uint32_t)high - (uint32_t)low + 1));
}

void pcg32_shuffle(struct pcg32 *random, int *items, int count);

#endif
#line 1 "core/pcg32.c"
#line 2 "core/pcg32.c"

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
#line 3 "generator.c"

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
