/* assize's built-in comparisons, as a checker in the testlib protocol. After the three files comes
 * "diff", "strict-diff", "white-diff", "exact", or the flags of ICPC's default validator and
 * perhaps "by_line" and "reject_bom". */
#include "core/compare.h"
#include "core/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAME = 0, DIFFERENT = 1, FAILED = 3 };

static struct comparison read_comparison(char **words)
{
    struct comparison how;
    memset(&how, 0, sizeof how);
    how.kind = COMPARE_TOKENS;
    how.ignore_case = true;
    for (; *words; words++) {
        struct span word = span_of(*words);
        how.kind = span_is(word, "diff")          ? COMPARE_DIFF
                   : span_is(word, "strict-diff") ? COMPARE_STRICT_DIFF
                   : span_is(word, "white-diff")  ? COMPARE_WHITE_DIFF
                   : span_is(word, "exact")       ? COMPARE_EXACT
                                                  : how.kind;
        how.by_line |= span_is(word, "by_line");
        how.reject_bom |= span_is(word, "reject_bom");
        how.ignore_case &= !span_is(word, "case_sensitive");
        how.exact_space |= span_is(word, "space_change_sensitive");
        if (words[1] && span_is(word, "float_absolute_tolerance"))
            how.has_absolute = span_to_real(span_of(*++words), &how.absolute);
        if (words[1] && span_is(word, "float_relative_tolerance"))
            how.has_relative = span_to_real(span_of(*++words), &how.relative);
    }
    return how;
}

int main(int argc, char **argv)
{
    AUTO_BUFFER struct buffer output = {NULL, 0, 0};
    AUTO_BUFFER struct buffer answer = {NULL, 0, 0};
    struct error error = {STATUS_USAGE, "usage: compare INPUT OUTPUT ANSWER [FLAG]..."};
    if (argc < 4 || !file_read(argv[2], 2 * GIB, &output, &error) ||
        !file_read(argv[3], 2 * GIB, &answer, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return FAILED;
    }
    struct comparison how = read_comparison(argv + 4);
    struct span got = {buffer_text(&output), output.size};
    struct span due = {buffer_text(&answer), answer.size};
    AUTO_FREE char *difference = compare_texts(&how, got, due);
    if (difference)
        fprintf(stderr, "%s\n", difference);
    return difference ? DIFFERENT : SAME;
}
