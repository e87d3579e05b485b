/* What the cache saves `assize verify`, when nothing has changed and after one edit. */
#include "bench/turns.h"

#include "core/file.h"

#include <string.h>

/* 25 tests of 2 MB each, with answers half that size. */
static const char *const large_problem[][2] = {
    {"large/assize.yaml",
     "format: 1\nname: large\nlimits: {time: 2s}\ngenerator: generator.c\nvalidator: validator.c\n"
     "solver: solver.c\ntests: [{generate: '{1..25}'}]\n"
     "submissions: [{file: plain.c, verdict: AC}, {file: narrow.c, verdict: WA}]\n"},
    {"large/generator.c",
     "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { srand(atoi(v[1]));\n"
     "for (int i = 0; i < 96000; i++) printf(\"%d %d\\n\", rand(), rand()); }\n"},
    {"large/validator.c", "#include <stdio.h>\nint main(void) { long a;\n"
                          "while (scanf(\"%ld\", &a) == 1) if (a < 0) return 1; }\n"},
    {"large/solver.c", "#include <stdio.h>\nint main(void) { long a, b;\n"
                       "while (scanf(\"%ld%ld\", &a, &b) == 2) printf(\"%ld\\n\", a + b); }\n"},
};

static void write_large_problem(void)
{
    struct error error;
    bench_prepare("mkdir large");
    for (size_t i = 0; i < COUNT_OF(large_problem); i++)
        if (!file_write(large_problem[i][0], large_problem[i][1], strlen(large_problem[i][1]),
                        &error))
            bench_fail(error.text);
    bench_prepare("cd large && sed 's/a + b/b + a/' solver.c >plain.c &&"
                  " sed 's/a + b/(long)(int)(a + b)/' solver.c >narrow.c");
    bench_prepare("assize gen large -o pack >/dev/null &&"
                  " test $(cat pack/*.in | wc -c) -ge 50000000 && rm -r pack");
}

static void time_verify(const char *problem, const char *submission)
{
    AUTO_FREE char *command = xformat("assize verify %s", problem);
    AUTO_FREE char *what = xformat("%s, unchanged against the first", problem);
    struct timed_pair times =
        bench_in_turns(3, (struct contender){.command = command, .runs = 5},
                       (struct contender){.command = command, .prepare = "rm -rf cache"});
    bench_prepare("echo '/* edited */' >>%s/%s", problem, submission);
    bench_figure("from an empty cache", times.baseline.wall_ms, "ms");
    bench_figure("unchanged", times.ours.wall_ms, "ms");
    bench_figure("after an edit to one submission", bench_median(1, command, NULL, NULL).wall_ms,
                 "ms");
    bench_at_least(what, 1 / times.ratio, "x", 20);
}

int main(void)
{
    bench_start("verify: joc6, and a problem with 50 MB of inputs");
    bench_prepare("cp -R \"$SOURCE/problems/joc6\" . && chmod -R u+w joc6");
    write_large_problem();
    time_verify("joc6", "submissions/plain.c");
    time_verify("large", "plain.c");
    return bench_finish();
}
