#include "judge/build/compile.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/executable.h"
#include "judge/build/toolchain.h"
#include "judge/run/cache.h"
#include "judge/run/ending.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>

#define PROGRAM "program"
/* Opens a refusal that is about a limit or the like, and not about the dialect. */
#define OWN_WORDS "the compiler "

enum { SETTERS_FACTOR = 4, MESSAGE_LINES = 20, MESSAGE_BYTES = 4096, LARGE_BUILD = 16 * MIB };

static bool stage_sources(struct box *box, const struct sources *sources, struct error *error)
{
    bool staged = box_clean(box, error);
    for (size_t i = 0; staged && i < sources->count; i++) {
        AUTO_FREE char *path = path_join(box->folder, sources->files[i].name);
        AUTO_FREE char *folder = path_parent(path);
        staged = folder_make(folder, error) &&
                 file_write(path, sources->files[i].text, sources->files[i].size, error);
    }
    return staged;
}

static void fill_names(struct words *command, const struct sources *sources, const char *folder)
{
    struct words spread = {0};
    command_fill(command, "{folder}", folder);
    command_fill(command, "{source}", sources->entry ? sources->entry : "");
    command_fill(command, "{class}", sources->main_class ? sources->main_class : "Main");
    for (size_t i = 0; i < command->count; i++) {
        bool is_list = strcmp(command->items[i], "{sources}") == 0;
        if (!is_list)
            words_add(&spread, command->items[i]);
        for (size_t j = 0; is_list && j < sources->count; j++) {
            const char *name = sources->files[j].name;
            if (sources->files[j].compiled)
                words_take(&spread, xformat("%s%s", strchr("-@", name[0]) ? "./" : "", name));
        }
    }
    words_free(command);
    *command = spread;
}

static char *describe_refusal(const struct box *box, const struct run_result *run,
                              const struct limits *limits)
{
    struct buffer text = {0};
    struct ending ending = ending_of(run, limits);
    if (ending.verdict != VERDICT_RTE || run->signal || run->exec_errno) {
        if (ending.verdict == VERDICT_AC)
            buffer_add_text(&text, OWN_WORDS "made no program\n");
        else
            buffer_format(&text, OWN_WORDS "%s\n", ending.words);
    }
    char *too_large[] = {"File size limit exceeded", NULL};
    if (printed_any_of(box->stderr_path, &(struct words){too_large, 1}))
        buffer_format(&text,
                      OWN_WORDS "passed its output limit of %s, as it does for a large global "
                                "array with starting values\n",
                      size_words(limits->output).text);
    add_first_lines(&text, box->stdout_path, MESSAGE_LINES, MESSAGE_BYTES);
    add_first_lines(&text, box->stderr_path, MESSAGE_LINES, MESSAGE_BYTES);
    if (text.size == 0)
        buffer_format(&text, OWN_WORDS "%s", ending.words);
    return take_message(&text);
}

static bool was_cut_off(const struct run_result *run)
{
    return run->stop == STOP_WALL || was_killed_by_another(run);
}

/* Several compilers at once can drive a small machine into swap, or out of memory. */
static bool run_with_a_second_chance(struct worker *worker, const struct sources *sources,
                                     const struct run_request *request, struct run_result *run,
                                     struct error *error)
{
    char *killed_child[] = {"Killed signal terminated program", "terminated with signal 9", NULL};
    if (!worker_run(worker, &worker->box, request, run, error))
        return false;
    if (!was_cut_off(run) && !(run->exit_code && printed_any_of(worker->box.stderr_path,
                                                                &(struct words){killed_child, 2})))
        return true;
    worker_begin_turn(worker, true);
    bool ran =
        stage_sources(&worker->box, sources, error) && box_run(&worker->box, request, run, error);
    worker_end_turn(worker);
    return ran &&
           (!was_cut_off(run) ||
            fail(error, STATUS_FAULT,
                 "the %s compiler stalled or was killed, twice; is the machine short of memory?",
                 sources->language->title));
}

