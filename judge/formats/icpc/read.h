/* The parts of the reader of ICPC packages, legacy and 2025-09. */
#ifndef JUDGE_FORMATS_ICPC_READ_H
#define JUDGE_FORMATS_ICPC_READ_H

#include "judge/formats/import/import.h"

#define DOMJUDGE_SCORE_MARK "@EXPECTED_SCORE@"

struct icpc_reader {
    struct task *task;
    struct node root; /* problem.yaml */
    bool is_legacy;
    bool is_scoring;
    bool has_points;         /* some group names them, whatever the type */
    bool has_legacy_scoring; /* drafts of 2025-09 kept it */
    bool is_for_domjudge;    /* it states the scores that DOMjudge gives, whose rules differ */
    bool validator_scores;   /* it may write score.txt */
    struct words validator_flags;
    const struct node *flags_place; /* where those are given; it may be NULL if there are none */
    struct words repeated;          /* keys that a file gives twice, as "FILE (KEY)" */
    size_t files_seen;
    struct error *error;
};

/* A folder under data/, once its tests and those of its subfolders have been added. */
struct icpc_folder {
    const struct icpc_folder *parent;
    const char *name;   /* "secret/small"; "" for data/ */
    struct node config; /* empty if it has no file of settings */
    bool has_config;
    int group; /* its own or that of the folder that holds it; NO_GROUP for data/ */
    bool is_sample;
    size_t first_test;
};

/* Loads a YAML file as the format's own tools do: of a repeated key, the last value counts. */
bool icpc_load(struct icpc_reader *icpc, const char *path, struct node *root);
/* Fills in the {{constants}} of problem.yaml, in every text of a tree. */
void icpc_fill_settings(struct icpc_reader *icpc, struct node *node);
/* If a program has constants, *path becomes that of a copy with their values. */
bool icpc_fill_program(struct icpc_reader *icpc, const char **path);
/* Makes *path that of a temporary copy of the program, which may be changed. */
bool icpc_copy_program(struct icpc_reader *icpc, const char **path);
/* What domjudge-problem.ini and .timelimit add. After the programs and the stated limits. */
bool icpc_read_domjudge(struct icpc_reader *icpc);

/* Whether a submission states the score that DOMjudge gives it. */
bool has_domjudge_scores(struct task *task);

/* The nearest map, from this folder up, that has the key. NULL if none has. */
const struct node *icpc_settings_with(const struct icpc_folder *folder, const char *key);
bool icpc_read_tests(struct icpc_reader *icpc);
/* A key for scores that the other way of scoring has, and this one would pass over. Or NULL. */
const struct node *icpc_foreign_score_key(const struct node *config, bool is_legacy);
/* Sets a group's rule, and the points of its own tests. data/ comes first, then inner groups before
 * outer ones. */
bool icpc_score_folder(struct icpc_reader *icpc, const struct icpc_folder *folder);
bool icpc_check_unbounded(struct icpc_reader *icpc, const struct icpc_folder *data);

/* The validators of input and output. */
bool icpc_read_programs(struct icpc_reader *icpc, bool is_custom, bool is_interactive);
/* The program in graders/. */
bool icpc_read_scorer(struct icpc_reader *icpc, const struct node *place);
bool icpc_read_submissions(struct icpc_reader *icpc);
/* Whether a file, or one in a folder, has a {{constant}} of problem.yaml. */
bool icpc_uses_constants(const struct icpc_reader *icpc, const char *path);

#endif
