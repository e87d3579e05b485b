/* room/ana/sum.c and ana/backup/sum.c look alike, so neither is plain. */
#include "judge/contest/find/shapes.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/contest/find/claims.h"
#include "judge/contest/find/names.h"
#include "judge/contest/find/project.h"
#include "judge/contest/find/roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_ROOM_NUMBER = 3 };

bool wraps_contestants(const struct listing *like, const struct listed_file *folder,
                       bool tops_a_zip)
{
    AUTO_LISTING struct listing inside = listing_like(like);
    size_t folders = 0;
    size_t programs = 0;
    if (like->contest->problem_count > 1 &&
        problem_called(like->contest, folder->stem) != NO_PROBLEM)
        return false;
    listing_add_folder(&inside, *folder, 0);
    for (size_t i = 0; i < inside.count; i++) {
        if (inside.files[i].owner)
            return true;
        if (problem_called(like->contest, inside.files[i].stem) != NO_PROBLEM)
            return false;
        folders += inside.files[i].kind == LISTED_FOLDER || is_archive(inside.files[i].name);
        programs += listed_is_program(&inside.files[i]);
    }
    if (tops_a_zip && (folders > 0 || (programs > 1 && like->contest->problem_count == 1)))
        return true;
    return programs == 0 && folders > 1;
}

/* The names in a file's place, with no extension on its own or on a zip's. */
static void split_place(const struct listed_file *file, struct words *steps)
{
    AUTO_FREE char *place = xstrdup(file->place);
    char *rest = place;
    do {
        const char *step = strsep(&rest, "/");
        bool is_zip = strcasecmp(path_extension(step), ".zip") == 0;
        words_take(steps, is_zip ? path_stem(step) : xstrdup(rest ? step : file->stem));
    } while (rest);
}

/* How many names lie above the file in its place. */
static size_t level_of(const struct listed_file *file)
{
    size_t level = 0;
    for (const char *at = file->place; *at; at++)
        level += *at == '/';
    return level;
}

/* Starts a line with a pattern for the first `count` names. */
static void add_layout(struct buffer *advice, const struct contest *contest,
                       const struct words *steps, size_t count)
{
    bool has_problem = false;
    buffer_format(advice, "\n  --layout '");
    for (size_t i = 0; i < count && i < steps->count; i++) {
        bool is_problem = !has_problem && problem_called(contest, steps->items[i]) != NO_PROBLEM;
        buffer_format(advice, is_problem ? "{problem}/" : "*/");
        has_problem |= is_problem;
    }
}

/* Any name from the top folder down to the file may be the contestant's. */
static bool fail_unclear(const struct contest *contest, const struct listed_file *top,
                         const struct listed_file *file, struct error *error)
{
    AUTO_WORDS struct words steps = {0};
    AUTO_BUFFER struct buffer advice = {0};
    split_place(file, &steps);
    /* A file may be named after its owner, as sum/ana.c is, if something else tells the problem. */
    bool is_problem_told = contest->problem_count == 1;
    for (size_t i = 0; i + 1 < steps.count; i++)
        is_problem_told |= problem_called(contest, steps.items[i]) != NO_PROBLEM;
    bool names_nobody = !is_problem_told || strcasecmp(file->stem, "main") == 0;
    for (size_t i = steps.count - names_nobody; i-- > level_of(top);) {
        if (i > level_of(top) && problem_called(contest, steps.items[i]) != NO_PROBLEM)
            continue;
        add_layout(&advice, contest, &steps, i);
        buffer_format(&advice, "{contestant}' if %s is a contestant",
                      excerpt(span_of(steps.items[i])).text);
        if (i == level_of(top) || problem_called(contest, steps.items[i - 1]) != NO_PROBLEM)
            continue;
        add_layout(&advice, contest, &steps, i - 1);
        buffer_format(&advice,
                      "{contestant}/{contestant}' if so, but the same name outside %s is someone "
                      "else",
                      excerpt(span_of(steps.items[i - 1])).text);
    }
    AUTO_FREE char *path = text_printable(file->path, false);
    return fail(error, STATUS_USAGE,
                "cannot tell whose work %s is; if it is nobody's, move %s away, and otherwise add "
                "one of these:%s",
                path, excerpt(span_of(top->path)).text, buffer_text(&advice));
}

