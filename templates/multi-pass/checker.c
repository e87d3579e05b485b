/* Run after each pass as `checker INPUT ANSWER FEEDBACK_FOLDER/`, with the submission's output on
 * stdin. Its files in that folder last from one pass to the next, and nextpass.in asks for another
 * pass. What it prints on stderr is shown as the reason. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { ACCEPTED = 42, WRONG = 43 };

static FILE *open_in(const char *folder, const char *name, const char *mode)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, mode);
    if (!file)
        exit(1);
    return file;
}

static int reject(const char *reason)
{
    fprintf(stderr, "%s\n", reason);
    return WRONG;
}

static int check_note(FILE *input, int n, const char *folder)
{
    long long best = LLONG_MIN, ending_here = 0, value = 0, first = 0, note[2];
    char extra = 0;
    if (scanf("%lld %lld %c", &note[0], &note[1], &extra) != 2)
        return reject("the note must be two numbers");
    /* The number that is added is a copy of the first. */
    for (int i = 0; i <= n; i++) {
        if (i < n && fscanf(input, "%lld", &value) != 1)
            return 1;
        first = i == 0 ? value : first;
        value = i == n ? first : value;
        ending_here = ending_here > 0 ? ending_here + value : value;
        best = ending_here > best ? ending_here : best;
    }
    fprintf(open_in(folder, "expected.txt", "w"), "%lld\n", best);
    fprintf(open_in(folder, "nextpass.in", "w"), "0\n%lld %lld\n%lld\n", note[0], note[1], first);
    return ACCEPTED;
}

static int check_answer(const char *folder)
{
    long long expected = 0, answer = 0;
    char extra = 0;
    if (fscanf(open_in(folder, "expected.txt", "r"), "%lld", &expected) != 1)
        return 1;
    if (scanf("%lld %c", &answer, &extra) != 1 || answer != expected)
        return reject("that is not the greatest sum");
    return ACCEPTED;
}

int main(int argc, char **argv)
{
    FILE *input = argc > 3 ? fopen(argv[1], "r") : NULL;
    int n = 0;
    if (!input || fscanf(input, "%d", &n) != 1)
        return 1;
    return n > 0 ? check_note(input, n, argv[3]) : check_answer(argv[3]);
}
