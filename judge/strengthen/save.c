#include "judge/strengthen/save.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/strengthen/accepted.h"
#include "judge/strengthen/suspects.h"
#include "judge/stress/keep.h"
#include "judge/task/description.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool check_gaps_folder(const char *folder, struct error *error)
{
    AUTO_FREE char *there = xstrdup(folder);
    if (!*folder)
        return fail(error, STATUS_USAGE, "-o needs the name of a folder");
    while (access(there, F_OK) != 0 && strcmp(there, ".") != 0) {
        char *parent = path_parent(there);
        free(there);
        there = parent;
    }
    if (!is_folder(there))
        return fail(error, STATUS_USAGE, "-o: %s is not a folder", there);
    return access(there, W_OK | X_OK) == 0 ||
           fail_errno(error, STATUS_USAGE, "-o: cannot write in %s", there);
}

static bool is_taken(const struct words *names, const char *stem)
{
    size_t size = strlen(stem);
    for (size_t i = 0; i < names->count; i++)
        if (strncmp(names->items[i], stem, size) == 0 && strchr(".-", names->items[i][size]))
            return true;
    return false;
}

/* Returns the files' path without an extension, or NULL. */
static const char *save_candidate(struct strengthening *state, const char *folder,
                                  const char *prefix, struct candidate *candidate,
                                  struct error *error)
{
    AUTO_WORDS struct words names = {0};
    const char *stem = NULL;
    if (!folder_make(folder, error) || !folder_list(folder, &names, error))
        return NULL;
    for (int number = 1; !stem || is_taken(&names, stem); number++)
        stem = arena_format(&state->arena, "%s%d", prefix, number);
    stem = arena_keep(&state->arena, path_join(folder, stem));
    candidate->saved_input = arena_format(&state->arena, "%s.in", stem);
    if (candidate->test.answer_version.digest.hex[0])
        candidate->saved_answer = arena_format(&state->arena, "%s.ok", stem);
    return file_copy(candidate->test.input, candidate->saved_input, error) &&
                   (!candidate->saved_answer ||
                    file_copy(candidate->test.answer, candidate->saved_answer, error))
               ? stem
               : NULL;
}

static bool save_witness(struct strengthening *state, const char *folder, struct candidate *witness,
                         struct error *error)
{
    const char *stem = save_candidate(state, folder, "", witness, error);
    for (size_t i = 0, number = 0; stem && i < state->suspect_count; i++) {
        struct suspect *suspect = state->suspects[i];
        if (suspect->state != SUSPECT_PROVEN || suspect->lead != witness || !suspect->origin)
            continue;
        suspect->saved_source =
            arena_format(&state->arena, "%s-%zu%s", stem, ++number, mutant_extension(suspect));
        if (!write_mutant(suspect, suspect->saved_source, error))
            return false;
    }
    return stem != NULL;
}

bool save_gaps(struct strengthening *state, const char *folder, struct error *error)
{
    for (size_t i = 0; i < state->witness_count; i++)
        if (!save_witness(state, folder, state->witnesses[i], error))
            return false;
    for (size_t i = 0; i < state->fault_count; i++)
        if (!state->faults[i].input->saved_input &&
            !save_candidate(state, folder, "fault-", state->faults[i].input, error))
            return false;
    return true;
}

/* A line that the manifest would read otherwise, as for its braces, leaves a file to be kept. */
static bool keep_witness(struct keeper *keeper, const struct candidate *witness,
                         struct error *error)
{
    struct recipe line = witness->line;
    if (line.generator)
        line.generator = shown_name(keeper->loaded, line.generator);
    else if (is_description_program(keeper->loaded->making.generator.source))
        line.generator = DESCRIPTION_PROGRAM;
    return (line.args && witness->test.input_version.size > LARGEST_KEPT_FILE &&
            keeper_add_line(keeper, &line, witness->narrowest_group, error)) ||
           keeper_add(keeper, witness->test.input, "gap", witness->narrowest_group, error);
}

bool keep_witnesses(const struct strengthening *state, const struct words *with,
                    struct words *reports, struct error *error)
{
    AUTO_KEEPER struct keeper keeper;
    bool opened = keeper_open(&keeper, state->task, with, true, error), added = opened;
    for (size_t i = 0; added && i < state->witness_count; i++) {
        const struct candidate *witness = state->witnesses[i];
        added = keep_witness(&keeper, witness, error) ||
                fail_within(error, "--keep did not add %s", witness->saved_input);
    }
    if (!opened || !keeper_commit(&keeper, error))
        return fail_within(error, "--keep left the problem as it was");
    words_add_all(reports, &keeper.reports);
    return added;
}
