#include "tests/fuzz/fuzz.h"

#include "core/file.h"
#include "core/folder.h"
#include "judge/task/install.h"

#include <fcntl.h>
#include <sanitizer/common_interface_defs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The packages' targets differ in their seeds, which lead each to one reader. */
static const struct target {
    const char *name;
    void (*run)(struct span input);
} targets[] = {
    {"manifest", fuzz_package},
    {"tps", fuzz_package},
    {"sinol", fuzz_package},
    {"bare", fuzz_package},
    {"kilonova", fuzz_package},
    {"cms", fuzz_package},
    {"icpc", fuzz_package},
    {"polygon", fuzz_package},
    {"unzip", fuzz_unzip},
    {"languages", fuzz_languages},
    {"compare", fuzz_compare},
    {"flatten", fuzz_flatten},
    {"journal", fuzz_journal},
    {"roster", fuzz_roster},
    {"contest", fuzz_contest},
    {"joc6", fuzz_joc6},
    {"walls", fuzz_walls},
    {"arbitrage", fuzz_arbitrage},
    {"submission", fuzz_submission},
    {"reducer", fuzz_reducer},
    {"statement", fuzz_statement},
    {"outputs", fuzz_outputs},
    {"description", fuzz_description},
};

/* libFuzzer passes its callback no context. */
static const struct target *chosen;
static struct temp_folder scratch;

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void fuzz_fail(const char *condition, const char *detail)
{
    /* This reaches the log even though the targets' own stderr is closed. */
    __sanitizer_report_error_summary(xformat("failed: %s %s", condition, detail));
    abort();
}

void fuzz_write(const char *path, struct span content)
{
    struct error error;
    DEMAND_SUCCESS(file_write(path, content.start, content.size, &error));
}

struct span fuzz_next_part(struct span *input)
{
    const char *feed = memchr(input->start, '\f', input->size);
    struct span part = {input->start, feed ? (size_t)(feed - input->start) : input->size};
    input->start += part.size + (feed != NULL);
    input->size -= part.size + (feed != NULL);
    return part;
}

static void remove_scratch(void)
{
    temp_folder_remove(&scratch);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    AUTO_FREE char *parent = install_scratch_path();
    const char *name = getenv("FUZZ_TARGET");
    struct error error;
    (void)argc, (void)argv;
    for (size_t i = 0; name && i < COUNT_OF(targets); i++)
        chosen = strcmp(name, targets[i].name) == 0 ? &targets[i] : chosen;
    if (!chosen) {
        fputs("set FUZZ_TARGET to one of those in tests/fuzz/main.c\n", stderr);
        exit(STATUS_USAGE);
    }
    DEMAND_SUCCESS(temp_folder_make(&scratch, parent, "assize-fuzz-", &error));
    setenv("XDG_CONFIG_HOME", scratch.path, 1);
    return atexit(remove_scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    AUTO_CLOSE int start = open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DEMAND(chdir(scratch.path) == 0);
    chosen->run((struct span){(const char *)data, size});
    DEMAND(folder_empty(scratch.lock) && fchdir(start) == 0);
    return 0;
}
