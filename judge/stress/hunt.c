#include "judge/stress/hunt.h"

#include "core/clock.h"
#include "core/path.h"
#include "judge/sandbox/interrupt.h"
#include "judge/stress/race.h"

struct chase {
    struct lab *lab;
    const struct schedule *schedule;
};

static bool make_legal_input(struct worker *worker, const struct chase *chase, size_t number,
                             struct error *error)
{
    const struct workshop *workshop = &chase->lab->workshop;
    struct recipe recipe = schedule_recipe(chase->schedule, number);
    AUTO_FREE char *input = trial_input_path(worker);
    struct legality legality;
    return workshop_generate(worker, workshop, &recipe, input, error) &&
           workshop_validate(worker, workshop, input, true, NO_GROUP, &legality, error) &&
           (legality.legal ||
            fail(error, STATUS_USAGE, "the generator made an illegal input: %s", legality.message));
}

static enum lap try_input(struct worker *worker, size_t number, void *context, struct trial *trial,
                          struct error *error)
{
    const struct chase *chase = context;
    struct lab *lab = chase->lab;
    lab->progress.show(lab->progress.context, number, 0);
    if (!make_legal_input(worker, chase, number, error) ||
        !trial_run(worker, lab, &lab->jury, trial, error))
        return LAP_ERROR;
    return trial->result.verdict == VERDICT_AC ? LAP_PASSED : LAP_FOUND;
}

char *describe_input(const struct schedule *schedule, size_t number)
{
    struct recipe recipe = schedule_recipe(schedule, number);
    AUTO_FREE char *args = recipe_args(&recipe);
    return xformat("input %zu (%s%s%s)", number + 1,
                   recipe.generator ? path_name(recipe.generator) : "generator", *args ? " " : "",
                   args);
}

bool hunt_run(struct hunt *hunt, struct lab *lab, const struct schedule *schedule,
              struct error *error)
{
    size_t length = schedule_length(schedule);
    struct race race = {.end = hunt->most_inputs < length ? hunt->most_inputs : length,
                        .deadline = clock_now() + hunt->duration,
                        .run = try_input,
                        .context = &(struct chase){lab, schedule}};
    if (race_run(lab->pool, &race, &hunt->passed, &hunt->found, error) != LAP_ERROR)
        return true;
    AUTO_FREE char *input = describe_input(schedule, hunt->passed);
    if (!interrupt_signal())
        error_prefix(error, "%s", input);
    return false;
}
