#include "judge/formats/cms/read_gen.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/units.h"

#include <string.h>

/* task-maker gives a validator the name of a file, and assize gives it stdin. */
#define INPUT_FILE "/dev/stdin"

enum { MOST_DECLARED = 1000 };

struct declared_program {
    const char *name, *source;
    const char *args; /* a validator's, as written */
};

struct declared_programs {
    struct declared_program *items;
    size_t count;
    size_t usual, current;
};

struct gen_reader {
    struct task *task;
    struct gen_tests *list;
    struct node place;
    struct declared_programs generators, validators;
    bool changes_validator;
    struct subtask_need {
        size_t subtask;
        const char *name;
        int line;
    } * needs;
    size_t need_count;
    struct error *error;
};

struct test_set *cms_add_subtask(struct task *task, struct gen_tests *list,
                                 const struct node *place, const char *points, struct error *error)
{
    struct test_set subtask = {0};
    if (list->subtask_count == TASK_MOST_GROUPS) {
        node_error(error, place, "there may be at most %d subtasks", TASK_MOST_GROUPS);
        return NULL;
    }
    if (!number_parse(points, &subtask.points) || subtask.points < 0 ||
        subtask.points > MOST_POINTS) {
        node_error(error, place, "'%s' is not a number of points", excerpt(span_of(points)).text);
        return NULL;
    }
    subtask.holds = arena_keep(&task->arena, xcalloc(TASK_MOST_TESTS, sizeof(bool)));
    struct test_set *added = ARENA_APPEND(&task->arena, list->subtasks, list->subtask_count);
    *added = subtask;
    return added;
}

static struct test_set *last_subtask(const struct gen_reader *reader)
{
    const struct gen_tests *list = reader->list;
    return list->subtask_count ? &list->subtasks[list->subtask_count - 1] : NULL;
}

static bool open_subtask(struct gen_reader *reader, const struct words *words)
{
    if (!last_subtask(reader) && reader->list->count > 0)
        return fail_at(reader->error, &reader->place, "tests come before the first subtask");
    reader->generators.current = reader->generators.usual;
    return cms_add_subtask(reader->task, reader->list, &reader->place,
                           words->count > 1 ? words->items[1] : "", reader->error) != NULL;
}

/* The blanks in a name do not count. */
static bool name_subtask(struct gen_reader *reader, const struct words *words, size_t first)
{
    if (!last_subtask(reader))
        return fail_at(reader->error, &reader->place, "this must follow the start of a subtask");
    if (words->count > first)
        last_subtask(reader)->name =
            arena_keep(&reader->task->arena,
                       words_join(&(struct words){words->items + first, words->count - first}, ""));
    return true;
}

static bool add_needs(struct gen_reader *reader, const struct words *words)
{
    if (!last_subtask(reader))
        return fail_at(reader->error, &reader->place, "this must follow the start of a subtask");
    for (size_t i = 1; i < words->count; i++) {
        if (reader->need_count == MOST_DECLARED)
            return fail_at(reader->error, &reader->place, "there may be at most %d dependencies",
                           MOST_DECLARED);
        *ARENA_APPEND(&reader->task->arena, reader->needs, reader->need_count) =
            (struct subtask_need){reader->list->subtask_count - 1,
                                  arena_copy(&reader->task->arena, words->items[i]),
                                  reader->place.line};
    }
    return true;
}

static bool add_test(struct gen_reader *reader, struct test test)
{
    struct gen_tests *list = reader->list;
    if (list->count == TASK_MOST_TESTS)
        return fail_at(reader->error, &reader->place, "there may be at most %d tests",
                       TASK_MOST_TESTS);
    if (last_subtask(reader))
        last_subtask(reader)->holds[list->count] = true;
    *ARENA_APPEND(&reader->task->arena, list->tests, list->count) = test;
    return true;
}

/* A path that leads out of the package only matters if the test has to be made. */
static bool add_copy(struct gen_reader *reader, const struct words *words)
{
    const char *name = words->count > 1 ? words->items[1] : "";
    return add_test(reader, (struct test){.input = *name && path_stays_inside(name)
                                                       ? import_path(reader->task, name)
                                                       : NULL});
}

