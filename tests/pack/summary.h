/* Tasks from bundles of files (see tests/fuzz/bundle.h), and tasks as short texts. Strings live
 * until the test ends. */
#ifndef TESTS_PACK_SUMMARY_H
#define TESTS_PACK_SUMMARY_H

#include "judge/formats/load.h"
#include "tests/support/support.h"

/* Both write into the folder "sum". A seed is a file under tests/fuzz/seeds. */
void put_bundle(const char *bundle);
void put_seed(const char *name);

/* The test fails unless load_pack succeeds. */
void expect_pack(const char *path, struct task *task);
/* The test fails unless load_pack gives a usage error that holds `part`. */
void expect_refusal(const char *path, const char *part);

/* Such as "0-sum=sample 1-sum@small=5". */
const char *tests_summary(struct task *task);
/* Such as "small:sum large:all<small inner:min^large", for a dependency and a parent. */
const char *groups_summary(struct task *task);
const char *notes_summary(struct task *task);

/* A row of a table of bad bundles. */
struct refusal {
    const char *bundle;
    const char *message;
};

/* Defines a table test that expects each row's refusal. */
#define REFUSAL_TEST(name, table)                                                                  \
    START_TEST(name)                                                                               \
    {                                                                                              \
        put_bundle((table)[_i].bundle);                                                            \
        expect_refusal("sum", (table)[_i].message);                                                \
    }                                                                                              \
    END_TEST

#endif
