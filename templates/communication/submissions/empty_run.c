/* Wrong when every value is negative: it allows a run of no values. */
#include <stdio.h>

int main(int argc, char **argv)
{
    long long best = 0, ending_here = 0, value = 0;
    int is_second = argc > 1 && argv[1][0] == '1';
    int n = 0;
    if ((is_second && scanf("%lld %lld", &best, &ending_here) != 2) || scanf("%d", &n) != 1)
        return 1;
    while (n-- > 0 && scanf("%lld", &value) == 1) {
        ending_here = ending_here > 0 ? ending_here + value : value;
        best = ending_here > best ? ending_here : best;
    }
    if (is_second)
        printf("%lld\n", best);
    else
        printf("%lld %lld\n", best, ending_here);
    return 0;
}
