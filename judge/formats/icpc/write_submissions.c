/* The solver and the known submissions, each in the folder that says what is due of it there. */
#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/export/adapt.h"
#include "judge/formats/export/extras.h"
#include "judge/formats/export/grader.h"
#include "judge/formats/icpc/write.h"

#include <string.h>

#define ONLY(set, allowed) ((set) != 0 && ((set) & ~(allowed)) == 0)

enum {
    AC = VERDICT_BIT(VERDICT_AC),
    PA = VERDICT_BIT(VERDICT_PA),
    WA = VERDICT_BIT(VERDICT_WA),
    TLE = VERDICT_BIT(VERDICT_TLE),
    CRASH = VERDICT_BIT(VERDICT_RTE) | VERDICT_BIT(VERDICT_MLE),
    OLE = VERDICT_BIT(VERDICT_OLE),
    FAILURE = PA | WA | TLE | CRASH | OLE,
};

enum omission { FOR_FILES, FOR_ALLOWANCE, FOR_SILENCE, FOR_VERDICT, OMISSION_COUNT };

struct filing {
    struct icpc_writer *icpc;
    struct words left_out[OMISSION_COUNT];
    struct buffer yaml;
};

/* The failures that its groups declare, or AC if it passes them and they hold every scored test. */
static unsigned verdicts_of_groups(const struct task *task, const struct known_submission *known)
{
    unsigned failures = 0;
    for (size_t i = 0; i < known->group_count; i++)
        failures |= known->groups[i].verdicts & AC ? 0 : known->groups[i].verdicts;
    for (size_t i = 0; !failures && i < task->test_count; i++) {
        bool passes = task->tests[i].sample;
        for (size_t j = 0; !passes && j < known->group_count; j++) {
            int group = task_find_group(task, known->groups[j].group);
            passes = group != NO_GROUP && ONLY(known->groups[j].verdicts, AC | PA) &&
                     task_group_holds(task, group, &task->tests[i]);
        }
        if (!passes)
            return 0;
    }
    return failures ?: AC;
}

static bool passes_a_scored_group(const struct task *task, const struct known_submission *known)
{
    for (size_t i = 0; i < known->group_count; i++) {
        int group = task_find_group(task, known->groups[i].group);
        if (group != NO_GROUP && task->scoring.groups[group].points > 0 &&
            ONLY(known->groups[i].verdicts, AC | PA))
            return true;
    }
    return false;
}

static unsigned verdicts_due(const struct task *task, const struct known_submission *known)
{
    bool short_of_full = known->has_score && known->score < task_max_score(task);
    unsigned due = known->required                           ? known->required
                   : known->verdicts                         ? known->verdicts
                   : short_of_full                           ? FAILURE
                   : known->has_score                        ? AC
                   : known->permitted || !known->group_count ? known->permitted
                                                             : verdicts_of_groups(task, known);
    /* An imported package's sets are wide, since ICPC has fewer verdicts. */
    if (due == (AC | PA) && !short_of_full)
        return AC;
    return due == OLE ? due : due & ~OLE;
}

static const char *folder_for(const struct icpc_writer *icpc, const struct known_submission *known,
                              unsigned due)
{
    if (due == AC)
        return "accepted";
    if (icpc->scoring && ONLY(due, AC | PA))
        return "partially_accepted";
    if (!ONLY(due, FAILURE))
        return NULL;
    /* There a submission with any points is accepted, so its folder depends on its score. */
    if (icpc->scoring && icpc->legacy && (!known->has_score || known->score > 0))
        return known->has_score || passes_a_scored_group(icpc->plan->task, known)
                   ? "partially_accepted"
                   : "rejected";
    return ONLY(due, WA | PA) ? "wrong_answer"
           : due == TLE       ? "time_limit_exceeded"
           : ONLY(due, CRASH) ? "run_time_error"
           : icpc->domjudge   ? NULL
                              : "rejected";
}

/* Whether a language's allowance widens the memory, or a time under a second, by half or more. */
static bool leans_on_allowance(const struct export_plan *plan, const char *file)
{
    const struct toolchain *toolchain = &plan->request->toolchain;
    struct allowance allowance = toolchain->allowance_of(toolchain->context, file);
    struct limits wide = task_limits(plan->task, &allowance);
    bool slow = plan->limits.time < SECOND && 2 * wide.time >= 3 * plan->limits.time;
    return slow || 2 * wide.memory >= 3 * plan->limits.memory;
}

