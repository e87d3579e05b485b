#include "tests/judge/fixture.h"

#include "core/buffer.h"

void put_pack(const char *settings, int count, const char *input, const char *answer)
{
    AUTO_BUFFER struct buffer manifest = {0};
    buffer_format(&manifest, "format: 1\nname: task\n%stests:\n", settings);
    for (int i = 1; i <= count; i++)
        buffer_format(&manifest,
                      "  - {name: test-%d, input: task.in, answer: task.ok, points: 1}\n", i);
    put_file("pack/pack.yaml", manifest.data);
    put_file("pack/task.in", input);
    put_file("pack/task.ok", answer);
}

json_t *judged(const char *arguments)
{
    struct outcome outcome = sh("assize judge pack --json %s", arguments);
    ck_assert_msg(outcome.out[0] == '{', "status %d: %s", outcome.status, outcome.err);
    json_t *result = parse_json(outcome.out);
    const char *verdict = text_at(result, "verdict");
    ck_assert_int_eq(outcome.status, strcmp(verdict, "AC") == 0   ? 0
                                     : strcmp(verdict, "JE") == 0 ? 3
                                                                  : 1);
    return result;
}

void assert_verdict(json_t *result, const char *verdict, const char *words)
{
    const char *message = text_at(
        result, strcmp(text_at(result, "verdict"), "CE") == 0 ? "message" : "tests.0.message");
    ck_assert_msg(strcmp(text_at(result, "verdict"), verdict) == 0 && strstr(message, words),
                  "wanted %s with '%s', got %s with '%s'", verdict, words,
                  text_at(result, "verdict"), message);
}
