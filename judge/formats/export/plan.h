/* An export in the making, and what the writers of all formats share. */
#ifndef JUDGE_FORMATS_EXPORT_PLAN_H
#define JUDGE_FORMATS_EXPORT_PLAN_H

#include "judge/formats/export/export.h"
#include "judge/formats/export/subtasks.h"

struct export_plan {
    const struct task *task;
    const struct export_request *request;
    struct limits limits;
    struct subtasks subtasks;
    struct statement *statements; /* at least one, which may be STATEMENT_NONE */
    size_t statement_count;
    struct bundle *bundle;
    struct words *notes;
    struct arena *arena; /* owns every string that the functions of this folder return */
};

#define plan_format(plan, ...) arena_format((plan)->arena, __VA_ARGS__)
#define plan_note(plan, ...) words_take((plan)->notes, xformat(__VA_ARGS__))
#define refuse(error, ...) fail(error, STATUS_USAGE, __VA_ARGS__)

bool plan_icpc(struct export_plan *plan, struct error *error);
bool plan_kilonova(struct export_plan *plan, struct error *error);
bool plan_cms(struct export_plan *plan, struct error *error);
bool plan_contestants(struct export_plan *plan, struct error *error);

/* The task's title on one line, or else its name. */
const char *plan_title(struct export_plan *plan);
const char *plan_one_line(struct export_plan *plan, const char *text);
/* Only letters, digits, '_', '-' and '.', and neither of the last two first. */
const char *plan_safe_name(struct export_plan *plan, const char *name);
/* A string in double quotes, as YAML reads it. */
const char *plan_quote(struct export_plan *plan, const char *text);
/* A number with at most nine decimals, and no trailing zeros. */
const char *plan_number(struct export_plan *plan, double number);
/* Whole MiB, rounded up, with a note if that changes the limit. */
long long plan_memory_mib(struct export_plan *plan);
/* A test's number: from 0 if the first is a sample, else from 1. */
size_t plan_test_number(const struct export_plan *plan, size_t index);

/* Whether a source must keep its file name, as Java's does. */
bool plan_keeps_name(const struct export_plan *plan, const char *path);

/* A test with no answer gets an empty one. */
void plan_add_test(struct export_plan *plan, const struct test *test, const char *input,
                   const char *answer);

#endif
