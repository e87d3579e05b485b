#include "judge/feedback/store.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/eval/evaluate.h"
#include "judge/task/units.h"

#include <jansson.h>
#include <string.h>

enum { MOST_BYTES_SHOWN = 2000, MOST_LINES_SHOWN = 40 };

#define FIELDS "{s:s, s:s, s:s, s:s, s:s, s:b, s:b, s:I}"

static const char *shown_text(const struct buffer *text, struct arena *arena)
{
    const char *bytes = buffer_text(text);
    struct buffer shown = {0};
    size_t size = 0;
    for (int lines = 0; size < text->size && size < MOST_BYTES_SHOWN && lines < MOST_LINES_SHOWN;)
        lines += bytes[size++] == '\n';
    text_add_printable(&shown, (struct span){bytes, size}, true);
    if (size < text->size)
        buffer_format(&shown, "%s... (%s in all)", bytes[size - 1] == '\n' ? "" : "\n",
                      size_words((int64_t)text->size).text);
    return arena_keep(arena, buffer_take(&shown));
}

struct explanation explanation_of(const struct task *task, const struct smallest *smallest,
                                  int64_t allowance, struct arena *arena)
{
    const struct trial *trial = &smallest->found;
    const char *message = trial->result.message ? trial->result.message : "";
    return (struct explanation){{.verdict = trial->verdict,
                                 .message = arena_keep(arena, text_printable(message, true)),
                                 .input = shown_text(&trial->input, arena),
                                 .answer = shown_text(&trial->answer, arena),
                                 .output = shown_text(&trial->output, arena),
                                 .is_dialogue = !traits_of(task)->has_outputs,
                                 .unfinished = smallest->out_of_time},
                                allowance};
}

bool explanation_read(const char *path, struct arena *arena, struct explanation *explanation)
{
    json_auto_t *json = json_load_file(path, 0, NULL);
    const char *verdict = NULL, *message = NULL, *input = NULL, *answer = NULL, *output = NULL;
    int is_dialogue = 0, unfinished = 0;
    json_int_t allowance = 0;
    if (!json || json_unpack(json, FIELDS, "verdict", &verdict, "message", &message, "input",
                             &input, "answer", &answer, "output", &output, "dialogue", &is_dialogue,
                             "unfinished", &unfinished, "allowance", &allowance) != 0)
        return false;
    *explanation = (struct explanation){{.message = arena_copy(arena, message),
                                         .input = arena_copy(arena, input),
                                         .answer = arena_copy(arena, answer),
                                         .output = arena_copy(arena, output),
                                         .is_dialogue = is_dialogue,
                                         .unfinished = unfinished},
                                        allowance};
    for (enum verdict known = VERDICT_NONE; verdict_names[known]; known++) {
        explanation->failure.verdict = known;
        if (strcmp(verdict_names[known], verdict) == 0)
            return true;
    }
    return false;
}

bool explanation_write(const char *path, const struct explanation *explanation, struct error *error)
{
    const struct failing_input *failure = &explanation->failure;
    json_auto_t *json =
        json_pack(FIELDS, "verdict", verdict_names[failure->verdict], "message", failure->message,
                  "input", failure->input, "answer", failure->answer, "output", failure->output,
                  "dialogue", failure->is_dialogue, "unfinished", failure->unfinished, "allowance",
                  (json_int_t)explanation->allowance);
    AUTO_FREE char *text = json_dumps(json, 0);
    return text ? file_replace(path, text, strlen(text), error)
                : fail(error, STATUS_FAULT, "cannot write %s", path);
}
