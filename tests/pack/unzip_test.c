#include "judge/formats/unzip.h"

#include "core/file.h"
#include "tests/pack/summary.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <zip.h>

struct zip_member {
    const char *name;
    const char *content;
    bool is_link;
};

static void make_zip(const char *path, const struct zip_member *entries)
{
    zip_t *archive = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; entries->name; entries++) {
        zip_source_t *source =
            zip_source_buffer(archive, entries->content, strlen(entries->content), 0);
        zip_int64_t index = zip_file_add(archive, entries->name, source, ZIP_FL_ENC_CP437);
        ck_assert_int_ge(index, 0);
        if (entries->is_link)
            zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX,
                                             (zip_uint32_t)S_IFLNK << 16);
    }
    ck_assert_int_eq(zip_close(archive), 0);
}

/* A refusal must also leave nothing behind. */
static void expect_unzip_error(bool allow_links, const char *message)
{
    AUTO_TEMP_FOLDER struct temp_folder folder = {0};
    struct error error = {0};
    sh_ok("mkdir -p scratch");
    setenv("TMPDIR", "scratch", 1);
    ck_assert(!unzip("a.zip", allow_links, &folder, &error));
    ck_assert_int_eq(error.status, STATUS_USAGE);
    assert_contains(error.text, message);
    ck_assert_str_eq(sh_ok("ls -A scratch").out, "");
}

START_TEST(names_from_windows_and_inner_links_are_kept)
{
    AUTO_TEMP_FOLDER struct temp_folder folder = {0};
    struct error error = {0};
    make_zip("a.zip", (struct zip_member[]){{"link", "tests/caf\xC3\xA9.in", true},
                                            {"tests\\caf\x82.in", "1\n", false},
                                            {"__MACOSX/._link", "x", false},
                                            {0}});
    ck_assert(is_zip("a.zip") && !is_zip("."));
    ck_assert(unzip("a.zip", true, &folder, &error));
    ck_assert_str_eq(sh_ok("cd '%s' && cat link && ls", folder.path).out, "1\nlink\ntests\n");
    expect_unzip_error(false, "a.zip: link: it is a link");
}
END_TEST

static const struct {
    struct zip_member entries[3];
    const char *message;
} bad_zips[] = {
    {{{"../x", "1", false}}, "leads out of the archive"},
    {{{"a\\..\\..\\x", "1", false}}, "leads out of the archive"},
    {{{"C:\\x", "1", false}}, "leads out of the archive"},
    {{{"a", "..", true}}, "which is not in the archive"},
    {{{"a", "a", true}}, "which is not in the archive"},
    {{{"a", "..", true}, {"a/x", "1", false}}, "this name twice"},
    {{{"a/x", "1", false}, {"a\\x", "2", false}}, "this name twice"},
    {{{"a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/x", "", false}},
     "at most 32 folders"},
};

START_TEST(an_entry_that_would_leave_is_refused)
{
    make_zip("a.zip", bad_zips[_i].entries);
    expect_unzip_error(true, bad_zips[_i].message);
}
END_TEST

/* Rewrites the size that the archive's directory declares for each entry. */
static void declare_size(uint32_t size)
{
    enum { SIZE_FIELD = 24 };
    AUTO_BUFFER struct buffer bytes = {0};
    struct error error = {0};
    ck_assert(file_read("a.zip", MIB, &bytes, &error));
    for (size_t at = 0; at + SIZE_FIELD + 4 < bytes.size; at++)
        for (int i = 0; i < 4 && memcmp(bytes.data + at, "PK\1\2", 4) == 0; i++)
            bytes.data[at + SIZE_FIELD + i] = (char)(size >> (8 * i));
    ck_assert(file_write("a.zip", bytes.data, bytes.size, &error));
}

START_TEST(sizes_are_limited_and_not_taken_on_trust)
{
    AUTO_FREE char *blanks = xformat("%100000s", "");
    make_zip("a.zip", (struct zip_member[]){{"a", blanks, false}, {"b", blanks, false}, {0}});
    declare_size(10);
    expect_unzip_error(true, "a.zip: a: it is damaged");
    declare_size(1U << 29);
    expect_unzip_error(true, "more than 200 times its size");
    declare_size(3U << 30);
    expect_unzip_error(true, "limit of 4 GiB");
    sh_ok("truncate -s 100 a.zip");
    expect_unzip_error(true, "damaged or incomplete");
}
END_TEST

START_TEST(a_package_may_be_a_zip_with_a_wrapping_folder)
{
    AUTO_TASK struct task task = {0};
    make_zip("a.zip", (struct zip_member[]){{"my sum/problem.yaml", "", false},
                                            {"my sum/data/sample/1.in", "1", false},
                                            {"my sum/data/sample/1.ans", "1", false},
                                            {"my sum/data/secret/1.in", "../sample/1.in", true},
                                            {"my sum/data/secret/1.ans", "../sample/1.ans", true},
                                            {"__MACOSX/my sum/._problem.yaml", "x", false},
                                            {0}});
    expect_pack("a.zip", &task);
    ck_assert_str_eq(task.name, "my_sum");
    ck_assert_str_eq(tests_summary(&task), "sample-1=sample secret-1=100");
    AUTO_FREE char *unpacked = xstrdup(task.origin.unpacked.path);
    task_free(&task);
    ck_assert(!is_folder(unpacked));

    make_zip("b.zip", (struct zip_member[]){{"pack.yaml", "format: x", false}, {0}});
    expect_refusal("b.zip", "b.zip/pack.yaml:1: ");
}
END_TEST

SUITE(unzip)
{
    tcase_add_test(tests, names_from_windows_and_inner_links_are_kept);
    ADD_TABLE_TEST(tests, an_entry_that_would_leave_is_refused, bad_zips);
    tcase_add_test(tests, sizes_are_limited_and_not_taken_on_trust);
    tcase_add_test(tests, a_package_may_be_a_zip_with_a_wrapping_folder);
}
