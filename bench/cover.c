/* How many wrong or slow programs `cover: 25` catches, with no other test. */
#include "bench/measure.h"

#include "core/file.h"
#include "core/text.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

struct catches {
    int programs, caught;
};

/* Each program is declared to fail, so its test case in the report passes if it is caught. */
static void count_catches(const char *problem, struct catches *catches)
{
    static const char opening[] = ".submissions\" name=\"";
    AUTO_FREE char *command = xformat("assize verify %s --junit report.xml", problem);
    AUTO_BUFFER struct buffer report = {0};
    struct error error;
    if (bench_run(command, NULL, NULL).status > 1)
        bench_fail(command);
    if (!file_read("report.xml", MIB, &report, &error))
        bench_fail(error.text);
    const char *at = strstr(buffer_text(&report), opening);
    if (!at)
        bench_fail("a problem's programs were not judged");
    for (; at; at = strstr(at, opening)) {
        at += strlen(opening);
        bool is_caught = text_starts_with(at + strcspn(at, "<"), "<system-out>");
        catches->programs++;
        catches->caught += is_caught;
        if (!is_caught)
            printf("  not caught: %s, %.*s\n", problem, (int)strcspn(at, "\""), at);
    }
}

int main(void)
{
    struct catches catches = {0};
    glob_t problems;
    bench_start("cover: 25, against wrong and slow programs");
    bench_prepare("cp -R \"$SOURCE\"/bench/cover problems");
    if (glob("problems/*", 0, NULL, &problems) != 0)
        bench_fail("there are no problems");
    for (size_t i = 0; i < problems.gl_pathc; i++)
        count_catches(problems.gl_pathv[i], &catches);
    bench_figure("problems", (double)problems.gl_pathc, "");
    bench_figure("programs", catches.programs, "");
    bench_at_least("caught", 100.0 * catches.caught / catches.programs, "%", 90);
    globfree(&problems);
    return bench_finish();
}
