#include "tests/verdicts/fixture.h"

void put_sum(const char *settings, const char *extension, const char *source)
{
    AUTO_FREE char *path = xformat("class/pupil.%s", extension);
    put_pack(settings, 1, "1 2\n", "3\n");
    put_file(path, source);
}

void put_adding_problem(const char *settings)
{
    AUTO_FREE char *manifest =
        xformat("format: 1\nname: task\ngenerator: generator\nsolver: solver\n%s"
                "tests:\n  - {generate: 1 2}\n  - {generate: 30 4}\n",
                settings);
    put_file("problem/assize.yaml", manifest);
    put_file("problem/generator", "#!/bin/sh\necho $@\n");
    put_file("problem/solver", "#!/bin/sh\nread a b\necho $((a + b))\n");
}

json_t *graded_result(void)
{
    return json_at(scoreboard(), "contestants.0.results.task");
}

void assert_graded(const char *command, const char *verdict)
{
    sh_ok("%s", command);
    json_t *result = graded_result();
    AUTO_FREE char *text = json_dumps(result, JSON_COMPACT);
    ck_assert_msg(strcmp(text_at(result, "verdict"), verdict) == 0, "`%s` gave no %s: %.2000s",
                  command, verdict, text);
}

struct outcome sh_meanwhile(const char *command, const char *name, const char *action)
{
    struct outcome outcome =
        sh("rm -f acted; %s & assize=$!\n"
           "below() { for child in $(cat /proc/$1/task/*/children 2>/dev/null); do\n"
           "  echo $child; below $child; done; }\n"
           "seen() { for each in $(below $assize); do\n"
           "  read -r name </proc/$each/comm && [ \"$name\" = %s ] && return; done; false; }\n"
           "until seen 2>/dev/null; do kill -0 $assize || exit; sleep 0.02; done\n"
           "{ %s; } && touch acted; wait $assize",
           command, name, action);
    ck_assert_msg(sh("test -e acted").status == 0, "`%s` did not run beside `%s`: %.2000s", action,
                  command, outcome.err);
    return outcome;
}
