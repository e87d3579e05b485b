/* A program's source as tokens, without its comments and spacing. Any text gives some tokens. */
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

#endif
