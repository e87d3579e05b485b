/* Written by assize. Checks the input on stdin against the description in ASSIZE_DESCRIPTION, and
 * exits with ASSIZE_LEGAL or ASSIZE_ILLEGAL. An argument assize-group=NAME adds that group's
 * conditions. Other arguments are for other validators. It builds as C or as C++. */
#include "judge/input/check.h"

/* These have no header of their own to bring them along. */
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "judge/input/parse.c"
#include "judge/input/parse_expr.c"
#include "judge/input/resolve.c"
/* NOLINTEND(bugprone-suspicious-include) */

#include <stdio.h>
#include <string.h>

/* An export defines all three. */
#ifndef ASSIZE_DESCRIPTION
#define ASSIZE_DESCRIPTION ""
#define ASSIZE_LEGAL 0
#define ASSIZE_ILLEGAL 1
#endif

static bool check_standard_input(int argc, char **argv, struct error *error)
{
    static const char flag[] = "assize-group=", description[] = ASSIZE_DESCRIPTION;
    struct span source = {description, sizeof description - 1};
    AUTO_SPEC struct spec spec = {};
    AUTO_INPUT struct input_value input = {};
    AUTO_BUFFER struct buffer text = {};
    if (!spec_parse(&spec, "input.spec", source, error))
        return false;
    AUTO_FREE bool *groups = (bool *)xcalloc(spec.group_count + 1, sizeof *groups);
    for (int i = 1; i < argc; i++) {
        if (!text_starts_with(argv[i], flag))
            continue;
        AUTO_FREE char *name = text_replace(argv[i] + strlen(flag), "%20", " ");
        int group = spec_find_group(&spec, name);
        if (group == EVERY_GROUP)
            return fail(error, STATUS_USAGE, "%s: there is no such group", argv[i]);
        groups[group] = true;
    }
    if (!fd_read(0, "the input", SIZE_MAX / 2, &text, error))
        return false;
    struct span whole = {buffer_text(&text), text.size};
    return input_check(&input, &spec, whole, true, groups, error);
}

int main(int argc, char **argv)
{
    struct error error;
    if (check_standard_input(argc, argv, &error))
        return ASSIZE_LEGAL;
    fprintf(stderr, "%s\n", error.text);
    return ASSIZE_ILLEGAL;
}
