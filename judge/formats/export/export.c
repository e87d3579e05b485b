#include "judge/formats/export/export.h"

#include "judge/formats/export/grader.h"
#include "judge/formats/export/plain_rules.h"
#include "judge/formats/export/statements.h"
#include "judge/formats/import/import.h"
#include "judge/task/units.h"

const char *const export_format_names[] = {"icpc-legacy", "icpc-2025",   "kilonova", "cms",
                                           "domjudge",    "contestants", NULL};
const char *const export_type_names[] = {"scoring", "pass-fail", NULL};

#include <string.h>

static bool is_icpc(const struct export_plan *plan)
{
    return plan->request->format != EXPORT_KILONOVA && plan->request->format != EXPORT_CMS;
}

/* Those that none of the formats has a key for. */
static void note_lost_limits(struct export_plan *plan)
{
    const struct limits *given = &plan->task->running.limits;
    if (plan->limits.stack < plan->limits.memory)
        plan_note(plan, "stack: the limit of %s is lost, so only the memory limit bounds it",
                  size_words(plan->limits.stack).text);
    if (given->move)
        plan_note(plan,
                  "move limit: %s a move is lost; a program may spend all of its %s on one, and "
                  "is stopped no sooner if it falls silent",
                  time_words(given->move).text, time_words(plan->limits.time).text);
    if (given->wall)
        plan_note(plan, "wall time: the judge's own deadline replaces that of %s",
                  time_words(given->wall).text);
    if (given->output && !is_icpc(plan))
        plan_note(plan, "output: the judge's own limit replaces that of %s",
                  size_words(given->output).text);
    plan_note(plan, "allowances: Python, Java and the like get only what the judge itself gives");
}

static bool has_flags(const struct importer *system, const struct language_flags *flags)
{
    for (const struct language_flags *own = system->flags; own->language; own++)
        if (strcmp(own->language, flags->language) == 0)
            return strcmp(own->compile ?: "", flags->compile ?: "") == 0 &&
                   strcmp(own->run ?: "", flags->run ?: "") == 0;
    return false;
}

static void note_lost_settings(struct export_plan *plan)
{
    const struct importer *system = is_icpc(plan)                         ? &icpc_importer
                                    : plan->request->format == EXPORT_CMS ? &cms_importer
                                                                          : &kilonova_importer;
    const struct words *defines = &plan->task->running.defines;
    AUTO_WORDS struct words kept = {0};
    words_split(&kept, system->defines);
    for (size_t i = 0; i < defines->count; i++)
        if (!words_contain(&kept, defines->items[i]))
            plan_note(plan, "defines: that judge does not define %s", defines->items[i]);
    const struct running *running = &plan->task->running;
    for (size_t i = 0; i < running->flag_count; i++)
        if (!has_flags(system, &running->flags[i]))
            plan_note(plan, "flags: that judge builds and runs %s with its own",
                      running->flags[i].language);
    if (running->languages.count || running->source_size)
        plan_note(plan, "languages and source_size: set these limits on that judge");
    if (running->checker_memory || (running->checker_time && !is_icpc(plan)))
        plan_note(plan, "checker: the judge's own limits replace the task's");
}

static bool plan_format_of(struct export_plan *plan, struct error *error)
{
    if (plan->task->test_count == 0)
        return refuse(error, "it has no tests");
    for (size_t i = 0; i < plan->task->test_count; i++)
        if (plan->task->tests[i].time || plan->task->tests[i].memory)
            return refuse(error, "some tests have limits of their own; give --time and --memory");
    if (plan->task->running.checker.protocol > PROTOCOL_CMS)
        return refuse(error, "only a checker of the testlib, icpc or cms protocol can be adapted");
    if (plan->task->running.more_checker_count)
        return refuse(error, "it has several checkers, and judges run only one; give --checker");
    if (plan->task->running.type == TASK_OUTPUT_ONLY && plan->request->format != EXPORT_CMS)
        return refuse(error, "the task is output-only, and only cms takes a file for each test");
    if (plan->task->running.passes && plan->request->format != EXPORT_ICPC_2025 &&
        (plan->request->format != EXPORT_DOMJUDGE || task_has(plan->task, ROLE_INTERACTOR)))
        return refuse(error, "the task is multi-pass, which only icpc-2025 takes, and domjudge if "
                             "it is not interactive");
    if (task_has(plan->task, ROLE_MANAGER) && is_icpc(plan))
        return refuse(error, "the task has a manager, which only cms and kilonova take");
    if (!plan_read_statements(plan, error))
        return false;
    if (is_icpc(plan))
        return plan_icpc(plan, error);
    return plan->request->format == EXPORT_CMS ? plan_cms(plan, error) : plan_kilonova(plan, error);
}

static bool plan_for_judge(struct export_plan plan, struct error *error)
{
    struct task plain;
    bool is_rounded = plan.task->scoring.root.rule.rounding != ROUND_NONE;
    if (!with_plain_rules(plan.task, plan.arena, &plain, error))
        return false;
    plan.task = &plain;
    plan.limits = task_limits(&plain, NULL);
    plan.subtasks = subtasks_of(&plain, plan.arena);
    note_lost_limits(&plan);
    note_lost_settings(&plan);
    if (is_rounded)
        plan_note(&plan, "rounding: the judge's own replaces that of the package");
    return plan_format_of(&plan, error) && plan_grader(&plan, error);
}

bool export_task(const struct task *task, const struct export_request *request,
                 struct bundle *bundle, struct words *notes, struct error *error)
{
    struct export_plan plan = {.task = task,
                               .request = request,
                               .bundle = bundle,
                               .notes = notes,
                               .arena = &bundle->arena};
    bool exported =
        task->making.is_unmade
            ? refuse(error, "its tests are yet to be made; run `assize gen`, and export the pack")
        : request->format == EXPORT_CONTESTANTS ? plan_contestants(&plan, error)
                                                : plan_for_judge(plan, error);
    return exported || fail_within(error, "cannot export %s to %s", task->name,
                                   export_format_names[request->format]);
}