bool fail_joined_name(const struct contest *contest, const struct listed_file *file,
                      struct error *error)
{
    AUTO_WORDS struct words steps = {0};
    AUTO_BUFFER struct buffer advice = {0};
    const char *problem = contest->problems[problem_mentioned(contest, file->stem)].task.name;
    const char *start = strcasestr(file->stem, problem) ?: file->stem;
    const char *end = start + strnlen(start, strlen(problem));
    const char *gap = start > file->stem ? start - 1 : end;
    char separator = *gap && strchr(" _-", *gap) ? *gap : '*';
    split_place(file, &steps);
    add_layout(&advice, contest, &steps, level_of(file));
    if (start > file->stem)
        buffer_format(&advice, "{contestant}%c{problem}%s", separator, *end ? "*" : "");
    else
        buffer_format(&advice, "{problem}%c{contestant}", separator);
    buffer_format(&advice, "' if it names a contestant and a problem");
    add_layout(&advice, contest, &steps, level_of(file));
    return fail(error, STATUS_USAGE,
                "cannot tell whose work %s is; add one of these:%s{contestant}' if it does not",
                excerpt(span_of(file->path)).text, buffer_text(&advice));
}

bool fail_shared_name(const struct listed_file *one, const struct listed_file *other,
                      struct error *error)
{
    AUTO_BUFFER struct buffer layout = {0};
    if (level_of(one) == level_of(other)) {
        buffer_format(&layout, ", or\n  --layout '");
        for (size_t i = 0; i < level_of(one); i++)
            buffer_format(&layout, "*/");
        buffer_format(&layout, "{contestant}'");
    }
    return fail(error, STATUS_USAGE,
                "cannot tell whether %s and %s are one contestant.\nIf they are, as on two days, "
                "add a roster%s\nIf not, as in two classes, give --submissions a folder that holds "
                "both, and\n  --layout '{contestant}/{contestant}'",
                excerpt(span_of(one->path)).text, excerpt(span_of(other->path)).text,
                buffer_text(&layout));
}

static bool is_work(const struct contest *contest, const struct listed_file *file)
{
    if (problem_claimed(contest, file) != NO_PROBLEM)
        return true;
    if (contest->problem_count == 1 && problem_is_output_only(contest, 0))
        return file->kind != LISTED_FOLDER && file->problem == NO_PROBLEM;
    return file->kind == LISTED_SOURCE;
}

/* What is known of one folder or zip beside the other contestants'. */
struct shape {
    const struct listing *work;
    const struct listed_file *top;
    const struct person *person; /* whose id it has, or NULL */
    const struct words *keys;
    struct arena arena;
    bool has_plain, has_usual_name;
    const struct listed_file *first, *first_aside, *unclear;
    const struct listed_file *oddly_named, *named_otherwise;
    struct {
        bool has_plain;
        const struct listed_file *aside;
        const char *aside_folder;
    } * problems;
};

