#include "judge/verify/checks.h"

#include "core/clock.h"
#include "judge/sandbox/interrupt.h"

#include <stdlib.h>
#include <string.h>

/* Generating again comes last, because it has to wait for the clock to move on. */
static const struct {
    const char *name;
    check_function *run;
} all_checks[] = {
    {"tests", check_tests},
    {"inputs", check_inputs},
    {"validator", check_invalid_inputs},
    {"points", check_points},
    {"variety", check_variety},
    {"bounds", check_bounds},
    {"subtasks", check_subtasks},
    {"reference", check_reference},
    {"oracle", check_oracle},
    {"checker", check_checker},
    {"submissions", check_submissions},
    {"groups", check_groups},
    {"time", check_time},
    {"sanitizers", check_sanitizers},
    {"generator", check_repeatability},
};
_Static_assert(COUNT_OF(all_checks) <= MOST_CHECKS, "a review must hold every check");

static bool run_check(struct verification *verification, check_function *run, struct check *check,
                      struct error *error)
{
    if (verification->review->checks[0].state == CHECK_FAILED)
        return conclude(check, CHECK_SKIPPED, "needs the tests");
    if (run(verification, check, error))
        return true;
    if (error->status == STATUS_FAULT)
        return false;
    int first_line = (int)strcspn(error->text, "\n");
    if (error->text[first_line])
        words_add(&check->details, error->text + first_line + 1);
    return conclude(check, CHECK_FAILED, "%.*s", first_line, error->text);
}

bool review_task(struct pool *pool, struct task *task, const struct task *today,
                 struct review_options options, const struct review_listener *listener,
                 struct review *review, struct error *error)
{
    AUTO_TOOLSET struct toolset todays = {0};
    struct verification verification = {.pool = pool,
                                        .review = review,
                                        .task = task,
                                        .options = options,
                                        .is_problem = task->making.is_unmade};
    verification.today = today == task ? &verification.toolset : &todays;
    bool going = today == task || toolset_open(&todays, pool, today, 0, error);
    *review = (struct review){.task = task};
    for (size_t i = 0; going && i < COUNT_OF(all_checks); i++) {
        if (all_checks[i].run == check_sanitizers && !options.sanitize)
            continue;
        struct check *check = &review->checks[review->check_count++];
        int64_t start = clock_now();
        check->name = all_checks[i].name;
        check->shows_all = all_checks[i].run == check_submissions ||
                           all_checks[i].run == check_bounds || all_checks[i].run == check_subtasks;
        listener->started(check->name, listener->context);
        going = run_check(&verification, all_checks[i].run, check, error) && interrupt_check(error);
        check->elapsed = clock_now() - start;
        if (going)
            listener->finished(check, listener->context);
    }
    toolset_close(&verification.toolset);
    return going;
}

void review_free(struct review *review)
{
    for (size_t i = 0; i < review->check_count; i++) {
        free(review->checks[i].summary);
        words_free(&review->checks[i].details);
    }
    for (size_t i = 0; i < review->submission_count; i++) {
        free(review->submissions[i].label);
        free(review->submissions[i].remark);
        score_free(&review->submissions[i].score);
    }
    for (size_t i = 0; i < review->result_count; i++)
        submission_result_free(&review->results[i]);
    free(review->submissions);
    free(review->results);

    *review = (struct review){0};
}

size_t review_count(const struct review *review, enum check_state state)
{
    size_t count = 0;
    for (size_t i = 0; i < review->check_count; i++)
        count += review->checks[i].state == state;
    return count;
}
