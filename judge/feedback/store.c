#include "judge/feedback/store.h"

#include "core/file.h"
#include "judge/eval/evaluate.h"
#include "judge/feedback/passage.h"

#include <jansson.h>
#include <string.h>
#include <sys/stat.h>

#define FIELDS "{s:s, s:s, s:o, s:o, s:o, s:b, s:b, s:I}"
#define PASSAGE_FIELDS "{s:s, s:s, s:s, s:I, s:I}"

/* `extension` is that of the file with the whole text, or NULL if none is kept. */
static bool read_passage(json_t *json, const char *stem, const char *extension, struct arena *arena,
                         struct passage *passage)
{
    const char *before = NULL, *marked = NULL, *after = NULL;
    json_int_t line = 0, size = 0;
    struct stat file;
    if (json_unpack(json, PASSAGE_FIELDS, "before", &before, "marked", &marked, "after", &after,
                    "line", &line, "size", &size) != 0)
        return false;
    *passage = (struct passage){arena_copy(arena, before),
                                arena_copy(arena, marked),
                                arena_copy(arena, after),
                                (size_t)line,
                                (size_t)size,
                                NULL};
    if (!extension || size == 0)
        return true;
    passage->path = arena_format(arena, "%s.%s", stem, extension);
    return stat(passage->path, &file) == 0 && file.st_size == size;
}

bool explanation_read(const char *stem, struct arena *arena, struct explanation *explanation)
{
    AUTO_FREE char *path = xformat("%s.json", stem);
    json_auto_t *json = json_load_file(path, 0, NULL);
    const char *verdict = NULL, *message = NULL;
    json_t *input = NULL, *answer = NULL, *output = NULL;
    int is_dialogue = 0, unfinished = 0;
    json_int_t allowance = 0;
    if (!json || json_unpack(json, FIELDS, "verdict", &verdict, "message", &message, "input",
                             &input, "answer", &answer, "output", &output, "dialogue", &is_dialogue,
                             "unfinished", &unfinished, "allowance", &allowance) != 0)
        return false;
    struct failing_input *failure = &explanation->failure;
    *explanation = (struct explanation){{.verdict = VERDICT_NONE,
                                         .message = arena_copy(arena, message),
                                         .is_dialogue = is_dialogue,
                                         .unfinished = unfinished},
                                        allowance};
    while (verdict_names[failure->verdict] && strcmp(verdict_names[failure->verdict], verdict) != 0)
        failure->verdict++;
    return verdict_names[failure->verdict] &&
           read_passage(input, stem, "in", arena, &failure->input) &&
           read_passage(answer, stem, is_dialogue ? NULL : "ok", arena, &failure->answer) &&
           read_passage(output, stem, is_dialogue ? "txt" : NULL, arena, &failure->output);
}

static json_t *passage_to_json(const struct passage *passage)
{
    return json_pack(PASSAGE_FIELDS, "before", passage->before, "marked", passage->marked, "after",
                     passage->after, "line", (json_int_t)passage->line, "size",
                     (json_int_t)passage->size);
}

static bool write_text(const char *stem, const char *extension, const struct buffer *text,
                       struct error *error)
{
    AUTO_FREE char *path = xformat("%s.%s", stem, extension);
    return text->size == 0 || file_replace(path, text->data, text->size, error);
}

bool explanation_write(const char *stem, const struct task *task, const struct smallest *smallest,
                       int64_t allowance, struct error *error)
{
    const struct trial *trial = &smallest->found;
    bool is_dialogue = !traits_of(task)->has_outputs;
    struct arena arena = {0};
    struct failing_input failure = {.input = passage_at_start(&trial->input, &arena)};
    passages_at_difference(task_has(task, ROLE_CHECKER) ? NULL
                                                        : comparison_of(task, smallest->test),
                           &trial->answer, &trial->output, &failure, &arena);
    if (is_dialogue)
        failure.output = passage_at_end(&trial->output, &arena);
    AUTO_FREE char *message = text_printable(trial->result.message ?: "", true);
    json_auto_t *json =
        json_pack(FIELDS, "verdict", verdict_names[trial->verdict], "message", message, "input",
                  passage_to_json(&failure.input), "answer", passage_to_json(&failure.answer),
                  "output", passage_to_json(&failure.output), "dialogue", is_dialogue, "unfinished",
                  smallest->out_of_time, "allowance", (json_int_t)allowance);
    arena_free(&arena);
    AUTO_FREE char *record = json_dumps(json, 0);
    if (!record)
        return fail(error, STATUS_FAULT, "cannot write %s.json", stem);
    return write_text(stem, "in", &trial->input, error) &&
           (is_dialogue ? write_text(stem, "txt", &trial->output, error)
                        : write_text(stem, "ok", &trial->answer, error)) &&
           write_text(stem, "json", &(struct buffer){record, strlen(record), 0}, error);
}
