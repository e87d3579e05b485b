/* A graded and ranked contest, for people and programs. docs/results.md describes each form. */
#ifndef JUDGE_REPORT_SCOREBOARD_H
#define JUDGE_REPORT_SCOREBOARD_H

#include "judge/contest/contest.h"
#include "judge/report/handout.h"
#include "judge/task/units.h"

#include <stdio.h>

/* Writes every file of the results folder, with all workers. */
bool scoreboard_publish(const struct contest *contest, struct pool *pool, const char *folder,
                        struct error *error);

void scoreboard_write_csv(const struct contest *contest, FILE *stream);
/* The CSV of who gets which page. */
void scoreboard_write_handouts(const struct contest *contest, const struct handout_key *key,
                               FILE *stream);
void scoreboard_write_json(const struct contest *contest, FILE *stream);

/* Each ranking, those who are in none, and then the changes that this grading made. */
void scoreboard_print(const struct contest *contest, FILE *stream);
/* These three write to stderr, and nothing if there is nothing to say. */
void print_contest_notices(const struct contest *contest);
void print_contest_hosts(const struct contest *contest);
void print_contest_judge_errors(const struct contest *contest);
void print_contest_doubts(const struct contest *contest);

/* The score, "JE", or `absent`. */
struct unit_text mark_text(struct mark mark, const char *absent);
/* The total, or "incomplete". */
struct unit_text total_text(const struct contestant *contestant);
/* "disqualified", "not in roster", or NULL for someone who is ranked. */
const char *status_text(const struct contestant *contestant);
/* The rank, or "" for someone who has none. */
struct unit_text rank_text(const struct contestant *contestant);

#endif
