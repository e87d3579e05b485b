/* What one small input of `assize stress` costs: generating, validating and solving it, and
 * running and checking the submission. And how soon a large tree is shrunk. */
#include "bench/turns.h"
#include "core/file.h"
#include "core/text.h"

#include <stdlib.h>

enum { INPUTS = 250, STARTS = 1000, TURNS = 9 };

static void measure_small_inputs(void)
{
    AUTO_FREE char *alone = xformat("assize stress small ./right --inputs %d -j1", INPUTS);
    AUTO_FREE char *together = xformat("assize stress small ./right --inputs %d", INPUTS);
    bench_figure("a bare process start, median", bench_bare_spawn(), "ms");
    /* A mean, as the cost of an input is: a median would hide the waits of a busy machine. */
    struct timed_pair times =
        bench_in_turns(TURNS, (struct contender){.command = alone},
                       (struct contender){.command = "./empty", .runs = STARTS});
    bench_figure("a bare process start, mean", times.baseline.wall_ms, "ms");
    bench_figure("one input, with one job", times.ours.wall_ms / INPUTS, "ms");
    bench_figure("inputs in a second, on every processor",
                 1000 * INPUTS / bench_median(3, together, NULL, NULL).wall_ms, "");
    bench_at_most("one input, with one job, in bare process starts", times.ratio / INPUTS, "x", 12);
}

/* Each query asks how far apart two vertices are. Built with -DFAULT, it is wrong for 4 edges or
 * more. */
static const char tree_solver[] =
    "#include <stdio.h>\n"
    "int n, q, a, b, e, head[1 << 18], next[1 << 19], to[1 << 19], up[1 << 18], depth[1 << 18], "
    "queue[1 << 18];\n"
    "void add(int x, int y) { to[++e] = y; next[e] = head[x]; head[x] = e; }\n"
    "int main(void) {\n"
    "    scanf(\"%d %d\", &n, &q);\n"
    "    for (int i = 1; i < n; i++) scanf(\"%d %d %*d\", &a, &b), add(a, b), add(b, a);\n"
    "    for (int i = 0, end = queue[0] = 1; i < end; i++)\n"
    "        for (int x = queue[i], j = head[x]; j; j = next[j])\n"
    "            if (to[j] != up[x]) up[to[j]] = x, depth[to[j]] = depth[x] + 1, queue[end++] = "
    "to[j];\n"
    "    for (int edges; q--; printf(\"%d\\n\", edges + (FAULT && edges > 3)))\n"
    "        for (edges = 0, scanf(\"%d %d\", &a, &b); a != b; edges++)\n"
    "            depth[a] > depth[b] ? (a = up[a]) : (b = up[b]);\n"
    "}\n";

static const char tree_generator[] =
    "#include <stdio.h>\n#include <stdlib.h>\n"
    "enum { N = 200000 };\nint name[N];\n"
    "int main(int argc, char **argv) {\n"
    "    srand(atoi(argv[1]));\n"
    "    for (int i = 0, j; i < N; i++) j = rand() % (i + 1), name[i] = name[j], name[j] = i + 1;\n"
    "    printf(\"%d %d\\n\", N, N);\n"
    "    for (int i = 1; i < N; i++) printf(\"%d %d %d\\n\", name[rand() % i], name[i], 1 + rand() "
    "% 1000000000);\n"
    "    for (int i = 0; i < N; i++) printf(\"%d %d\\n\", 1 + rand() % N, 1 + rand() % N);\n"
    "}\n";

static const char tree_validator[] =
    "#include <stdio.h>\nint n, q, a, b, w, up[1 << 18];\n"
    "int top(int x) { return up[x] ? up[x] = top(up[x]) : x; }\n"
    "int ends(void) { return scanf(\"%d %d\", &a, &b) == 2 && a > 0 && b > 0 && a <= n && b <= n; "
    "}\n"
    "int main(void) {\n"
    "    if (scanf(\"%d %d\", &n, &q) != 2 || n < 2 || q < 1) return 1;\n"
    "    for (int i = 1; i < n; i++, up[b] = a)\n"
    "        if (!ends() || scanf(\"%d\", &w) != 1 || w < 1 || (a = top(a)) == (b = top(b))) "
    "return 1;\n"
    "    while (q--) if (!ends()) return 1;\n"
    "    return scanf(\"%d\", &w) != EOF;\n"
    "}\n";

static const char tree_description[] =
    "N Q\nrepeat N - 1:\n    a b w\nrepeat Q:\n    u v\nwhere:\n    2 <= N <= 200000\n"
    "    1 <= Q <= 200000\n    1 <= w <= 10^9\n    1 <= u, v <= N\n    tree(N, a, b)\n";

static void put(const char *path, const char *head, const char *text)
{
    AUTO_FREE char *whole = xformat("%s%s", head, text);
    struct error error;
    if (!file_write(path, whole, span_of(whole).size, &error))
        bench_fail(error.text);
}

/* The worst of five seeds, against a run that finds the failure and leaves it as it is. */
static void measure_shrinking(const char *what, const char *option)
{
    double slowest = 0, unshrunk = 0;
    long most = 0;
    for (int seed = 0; seed <= 5; seed++) {
        AUTO_FREE char *command = xformat(
            "assize stress wrong.c --generator tree.c --solver solver.c --time 10s %s --seed %d%s",
            option, seed, seed ? "" : " --shrink-for 0");
        AUTO_BUFFER struct buffer found = {0};
        struct error error;
        if (!seed)
            bench_run(command, NULL, NULL);
        struct sample sample = bench_run(command, NULL, NULL);
        if (sample.status == 0 || !file_read("counterexample/failure.in", GIB, &found, &error))
            bench_fail("no counterexample was found");
        long vertices = seed ? strtol(found.data, NULL, 10) : 0;
        most = vertices > most ? vertices : most;
        unshrunk = seed ? unshrunk : sample.wall_ms;
        slowest = sample.wall_ms > slowest ? sample.wall_ms : slowest;
    }
    bench_figure(what, slowest / 1000, "s");
    bench_at_most("  in runs that do not shrink", slowest / unshrunk, "x", 8);
    bench_at_most("  vertices left", (double)most, "", 7);
}

int main(void)
{
    bench_start("stress: small joc6 inputs");
    /* joc6 with no stress inputs but these. */
    bench_prepare(
        "cp -R \"$SOURCE/problems/joc6\" small && chmod -R u+w small &&"
        " sed -i '/^stress:/,/^$/d' small/assize.yaml &&"
        " echo 'stress: [\"--seed {seed} --sets 1..4 --size 2..5\"]' >>small/assize.yaml");
    bench_prepare("cc -O2 -static -o right small/submissions/plain.c");
    measure_small_inputs();
    put("solver.c", "#define FAULT 0\n", tree_solver);
    put("wrong.c", "#define FAULT 1\n", tree_solver);
    put("tree.c", "", tree_generator);
    put("validator.c", "", tree_validator);
    put("tree.spec", "", tree_description);
    measure_shrinking("shrinking 200,000 vertices, with a description", "--input tree.spec");
    measure_shrinking("shrinking 200,000 vertices, with a validator", "--validator validator.c");
    return bench_finish();
}
