#include "judge/task/task.h"

#include "core/file.h"
#include "core/text.h"

/* Git on Windows, and editors there, change a file in these ways without being asked. */
static bool matches_once_tidied(const char *path, const struct digest *recorded)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    if (!file_read(path, GIB, &text, &ignored))
        return false;
    size_t kept = 0;
    for (size_t at = text_bom_size(text.data, text.size); at < text.size; at++)
        if (text.data[at] != '\r' || text.data[at + 1] != '\n')
            text.data[kept++] = text.data[at];
    struct digest tidied = digest_of(text.data, kept);
    return digest_equals(&tidied, recorded);
}

static bool check_file(const char *path, struct digest *recorded, struct error *error)
{
    struct digest found;
    if (!digest_of_file(path, &found, error))
        return false;
    if (recorded->hex[0] && !digest_equals(&found, recorded) &&
        !matches_once_tidied(path, recorded))
        return fail(error, STATUS_USAGE,
                    "%s has changed since the pack was made (its SHA-256 is not the one in "
                    "pack.yaml); copy the pack again, or remake it with `assize gen`",
                    path);
    *recorded = found;
    return true;
}

bool check_test_files(struct test *test, struct error *error)
{
    if (!test->input)
        return fail(error, STATUS_USAGE, "test %s is yet to be made; run `assize gen`", test->name);
    return check_file(test->input, &test->input_digest, error) &&
           (!test->answer || check_file(test->answer, &test->answer_digest, error));
}
