/* Run as `interactor INPUT ANSWER FEEDBACK_FOLDER/`. Its stdout goes to the submission, and its
 * stdin comes from there. What it prints on stderr is shown as the reason. */
#include <limits.h>
#include <stdio.h>

enum { ACCEPTED = 42, WRONG = 43 };

int main(int argc, char **argv)
{
    FILE *input = argc > 1 ? fopen(argv[1], "r") : NULL;
    long long best = LLONG_MIN, ending_here = 0, value = 0, reply = 0;
    int n = 0;
    if (!input || fscanf(input, "%d", &n) != 1)
        return 1;
    printf("%d\n", n);
    for (int i = 1; i <= n && fscanf(input, "%lld", &value) == 1; i++) {
        ending_here = ending_here > 0 ? ending_here + value : value;
        best = ending_here > best ? ending_here : best;
        printf("%lld\n", value);
        fflush(stdout);
        if (scanf("%lld", &reply) != 1 || reply != best) {
            fprintf(stderr, "after value %d, expected %lld\n", i, best);
            return WRONG;
        }
    }
    char extra = 0;
    if (scanf(" %c", &extra) != 1)
        return ACCEPTED;
    fputs("there is more after the last reply\n", stderr);
    return WRONG;
}
