/* Right: a run's sum is a prefix sum less an earlier one. */
#include <limits.h>
#include <stdio.h>

int main(void)
{
    long long best = LLONG_MIN, prefix = 0, lowest = 0, value;
    if (scanf("%*d") == EOF)
        return 1;
    while (scanf("%lld", &value) == 1) {
        prefix += value;
        best = prefix - lowest > best ? prefix - lowest : best;
        lowest = prefix < lowest ? prefix : lowest;
    }
    printf("%lld\n", best);
    return 0;
}
