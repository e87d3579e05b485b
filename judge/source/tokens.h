/* The lexer: a program's source as tokens, without its comments and spacing. It accepts any text.
 */
#ifndef JUDGE_SOURCE_TOKENS_H
#define JUDGE_SOURCE_TOKENS_H

#include "core/arena.h"
#include "core/text.h"

enum syntax { SYNTAX_UNKNOWN, SYNTAX_C /* and C++ */, SYNTAX_JAVA, SYNTAX_PASCAL, SYNTAX_PYTHON };

enum token_kind {
    TOKEN_NAME, /* or a keyword */
    TOKEN_NUMBER,
    TOKEN_STRING, /* or a character, with its quotes */
    TOKEN_SYMBOL,
    TOKEN_END, /* of a preprocessor line or a Python statement; its text is empty */
};

struct source_token {
    enum token_kind kind;
    struct span text;
    int line;          /* from 1 */
    bool in_directive; /* from the # of a preprocessor line to its TOKEN_END */
};

struct source_tokens {
    struct source_token *items;
    size_t count;
};

/* By a language's name in the table. */
enum syntax syntax_of(const char *language);
/* The tokens point into the text, and the arena owns their array. */
struct source_tokens tokenize(const char *text, enum syntax syntax, struct arena *arena);

/* For reading a token at a time. Skips white space, comments and continued lines, and stops at a
 * token, at a newline or at the end of the text. */
const char *past_space(const char *at, enum syntax syntax);
/* Reads the next token, and moves *rest past it. A newline gives TOKEN_END, with the newline as
 * its text. False at the end of the text. It sets neither `line` nor `in_directive`. */
bool token_next(const char **rest, enum syntax syntax, struct source_token *token);

#endif