/* Leaves *refusal NULL if the box's folder now holds the build. */
static bool run_compiler(struct worker *worker, const struct sources *sources, const char *line,
                         bool for_setter, char **refusal, struct error *error)
{
    const struct language *language = sources->language;
    AUTO_WORDS struct words command = {0};
    AUTO_WORDS struct words reads = {0};
    if (!stage_sources(&worker->box, sources, error) ||
        !toolchain_prepare(language, line, &command, &reads, error))
        return false;
    fill_names(&command, sources, worker->box.folder);
    struct run_request request = {.argv = command.items,
                                  .environment = language->environment.items,
                                  .reads = &reads,
                                  .limits = language->compile_limits,
                                  .profile = PROFILE_FORKING,
                                  .is_compiler = true};
    request.limits.time *= for_setter ? SETTERS_FACTOR : 1;
    request.limits.memory *= for_setter ? 2 : 1;
    request.limits.wall = 6 * request.limits.time;
    request.limits.stack = box_fit_stack(64 * MIB);
    struct run_result run;
    if (!run_with_a_second_chance(worker, sources, &request, &run, error))
        return false;
    AUTO_CLOSE int program = box_open_result(&worker->box, PROGRAM);
    if (ending_of(&run, &request.limits).verdict == VERDICT_AC && (program >= 0 || language->run))
        return true;
    *refusal = describe_refusal(&worker->box, &run, &request.limits);
    /* A failed compiler deletes its files, so the disk that it filled looks a little free again. */
    int64_t needed = strstr(*refusal, "No space left") ? request.limits.output : LARGE_BUILD;
    if (box_is_short_of(&worker->box, needed))
        return fail(error, STATUS_FAULT,
                    "the disk that runs use is full; free some space or set TMPDIR");
    return box_check_disk(&worker->box, error);
}

static bool build_in_box(struct worker *worker, const struct sources *sources, bool for_setter,
                         char **refusal, struct error *error)
{
    const struct language *language = sources->language;
    if (!language->compile)
        return stage_sources(&worker->box, sources, error);
    if (!run_compiler(worker, sources, language->compile, for_setter, refusal, error))
        return false;
    if (!*refusal || !language->fallback || text_starts_with(*refusal, OWN_WORDS))
        return true;
    AUTO_FREE char *second = NULL;
    if (!run_compiler(worker, sources, language->fallback, for_setter, &second, error))
        return false;
    if (!second) {
        free(*refusal);
        *refusal = NULL;
    }
    return true;
}

bool compile(struct worker *worker, const struct sources *sources, bool for_setter,
             struct runnable *runnable, struct error *error)
{
    const struct language *language = sources->language;
    AUTO_FREE char *entry = path_join(worker->pool->cache, sources_key(sources).hex);
    runnable->language = language;
    runnable->folder = xstrdup(entry);
    if (!toolchain_prepare(language, language->run ? language->run : "{folder}/" PROGRAM,
                           &runnable->command, &runnable->reads, error))
        return false;
    fill_names(&runnable->command, sources, entry);
    if (language->run)
        words_add(&runnable->reads, entry);
    else
        words_free(&runnable->reads);

    if (!cache_has(entry)) {
        if (!build_in_box(worker, sources, for_setter, &runnable->messages, error))
            return false;
        if (runnable->messages) {
            /* The linker's words for static data past the 2 GiB that code can address. */
            runnable->ready = runnable->too_large =
                strstr(runnable->messages, ": relocation truncated to fit: R_") != NULL;
            return true;
        }
        if (!cache_store(entry, worker->box.folder, language->run ? NULL : PROGRAM, error))
            return false;
    }
    AUTO_CLOSE int program = file_open(runnable->command.items[0], error);
    runnable->ready = program >= 0;
    runnable->too_large = runnable->ready && executable_is_too_large(program);
    if (runnable->ready)
        return true;
    error->status = STATUS_FAULT;
    return fail_within(error, "the build cache is damaged; remove %s", entry);
}
