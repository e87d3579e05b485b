/* assize:description, by which a description is a task's generator and validator. Packs store the
 * arguments that draw, so those keep their meaning.
 *
 *     description PATH NAME --families=V [--group NAME]... [--where CONDITION]
 *         [--seed N] [--redraws N] [--cover K --test I] [--size SIZE] [--mixed] [--family NAME]
 *         [--check [--strict] [--bounds]]
 *
 * It exits with an enum status. For a legal input, stderr has a letter for each four groups: 'a',
 * plus 1, 2, 4 and 8 for those whose conditions it breaks. --bounds prints 1 or 0 for each of
 * spec_bounds: whether the input reaches it. */
#include "core/contents.h"
#include "core/file.h"
#include "core/options.h"
#include "judge/input/bounds.h"
#include "judge/input/check.h"
#include "judge/input/draw.h"
#include "judge/input/print.h"
#include "judge/input/redraw.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct program_options {
    struct words groups;
    const char *where, *family;
    long long families, seed, redraws, cover, test;
    int size;
    bool mixed, check, strict, bounds;
};

static bool write_out(const struct buffer *text, struct error *error)
{
    return fd_write(STDOUT_FILENO, text->data, text->size) ||
           fail_errno(error, STATUS_FAULT, "cannot write the output");
}

static bool draw_one(const struct spec *spec, const bool *groups,
                     const struct program_options *options, struct error *error)
{
    AUTO_INPUT struct input_value input = {0};
    AUTO_BUFFER struct buffer text = {0};
    struct draw_request request = {.groups = groups,
                                   .seed = (uint64_t)options->seed,
                                   .version = (int)options->families,
                                   .cover_count = (size_t)options->cover,
                                   .cover_index = (size_t)options->test - 1,
                                   .size = (enum draw_size)options->size,
                                   .mixes_families = options->mixed,
                                   .family = options->family};
    if (options->families > DRAW_VERSION)
        return fail(error, STATUS_USAGE, "the families of version %lld need a newer assize",
                    options->families);
    request = redrawn(request, (size_t)options->redraws);
    if (!input_draw(&input, spec, &request, error))
        return false;
    input_print(&input, &text);
    return write_out(&text, error);
}

static void tell_groups_met(const struct input_value *input)
{
    const struct spec *spec = input->spec;
    AUTO_CURSOR struct input_cursor cursor;
    AUTO_FREE bool *is_broken = xcalloc(spec->group_count + 4, sizeof *is_broken);
    AUTO_BUFFER struct buffer digits = {0};
    struct breach breach;
    cursor_start(&cursor, input);
    for (size_t i = 0; i < spec->condition_count; i++) {
        int group = spec->conditions[i].group;
        if (group != EVERY_GROUP && !is_broken[group])
            is_broken[group] = !condition_holds(&cursor, &spec->conditions[i], &breach);
    }
    for (const bool *four = is_broken; four < is_broken + spec->group_count; four += 4)
        buffer_add_char(&digits,
                        (char)('a' + (four[0] | four[1] << 1 | four[2] << 2 | four[3] << 3)));
    fputs(buffer_text(&digits), stderr);
}

static bool tell_bounds_reached(const struct input_value *input, struct error *error)
{
    AUTO_CURSOR struct input_cursor cursor;
    AUTO_BUFFER struct buffer digits = {0};
    struct spec_bounds bounds = spec_bounds(input->spec);
    cursor_start(&cursor, input);
    for (size_t i = 0; i < bounds.count; i++)
        buffer_add_char(&digits, bound_is_reached(&cursor, &bounds.items[i]) ? '1' : '0');
    free(bounds.items);
    return write_out(&digits, error);
}

static bool check_one(const struct spec *spec, const bool *groups,
                      const struct program_options *options, struct error *error)
{
    AUTO_INPUT struct input_value input = {0};
    AUTO_CONTENTS struct contents file = {0};
    if (!contents_load(STDIN_FILENO, "the input", &file, error) ||
        !input_check(&input, spec, file.text, options->strict, groups, error))
        return false;
    tell_groups_met(&input);
    return !options->bounds || tell_bounds_reached(&input, error);
}

static bool serve(const struct words *operands, const struct program_options *options,
                  struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_SPEC struct spec spec = {0};
    if (operands->count != 2)
        return fail(error, STATUS_USAGE, "a description takes only options, such as --size tiny");
    if (!file_read(operands->items[0], SPEC_MOST_BYTES, &text, error) ||
        !spec_parse(&spec, operands->items[1], (struct span){buffer_text(&text), text.size}, error))
        return false;
    AUTO_FREE bool *groups = xcalloc(spec.group_count + 1, sizeof *groups);
    for (size_t i = 0; i < options->groups.count; i++) {
        int group = spec_find_group(&spec, options->groups.items[i]);
        if (group == EVERY_GROUP)
            return fail(error, STATUS_USAGE, "%s has no group '%s'", operands->items[1],
                        options->groups.items[i]);
        groups[group] = true;
    }
    groups[spec.group_count] = true;
    if (options->check)
        return check_one(&spec, groups, options, error);
    return (!options->where || spec_add_group(&spec, "draw", options->where, error)) &&
           draw_one(&spec, groups, options, error);
}

#define NUMBER_OPTION(flag, variable, low, high)                                                   \
    {                                                                                              \
        .name = (flag), .kind = OPTION_NUMBER, .value = &(variable), .least = (low),               \
        .most = (high)                                                                             \
    }

int main(int argc, char **argv)
{
    static const char *const sizes[] = {"any", "tiny", "small", "medium", "large", NULL};
    struct program_options options = {.test = 1};
    struct error error;
    AUTO_WORDS struct words operands = {0};
    const struct option_spec specs[] = {
        NUMBER_OPTION("--families", options.families, 1, INT_MAX),
        NUMBER_OPTION("--seed", options.seed, 0, LLONG_MAX - 1),
        NUMBER_OPTION("--redraws", options.redraws, 0, INT_MAX),
        NUMBER_OPTION("--cover", options.cover, 1, COVER_MOST_TESTS),
        NUMBER_OPTION("--test", options.test, 1, COVER_MOST_TESTS),
        {.name = "--group", .kind = OPTION_TEXTS, .value = &options.groups},
        {.name = "--where", .kind = OPTION_TEXT, .value = &options.where},
        {.name = "--family", .kind = OPTION_TEXT, .value = &options.family},
        {.name = "--size", .kind = OPTION_CHOICE, .value = &options.size, .choices = sizes},
        {.name = "--mixed", .kind = OPTION_FLAG, .value = &options.mixed},
        {.name = "--check", .kind = OPTION_FLAG, .value = &options.check},
        {.name = "--bounds", .kind = OPTION_FLAG, .value = &options.bounds},
        {.name = "--strict", .kind = OPTION_FLAG, .value = &options.strict},
    };
    bool served = options_parse(argc, argv, specs, COUNT_OF(specs), &operands, &error) &&
                  serve(&operands, &options, &error);
    words_free(&options.groups);
    if (!served)
        fprintf(stderr, "%s\n", error.text);
    return served ? STATUS_OK : (int)error.status;
}
