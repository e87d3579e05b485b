/* Reads the test on stdin. Its arguments are, for each process, the FIFO from it and the FIFO to
 * it. Prints the share of the points on stdout, and the reason on stderr. */
#include <limits.h>
#include <stdio.h>

static long long best = LLONG_MIN, ending_here;

/* Passes on the test's next values, and works out the right answer on the way. */
static void send_values(FILE *to, int count)
{
    long long value = 0;
    fprintf(to, "%d\n", count);
    while (count-- > 0 && scanf("%lld", &value) == 1) {
        fprintf(to, "%lld\n", value);
        ending_here = ending_here > 0 ? ending_here + value : value;
        best = ending_here > best ? ending_here : best;
    }
    fflush(to);
}

static int rule(int share, const char *reason)
{
    printf("%d\n", share);
    fprintf(stderr, "%s\n", reason);
    return 0;
}

int main(int argc, char **argv)
{
    FILE *from[2], *to[2];
    long long note[2], answer = 0;
    int n = 0;
    if (argc != 5 || scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < 2; i++) {
        to[i] = fopen(argv[2 + 2 * i], "w");
        from[i] = fopen(argv[1 + 2 * i], "r");
        if (!to[i] || !from[i])
            return 1;
    }
    send_values(to[0], n - n / 2);
    if (fscanf(from[0], "%lld %lld", &note[0], &note[1]) != 2)
        return rule(0, "process 0 wrote no note of two numbers");
    fprintf(to[1], "%lld %lld\n", note[0], note[1]);
    send_values(to[1], n / 2);
    if (fscanf(from[1], "%lld", &answer) != 1 || answer != best)
        return rule(0, "process 1 did not give the greatest sum");
    return rule(1, "correct");
}
