/* How a group turns the marks of its parts, which are tests and inner groups, into its own.
 * docs/pack.md has the keys. A zeroed rule adds the parts up. */
#ifndef JUDGE_TASK_RULE_H
#define JUDGE_TASK_RULE_H

#include <stdbool.h>

enum aggregation {
    AGGREGATE_SUM,
    /* The group's points, times a share: 1 or 0, that of its worst test, or that of its best. */
    AGGREGATE_ALL,
    AGGREGATE_MIN,
    AGGREGATE_MAX,
    /* Of the scores of its parts. */
    AGGREGATE_LEAST,
    AGGREGATE_GREATEST,
    AGGREGATE_AVERAGE,
};

/* Which of its parts must be accepted for a group to be. */
enum acceptance { ACCEPT_ALL, ACCEPT_ANY, ACCEPT_ALWAYS };

enum { MOST_SCORE_DECIMALS = 9 };
enum score_rounding { ROUND_NONE, ROUND_TOTAL, ROUND_PARTS, ROUND_PARTS_UP };

/* What the points that a checker names are worth. All but the first are ICPC's, where any score,
 * even 0, goes with an accepted answer. */
enum checker_points {
    POINTS_SHARE, /* a share of the test's points; 0 is WA, and only AC is accepted */
    POINTS_CAPPED,
    POINTS_AS_GIVEN, /* even above the test's points */
    POINTS_IGNORED,
};

/* How manifests spell these values. NULL-ended, for options_choose. */
extern const char *const aggregation_names[];
extern const char *const acceptance_names[];
extern const char *const rounding_names[];
extern const char *const checker_points_names[];

struct rule {
    enum aggregation aggregation;
    enum acceptance acceptance;
    bool stops;           /* the parts after a rejected one do not count */
    bool ignores_samples; /* they earn nothing, but may stop it */
    bool worst_error;     /* if rejected, its verdict is its parts' worst and not their first */
    double reject_score;  /* of each of its own tests that is rejected */
    enum score_rounding rounding;
    int decimals;
    const char *scorer_args; /* if not NULL, the task's scorer gives the mark */
    double most;             /* its points, or 0 if they follow from those of its parts */
    bool is_unbounded;       /* its tests are worth what their answers earn, which is yet unknown */
};

static inline bool aggregates_shares(const struct rule *rule)
{
    return rule->aggregation == AGGREGATE_ALL || rule->aggregation == AGGREGATE_MIN ||
           rule->aggregation == AGGREGATE_MAX;
}

/* Whether a group with this rule has the points of its tests together, and a worse result can only
 * lower its score. A problem's manifest has no others. */
static inline bool is_plain_rule(const struct rule *rule)
{
    return (rule->aggregation == AGGREGATE_SUM || aggregates_shares(rule)) && !rule->stops &&
           !rule->ignores_samples && rule->reject_score == 0 && !rule->scorer_args &&
           rule->most == 0;
}

#endif