static bool add_run(struct gen_reader *reader, size_t generator, const struct words *words,
                    size_t first)
{
    const struct declared_programs *all = &reader->generators;
    return add_test(reader,
                    (struct test){.generate = import_arguments(reader->task, words, first),
                                  .generator = all->count ? all->items[generator].source : NULL});
}

static void split_at_blanks(const char *line, struct words *words)
{
    for (line += strspn(line, " \t"); *line && *line != '#'; line += strspn(line, " \t")) {
        size_t size = strcspn(line, " \t#");
        words_take(words, xstrndup(line, size));
        line += size;
    }
}

/* A line holds a generator's arguments, or else is a comment, which may be a command. */
static bool read_gen_line(struct gen_reader *reader, const char *line)
{
    AUTO_WORDS struct words words = {0};
    if (*line != '#') {
        split_at_blanks(line, &words);
        return words.count == 0 || add_run(reader, 0, &words, 0);
    }
    line += 1 + strspn(line + 1, " \t");
    size_t size = strcspn(line, ":");
    if (!line[size])
        return true;
    words_take(&words, xstrndup(line, size));
    split_at_blanks(line + size + 1, &words);
    const char *command = words.items[0];
    return strcmp(command, "ST") == 0       ? open_subtask(reader, &words)
           : strcmp(command, "COPY") == 0   ? add_copy(reader, &words)
           : strcmp(command, "STNAME") == 0 ? name_subtask(reader, &words, 1)
           : strcmp(command, "STDEP") == 0  ? add_needs(reader, &words)
                                            : true;
}

static bool find_declared(const struct gen_reader *reader, const struct declared_programs *all,
                          const char *name, size_t *index)
{
    for (*index = 0; *index < all->count; ++*index)
        if (strcmp(all->items[*index].name, name) == 0)
            return true;
    return fail_at(reader->error, &reader->place, "no program was declared as '%s'",
                   excerpt(span_of(name)).text);
}

/* `GEN name path...` declares a program, and `GEN name` chooses it for the subtask. */
static bool declare_or_choose(struct gen_reader *reader, struct declared_programs *all,
                              const struct words *words)
{
    struct task *task = reader->task;
    if (words->count == 2)
        return find_declared(reader, all, words->items[1], &all->current);
    if (!path_stays_inside(words->items[2]))
        return fail_at(reader->error, &reader->place, "'%s' is not a path in the package",
                       excerpt(span_of(words->items[2])).text);
    if (all->count == MOST_DECLARED)
        return fail_at(reader->error, &reader->place, "there may be at most %d programs",
                       MOST_DECLARED);
    if (strcmp(words->items[1], "default") == 0)
        all->usual = all->current = all->count;
    *ARENA_APPEND(&task->arena, all->items, all->count) = (struct declared_program){
        arena_copy(&task->arena, words->items[1]), import_path(task, words->items[2]),
        import_arguments(task, words, 3)};
    return true;
}

static bool read_cases_line(struct gen_reader *reader, const char *line)
{
    AUTO_WORDS struct words words = {0};
    AUTO_FREE char *text = xstrndup(line + (*line == ':'), strcspn(line + (*line == ':'), "#"));
    size_t generator = 0;
    if (*line == ':' && text_starts_with(text + strspn(text, " \t"), "SUBTASK"))
        split_at_blanks(text, &words);
    else if (!words_split(&words, text))
        return fail_at(reader->error, &reader->place, "a quote is not closed");
    if (*line != ':')
        return words.count == 0 || add_run(reader, reader->generators.current, &words, 0);
    const char *command = words.count > 1 ? words.items[0] : "";
    if (strcmp(command, "GEN") == 0)
        return declare_or_choose(reader, &reader->generators, &words);
    if (strcmp(command, "VAL") == 0) {
        bool read = declare_or_choose(reader, &reader->validators, &words);
        reader->changes_validator |= reader->validators.current != reader->validators.usual;
        return read;
    }
    if (strcmp(command, "SUBTASK") == 0)
        return open_subtask(reader, &words) && name_subtask(reader, &words, 2);
    if (strcmp(command, "RUN") == 0)
        return find_declared(reader, &reader->generators, words.items[1], &generator) &&
               add_run(reader, generator, &words, 2);
    if (strcmp(command, "COPY") == 0)
        return add_copy(reader, &words);
    if (strcmp(command, "STDEP") == 0)
        return add_needs(reader, &words);
    return strcmp(command, "CONSTRAINT") == 0 ||
           fail_at(reader->error, &reader->place,
                   "expected GEN, VAL, CONSTRAINT, SUBTASK, STDEP, COPY or RUN with its "
                   "arguments, not '%s'",
                   excerpt(span_of(line)).text);
}

