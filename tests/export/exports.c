#include "tests/export/exports.h"

#include "core/buffer.h"

void make_echo_pack(const char *keys, const char *const groups[3])
{
    AUTO_BUFFER struct buffer manifest = {0};
    buffer_format(&manifest,
                  "format: 1\nname: echo\nsolver: echo.c\nlimits: {time: 5s}\n%s\ngroups:\n", keys);
    for (int i = 0; i < 3; i++)
        buffer_format(&manifest, "  - {name: %c, %s}\n", 'a' + i, groups[i]);
    buffer_add_text(&manifest, "tests:\n  - {file: 0.in, sample: true}\n");
    for (int i = 1; i <= 6; i++)
        buffer_format(&manifest, "  - {file: %d.in, group: %c}\n", i, 'a' + (i - 1) / 2);
    /* Most of these suites' time goes into building checkers with their adapters. */
    put_file("assize/languages.yaml",
             "c: {compile: 'gcc -std=gnu17 -pipe -o program {sources} -lm'}\n"
             "cpp: {compile: 'g++ -std=gnu++17 -pipe -o program {sources}'}\n");
    put_file("problem/assize.yaml", manifest.data);
    put_file("problem/echo.c",
             "#include <stdio.h>\nint main(void) { putchar(getchar()); putchar('\\n'); }\n");
    /* In C, since the suites run them hundreds of times. */
    sh_ok("for k in 0 1 2 3 4 5 6; do echo $k >problem/$k.in; "
          "printf '#include <stdio.h>\\nint main(void) { char line[2] = {getchar()}; "
          "puts(*line == 48 + %%d ? \"wrong\" : line); }' $k >wrong_at_$k.c; done; "
          "assize gen problem -o pack");
}

static const char *summarise(const char *pack, const char *arguments, bool with_verdicts)
{
    struct outcome outcome = sh("assize judge %s %s --json", pack, arguments);
    ck_assert_msg(outcome.status <= 1 && *outcome.out, "%s: %s%s", pack, outcome.err, outcome.out);
    AUTO_BUFFER struct buffer summary = {0};
    for (const char *line = outcome.out; *line; line = strchr(line, '\n') + 1) {
        AUTO_FREE char *text = xstrndup(line, strcspn(line, "\n"));
        json_t *result = parse_json(text);
        json_t *tests = json_at(result, "tests");
        buffer_format(&summary, "%.4g", number_at(result, "score"));
        for (size_t i = 0; with_verdicts && i < json_array_size(tests); i++)
            buffer_format(&summary, " %s", text_at(json_array_get(tests, i), "verdict"));
        buffer_add_char(&summary, '\n');
    }
    put_file("summary", summary.data);
    return get_file("summary");
}

const char *verdict_lines(const char *pack, const char *arguments)
{
    return summarise(pack, arguments, true);
}

const char *score_lines(const char *pack, const char *arguments)
{
    return summarise(pack, arguments, false);
}
