/* What the two dialects of the ICPC package share. */
#ifndef JUDGE_FORMATS_ICPC_WRITE_H
#define JUDGE_FORMATS_ICPC_WRITE_H

#include "judge/formats/export/checking.h"

struct icpc_writer {
    struct export_plan *plan;
    bool legacy, scoring, interactive;
    bool domjudge;               /* legacy, but see write_domjudge.c */
    const char *validator_flags; /* for problem.yaml, or NULL */
    struct checking checking;
    bool adapted;               /* the checking program has an adapter around it */
    bool writes_scores;         /* it leaves a score in the feedback folder */
    const char *validator_args; /* NULL if there is no validator */
    bool has_bare_validator;    /* one that no adapter shields from GROUP_FLAG */
    struct subtasks secret;     /* those that are not samples alone */
};

/* Each adds problem.yaml, the statement and data/. */
bool icpc_add_legacy(struct icpc_writer *icpc, struct error *error);
bool icpc_add_2025(struct icpc_writer *icpc, struct error *error);

/* The checking program's arguments go either into `validator_flags` or into its adapter, which then
 * gets `fixed`. May call for an adapter. */
bool domjudge_settle_arguments(struct icpc_writer *icpc, struct words *fixed, struct error *error);
bool domjudge_add_statement(struct icpc_writer *icpc, struct error *error);

bool icpc_add_submissions(struct icpc_writer *icpc, struct error *error);

/* The lines of problem.yaml that give the source, the UUID and the limits but for time. The map of
 * limits comes last. */
void icpc_add_common_keys(struct icpc_writer *icpc, struct buffer *yaml);
/* In LaTeX, the one source that both problemtools and BAPCtools typeset, unless it is a PDF. */
bool icpc_add_statement(struct icpc_writer *icpc, const char *folder, struct error *error);

/* "secret/2-large", or "secret" if there is one subtask and it needs no other. */
const char *icpc_group_name(struct icpc_writer *icpc, size_t subtask);
const char *icpc_test_name(struct icpc_writer *icpc, size_t test);
/* Adds data/GROUP/NAME.in and .ans. */
void icpc_add_test(struct icpc_writer *icpc, const char *group, size_t test);
struct test_list icpc_samples(struct icpc_writer *icpc);
/* What data/sample counts as: a subtask of no points, or NULL if a group depends on a sample. */
const struct subtask *icpc_sample_subtask(struct icpc_writer *icpc);
/* A subtask's tests, less the samples if nothing is scored. */
struct test_list icpc_own_tests(struct icpc_writer *icpc, const struct subtask *subtask);

/* The lines of a group's YAML that give the arguments of both kinds of validator for one test.
 * `subtask` is the one in which the test earns points, or NULL where it must simply be AC. */
const char *icpc_argument_keys(struct icpc_writer *icpc, size_t index,
                               const struct subtask *subtask);

#endif
