/* Checking and drawing by a description, against plain C programs. */
#include "bench/measure.h"

#include "core/file.h"
#include "core/text.h"

#include <string.h>

enum { VERTICES = 200000, RUNS = 9 };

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

struct costs {
    struct sample check, draw;
};

/* The program that gen, verify and stress run for each input. */
static struct costs measure_description(int vertices)
{
    AUTO_FREE char *draw =
        xformat("./description toll.spec toll.spec --where N==%d --seed 1", vertices);
    struct costs costs;
    costs.draw = bench_median(RUNS, draw, NULL, "drawn.in");
    costs.check =
        bench_median(RUNS, "./description toll.spec toll.spec --check --strict", "drawn.in", NULL);
    return costs;
}

static void report_growth(const char *what, struct sample small, struct sample large)
{
    AUTO_FREE char *time = xformat("%s ten times the size: CPU time", what);
    AUTO_FREE char *memory = xformat("%s ten times the size: memory", what);
    /* The larger input has longer numbers, and outgrows the processor's caches. */
    bench_at_most(time, large.cpu_ms / small.cpu_ms, "x", 15);
    bench_at_most(memory, (double)large.peak_kib / (double)small.peak_kib, "x", 12);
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
    AUTO_FREE char *generate = xformat("./generator %d", VERTICES);
    struct sample plain_draw = bench_median(RUNS, generate, NULL, "plain.in");
    struct costs costs = measure_description(VERTICES);
    struct sample plain_read = bench_median(RUNS, "./reader", "drawn.in", NULL);
    bench_figure("a scanf loop", plain_read.cpu_ms, "ms");
    bench_figure("checking", costs.check.cpu_ms, "ms");
    bench_at_least("checking against the scanf loop", plain_read.cpu_ms / costs.check.cpu_ms, "x",
                   3);
    bench_figure("a generator with printf", plain_draw.cpu_ms, "ms");
    bench_figure("drawing", costs.draw.cpu_ms, "ms");
    bench_at_least("drawing against that generator", plain_draw.cpu_ms / costs.draw.cpu_ms, "x", 1);
    struct costs large = measure_description(10 * VERTICES);
    report_growth("checking", costs.check, large.check);
    report_growth("drawing", costs.draw, large.draw);
    return bench_finish();
}
