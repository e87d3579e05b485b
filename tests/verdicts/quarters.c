#include "tests/verdicts/quarters.h"

#include "core/buffer.h"

#define CHECKER(protocol) "checker: {source: checker, protocol: " protocol "}\n"

static const struct {
    const char *line, *output, *ruling;
} styles[] = {
    [TESTLIB_POINTS] = {CHECKER("testlib"), "<$2", "echo points $((k * unit)) >&2; exit 7"},
    [ICPC_POINTS] = {CHECKER("icpc"), "", "echo $((k * unit)) >$3/score.txt; exit 42"},
    [TESTLIB_PERCENT] = {CHECKER("testlib"), "<$2",
                         "[ $k = 4 ] && exit; [ $k = 0 ] && exit 1\n"
                         "echo \"partially correct ($((k * 25)))\" >&2; exit $((k * 25))"},
    [ICPC_SHARE] = {CHECKER("icpc"), "",
                    "[ $k = 0 ] && exit 43; echo $share >$3/score_multiplier.txt; exit 42"},
    [CMS_SHARE] = {CHECKER("cms"), "<$3", "echo $share"},
};

const char *put_quarters_checker(const char *folder, enum style style)
{
    AUTO_FREE char *path = xformat("%s/checker", folder);
    AUTO_FREE char *text =
        xformat("#!/bin/sh\nread number unit <$1\n{ read k; read more; } %s\n"
                "case $k$more in [1-4]) ;; *) k=0 ;; esac\nshare=$((k / 4)).$((k %% 4 * 25))\n%s\n",
                styles[style].output, styles[style].ruling);
    put_file(path, text);
    return styles[style].line;
}

void put_quarters_program(const char *path, const int *quarters, int count)
{
    AUTO_BUFFER struct buffer text = {0};
    buffer_add_text(&text, "#!/bin/sh\nread number unit\nset --");
    for (int i = 0; i < count; i++)
        buffer_format(&text, " %d", quarters[i]);
    buffer_format(&text, "\nshift $number\necho $1\n[ $1 != %d ]\n", CRASH);
    put_file(path, text.data);
}

const char *verdict_of_quarters(int quarters)
{
    return quarters == WHOLE ? "AC" : quarters == CRASH ? "RTE" : quarters ? "PA" : "WA";
}

const char *verdict_of_all(const int *quarters, int count)
{
    for (int i = 0; i < count; i++)
        if (quarters[i] != WHOLE)
            return verdict_of_quarters(quarters[i]);
    return "AC";
}
