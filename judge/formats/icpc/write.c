#include "judge/formats/icpc/write.h"
#include "judge/input/spec.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/export/adapt.h"

#include <string.h>

/* BAPCtools, the usual reader of the 2025 dialect, takes no scoring problem. So there the points
 * go, unless the verdicts would change with them. */
static bool is_scoring(const struct icpc_writer *icpc)
{
    const struct subtasks *secret = &icpc->secret;
    if (icpc->domjudge)
        return false;
    if (icpc->plan->request->type != EXPORT_USUAL_TYPE)
        return icpc->plan->request->type == EXPORT_SCORING;
    if (secret->count == 1 && secret->items[0].scoring == AGGREGATE_ALL)
        return false;
    return icpc->legacy || icpc->checking.gives_part;
}

static void note_changes(struct icpc_writer *icpc)
{
    struct export_plan *plan = icpc->plan;
    const struct task *task = plan->task;
    if (task->running.io != IO_STDIO)
        plan_note(plan, "files: programs must use the standard streams instead of %s and %s",
                  task->running.input_name ?: "stdin", task->running.output_name ?: "stdout");
    if (icpc->domjudge && task->running.passes)
        plan_note(plan, "passes: they need DOMjudge 9.0; 8.3 would silently drop the checker");
    if (icpc->scoring && !icpc->legacy)
        plan_note(plan, "points: BAPCtools reads no scoring problem; --type pass-fail drops them");
    bool all_or_nothing = icpc->secret.count == 1 && icpc->secret.items[0].scoring == AGGREGATE_ALL;
    if (!icpc->scoring && !all_or_nothing)
        plan_note(plan, "points: they are lost, and a program passes only if every test is AC%s",
                  icpc->domjudge ? "" : "; --type scoring keeps them");
    if (!icpc->scoring && icpc->checking.gives_part)
        plan_note(plan, "partial credit: it now counts as a wrong answer");
    struct test_list samples = icpc_samples(icpc);
    if ((icpc->interactive || task->running.passes) && !icpc->domjudge && samples.count > 0 &&
        !task->tests[samples.items[0]].public_files[SHOWN_DIALOGUE] &&
        !task->showing.dialogue_count)
        plan_note(plan, "samples: add a .interaction file to each, for the statement to show");
}

static bool add_output_validator(struct icpc_writer *icpc, struct error *error)
{
    struct checking *checking = &icpc->checking;
    struct source *program = &checking->program;
    AUTO_WORDS struct words fixed = {0};
    if (!checking->by_program)
        return !icpc->domjudge || domjudge_settle_arguments(icpc, &fixed, error);
    if (icpc->interactive && program->protocol == PROTOCOL_CMS)
        return refuse(error, "an interactor cannot speak the cms protocol");
    icpc->adapted = program->protocol != PROTOCOL_ICPC || checking->gives_part;
    if (icpc->domjudge && !domjudge_settle_arguments(icpc, &fixed, error))
        return false;
    icpc->writes_scores = icpc->adapted && icpc->scoring && !checking->by_comparison;
    if (icpc->adapted && (!checking_require_adaptable(checking, error) ||
                          !adapt_checker(icpc->plan, program, &fixed, error)))
        return false;
    const char *role = icpc->interactive ? "interactor" : "checker";
    bool own_folder = is_folder(program->path) || plan_keeps_name(icpc->plan, program->path);
    if (icpc->domjudge && is_folder(program->path) && program->kind == SOURCE_OTHER)
        plan_note(icpc->plan,
                  "%s: DOMjudge compiles one source and takes no inner folder, so add a build "
                  "script if it has more",
                  role);
    const char *folder =
        icpc->legacy ? plan_format(icpc->plan, "output_validators/%s", role) : "output_validator";
    return source_add(icpc->plan, program,
                      own_folder ? folder : plan_format(icpc->plan, "%s/%s", folder, role), error);
}

