/* A contest of distinct static binaries on the joc6 pack. */
#include "bench/turns.h"

#include "core/file.h"
#include "core/folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FEW = 100, MANY = 1000, CROWD = 10000 };

/* Bytes after the end of a program make it distinct, and change nothing else. */
static void make_class(int size)
{
    AUTO_BUFFER struct buffer right = {0};
    AUTO_BUFFER struct buffer wrong = {0};
    struct error error;
    bool made =
        file_read("plain", GIB, &right, &error) && file_read("sum_for_xor", GIB, &wrong, &error);
    for (int i = 0; made && i < size; i++) {
        struct buffer *program = i % 2 ? &right : &wrong;
        AUTO_FREE char *folder = xformat("class-%d/contestant-%04d", size, i);
        AUTO_FREE char *path = xformat("%s/joc6", folder);
        buffer_add_char(program, '.');
        made =
            folder_make(folder, &error) && file_write(path, program->data, program->size, &error);
    }
    if (!made)
        bench_fail(error.text);
    bench_prepare("sync -f .");
}

/* Two sources between them, so that grading them costs little. */
static void make_crowd(void)
{
    struct error error;
    for (int i = 0; i < CROWD; i++) {
        AUTO_FREE char *folder = xformat("class-%d/contestant-%05d", CROWD, i);
        AUTO_FREE char *path = xformat("%s/joc6.c", folder);
        if (!folder_make(folder, &error) ||
            !file_copy(i % 2 ? "plain.c" : "sum_for_xor.c", path, &error))
            bench_fail(error.text);
    }
}

#define GRADE(size) "assize grade pack --submissions class-" #size " -o out-" #size " -j2"

static char *browser_command(const char *page)
{
    AUTO_FREE char *here = getcwd(NULL, 0);
    return xformat("chromium --headless --disable-gpu --disable-quic --no-first-run "
                   "--disable-background-networking --disable-component-update --disable-sync "
                   "--user-data-dir=%s/browser %s --screenshot=shot.png file://%s/%s",
                   here, geteuid() ? "" : "--no-sandbox", here, page);
}

static double against_a_blank_page(const char *page)
{
    AUTO_FREE char *ours = browser_command(page);
    AUTO_FREE char *blank = browser_command("blank.html");
    return bench_in_turns(5, (struct contender){.command = ours},
                          (struct contender){.command = blank})
        .ratio;
}

static void measure_report(void)
{
    if (system("command -v chromium >/dev/null") != 0) {
        puts("  the report's speed needs chromium, which is not installed");
        return;
    }
    bench_prepare("echo text >blank.html");
    bench_at_most("Chromium shows that report, against a blank page",
                  against_a_blank_page("out-1000/index.html"), "x", 3);
    make_crowd();
    bench_median(1, GRADE(10000), NULL, NULL);
    struct stat index = {0};
    stat("out-10000/index.html", &index);
    bench_at_most("index.html of 10,000 contestants", (double)index.st_size / 1e6, "MB", 5);
    bench_at_most("Chromium shows it, against a blank page",
                  against_a_blank_page("out-10000/index.html"), "x", 3);
}

int main(void)
{
    bench_start("assize grade: distinct binaries on joc6's 20 tests and sample, with -j2");
    bench_prepare("assize gen joc6 -o pack >/dev/null && for name in plain sum_for_xor; do "
                  "cp \"$SOURCE/problems/joc6/submissions/$name.c\" . && "
                  "cc -O2 -static -s -o $name $name.c; done");
    make_class(FEW);
    make_class(MANY);
    struct timed_pair growth =
        bench_in_slices((double)MANY / FEW, (struct contender){.command = GRADE(1000)},
                        (struct contender){.command = GRADE(100)});
    struct sample many = growth.ours, again = bench_median(3, GRADE(1000), NULL, NULL);
    long peak_kib = many.peak_kib > again.peak_kib ? many.peak_kib : again.peak_kib;
    bench_figure("1,000 contestants", many.wall_ms / 1000, "s");
    bench_at_least("use of two cores", 100 * many.cpu_ms / many.wall_ms / 2, "%", 90);
    bench_at_most("peak memory of the harness", (double)peak_kib / 1024, "MiB", 64);
    bench_at_most("time against 100 contestants", growth.ratio, "x", 11);
    bench_at_most("an unchanged second run, against the first", again.wall_ms / many.wall_ms, "x",
                  0.05);
    measure_report();
    return bench_finish();
}
