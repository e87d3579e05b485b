/* Classes that write C++, graded on one tiny test from an empty cache. */
#include "bench/turns.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/pcg32.h"

#include <stdlib.h>
#include <string.h>

enum { CLASS = 200, BITS_SAMPLE = 20, TURNS = 7 };

#define STREAMS(in, out)                                                                           \
    "#define READ(x) " in " >> x\n"                                                                \
    "#define WRITE(x) " out " << x << '\\n'\n"
#define CONSOLE STREAMS("cin", "cout")
#define FILES "ifstream fin(\"sum.in\");\nofstream fout(\"sum.out\");\n" STREAMS("fin", "fout")
#define STDIO "#define READ(x) scanf(\"%d\", &x)\n#define WRITE(x) printf(\"%d\\n\", x)\n"

struct header {
    const char *name;
    uint32_t share;
    const char *code;
};

/* The percentages are those of 4,055 public solutions to Romanian problems. The code reads and
 * writes. */
static const struct header first_headers[] = {
    {"iostream", 43, CONSOLE},   {"fstream", 42, FILES},
    {"cstdio", 5, STDIO},        {"stdio.h", 5, STDIO},
    {"bits/stdc++.h", 3, FILES}, {"algorithm", 2, "#include <cstdio>\n" STDIO},
};

/* Weighted by how often such solutions go on to each. The code uses the header. */
static const struct header later_headers[] = {
    {"vector", 36, "vector<int> v; for (int i = 0; i < n; i++) v.push_back(a[i]); n = v.size();"},
    {"algorithm", 25, "sort(a, a + n);"},
    {"cstring", 19, "memset(a + n, 0, sizeof *a);"},
    {"fstream", 15, ""},
    {"queue", 11, "queue<int> q; q.push(n); n = q.front(); q.pop();"},
    {"cmath", 10, "n = sqrt(n * n);"},
    {"iostream", 8, ""},
    {"iomanip", 7, ""},
    {"string", 4, "string s(n, 'a'); n = s.size();"},
    {"map", 3, "map<int, int> m; m[1] = n; n = m[1];"},
};

static const struct header *header_at(const struct header *headers, uint32_t place)
{
    for (; place >= headers->share; headers++)
        place -= headers->share;
    return headers;
}

static void put_source(const char *class, int number, const char *includes, const char *streams,
                       const char *code)
{
    struct error error;
    AUTO_FREE char *folder = xformat("%s/%d", class, number);
    AUTO_FREE char *path = xformat("%s/sum.cpp", folder);
    AUTO_FREE char *text = xformat("%susing namespace std;\n%s"
                                   "int n, sum, a[%d];\n"
                                   "int main() {\n"
                                   "    READ(n);\n"
                                   "    for (int i = 0; i < n; i++) READ(a[i]);\n"
                                   "%s"
                                   "    for (int i = 0; i < n; i++) sum += a[i];\n"
                                   "    WRITE(sum);\n"
                                   "}\n",
                                   includes, streams, 1000 + number, code);
    if (!folder_make(folder, &error) || !file_write(path, text, strlen(text), &error))
        bench_fail(error.text);
}

/* Three in five go on to one or two more headers. Steps of 37 shuffle the percentages. */
static void make_mixed_class(void)
{
    struct pcg32 random;
    uint32_t weights = 0;
    pcg32_seed(&random, 1, 1);
    for (size_t i = 0; i < COUNT_OF(later_headers); i++)
        weights += later_headers[i].share;
    for (int i = 0; i < CLASS; i++) {
        const struct header *first = header_at(first_headers, (uint32_t)i * 37 % 100);
        AUTO_BUFFER struct buffer includes = {0};
        AUTO_BUFFER struct buffer code = {0};
        buffer_format(&includes, "#include <%s>\n", first->name);
        for (int more = (int[]){0, 0, 1, 1, 2}[pcg32_below(&random, 5)]; more > 0; more--) {
            const struct header *later = header_at(later_headers, pcg32_below(&random, weights));
            buffer_format(&includes, "#include <%s>\n", later->name);
            buffer_format(&code, "    { %s }\n", later->code);
        }
        put_source("mixed", i, includes.data, first->code, buffer_text(&code));
    }
}