static bool take_tests(const struct gen_tests *list, size_t subtask, size_t other)
{
    bool grew = false;
    for (size_t i = 0; i < list->count; i++) {
        grew |= list->subtasks[other].holds[i] && !list->subtasks[subtask].holds[i];
        list->subtasks[subtask].holds[i] |= list->subtasks[other].holds[i];
    }
    return grew;
}

/* A subtask holds the tests of those that it needs, and of those that they need. */
static bool meet_needs(struct gen_reader *reader)
{
    const struct gen_tests *list = reader->list;
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < reader->need_count; i++) {
            const struct subtask_need *need = &reader->needs[i];
            bool found = false;
            for (size_t other = 0; other < list->subtask_count; other++) {
                const char *name = list->subtasks[other].name;
                if (strcmp(need->name, "*") != 0 && (!name || strcmp(need->name, name) != 0))
                    continue;
                found = true;
                grew |= take_tests(list, need->subtask, other);
            }
            reader->place.line = need->line;
            if (!found)
                return fail_at(reader->error, &reader->place, "there is no subtask called '%s'",
                               excerpt(span_of(need->name)).text);
        }
    }
    return true;
}

/* A validator gets the subtask's number: from 1 in GEN, and from 0 in cases.gen. A list with no
 * subtasks counts as one. */
static void take_validator(struct gen_reader *reader, int first_number)
{
    struct gen_tests *list = reader->list;
    const struct declared_programs *all = &reader->validators;
    const struct declared_program *usual = all->count ? &all->items[all->usual] : NULL;
    if (!usual || !usual->source)
        return;
    bool takes_number = !*usual->args || strcmp(usual->args, "$INPUT $ST_NUM") == 0;
    if (reader->changes_validator || (!takes_number && strcmp(usual->args, "$INPUT") != 0)) {
        import_note(reader->task, "validators that differ by subtask, or that take more than "
                                  "$INPUT and $ST_NUM, are not used");
        return;
    }
    list->validator = (struct program){.source = usual->source, .args = INPUT_FILE};
    if (takes_number && list->subtask_count == 0)
        list->validator.args = arena_format(&reader->task->arena, INPUT_FILE " %d", first_number);
    for (size_t i = 0; takes_number && i < list->subtask_count; i++)
        list->subtasks[i].validate =
            arena_format(&reader->task->arena, "%d", first_number + (int)i);
}

static void declare_by_name(struct task *task, struct declared_programs *all,
                            const char *const *patterns)
{
    *ARENA_APPEND(&task->arena, all->items, all->count) =
        (struct declared_program){"default", import_find(task, patterns), ""};
}

bool cms_read_test_list(struct task *task, struct gen_tests *list, struct error *error)
{
    AUTO_WORDS struct words lines = {0};
    struct gen_reader reader = {.task = task, .list = list, .error = error};
    bool has_cases = folder_has(task->origin.folder, "gen/cases.gen");
    const char *path = import_path(task, has_cases ? "gen/cases.gen" : "gen/GEN");
    if (!is_file(path))
        return true;
    list->path = reader.place.file = path;
    if (!has_cases) {
        declare_by_name(task, &reader.generators,
                        NODE_KEYS("gen/generator.py", "gen/generatore.py", "gen/generator.[!ho]*",
                                  "gen/generatore.[!ho]*", "gen/generator", "gen/generatore"));
        declare_by_name(task, &reader.validators,
                        NODE_KEYS("gen/validator.py", "gen/valida.py", "gen/validator.[!ho]*",
                                  "gen/valida.[!ho]*", "gen/validator", "gen/valida"));
    }
    if (!import_lines(path, &lines, error))
        return false;
    for (size_t i = 0; i < lines.count; i++) {
        reader.place.line = (int)i + 1;
        if (!(has_cases ? read_cases_line : read_gen_line)(&reader, lines.items[i]))
            return false;
    }
    take_validator(&reader, !has_cases);
    return meet_needs(&reader);
}
