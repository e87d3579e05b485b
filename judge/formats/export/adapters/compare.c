/* assize's built-in comparisons, as a checker in the testlib protocol. After the three files comes
 * "diff", "strict-diff", "white-diff", "exact", or the flags of ICPC's default validator and
 * perhaps "by_line". */
#include "core/file.h"
#include "core/scan.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SAME = 0, DIFFERENT = 1, FAILED = 3, LONGEST_NUMBER = 1000 };

struct rules {
    bool diff, strict, white, exact, by_line, case_sensitive, space_sensitive, numbers;
    double absolute, relative;
};

struct piece {
    struct span gap, token;
    int breaks;
};

static struct rules read_rules(char **words)
{
    struct rules rules = {false, false, false, false, false, false, false, false, 0, 0};
    for (; *words; words++) {
        struct span word = span_of(*words);
        rules.strict |= span_is(word, "strict-diff");
        rules.white |= span_is(word, "white-diff");
        rules.diff |= rules.strict || span_is(word, "diff");
        rules.exact |= span_is(word, "exact");
        rules.by_line |= rules.white || span_is(word, "by_line");
        rules.case_sensitive |= rules.diff || rules.white || span_is(word, "case_sensitive");
        rules.space_sensitive |= span_is(word, "space_change_sensitive");
        bool absolute = span_is(word, "float_absolute_tolerance");
        if (words[1] && (absolute || span_is(word, "float_relative_tolerance"))) {
            rules.numbers = true;
            *(absolute ? &rules.absolute : &rules.relative) = strtod(*++words, NULL);
        }
    }
    return rules;
}

static struct piece next_piece(struct scanner *scanner)
{
    struct piece piece = {{scanner->next, 0}, {NULL, 0}, -scanner->line};
    if (!scan_token(scanner, &piece.token)) {
        piece.token.start = scanner->end;
        piece.token.size = 0;
    }
    piece.gap.size = (size_t)(piece.token.start - piece.gap.start);
    piece.breaks += scanner->line;
    return piece;
}

static bool spans_equal(struct span left, struct span right)
{
    return left.size == right.size && memcmp(left.start, right.start, left.size) == 0;
}

/* White space or a NUL follows every token, so strtod stops at its end. */
static bool token_to_real(struct span token, double *value)
{
    char *end = NULL;
    if (token.size == 0 || token.size > LONGEST_NUMBER ||
        strspn(token.start, "0123456789+-.eE") != token.size)
        return false;
    *value = strtod(token.start, &end);
    return end == token.start + token.size && isfinite(*value);
}

static bool tokens_agree(const struct rules *rules, struct span got, struct span due)
{
    double value = 0, wanted = 0;
    if (spans_equal(got, due) || (!rules->case_sensitive && got.size == due.size &&
                                  strncasecmp(got.start, due.start, got.size) == 0))
        return true;
    if (!rules->numbers || !token_to_real(got, &value) || !token_to_real(due, &wanted))
        return false;
    double allowed = fmax(rules->absolute, rules->relative * fabs(wanted));
    double rounding = fmin(allowed * 1e-3, 4e-16 * fmax(fabs(wanted), allowed));
    return fabs(value - wanted) <= allowed + rounding;
}

static bool piece_is_indented(struct piece piece)
{
    return piece.gap.size > 0 && piece.gap.start[piece.gap.size - 1] != '\n';
}

static bool gaps_agree(const struct rules *rules, struct piece got, struct piece due, bool first)
{
    if (rules->space_sensitive)
        return spans_equal(got.gap, due.gap);
    if (due.token.size == 0)
        return true;
    if (rules->strict && piece_is_indented(got) != piece_is_indented(due))
        return false;
    return rules->diff ? first || !got.breaks == !due.breaks
                       : !rules->by_line || got.breaks == due.breaks;
}

static int compare_pieces(const struct rules *rules, struct span output, struct span answer)
{
    struct scanner outputs, answers;
    scan_start(&outputs, output.start, output.size);
    scan_start(&answers, answer.start, answer.size);
    for (bool first = true;; first = false) {
        struct piece got = next_piece(&outputs), due = next_piece(&answers);
        if (!tokens_agree(rules, got.token, due.token)) {
            fprintf(stderr, "line %d: expected '%s', got '%s'\n", outputs.line,
                    excerpt(due.token).text, excerpt(got.token).text);
            return DIFFERENT;
        }
        if (!gaps_agree(rules, got, due, first)) {
            fprintf(stderr, "line %d: the white space differs\n", outputs.line);
            return DIFFERENT;
        }
        if (due.token.size == 0)
            return SAME;
    }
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
    struct rules rules = read_rules(argv + 4);
    struct span got = {buffer_text(&output), output.size};
    struct span due = {buffer_text(&answer), answer.size};
    if (spans_equal(got, due))
        return SAME;
    bool stray_bom = text_bom_size(got.start, got.size) > text_bom_size(due.start, due.size);
    if (!rules.exact && !(stray_bom && (rules.strict || rules.white)))
        return compare_pieces(&rules, got, due);
    fputs("the bytes differ\n", stderr);
    return DIFFERENT;
}
