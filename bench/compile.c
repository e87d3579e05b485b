/* A class that writes C++ with <bits/stdc++.h>, graded on joc6 from an empty cache. */
#include "bench/measure.h"

#include "core/file.h"
#include "core/folder.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_CLASS = 200, TURNS = 5 };

#define SOURCE_TEXT                                                                                \
    "#include <bits/stdc++.h>\n"                                                                   \
    "using namespace std;\n"                                                                       \
    "ifstream fin(\"joc6.in\");\n"                                                                 \
    "ofstream fout(\"joc6.out\");\n"                                                               \
    "int main() {\n"                                                                               \
    "    for (int n; fin >> n && n > 0 && n < %d;) {\n"                                            \
    "        vector<vector<int>> a(n, vector<int>(n));\n"                                          \
    "        int nim = 0;\n"                                                                       \
    "        for (auto &row : a) for (int &x : row) fin >> x;\n"                                   \
    "        for (int i = 0; i < n; i++) nim ^= a[i][i];\n"                                        \
    "        fout << (nim ? 1 : 2) << '\\n';\n"                                                    \
    "    }\n"                                                                                      \
    "}\n"

static void make_class(int size)
{
    struct error error;
    for (int i = 0; i < size; i++) {
        AUTO_FREE char *folder = xformat("class/%d", i);
        AUTO_FREE char *path = xformat("%s/joc6.cpp", folder);
        AUTO_FREE char *text = xformat(SOURCE_TEXT, 1000 + i);
        if (!folder_make(folder, &error) || !file_write(path, text, strlen(text), &error))
            bench_fail(error.text);
    }
    bench_prepare("ls class >names");
}

static double judge_alone_ms(const char *cache, const char *config)
{
    AUTO_FREE char *command = xformat(
        "sh -c 'XDG_CACHE_HOME=$PWD/%s XDG_CONFIG_HOME=$PWD/%s assize judge pack alone.cpp'", cache,
        config);
    return bench_median(1, command, NULL, NULL).wall_ms;
}

static double least(double left, double right)
{
    return left < right ? left : right;
}

static void measure_one_source(void)
{
    double without = 1e9, cold = 1e9, warm = 1e9;
    bench_prepare("mkdir -p off/assize && echo 'cpp: {precompile: []}' >off/assize/languages.yaml");
    for (int turn = 0; turn < TURNS; turn++) {
        bench_prepare("rm -rf empty-* && (cat class/0/joc6.cpp; echo // %d) >alone.cpp", turn);
        without = least(without, judge_alone_ms("empty-1", "off"));
        cold = least(cold, judge_alone_ms("empty-2", "none"));
        warm = least(warm, judge_alone_ms("cache", "none"));
    }
    bench_at_most("one source and an empty cache, against `precompile: []`", cold / without, "x",
                  1.05);
    bench_figure("one source and the class's cache, against the same", warm / without, "x");
}

int main(void)
{
    const char *chosen = getenv("BENCH_SOURCES");
    int size = chosen ? atoi(chosen) : USUAL_CLASS;
    if (size < 1)
        bench_fail("BENCH_SOURCES must be a number of sources");
    AUTO_FREE char *title =
        xformat("assize grade: %d distinct <bits/stdc++.h> sources on joc6, with -j2", size);
    bench_start(title);
    bench_prepare("assize gen joc6 -o pack >/dev/null && rm -rf cache");
    make_class(size);
    /* The system's compiler, as assize chooses it: one on PATH may be ccache. */
    struct sample plain = bench_median(1,
                                       "xargs -P2 -I{} /usr/bin/g++ -std=gnu++17 -O2 -pipe -static "
                                       "-s -o class-{} class/{}/joc6.cpp -pthread",
                                       "names", NULL);
    bench_prepare("rm class-*");
    struct sample graded =
        bench_median(1, "assize grade pack --submissions class -o out -j2", NULL, NULL);
    bench_figure("`xargs -P2 g++` compiles them", plain.wall_ms / 1000, "s");
    bench_figure("assize compiles and grades them", graded.wall_ms / 1000, "s");
    bench_figure("use of two cores", 100 * graded.cpu_ms / graded.wall_ms / 2, "%");
    bench_figure("speed against g++, by CPU time", plain.cpu_ms / graded.cpu_ms, "x");
    bench_at_least("speed against g++", plain.wall_ms / graded.wall_ms, "x", 2.5);
    measure_one_source();
    return bench_finish();
}
