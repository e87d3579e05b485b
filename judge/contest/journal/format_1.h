/* The keys under which format 1 journals kept their results. They are only ever looked up, so that
 * those results stand. Nothing here may change. */
#ifndef JUDGE_CONTEST_JOURNAL_FORMAT_1_H
#define JUDGE_CONTEST_JOURNAL_FORMAT_1_H

#include "judge/build/program_files.h"

bool format_1_languages(struct languages *languages, struct error *error);
/* `languages` are those. */
bool format_1_build_key(const struct languages *languages, const struct build_request *request,
                        struct digest *key, struct error *error);
/* Of the checker and interactor. */
bool format_1_checker_key(const struct task *task, struct digest *key, struct error *error);
struct digest format_1_test_key(const struct task *task, const struct test *test,
                                const struct digest *checker, const struct language *language);
/* One key for a record's two. */
struct digest format_1_run_key(const struct digest *build, const struct digest *test);

#endif