/* *place is NULL if the program cannot be made to work there. */
static bool add_program(struct filing *filing, const char *file, const char *folder,
                        const char *stem, const char **place, struct error *error)
{
    struct export_plan *plan = filing->icpc->plan;
    struct source source = {.kind = SOURCE_OTHER, .path = file};
    bool named_files = plan->task->running.io != IO_STDIO;
    *place = NULL;
    if ((stem || named_files) &&
        !source_load(plan, &(struct program){.source = file}, &source, error))
        return false;
    named_files = named_files && (plan->task->running.io == IO_FILES ||
                                  source_mentions(&source, plan->task->running.input_name ?: ""));
    if (named_files && source.kind == SOURCE_OTHER) {
        words_add(&filing->left_out[FOR_FILES], path_name(file));
        return true;
    }
    if (named_files && !adapt_streams(plan, &source, error))
        return false;
    const char *name = stem && source.kind != SOURCE_OTHER
                           ? plan_format(plan, "%s%s", stem, source_extension(&source))
                           : path_name(file);
    *place = free_name(plan, plan_format(plan, "submissions/%s", folder), name);
    if (source.kind == SOURCE_OTHER)
        return bundle_add_tree(
            plan->bundle, is_folder(file) ? *place : place_as_module(plan, *place), file, error);
    bundle_add_text(plan->bundle, place_as_module(plan, *place), source.text);
    return true;
}

static bool add_known(struct filing *filing, const struct known_submission *known,
                      struct error *error)
{
    struct export_plan *plan = filing->icpc->plan;
    unsigned due = verdicts_due(plan->task, known);
    const char *folder = folder_for(filing->icpc, known, due), *place = NULL;
    enum omission omission = !folder                                 ? FOR_VERDICT
                             : plan->limits.move && due == TLE       ? FOR_SILENCE
                             : leans_on_allowance(plan, known->file) ? FOR_ALLOWANCE
                                                                     : OMISSION_COUNT;
    if (omission != OMISSION_COUNT) {
        words_add(&filing->left_out[omission], path_name(known->file));
        return true;
    }
    if (!add_program(filing, known->file, folder, NULL, &place, error))
        return false;
    if (place && filing->icpc->scoring && known->has_score)
        buffer_format(&filing->yaml, "%s:\n  score: %s\n",
                      plan_quote(plan, place + strlen("submissions/")),
                      plan_number(plan, known->score));
    return true;
}

/* A known verdict is that of the first test that fails, and says nothing of the later ones. */
static void add_expectations(struct filing *filing)
{
    static const char *const folders[] = {"wrong_answer", "time_limit_exceeded", "run_time_error",
                                          "partially_accepted"};
    struct export_plan *plan = filing->icpc->plan;
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (bundle_has(plan->bundle, plan_format(plan, "submissions/%s", folders[i])))
            buffer_format(&filing->yaml, "%s:\n  permitted: [AC, WA, TLE, RTE]\n", folders[i]);
    if (filing->yaml.size > 0)
        bundle_add_text(plan->bundle, "submissions/submissions.yaml", filing->yaml.data);
}

static void note_omissions(struct filing *filing)
{
    static const char *const reasons[] = {
        "they open the task's files, and only C, C++ and Python can be adapted",
        "they need their language's allowance",
        "they may be too slow only for the move limit",
        "no folder stands for their verdicts",
    };
    struct export_plan *plan = filing->icpc->plan;
    for (int i = 0; i < OMISSION_COUNT; i++) {
        AUTO_FREE char *names = words_join(&filing->left_out[i], ", ");
        if (filing->left_out[i].count > 0)
            plan_note(plan, "submissions: left out because %s: %s", reasons[i], names);
    }
    if (!bundle_has(plan->bundle, "submissions/accepted"))
        plan_note(plan, "submissions: the format demands one in submissions/accepted/, so add it");
}

static void filing_free(struct filing *filing)
{
    for (int i = 0; i < OMISSION_COUNT; i++)
        words_free(&filing->left_out[i]);
    buffer_free(&filing->yaml);
}

bool icpc_add_submissions(struct icpc_writer *icpc, struct error *error)
{
    __attribute__((cleanup(filing_free))) struct filing filing = {.icpc = icpc};
    const char *solver = task_own_solver(icpc->plan->task), *place = NULL;
    struct known_list list = known_submissions(icpc->plan);
    for (size_t i = 0; i < list.count; i++) {
        if (solver && strcmp(solver, list.items[i].file) == 0)
            continue;
        if (!add_known(&filing, &list.items[i], error))
            return false;
    }
    if (solver && !add_program(&filing, solver, "accepted", "reference", &place, error))
        return false;
    if (!icpc->legacy)
        add_expectations(&filing);
    note_omissions(&filing);
    return true;
}
