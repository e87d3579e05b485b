#include "judge/statement/samples.h"

#include "core/file.h"
#include "judge/statement/faults.h"

#include <string.h>
#include <unistd.h>

enum { LONGEST_SAMPLE = 16 * KIB, MOST_SAMPLES = 100 };

bool shows_answers(const struct task *task)
{
    return traits_of(task)->has_outputs;
}

bool shows_runs(const struct task *task)
{
    /* What a grader says is no business of the contestants, and a package cannot name a player, so
     * its run might give the solution away. */
    return !shows_answers(task) && task->running.grader.count == 0 &&
           task->running.processes <= 1 && task->origin.kind != ORIGIN_PACKAGE;
}

bool is_place_of_samples(const struct element *element)
{
    return element->kind == ELEMENT_SAMPLES || element->kind == ELEMENT_NEXT_SAMPLE;
}

static bool read_start(const char *path, struct arena *arena, const char **start,
                       struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_CLOSE int fd = file_open(path, error);
    if (fd < 0)
        return false;
    ssize_t size = read(fd, buffer_reserve(&text, LONGEST_SAMPLE + 2), LONGEST_SAMPLE + 2);
    if (size < 0)
        return fail_errno(error, STATUS_USAGE, "cannot read %s", path);
    buffer_resize(&text, (size_t)size);
    text_tidy(&text);
    struct buffer shown = {0};
    text_add_printable(&shown, (struct span){buffer_text(&text), text.size}, true);
    buffer_add_text(&shown, size > LONGEST_SAMPLE                       ? " […]\n"
                            : text_ends_with(buffer_text(&shown), "\n") ? ""
                                                                        : "\n");
    *start = arena_keep(arena, buffer_take(&shown));
    return true;
}

static bool show_file(const struct statement *statement, const char *path, const char *key,
                      const char *name, struct shown_sample *sample, struct error *error)
{
    struct fact *file = &sample->files[sample->count++];
    file->label =
        name && statement->task->running.io != IO_STDIO ? name : statement_word(statement, key);
    return read_start(path, statement->arena, &file->value, error);
}

static bool show_sample(const struct statement *statement, const struct test *test,
                        struct shown_sample *sample, struct error *error)
{
    const struct task *task = statement->task;
    const char *const *files = test->public_files;
    const char *answer = files[SHOWN_ANSWER] ?: shows_answers(task) ? test->answer : NULL;
    if (files[SHOWN_DIALOGUE])
        return read_start(files[SHOWN_DIALOGUE], statement->arena, &sample->dialogue, error);
    return show_file(statement, files[SHOWN_INPUT] ?: test->input, "input",
                     task->running.input_name, sample, error) &&
           (!answer ||
            show_file(statement, answer, "output", task->running.output_name, sample, error));
}

/* With the dialogues that have no test among them, by name. An interactor's input may be its
 * secret, so it is shown only where the setter asks for samples. */
static size_t list_samples(const struct task *task, bool is_asked, struct test *samples)
{
    const struct showing *showing = &task->showing;
    size_t count = 0, lone = 0;
    for (size_t i = 0; i <= task->test_count && count <= MOST_SAMPLES; i++) {
        const struct test *test = i < task->test_count ? &task->tests[i] : NULL;
        if (test && !test->sample)
            continue;
        while (lone < showing->dialogue_count && count < MOST_SAMPLES &&
               (!test || strcmp(showing->dialogues[lone], test->input) < 0))
            samples[count++].public_files[SHOWN_DIALOGUE] = showing->dialogues[lone++];
        if (test && (is_asked || shows_answers(task) || test->public_files[SHOWN_DIALOGUE] ||
                     test->public_files[SHOWN_INPUT]))
            samples[count++] = *test;
    }
    return count;
}

bool statement_samples(const struct statement *statement, const struct element *place,
                       struct shown_samples *samples, struct error *error)
{
    const struct task *task = statement->task;
    AUTO_FREE struct test *all = xcalloc(MOST_SAMPLES + 1, sizeof *all);
    size_t count = list_samples(task, place->text.size > 0 && !task->showing.dialogue_count, all);
    bool is_one = place->kind == ELEMENT_NEXT_SAMPLE;
    *samples = (struct shown_samples){0};
    if (count > MOST_SAMPLES)
        return fail(error, STATUS_USAGE, "%s: a statement shows at most %d samples", task->name,
                    MOST_SAMPLES);
    if (is_one && place->number >= count)
        return fail_in_statement(statement, place->text.start, error,
                                 "no sample is left for this {{nextsample}}");
    if (!is_one && place->number == 0 && count > 0)
        samples->heading = statement_word(statement, count > 1 ? "examples" : "example");
    for (size_t i = place->number; i < (is_one ? place->number + 1 : count); i++) {
        struct shown_sample *sample =
            ARENA_APPEND(statement->arena, samples->items, samples->count);
        if (!samples->heading || count > 1)
            sample->caption = arena_format(statement->arena, "%s %zu",
                                           statement_word(statement, "example"), i + 1);
        if (!show_sample(statement, &all[i], sample, error))
            return false;
    }
    return true;
}
