#include "tests/contest/fixture.h"

#include "core/buffer.h"

#include <stdlib.h>

static void put_number(const char *folder, int test, const char *extension, int number)
{
    AUTO_FREE char *path = xformat("%s/%d.%s", folder, test, extension);
    AUTO_FREE char *text = xformat("%d\n", number);
    put_file(path, text);
}

void put_doubling_pack(const char *folder, const char *name, int tests, const char *more)
{
    AUTO_BUFFER struct buffer manifest = {0};
    AUTO_FREE char *path = xformat("%s/pack.yaml", folder);
    buffer_format(&manifest, "format: 1\nname: %s\nlimits: {time: 10s}\n%stests:\n", name, more);
    for (int i = 1; i <= tests; i++) {
        put_number(folder, i, "in", i);
        put_number(folder, i, "ok", 2 * i);
        buffer_format(&manifest, "  - {name: t%d, input: %d.in, answer: %d.ok, points: %g}\n", i, i,
                      i, 100.0 / tests);
    }
    put_file(path, manifest.data);
}

void put_solution(const char *path, int solved, int tag)
{
    AUTO_FREE char *text =
        xformat("#!/bin/sh\n# %d\nread n\necho $((n <= %d ? 2 * n : 0))\n", tag, solved);
    put_file(path, text);
}

void put_contest(int pupils)
{
    put_doubling_pack("pack", "twice", 4, "");
    for (int i = 1; i <= pupils; i++) {
        AUTO_FREE char *path = xformat("class/pupil-%d/twice", i);
        put_solution(path, i % 5, i);
    }
}

json_t *scoreboard(void)
{
    return parse_json(get_file("out/scoreboard.json"));
}

const char *page_at(int place)
{
    json_t *contestant = json_array_get(json_at(scoreboard(), "contestants"), place);
    AUTO_FREE char *path = xformat("out/%s", text_at(contestant, "page"));
    return get_file(path);
}

int journalled_runs(const char *results)
{
    return (int)strtol(sh("cat %s/journal/*.journal | grep -c '^[0-9].run'", results).out, NULL,
                       10);
}
