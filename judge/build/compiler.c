#include "judge/build/compiler.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/toolchain.h"
#include "judge/run/ending.h"
#include "judge/run/retry.h"
#include "judge/task/install.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>

enum {
    SETTERS_FACTOR = 4,
    MESSAGE_LINES = 20,
    MESSAGE_BYTES = 4096,
    LARGE_BUILD = 16 * MIB,
    COMPILERS_DESCRIPTORS = 128
};

bool stage_sources(struct box *box, const struct sources *sources, struct error *error)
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

void insert_flags(struct words *command, const char *flags)
{
    struct words whole = {0};
    size_t at = 0;
    while (at < command->count && !strstr(command->items[at], "{source") &&
           !strstr(command->items[at], "{class}") &&
           !text_starts_with(command->items[at], "{folder}/"))
        words_add(&whole, command->items[at++]);
    words_split(&whole, at ? flags : NULL);
    while (at < command->count)
        words_add(&whole, command->items[at++]);
    words_free(command);
    *command = whole;
}

void fill_names(struct words *command, const struct sources *sources, const char *folder)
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

struct limits compile_limits(const struct language *language, bool for_setter)
{
    struct limits limits = language->compile_limits;
    limits.time *= for_setter ? SETTERS_FACTOR : 1;
    limits.memory *= for_setter ? 2 : 1;
    limits.wall = 6 * limits.time;
    limits.stack = box_fit_stack(64 * MIB);
    return limits;
}

static bool mentions(const struct compilation *compilation, const char *word)
{
    bool found = strstr(compilation->command, word) || strstr(compilation->flags ?: "", word);
    for (size_t i = 0; !found && i < compilation->sources->count; i++)
        found = strstr(compilation->sources->files[i].text, word) != NULL;
    return found;
}

static void add_quick_options(struct words *command, const struct compilation *compilation)
{
    /* Without -flto the linker's plugin only opens each member of each library once more. */
    if (!mentions(compilation, "-flto"))
        words_add(command, "-fno-use-linker-plugin");
    /* Shortening a header's path asks the sandbox about each folder in it. Only assertions within
     * the standard library put that path in the program. A flag, a macro or a header such as
     * <debug/vector> turns them on. */
    if (!compilation->flags && !mentions(compilation, "_GLIBCXX") &&
        !mentions(compilation, "debug/") && !(compilation->defines && compilation->defines->count))
        words_add(command, "-fno-canonical-system-headers");
}

/* Our options go straight after the compiler's name, so that a user's own command gets them too. */
static void add_arguments(struct words *command, const struct compilation *compilation)
{
    const char *define = compilation->sources->language->define;
    const struct words *defines = compilation->defines;
    struct words whole = {0};
    if (command->count == 0)
        return;
    words_add(&whole, command->items[0]);
    words_split(&whole, compilation->options);
    if (compilation->is_quick)
        add_quick_options(&whole, compilation);
    if (compilation->headers)
        words_take(&whole, xformat("-I%s", compilation->headers));
    for (size_t i = 0; define && defines && i < defines->count; i++)
        words_take(&whole, text_replace(define, "{name}", defines->items[i]));
    for (size_t i = 1; i < command->count; i++)
        words_add(&whole, command->items[i]);
    words_free(command);
    *command = whole;
}

/* The sanitizers look for ASAN_OPTIONS in /proc, which a run may not read, so their options are
 * linked in. A leak is no fault in a contest, and looking for one needs ptrace. */
static const char sanitizer_options[] =
    "#ifdef __cplusplus\n"
    "extern \"C\" {\n"
    "#endif\n"
    "const char *__asan_default_options(void)\n"
    "{ return \"detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:\"\n"
    "         \"alloc_dealloc_mismatch=0:malloc_context_size=0:print_legend=0\"; }\n"
    "const char *__ubsan_default_options(void) { return \"print_stacktrace=1\"; }\n"
    "#ifdef __cplusplus\n"
    "}\n"
    "#endif\n";

/* ASan cannot be linked statically, and a report needs the symbols. */
static bool add_sanitizers(struct words *command, const struct language *language,
                           const struct box *box, struct error *error)
{
    struct words whole = {0};
    for (size_t i = 0; i < command->count; i++)
        if (strcmp(command->items[i], "-static") != 0 && strcmp(command->items[i], "-s") != 0)
            words_add(&whole, command->items[i]);
    words_split(&whole, language->sanitize);
    words_take(&whole, xformat("assize-sanitizers%s", language->extensions.items[0]));
    words_free(command);
    *command = whole;
    AUTO_FREE char *path = path_join(box->folder, whole.items[whole.count - 1]);
    return file_write(path, sanitizer_options, strlen(sanitizer_options), error);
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

char *describe_compiling(const struct language *language, const struct running *running)
{
    struct language_flags flags = language_flags(language, running);
    const char *const commands[] = {language->compile, language->fallback};
    struct sources sources = {.language = language};
    AUTO_WORDS struct words tries = {0};
    for (size_t i = 0; i < COUNT_OF(commands) && commands[i]; i++) {
        AUTO_WORDS struct words command = {0};
        words_split(&command, commands[i]);
        insert_flags(&command, i > 0 && flags.fallback ? flags.fallback : flags.compile);
        add_arguments(&command,
                      &(struct compilation){.sources = &sources, .defines = &running->defines});
        words_take(&tries, words_join(&command, " "));
    }
    return tries.count ? words_join(&tries, " || ") : NULL;
}

/* Huge pages take a fifth off a static link. The shim is in judge/build/preload. */
static void add_quick_environment(struct words *environment, struct words *reads)
{
    AUTO_FREE char *shim = install_program_path("build-shim.so");
    sandbox_offer_huge_pages(environment, reads);
    /* LD_PRELOAD is a list, with these between its paths. */
    if (strpbrk(shim, " :"))
        return;
    words_take(environment, xformat("LD_PRELOAD=%s", shim));
    words_add(reads, shim);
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
    insert_flags(&command, compilation->flags);
    fill_names(&command, compilation->sources, box->folder);
    add_arguments(&command, compilation);
    if (compilation->sanitized && !add_sanitizers(&command, language, box, error))
        return false;
    if (compilation->headers)
        words_add(&reads, compilation->headers);
    AUTO_WORDS struct words environment = {0};
    toolchain_environment(language, true, &environment);
    if (compilation->is_quick)
        add_quick_environment(&environment, &reads);
    struct run_request request = {.argv = command.items,
                                  .environment = environment.items,
                                  .reads = &reads,
                                  .limits = attempt->limits,
                                  .profile = PROFILE_FORKING,
                                  .is_compiler = true,
                                  .huge_pages = compilation->is_quick};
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

bool run_compiler(struct worker *worker, const struct compilation *compilation, char **refusal,
                  struct error *error)
{
    struct attempt attempt;
    struct retry retry = {.try_once = try_compiler,
                          .context = compilation,
                          .limits = compilation->limits,
                          .history = compilation->is_quick ? NULL : &(struct retry_history){0}};
    retry.needs = (struct needs){.disk = LARGE_BUILD,
                                 .memory = compilation->sources->language->compile_limits.memory,
                                 .descriptors = COMPILERS_DESCRIPTORS};
    bool ran = retry_run(worker, &retry, &attempt, error);
    *refusal = attempt.result.message;
    return ran;
}
