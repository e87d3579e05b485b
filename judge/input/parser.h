/* What the parts of the parser share. It reads a line at a time. */
#ifndef JUDGE_INPUT_PARSER_H
#define JUDGE_INPUT_PARSER_H

#include "judge/input/spec.h"

struct spec_parser {
    struct spec *spec;
    const struct spec_line *line;
    const char *at;        /* never at a space */
    const char *token_end; /* of the last token taken */
    int depth;
    struct error *error;
};

#define fail_here(parser, ...) fail_in((parser)->error, (parser)->line, (parser)->at, __VA_ARGS__)
#define fail_on(error, expr, ...) fail_in(error, (expr)->line, (expr)->text.start, __VA_ARGS__)

/* parse_expr.c */
void parser_start(struct spec_parser *parser, const struct spec_line *line);
void parser_advance(struct spec_parser *parser, size_t size);
/* Whether only a comment is left. */
bool parser_is_done(const struct spec_parser *parser);
/* Each passes over what it finds. A keyword must be a whole word. */
bool take_sign(struct spec_parser *parser, const char *sign);
bool take_keyword(struct spec_parser *parser, const char *keyword);
bool take_name(struct spec_parser *parser, struct span *name);
bool demand_sign(struct spec_parser *parser, const char *sign);
bool demand_line_end(struct spec_parser *parser);
bool parse_quoted(struct spec_parser *parser, struct span *text);
/* These give the expression as it is written, or NULL after an error. */
struct expr *parse_condition(struct spec_parser *parser);
struct expr *parse_sum(struct spec_parser *parser);
struct expr *expr_new(struct spec *spec, enum expr_kind kind, const struct spec_line *line,
                      struct span text);
void expr_add(struct spec *spec, struct expr *expr, struct expr *arg);

/* resolve.c */
/* Gives the variables the types that a clause under `where` declares. */
bool declare_types(struct spec *spec, const struct expr *written, struct error *error);
/* Adds the conditions of a clause. */
bool resolve_clause(struct spec *spec, size_t clause, struct error *error);
/* Sets the `expr` of a repeat or an `if` that lies in `scope`, after the first `known` variables.
 */
bool resolve_item(struct spec *spec, struct item *item, int scope, int known, struct error *error);

#endif
