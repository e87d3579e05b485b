#include "judge/input/draw/primes.h"

#include "judge/input/draw/range.h"

static const int small_primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

static wide power_modulo(wide base, wide exponent, wide modulus)
{
    wide power = 1;
    for (; exponent; exponent /= 2, base = base * base % modulus)
        power = exponent % 2 ? power * base % modulus : power;
    return power;
}

/* Miller and Rabin's test, which these bases make exact for 64 bits. */
static bool is_prime(wide number)
{
    for (size_t i = 0; i < COUNT_OF(small_primes); i++)
        if (number % small_primes[i] == 0)
            return number == small_primes[i];
    int twos = __builtin_ctzll((uint64_t)(number - 1));
    for (size_t i = 0; i < COUNT_OF(small_primes); i++) {
        wide power = power_modulo(small_primes[i], (number - 1) >> twos, number);
        bool passes = power == 1;
        for (int k = 0; k < twos && !passes; k++, power = power * power % number)
            passes = power == number - 1;
        if (!passes)
            return false;
    }
    return true;
}

/* From the top sixteenth, or 1 if there is none. */
static wide prime_near(struct pcg32 *random, wide most)
{
    wide number = most - most / 16 * pcg32_below(random, 1024) / 1024;
    while (number > 1 && !is_prime(number))
        number--;
    return number > 1 ? number : 1;
}

wide product_of_primes(struct pcg32 *random, wide most, int kind)
{
    wide product = 1;
    if (kind < 3) {
        product = prime_near(random, kind ? square_root(most) : most);
        return kind == 0 ? product
                         : product * (kind == 1 ? product : prime_near(random, most / product));
    }
    /* Smaller primes come more often: 2, then 2 3, then 2 3 5 7, and so on. */
    for (size_t count = 1; 2 * product <= most;
         count = 2 * count < COUNT_OF(small_primes) ? 2 * count : COUNT_OF(small_primes))
        for (size_t i = 0; i < count; i++)
            product *= product * small_primes[i] <= most ? small_primes[i] : 1;
    return product;
}