/* g++ compiles only the first `compiled` sources, and its time is scaled to all. */
static void measure_class(const char *class, int compiled, double target)
{
    AUTO_FREE char *grade = xformat("assize grade pack --submissions %s -o out -j2", class);
    /* The system's compiler, as assize chooses it: one on PATH may be ccache. */
    AUTO_FREE char *compile = xformat("xargs -P2 -I{} /usr/bin/g++ -std=gnu++17 -O2 -pipe -static "
                                      "-s -o plain-{} %s/{}/sum.cpp -pthread",
                                      class);
    double scale = (double)CLASS / compiled;
    bench_prepare("rm -rf cache out && seq 0 %d >names", compiled - 1);
    struct timed_pair times =
        bench_in_slices(scale / target, (struct contender){.command = grade},
                        (struct contender){.command = compile, .input = "names"});
    bench_prepare("rm plain-* && [ $(grep -c '\"total\":1,' out/scoreboard.json) = %d ]", CLASS);
    AUTO_FREE char *what = xformat("%s: speed against g++", class);
    bench_at_least(what, scale / times.ratio, "x", target);
    bench_figure("  by CPU time", scale * times.baseline.cpu_ms / times.ours.cpu_ms, "x");
    bench_figure("  `xargs -P2 g++` compiles them", scale * times.baseline.wall_ms / 1000, "s");
    bench_figure("  assize compiles and grades them", times.ours.wall_ms / 1000, "s");
}

#define JUDGE_ALONE(cache, config)                                                                 \
    "sh -c 'XDG_CACHE_HOME=$PWD/" cache " XDG_CONFIG_HOME=$PWD/" config                            \
    " assize judge pack alone.cpp'"

static double against_no_precompiling(const char *command)
{
    const struct contender without = {.command = JUDGE_ALONE("empty-1", "off"),
                                      .prepare = "rm -rf empty-* && echo // >>alone.cpp"};
    return bench_in_turns(TURNS, (struct contender){.command = command}, without).ratio;
}

/* With an empty cache, making a header would show as a ratio above 3. */
static void measure_one_source(void)
{
    bench_prepare("mkdir -p off/assize && echo 'cpp: {precompile: []}' >off/assize/languages.yaml"
                  " && cp mixed/0/sum.cpp alone.cpp");
    bench_at_most("one source and an empty cache, against `precompile: []`",
                  against_no_precompiling(JUDGE_ALONE("empty-2", "none")), "x", 1.25);
    bench_figure("one source and the class's cache, against the same",
                 against_no_precompiling(JUDGE_ALONE("cache", "none")), "x");
}

int main(void)
{
    bench_start("assize grade: 200 distinct C++ sources on one tiny test, with -j2");
    bench_prepare("mkdir pack && cd pack && echo 2 3 4 >1.in && echo 7 >1.ok && printf '%%s\\n' "
                  "'format: 1' 'name: sum' 'limits: {time: 1s, memory: 64M}' "
                  "'io: {input: sum.in, output: sum.out, mode: either}' "
                  "'tests: [{name: one, input: 1.in, answer: 1.ok, points: 1}]' >pack.yaml");
    make_mixed_class();
    measure_class("mixed", CLASS, 1.8);
    measure_one_source();
    /* These differ in one number, so a sample tells what g++ takes for all. */
    for (int i = 0; i < CLASS; i++)
        put_source("bits", i, "#include <bits/stdc++.h>\n", FILES,
                   "    vector<vector<int>> rows(n, vector<int>(n));\n"
                   "    for (auto &row : rows) for (int x : row) sum += x;\n");
    measure_class("bits", BITS_SAMPLE, 2.5);
    return bench_finish();
}
