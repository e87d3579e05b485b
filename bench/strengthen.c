/* What a mutant costs, and how soon a weak pack shows its first gap. */
#include "bench/turns.h"

#include "core/file.h"

#include <stdlib.h>
#include <string.h>

enum { PLAIN_BUILDS = 12 };

static const char solver[] = "#include <bits/stdc++.h>\n"
                             "using namespace std;\n"
                             "int main() {\n"
                             "    int n;\n"
                             "    cin >> n;\n"
                             "    vector<long long> sums(n + 1);\n"
                             "    for (int i = 1; i <= n; i++) {\n"
                             "        cin >> sums[i];\n"
                             "        sums[i] += sums[i - 1];\n"
                             "    }\n"
                             "    long long best = LLONG_MIN, lowest = 0;\n"
                             "    for (int i = 1; i <= n; i++) {\n"
                             "        best = max(best, sums[i] - lowest);\n"
                             "        if (sums[i] < lowest) lowest = sums[i];\n"
                             "    }\n"
                             "    cout << best << '\\n';\n"
                             "}\n";

static double count_in(const char *json, const char *key)
{
    const char *found = strstr(json, key);
    if (!found)
        bench_fail("strengthen printed no counts");
    return strtod(found + strlen(key), NULL);
}

/* Gives a new problem a generator and a validator in place of its description. */
#define WITH_PROGRAMS(folder)                                                                      \
    "cp --no-preserve=mode \"$SOURCE\"/tests/author/programs/* "                                   \
    "\"$SOURCE/templates/testlib/statement.md\" " folder " && "

static void measure_mutants(void)
{
    AUTO_BUFFER struct buffer json = {0};
    struct error error;
    /* With no validator and one recipe the search ends at once, and would otherwise fill its share.
     */
    bench_prepare("assize new cpp >/dev/null && " WITH_PROGRAMS(
        "cpp") "sed -i 's/solver.c$/solver.cpp/; /^validator:/d; s/, validate:[^}]*//; "
               "/^stress:/,$d' cpp/assize.yaml && "
               "echo 'stress: [4 -9 9 1]' >>cpp/assize.yaml");
    if (!file_write("cpp/solver.cpp", solver, strlen(solver), &error))
        bench_fail(error.text);
    bench_run("assize strengthen cpp --for 0", NULL, NULL);
    bench_prepare("seq %d >builds", PLAIN_BUILDS);
    /* Half of those seconds are the baseline's. The status is 1 if there is a gap. */
    const struct contender strengthen = {
        .command = "sh -c 'assize strengthen cpp --for 30s -j1 --json; [ $? -le 1 ]'",
        .output = "found.json"};
    /* The system's compiler, as assize chooses it: one on PATH may be ccache. */
    const struct contender plain = {
        .command = "xargs -I{} /usr/bin/g++ -O2 -o plain cpp/solver.cpp", .input = "builds"};
    struct timed_pair times = bench_in_slices(1, strengthen, plain);
    if (!file_read("found.json", MIB, &json, &error))
        bench_fail(error.text);
    double mutants = count_in(buffer_text(&json), "\"mutants\":");
    bench_figure("one plain `g++ -O2`", times.baseline.wall_ms / PLAIN_BUILDS, "ms");
    bench_figure("mutants judged", mutants, "");
    bench_at_most("a mutant against that", times.ratio * PLAIN_BUILDS / mutants, "x", 0.08);
}

static void measure_first_gap(void)
{
    bench_prepare("assize new weak >/dev/null && " WITH_PROGRAMS(
        "weak") "sed -i '/100 -1 1/d; /-1000000000 -1000000000/d' weak/assize.yaml");
    struct sample run = bench_run("assize strengthen weak --gaps 1", NULL, NULL);
    if (run.status != 1)
        bench_fail("the weakened template showed no gap");
    bench_at_most("the first gap of a weak pack", run.wall_ms / 1000, "s", 5);
}

int main(void)
{
    bench_start("assize strengthen: mutants of a <bits/stdc++.h> reference, with -j1");
    measure_mutants();
    measure_first_gap();
    return bench_finish();
}
