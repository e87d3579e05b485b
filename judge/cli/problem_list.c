#include "judge/cli/problem_list.h"

#include "judge/formats/load.h"
#include "judge/report/terminal.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/units.h"

#include <strings.h>

void problem_list_free(struct problem_list *list)
{
    for (size_t i = 0; i < list->contest_count; i++)
        contest_file_free(&list->contests[i]);
    arena_free(&list->arena);
}

static bool add_contest(struct problem_list *list, const char *path, struct error *error)
{
    struct contest_file *file = ARENA_APPEND(&list->arena, list->contests, list->contest_count);
    if (!contest_file_read(path, file, error))
        return false;
    for (size_t i = 0; i < file->problem_count; i++) {
        struct problem_entry entry = {
            .path = file->problems[i].path,
            .place = arena_format(&list->arena, "%s:%d", path, file->problems[i].node->line),
            .listed = &file->problems[i],
            .bonus = file->bonus};
        *ARENA_APPEND(&list->arena, list->entries, list->count) = entry;
    }
    return true;
}

bool problem_list_read(struct problem_list *list, const struct words *operands, struct error *error)
{
    for (size_t i = 0; i < operands->count; i++) {
        const char *operand = operands->items[i];
        /* A compiled solution may well have the name of a bundled problem. */
        if (!names_a_contest(operand) || names_a_problem(operand))
            *ARENA_APPEND(&list->arena, list->entries, list->count) =
                (struct problem_entry){.path = operand};
        else if (!add_contest(list, operand, error))
            return false;
    }
    return true;
}

bool problem_list_is_several(const struct problem_list *list)
{
    return list->count != 1 || list->entries[0].place;
}

bool problem_list_claim(struct problem_list *list, size_t index, const char *name,
                        struct error *error)
{
    for (size_t i = 0; i < index; i++)
        if (list->entries[i].name && strcasecmp(list->entries[i].name, name) == 0)
            return fail(error, STATUS_USAGE, "%s and %s are both the problem %s; rename one",
                        list->entries[i].path, list->entries[index].path, name);
    list->entries[index].name = arena_copy(&list->arena, name);
    return true;
}

bool problem_list_run(struct problem_list *list, problem_work *work, void *context,
                      const char *done, enum status *status, struct error *error)
{
    AUTO_WORDS struct words failed = {0};
    if (!problem_list_is_several(list))
        return work(list, 0, context, status, error);
    for (size_t i = 0; i < list->count; i++) {
        const struct problem_entry *entry = &list->entries[i];
        enum status own = STATUS_OK;
        bool worked = work(list, i, context, &own, error);
        fflush(stdout);
        if (!interrupt_check(error))
            return false;
        if (!worked) {
            own = error->status;
            print_message("%s%s%s: %s", entry->place ?: "", entry->place ? ": " : "", entry->path,
                          error->text);
        }
        if (own != STATUS_OK)
            words_add(&failed, entry->path);
        *status = own > *status ? own : *status;
    }
    AUTO_FREE char *names = words_join(&failed, ", ");
    print_styled(stdout, failed.count ? STYLE_BAD : STYLE_GOOD, "\n%zu of %zu problem%s %s%s%s\n",
                 list->count - failed.count, list->count, plural_s(list->count), done,
                 failed.count ? "; FAILED: " : "", names);
    return true;
}