static bool add_input_validator(struct icpc_writer *icpc, const struct program *program,
                                size_t index, struct error *error)
{
    struct export_plan *plan = icpc->plan;
    const char *args = plan_format(plan, "%s %s", program->args ?: "", program->strict ?: "");
    struct source source;
    if (!source_load(plan, program, &source, error))
        return false;
    bool foreign = source.protocol != PROTOCOL_ICPC;
    /* Built in where they can be, since BAPCtools passes none when it tries illegal inputs. */
    AUTO_WORDS struct words fixed = {0};
    words_split(&fixed, args);
    args = foreign || fixed.count == 0 ? "" : args;
    const char *obstacle = foreign && source.kind == SOURCE_OTHER
                               ? "only C, C++ and Python can be made to exit with 42"
                           : icpc->validator_args && strcmp(args, icpc->validator_args) != 0
                               ? "its arguments differ from the first one's"
                               : NULL;
    if (obstacle) {
        plan_note(plan, "validator: %s is left out: %s", path_name(source.path), obstacle);
        return true;
    }
    icpc->validator_args = args;
    icpc->has_bare_validator |= !foreign;
    const char *stem = index ? plan_format(plan, "input_validators/validator%zu", index + 1)
                             : "input_validators/validator";
    return (!foreign || adapt_validator(plan, &source, &fixed, error)) &&
           source_add(plan, &source, stem, error);
}

static bool add_input_validators(struct icpc_writer *icpc, struct error *error)
{
    const struct task *task = icpc->plan->task;
    if (task_has(task, ROLE_VALIDATOR) &&
        !add_input_validator(icpc, &task->making.validator, 0, error))
        return false;
    for (size_t i = 0; i < task->making.more_validator_count; i++)
        if (!add_input_validator(icpc, &task->making.more_validators[i], i + 1, error))
            return false;
    if (!icpc->validator_args && !icpc->domjudge && !task->making.description)
        plan_note(icpc->plan, "validator: the format demands one, so add it to input_validators/");
    if (icpc->has_bare_validator && task->making.description && task->making.spec->group_count)
        plan_note(icpc->plan, "validator: the groups' conditions are not checked there, since "
                              "your own validator would get their " GROUP_FLAG "NAME too");
    return add_description_validator(icpc->plan, "input_validators/description", PROTOCOL_ICPC,
                                     error);
}

/* A test lies in its group's folder. Without points, the first of its groups is enough. */
static void settle_shared_tests(struct icpc_writer *icpc)
{
    struct export_plan *plan = icpc->plan;
    if (icpc->scoring) {
        plan_note(plan, "groups: the format cannot share a test, so each group has a copy");
        return;
    }
    AUTO_FREE bool *placed = xcalloc(plan->task->test_count, sizeof *placed);
    size_t kept = 0;
    for (size_t i = 0; i < icpc->secret.count; i++) {
        struct subtask subtask = icpc->secret.items[i];
        struct test_list own = {0};
        for (size_t k = 0; k < subtask.tests.count; k++) {
            size_t test = subtask.tests.items[k];
            if (!placed[test])
                *ARENA_APPEND(plan->arena, own.items, own.count) = test;
            placed[test] = true;
        }
        subtask.tests = own;
        if (own.count)
            icpc->secret.items[kept++] = subtask;
    }
    icpc->secret.count = kept;
}

bool plan_icpc(struct export_plan *plan, struct error *error)
{
    struct icpc_writer icpc = {
        .plan = plan,
        .legacy = plan->request->format != EXPORT_ICPC_2025,
        .domjudge = plan->request->format == EXPORT_DOMJUDGE,
        .interactive = task_has(plan->task, ROLE_INTERACTOR),
    };
    for (size_t i = 0; i < plan->subtasks.count; i++)
        if (!plan->subtasks.items[i].samples)
            *ARENA_APPEND(plan->arena, icpc.secret.items, icpc.secret.count) =
                plan->subtasks.items[i];
    if (icpc.secret.count == 0)
        return refuse(error, "all its tests are samples");
    if (!checking_choose(plan, &icpc.checking, error))
        return false;
    icpc.scoring = is_scoring(&icpc);
    note_changes(&icpc);
    if (plan->subtasks.overlap)
        settle_shared_tests(&icpc);
    return add_output_validator(&icpc, error) && add_input_validators(&icpc, error) &&
           (icpc.legacy ? icpc_add_legacy : icpc_add_2025)(&icpc, error) &&
           icpc_add_submissions(&icpc, error);
}
