/* Checking and drawing by a description, against plain C programs. */
#include "bench/turns.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/sandbox/sandbox.h"

#include <string.h>

enum { TURNS = 15, LARGE_TURNS = 7 };

static const char *const files[][2] = {
    {"toll.spec", "N Q\nrepeat N - 1:\n  a b w\nrepeat Q:\n  u v\nwhere:\n  2 <= N <= 2000000\n"
                  "  Q == N\n  1 <= w <= 10^9\n  1 <= u, v <= N\n  tree(N, a, b)\n"},
    {"reader.c", "#include <stdio.h>\nint main(void) { int n, q, a, b, w;\n"
                 "if (scanf(\"%d %d\", &n, &q) != 2) return 1;\n"
                 "while (--n) if (scanf(\"%d %d %d\", &a, &b, &w) != 3) return 1;\n"
                 "while (q--) if (scanf(\"%d %d\", &a, &b) != 2) return 1; }\n"},
    /* As a setter writes it: random parents, with the labels and the edges shuffled. */
    {"generator.c",
     "#include <stdio.h>\n#include <stdlib.h>\n"
     "static int *shuffled(int n) { int *p = malloc(n * sizeof *p);\n"
     "for (int i = 0; i < n; i++) { int j = rand() % (i + 1); p[i] = p[j]; p[j] = i + 1; }\n"
     "return p; }\n"
     "int main(int c, char **v) { int n = atoi(v[1]), *label = shuffled(n), *order = shuffled(n - "
     "1);\n"
     "printf(\"%d %d\\n\", n, n);\n"
     "for (int i = 0; i < n - 1; i++) printf(\"%d %d %d\\n\", label[order[i]],\n"
     "label[rand() % order[i]], rand() % 1000000000 + 1);\n"
     "for (int i = 0; i < n; i++) printf(\"%d %d\\n\", rand() % n + 1, rand() % n + 1); }\n"},
};

/* As gen, verify and stress start a description's program. The baselines start the same way. */
#define START "env " HUGE_PAGES_VARIABLE " "
#define DESCRIPTION START "./description toll.spec toll.spec "
#define DRAW(size)                                                                                 \
    ((struct contender){.command = DESCRIPTION "--seed 1 --where N==" #size, .output = #size ".in"})
#define CHECK(size)                                                                                \
    ((struct contender){.command = DESCRIPTION "--check --strict", .input = #size ".in"})

static void report_growth(const char *what, struct contender large, struct contender small)
{
    AUTO_FREE char *time = xformat("%s ten times the size: time", what);
    AUTO_FREE char *memory = xformat("%s ten times the size: memory", what);
    small.runs = 5;
    struct timed_pair both = bench_in_turns(LARGE_TURNS, large, small);
    /* The larger input has longer numbers, and outgrows the processor's caches. */
    bench_at_most(time, both.ratio, "x", 15);
    bench_at_most(memory, (double)both.ours.peak_kib / (double)both.baseline.peak_kib, "x", 12);
}

int main(void)
{
    struct error error;
    bench_start("descriptions: a tree of 200,000 vertices, with as many queries");
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (!file_write(files[i][0], files[i][1], strlen(files[i][1]), &error))
            bench_fail(error.text);
    bench_prepare("ln -s \"$BUILD/libexec/description\" . &&"
                  " cc -O2 -static -o reader reader.c && cc -O2 -static -o generator generator.c");
    const struct contender generator = {.command = START "./generator 200000",
                                        .output = "plain.in"};
    const struct contender reader = {.command = START "./reader", .input = "200000.in"};
    bench_speedup("drawing, against printf", bench_in_turns(TURNS, DRAW(200000), generator), 1);
    bench_speedup("checking, against scanf", bench_in_turns(TURNS, CHECK(200000), reader), 3);
    report_growth("drawing", DRAW(2000000), DRAW(200000));
    report_growth("checking", CHECK(2000000), CHECK(200000));
    return bench_finish();
}
