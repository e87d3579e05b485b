#include "judge/build/compile.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/executable.h"
#include "judge/build/toolchain.h"
#include "judge/run/cache.h"
#include "judge/run/ending.h"
#include "judge/run/retry.h"
#include "judge/run/run.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>

#define PROGRAM "program"
/* Opens a refusal that is about a limit or the like, and not about the dialect. */
#define OWN_WORDS "the compiler "

enum {
    SETTERS_FACTOR = 4,
    MESSAGE_LINES = 20,
    MESSAGE_BYTES = 4096,
    LARGE_BUILD = 16 * MIB,
    COMPILERS_DESCRIPTORS = 128
};

struct compilation {
    const struct sources *sources;
    const struct build_request *request;
    const char *command; /* the language's first, or its fallback */
};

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

static struct limits compile_limits(const struct language *language, bool for_setter)
{
    struct limits limits = language->compile_limits;
    limits.time *= for_setter ? SETTERS_FACTOR : 1;
    limits.memory *= for_setter ? 2 : 1;
    limits.wall = 6 * limits.time;
    limits.stack = box_fit_stack(64 * MIB);
    return limits;
}

/* They go straight after the compiler's name, so that a user's own command gets them too. */
static void add_defines(struct words *command, const struct language *language,
                        const struct words *defines)
{
    struct words whole = {0};
    for (size_t i = 0; i < command->count; i++) {
        words_add(&whole, command->items[i]);
        for (size_t j = 0; i == 0 && language->define && defines && j < defines->count; j++)
            words_take(&whole, text_replace(language->define, "{name}", defines->items[j]));
    }
    words_free(command);
    *command = whole;
}

/* Several compilers at once can drive a small machine into swap, or out of memory. */
static const char *find_disturbance(const struct box *box, const struct run_result *run)
{
    char *killed_child[] = {"Killed signal terminated program", "terminated with signal 9", NULL};
    char *full_disk[] = {"No space left on device", "Disk quota exceeded", NULL};
    if (run->stop == STOP_WALL || was_killed_by_another(run) ||
        (run->exit_code && printed_any_of(box->stderr_path, &(struct words){killed_child, 2})))
        return "the compiler stalled or was killed, each time; is the machine short of memory?";
    /* A failed compiler deletes its files, so the disk that it filled looks free again. */
    if (run->exit_code && printed_any_of(box->stderr_path, &(struct words){full_disk, 2}) &&
        box_is_short_of(box, GIB))
        return "the disk that runs use is full; free some space or set TMPDIR";
    return NULL;
}

/* AC if the box's folder now holds the build. */
static bool try_compiler(struct worker *worker, const void *context, struct attempt *attempt,
                         struct error *error)
{
    const struct compilation *compilation = context;
    const struct language *language = compilation->sources->language;
    struct box *box = worker->boxes[0];
    AUTO_WORDS struct words command = {0};
    AUTO_WORDS struct words reads = {0};
    if (!stage_sources(box, compilation->sources, error) ||
        !toolchain_prepare(language, compilation->command, &command, &reads, error))
        return false;
    fill_names(&command, compilation->sources, box->folder);
    add_defines(&command, language, compilation->request->defines);
    struct run_request request = {.argv = command.items,
                                  .environment = language->environment.items,
                                  .reads = &reads,
                                  .limits = attempt->limits,
                                  .profile = PROFILE_FORKING,
                                  .is_compiler = true};
    if (!box_run(box, &request, &attempt->run, error))
        return false;
    AUTO_CLOSE int program = box_open_result(box, PROGRAM);
    enum verdict ending = ending_of(&attempt->run, &attempt->limits).verdict;
    attempt->failed = ending != VERDICT_AC || (program < 0 && !language->run);
    attempt->disturbance = find_disturbance(box, &attempt->run);
    attempt->result.verdict = !attempt->failed        ? VERDICT_AC
                              : ending == VERDICT_TLE ? VERDICT_TLE
                                                      : VERDICT_CE;
    attempt->result.message =
        attempt->failed ? describe_refusal(box, &attempt->run, &attempt->limits) : NULL;
    return true;
}

/* Leaves *refusal NULL if box 0 now holds the build. */
static bool run_compiler(struct worker *worker, const struct compilation *compilation,
                         char **refusal, struct error *error)
{
    struct attempt attempt;
    struct retry retry = {
        .try_once = try_compiler,
        .context = compilation,
        .limits = compile_limits(compilation->sources->language, compilation->request->for_setter),
        .history = &(struct retry_history){0}};
    retry.needs = (struct needs){.disk = LARGE_BUILD,
                                 .memory = compilation->sources->language->compile_limits.memory,
                                 .descriptors = COMPILERS_DESCRIPTORS};
    bool ran = retry_run(worker, &retry, &attempt, error);
    *refusal = attempt.result.message;
    return ran;
}

static bool build_in_box(struct worker *worker, const struct sources *sources,
                         const struct build_request *request, char **refusal, struct error *error)
{
    const struct language *language = sources->language;
    if (!language->compile)
        return worker_box(worker, 0, error) && stage_sources(worker->boxes[0], sources, error);
    if (!run_compiler(worker, &(struct compilation){sources, request, language->compile}, refusal,
                      error))
        return false;
    if (!*refusal || !language->fallback || text_starts_with(*refusal, OWN_WORDS))
        return true;
    AUTO_FREE char *second = NULL;
    if (!run_compiler(worker, &(struct compilation){sources, request, language->fallback}, &second,
                      error))
        return false;
    if (!second) {
        free(*refusal);
        *refusal = NULL;
    }
    return true;
}

struct digest compile_key(const struct pool *pool, const struct sources *sources,
                          const struct build_request *request)
{
    const struct language *language = sources->language;
    AUTO_RUN struct run run =
        run_new(pool, "compile", compile_limits(language, request->for_setter));
    run.program = language->settings;
    toolchain_describe(language->compile, &run.settings);
    toolchain_describe(language->fallback, &run.settings);
    toolchain_describe(language->run, &run.settings);
    sources_describe(sources, &run.settings);
    for (size_t i = 0; language->define && request->defines && i < request->defines->count; i++)
        run_set(&run, "define", request->defines->items[i]);
    return run_key(&run);
}

bool compile(struct worker *worker, const struct sources *sources,
             const struct build_request *request, struct runnable *runnable, struct error *error)
{
    const struct language *language = sources->language;
    runnable->key = compile_key(worker->pool, sources, request);
    AUTO_FREE char *entry = path_join(worker->pool->cache, runnable->key.hex);
    runnable->signs = runnable->language = language;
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
        if (!build_in_box(worker, sources, request, &runnable->messages, error))
            return false;
        if (runnable->messages) {
            /* The linker's words for static data past the 2 GiB that code can address. */
            runnable->ready = runnable->too_large =
                strstr(runnable->messages, ": relocation truncated to fit: R_") != NULL;
            return true;
        }
        if (!cache_store(entry, worker->boxes[0]->folder, language->run ? NULL : PROGRAM, error))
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
