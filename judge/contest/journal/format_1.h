/* The keys under which format 1 journals kept their results. They are only ever looked up, so that
 * those results stand. No key may change. */
#ifndef JUDGE_CONTEST_JOURNAL_FORMAT_1_H
#define JUDGE_CONTEST_JOURNAL_FORMAT_1_H

#include "judge/build/program_files.h"
#include "judge/task/result.h"

bool format_1_languages(struct languages *languages, struct error *error);
/* Whether no setting is in force that the format did not know. Macros depend on the language. */
bool format_1_covers(const struct task *task);
/* Only an AC does, since that release failed some right programs. */
bool format_1_stands(const struct task *task, const struct test *test,
                     const struct test_result *result);
/* `languages` are those of format_1_languages. */
bool format_1_build_key(const struct languages *languages, const struct build_request *request,
                        struct digest *key, struct error *error);
/* Of the checker and interactor. */
bool format_1_checker_key(const struct task *task, struct digest *key, struct error *error);
struct digest format_1_test_key(const struct task *task, const struct test *test,
                                const struct digest *checker, const struct language *language);
/* One key for a record's two. */
struct digest format_1_run_key(const struct digest *build, const struct digest *test);

#endif