static int by_text(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static bool is_someone_else(const struct shape *shape, const char *name)
{
    const struct contest *contest = shape->work->contest;
    if (problem_called(contest, name) != NO_PROBLEM || strcasecmp(name, "main") == 0)
        return false;
    if (contest->roster)
        return (roster_find(contest, name) ?: shape->person) != shape->person;
    AUTO_FREE char *key = name_key(name);
    AUTO_FREE char *own = name_key(shape->top->owner);
    return strcmp(key, own) != 0 &&
           bsearch(&key, shape->keys->items, shape->keys->count, sizeof key, by_text);
}

/* The first folder on the way to the file that is named after neither a problem nor the contestant,
 * as in ana.zip/ana; or NULL. */
static const char *aside_folder(const struct shape *shape, const struct words *steps)
{
    for (size_t i = level_of(shape->top) + 1; i + 1 < steps->count; i++)
        if (strcasecmp(steps->items[i], shape->top->stem) != 0 &&
            problem_mentioned(shape->work->contest, steps->items[i]) == NO_PROBLEM)
            return steps->items[i];
    return NULL;
}

/* As 9, 10B or 101. */
static bool could_be_a_room(const struct shape *shape)
{
    const char *name = shape->top->owner;
    return isdigit((unsigned char)*name) && strlen(name) <= LONGEST_ROOM_NUMBER;
}

/* 9/sum/A1.c and 9/dif/A2.c may be the work of two pupils. */
static void note_odd_name(struct shape *shape, const struct listed_file *file, int problem)
{
    const struct contest *contest = shape->work->contest;
    const struct listed_file *other = shape->oddly_named;
    if (problem == NO_PROBLEM || file->kind != LISTED_SOURCE || !could_be_a_room(shape))
        return;
    shape->has_usual_name |= is_main_source(shape->work, file) ||
                             name_is_near(file->stem, contest->problems[problem].task.name);
    if (other && problem_claimed(contest, other) != problem &&
        strcasecmp(other->stem, file->stem) != 0)
        shape->named_otherwise = file;
    shape->oddly_named = file;
}

static void note_file(struct shape *shape, const struct listed_file *file)
{
    const struct contest *contest = shape->work->contest;
    AUTO_WORDS struct words steps = {0};
    split_place(file, &steps);
    shape->first = shape->first ?: file;
    /* As 9/1/sum.c when 1 is a contestant too, or backup/ana.c beside ana.c. */
    for (size_t i = level_of(shape->top) + 1; i < steps.count; i++)
        if (is_someone_else(shape, steps.items[i]))
            shape->unclear = file;
    int problem = problem_claimed(contest, file);
    if (!shape->person)
        note_odd_name(shape, file, problem);
    /* The roster vouches for a folder with someone's id, unless a room could have that name. */
    const char *folder =
        shape->person && !could_be_a_room(shape) ? NULL : aside_folder(shape, &steps);
    if (!folder) {
        shape->has_plain = true;
        if (problem != NO_PROBLEM)
            shape->problems[problem].has_plain = true;
        return;
    }
    shape->first_aside = shape->first_aside ?: file;
    if (problem == NO_PROBLEM && contest->problem_count == 1 && is_main_source(shape->work, file))
        problem = 0;
    if (problem == NO_PROBLEM || file->kind == LISTED_EXECUTABLE)
        return;
    /* One other folder may be a backup. Two may be two people. */
    const char *earlier = shape->problems[problem].aside_folder;
    if (earlier && strcmp(earlier, folder) != 0)
        shape->unclear = file;
    shape->problems[problem].aside = file;
    shape->problems[problem].aside_folder = arena_copy(&shape->arena, folder);
}

static bool check_top(const struct listing *work, const struct words *keys,
                      const struct listed_file *top, struct error *error)
{
    const struct contest *contest = work->contest;
    struct shape shape = {
        .work = work, .top = top, .keys = keys, .person = roster_find(contest, top->owner)};
    shape.problems =
        arena_keep(&shape.arena, xcalloc(contest->problem_count, sizeof *shape.problems));
    for (const struct listed_file *file = work->files;
         file < work->files + work->count && !shape.unclear; file++)
        if (file != top && path_is_under(file->path, top->path) && is_work(contest, file))
            note_file(&shape, file);
    for (size_t i = 0; i < contest->problem_count; i++)
        if (!shape.unclear && !shape.problems[i].has_plain)
            shape.unclear = shape.problems[i].aside;
    if (!shape.unclear && !shape.has_plain)
        shape.unclear = shape.first_aside;
    if (!shape.unclear && !shape.has_usual_name)
        shape.unclear = shape.named_otherwise;
    arena_free(&shape.arena);

    bool needs_plain_name = shape.first && !shape.person;
    if (shape.unclear || (needs_plain_name && problem_called(contest, top->stem) != NO_PROBLEM))
        return fail_unclear(contest, top, shape.unclear ?: shape.first, error);
    return !needs_plain_name || contest->problem_count == 1 ||
           problem_mentioned(contest, top->stem) == NO_PROBLEM ||
           fail_joined_name(contest, top, error);
}

bool check_shape(const struct listing *work, const struct words *keys, struct error *error)
{
    for (const struct listed_file *top = work->files; top < work->files + work->count; top++)
        if (top->depth == 0 && top->kind == LISTED_FOLDER && !top->is_moodle &&
            !check_top(work, keys, top, error))
            return false;
    return true;
}
