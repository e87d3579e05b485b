#include "judge/formats/import/loose_tests.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/task/units.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

long *test_numbers(struct task *task)
{
    long *numbers = arena_keep(&task->arena, xcalloc(task->test_count + 1, sizeof *numbers));
    for (size_t i = 0; i < task->test_count; i++)
        numbers[i] = test_number(task->tests[i].name);
    return numbers;
}

/* Spreadsheets part the fields with commas or semicolons, and may write 2,5 for 2.5. */
static void split_fields(char *line, struct words *fields)
{
    line[strcspn(line, "#")] = '\0';
    char *first_end = line + strcspn(line, " \t,;:");
    bool comma_parts = first_end[strspn(first_end, " \t")] == ',';
    bool in_quotes = false;
    for (char *at = line; *at; at++) {
        in_quotes ^= *at == '"';
        if (*at == ';' || *at == ':' || (*at == ',' && comma_parts && !in_quotes))
            *at = ' ';
        else if (*at == ',')
            *at = '.';
    }
    words_split(fields, line);
}

bool give_points(struct task *task, const long *numbers, const struct node *place,
                 const char *which, double points, struct error *error)
{
    bool is_number = *which && !which[strspn(which, "0123456789")];
    long number = is_number ? strtol(which, NULL, 10) : -1;
    struct test *found = NULL;
    for (size_t i = 0; i < task->test_count; i++) {
        struct test *test = &task->tests[i];
        if (is_number ? numbers[i] != number
                      : strcmp(which, test->name) != 0 &&
                            strcmp(which, path_name(test->input ?: "")) != 0)
            continue;
        if (found)
            return fail_at(error, place, "'%s' may mean %s or %s; give the test's whole name",
                           which, found->name, test->name);
        found = test;
    }
    if (!found)
        return fail_at(error, place, "there is no test %s; add its files, or remove this line",
                       excerpt(span_of(which)).text);
    if (found->points != NO_POINTS)
        return fail_at(error, place, "test %s is listed twice; keep only one line", which);
    found->points = points;
    return true;
}

static void share_the_rest(struct task *task, const char *path)
{
    AUTO_WORDS struct words unlisted = {0};
    double rest = 100;
    for (size_t i = 0; i < task->test_count; i++) {
        if (task->tests[i].points == NO_POINTS)
            words_add(&unlisted, task->tests[i].name);
        else
            rest -= task->tests[i].points;
    }
    rest = rest < 1e-6 ? 0 : rest;
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].points == NO_POINTS)
            task->tests[i].points = rest / (double)unlisted.count;
    AUTO_FREE char *what = xformat("not listed in %s, so sharing the %s points left of 100",
                                   import_name(task, path), points_text(rest).text);
    import_note_names(task, what, &unlisted);
}

bool read_points_file(struct task *task, const char *path, const long *numbers, struct error *error)
{
    AUTO_WORDS struct words lines = {0};
    AUTO_WORDS struct words skipped = {0};
    bool has_begun = false;
    if (!import_lines(path, &lines, error))
        return false;
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].points = NO_POINTS;
    for (size_t i = 0; i < lines.count; i++) {
        struct node place = {.file = path, .line = (int)i + 1};
        struct excerpt line = excerpt(span_of(lines.items[i]));
        AUTO_WORDS struct words fields = {0};
        double points = 0;
        split_fields(lines.items[i], &fields);
        if (fields.count == 0)
            continue;
        bool has_points = fields.count == 2 && number_parse(fields.items[1], &points) &&
                          points >= 0 && points <= MOST_POINTS;
        bool is_heading = !has_begun && !has_points && !isdigit((unsigned char)fields.items[0][0]);
        if (is_heading || strcasecmp(fields.items[0], "total") == 0) {
            words_take(&skipped, xformat("%d", place.line));
            continue;
        }
        if (!has_points)
            return fail_at(error, &place,
                           "expected a test and its points, such as '1 10', not '%s'", line.text);
        if (!give_points(task, numbers, &place, fields.items[0], points, error))
            return false;
        has_begun = true;
    }
    import_note(task, "points are from %s", import_name(task, path));
    import_note_names(task, "its lines that name no test", &skipped);
    share_the_rest(task, path);
    return true;
}
