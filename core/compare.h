/* The built-in comparisons, which exported checkers share. docs/checkers.md says what each
 * ignores. */
#ifndef CORE_COMPARE_H
#define CORE_COMPARE_H

#include "core/text.h"

enum comparison_kind {
    COMPARE_DIFF,
    COMPARE_EXACT,
    COMPARE_TOKENS,
    COMPARE_STRICT_DIFF,
    COMPARE_WHITE_DIFF
};

struct comparison {
    enum comparison_kind kind;
    /* The rest are for COMPARE_TOKENS. Tokens compare as numbers if either tolerance is set. */
    bool ignore_case;
    bool by_line;     /* line breaks must match too */
    bool exact_space; /* all white space must, as with ICPC's space_change_sensitive */
    bool reject_bom;  /* a byte order mark is part of the output's first token */
    bool has_absolute, has_relative;
    double absolute, relative;
};

/* NULL if they match, or else the first difference in words, which the caller frees. */
char *compare_texts(const struct comparison *how, struct span output, struct span answer);
/* Whether a token is a finite decimal number, to which a tolerance applies. */
bool span_to_real(struct span token, double *value);

#endif
