#include "judge/statement/formulas.h"

#include <ctype.h>
#include <string.h>

#define TEXT(...) arena_format(writer->statement->arena, __VA_ARGS__)
#define SAY(key, in_math, ...)                                                                     \
    phrase(writer->statement, key, in_math, (const char *[]){__VA_ARGS__, NULL})

/* How tightly a formula holds together. One that is looser than its place gets brackets. */
enum binding { BINDS_OR, BINDS_AND, BINDS_WORDS, BINDS_SUM, BINDS_PRODUCT, BINDS_POWER, BINDS_ALL };

const char *phrase(const struct statement *statement, const char *key, bool in_math,
                   const char *const *parts)
{
    return arena_keep(statement->arena, heading_fill(statement_word(statement, key), parts,
                                                     in_math ? "\\text" : NULL));
}

bool has_numbered_rows(const struct spec *spec, int scope)
{
    const struct item *repeat = spec->scopes[scope].item;
    return spec->scopes[scope].is_list ||
           (scope != ROOT_SCOPE && repeat->expr && repeat->item_count == 1 &&
            repeat->items[0]->kind == ITEM_LINE);
}

const char *formula_of_word(const struct formula_writer *writer, struct span word)
{
    static const char signs[] = "\\^~|$`";
    static const char *const commands[] = {"textbackslash", "textasciicircum", "textasciitilde",
                                           "textbar",       "textdollar",      "lq"};
    AUTO_BUFFER struct buffer plain = {0};
    AUTO_BUFFER struct buffer tex = {0};
    text_add_printable(&plain, word, false);
    if (span_is(word, " "))
        return TEXT("\\text{%s}", statement_word(writer->statement, "space"));
    for (const char *at = buffer_text(&plain); *at; at++) {
        const char *sign = strchr(signs, *at);
        if (sign)
            buffer_format(&tex, "\\%s{}", commands[sign - signs]);
        else
            buffer_format(&tex,
                          strchr("#%&_{} ", *at) ? "\\%c"
                          : strchr("<-", *at)    ? "{%c}"
                                                 : "%c",
                          *at);
    }
    return TEXT("\\texttt{%s}", buffer_text(&tex));
}

/* `last` holds the indexes that are written out, and `scope` is the innermost of the others. */
static const char *with_subscripts(const struct formula_writer *writer, int variable, int scope,
                                   const char *last)
{
    AUTO_FREE char *name = text_replace(writer->spec->variables[variable].name, "_", "\\_");
    for (; scope != NO_SCOPE; scope = writer->spec->scopes[scope].parent)
        if (writer->subscripts[scope])
            last = TEXT("%s%s%s", writer->subscripts[scope], *last ? "," : "", last);
    const char *bare = TEXT(name[1] ? "\\mathit{%s}" : "%s", name);
    return *last ? TEXT("%s_{%s}", bare, last) : bare;
}

const char *formula_of_name(const struct formula_writer *writer, int variable)
{
    return with_subscripts(writer, variable, writer->spec->variables[variable].scope, "");
}

/* As 200\,000, or 2 \cdot 10^{5} for 2e5. */
static const char *formula_of_number(const struct formula_writer *writer, struct span written)
{
    AUTO_BUFFER struct buffer tex = {0};
    const char *text = TEXT("%.*s", (int)written.size, written.start);
    text += strspn(text, "( ");
    for (const char *at = text; *at && !strchr(" )", *at); at++) {
        size_t whole = strspn(text, "-0123456789"), left = whole - (size_t)(at - text);
        if (*at == 'e' || *at == 'E') {
            const char *power = TEXT("10^{%.*s}", (int)strcspn(at + 1, " )"), at + 1);
            return strcmp(buffer_text(&tex), "1") == 0
                       ? power
                       : TEXT("%s \\cdot %s", buffer_text(&tex), power);
        }
        if (*at == '.')
            buffer_format(&tex, "{%s}", statement_word(writer->statement, "decimal_point"));
        else
            buffer_add_char(&tex, *at);
        if (whole > 4 && isdigit((unsigned char)*at) && at + 1 < text + whole && left % 3 == 1)
            buffer_add_text(&tex, "\\,");
    }
    return TEXT("%s", buffer_text(&tex));
}

static const struct expr *find_within(const struct expr *resolved, const struct expr *written)
{
    const struct expr *found =
        resolved->text.start == written->text.start && resolved->text.size == written->text.size
            ? resolved
            : NULL;
    for (size_t i = 0; !found && i < resolved->arg_count; i++)
        found = find_within(resolved->args[i], written);
    for (size_t i = 0; !found && i < resolved->piece_count; i++)
        found = find_within(resolved->pieces[i].least, written)
                    ?: find_within(resolved->pieces[i].most, written);
    return found;
}

/* What a call came to mean, which has its kind and its scope. */
static const struct expr *meaning_of(const struct formula_writer *writer, const struct expr *call)
{
    const struct expr *found = writer->resolved ? find_within(writer->resolved, call) : NULL;
    for (size_t i = 0; !found && i < writer->spec->condition_count; i++)
        if (writer->spec->conditions[i].clause == writer->clause)
            found = find_within(writer->spec->conditions[i].expr, call);
    return found;
}

static const char *formula(const struct formula_writer *writer, const struct expr *expr,
                           enum binding place);
static const char *sentence(const struct formula_writer *writer, const struct expr *expr,
                            enum binding place, bool in_math);

static const char *formulas_from(const struct formula_writer *writer, const struct expr *expr,
                                 size_t first)
{
    const char *text = "";
    for (size_t i = first; i < expr->arg_count; i++)
        text = TEXT("%s%s%s", text, *text ? ", " : "", formula(writer, expr->args[i], BINDS_WORDS));
    return text;
}

static const char *formula_of_variable(const struct formula_writer *writer, const struct expr *expr)
{
    int variable = spec_find_variable(writer->spec, expr->word);
    if (variable == NO_VARIABLE)
        return span_is(expr->word, "i") || span_is(expr->word, "j")
                   ? TEXT("%c", *expr->word.start)
                   : formula_of_word(writer, expr->word);
    int scope = writer->spec->variables[variable].scope;
    for (size_t i = 0; i < expr->arg_count; i++)
        scope = writer->spec->scopes[scope].parent;
    return with_subscripts(writer, variable, scope, formulas_from(writer, expr, 0));
}

/* A sum, a least or a greatest value, or a count. */
static const char *formula_of_fold(const struct formula_writer *writer, const struct expr *call,
                                   const struct expr *meaning, enum binding *binding)
{
    const char *index = writer->subscripts[meaning->scope];
    const char *value = formula(writer, call->args[0], BINDS_PRODUCT);
    *binding = BINDS_WORDS;
    if (meaning->kind == EXPR_COUNT && call->arg_count == 2)
        return meaning->scope == ROOT_SCOPE
                   ? SAY("occurs", true, value, formulas_from(writer, call, 1))
                   : SAY("count_of", true, value, formulas_from(writer, call, 1));
    if (meaning->kind == EXPR_COUNT)
        return meaning->args[0]->type != TYPE_TRUTH ? SAY("count", true, value)
               : index                              ? TEXT("\\lvert\\{%s : %s\\}\\rvert", index,
                                                           sentence(writer, call->args[0], BINDS_OR, true))
                       : SAY("count_if", true, sentence(writer, call->args[0], BINDS_OR, true));
    if (!index)
        return SAY(TEXT("%.*s", (int)call->word.size, call->word.start), true, value);
    *binding = BINDS_SUM;
    return TEXT("\\%.*s_{%s} %s", (int)call->word.size, call->word.start, index, value);
}

static const char *formula_of_call(const struct formula_writer *writer, const struct expr *call,
                                   enum binding *binding)
{
    const struct expr *meaning = meaning_of(writer, call);
    const char *name = TEXT("%.*s", (int)call->word.size, call->word.start);
    if (meaning->type == TYPE_TRUTH)
        return TEXT("(%s)", sentence(writer, call, BINDS_OR, true));
    if (is_aggregate(meaning->kind))
        return formula_of_fold(writer, call, meaning, binding);
    const char *first = formula(writer, call->args[0], BINDS_WORDS),
               *rest = formulas_from(writer, call, 1);
    switch (meaning->kind) {
    case EXPR_ABS:
    case EXPR_LENGTH:
        return TEXT("\\lvert %s\\rvert", first);
    case EXPR_FLOOR:
        return TEXT("\\lfloor %s\\rfloor", first);
    case EXPR_GCD:
    case EXPR_LESSER:
    case EXPR_LARGER:
        return TEXT("\\%s(%s, %s)", name, first, rest);
    default:
        *binding = BINDS_WORDS;
        return SAY(name, true, first, rest);
    }
}

static const char *formula_of_operator(const struct formula_writer *writer, const struct expr *expr,
                                       enum binding *binding)
{
    static const struct {
        const char *sign;
        enum binding own, left, right;
    } operators[] = {
        [EXPR_ADD] = {"+", BINDS_SUM, BINDS_SUM, BINDS_PRODUCT},
        [EXPR_SUBTRACT] = {"-", BINDS_SUM, BINDS_SUM, BINDS_PRODUCT},
        [EXPR_MULTIPLY] = {"\\cdot", BINDS_PRODUCT, BINDS_PRODUCT, BINDS_POWER},
        [EXPR_DIVIDE] = {"/", BINDS_PRODUCT, BINDS_PRODUCT, BINDS_POWER},
        [EXPR_MODULO] = {"\\bmod", BINDS_WORDS, BINDS_POWER, BINDS_POWER},
        [EXPR_POWER] = {"^", BINDS_POWER, BINDS_ALL, BINDS_WORDS},
    };
    *binding = operators[expr->kind].own;
    return TEXT(expr->kind == EXPR_POWER ? "{%s}%s{%s}" : "%s %s %s",
                formula(writer, expr->args[0], operators[expr->kind].left),
                operators[expr->kind].sign,
                formula(writer, expr->args[1], operators[expr->kind].right));
}

static const char *formula(const struct formula_writer *writer, const struct expr *expr,
                           enum binding place)
{
    enum binding binding = BINDS_ALL;
    const char *tex = NULL;
    if (expr->kind == EXPR_NUMBER) {
        tex = formula_of_number(writer, expr->text);
        binding = strchr(tex, '^') ? BINDS_PRODUCT : BINDS_ALL;
    } else if (expr->kind == EXPR_WORD) {
        tex = formula_of_word(writer, expr->word);
    } else if (expr->kind == EXPR_NAME || expr->kind == EXPR_LOOKUP) {
        tex = formula_of_variable(writer, expr);
    } else if (expr->kind == EXPR_LIST) {
        tex = formula(writer, expr->args[0], BINDS_SUM);
        for (size_t i = 1; i < expr->arg_count; i++)
            tex = TEXT("%s, %s", tex, formula(writer, expr->args[i], BINDS_SUM));
    } else if (expr->kind == EXPR_CALL) {
        tex = formula_of_call(writer, expr, &binding);
    } else if (expr->kind == EXPR_NEGATE) {
        tex = TEXT("-%s", formula(writer, expr->args[0], BINDS_POWER));
        binding = place == BINDS_PRODUCT || place == BINDS_POWER ? BINDS_SUM : BINDS_PRODUCT;
    } else if (expr->kind >= EXPR_ADD && expr->kind <= EXPR_POWER) {
        tex = formula_of_operator(writer, expr, &binding);
    } else {
        tex = sentence(writer, expr, BINDS_OR, true);
        binding = BINDS_OR;
    }
    return binding < place ? TEXT("(%s)", tex) : tex;
}

/* TeX as a part of a sentence. */
static const char *math(const struct formula_writer *writer, const char *tex, bool in_math)
{
    return in_math ? tex : TEXT("$%s$", tex);
}

/* As \{a, \dots, z, \_\}. */
static const char *formula_of_letters(const struct formula_writer *writer, const bool *letters)
{
    const char *text = "";
    for (int letter = ' '; letter <= '~'; letter++) {
        char sign = (char)letter;
        int run = 1;
        if (!letters[letter])
            continue;
        while (isalnum(letter) && isalnum(letter + run) && letters[letter + run])
            run++;
        text = TEXT("%s%s%s%s", text, *text ? ", " : "",
                    formula_of_word(writer, (struct span){&sign, 1}), run > 4 ? ", \\dots" : "");
        letter += run > 4 ? run - 2 : 0;
    }
    return TEXT("\\{%s\\}", text);
}

static const char *sentence_of_pattern(const struct formula_writer *writer, const struct expr *expr,
                                       bool in_math)
{
    const char *text = NULL;
    for (const struct piece *piece = expr->pieces; piece < expr->pieces + expr->piece_count;
         piece++) {
        const char *letters = math(writer, formula_of_letters(writer, piece->letters), in_math);
        const char *least = math(writer, formula(writer, piece->least, BINDS_WORDS), in_math);
        const char *most = math(writer, formula(writer, piece->most, BINDS_WORDS), in_math);
        const char *key = piece->least != piece->most ? "string_between"
                          : piece->least->text.size   ? "string"
                                                      : "character";
        const char *part = SAY(key, in_math, letters, least, most);
        text = text ? SAY("followed_by", in_math, text, part) : part;
    }
    bool is_list = expr->args[0]->kind == EXPR_LIST;
    return SAY(is_list ? "each_is" : "is", in_math,
               math(writer, formula(writer, expr->args[0], BINDS_WORDS), in_math), text);
}

static const char *sentence_of_call(const struct formula_writer *writer, const struct expr *call,
                                    bool in_math)
{
    const struct expr *meaning = meaning_of(writer, call), *first = call->args[0];
    const char *name = TEXT("%.*s", (int)call->word.size, call->word.start);
    const char *rest = formulas_from(writer, call, 1);
    if (is_shape(meaning->kind)) {
        bool is_range = first->kind == EXPR_RANGE;
        const char *vertices =
            TEXT("%s, \\dots, %s", is_range ? formula(writer, first->args[0], BINDS_WORDS) : "1",
                 formula(writer, is_range ? first->args[1] : first, BINDS_WORDS));
        return SAY("shape", in_math, math(writer, TEXT("(%s)", rest), in_math),
                   SAY(name, in_math, ""), math(writer, vertices, in_math));
    }
    const char *value = formula(writer, first, BINDS_WORDS);
    if (meaning->kind == EXPR_DISTINCT && *rest)
        value = TEXT("(%s, %s)", value, rest);
    return SAY(name, in_math, math(writer, value, in_math), math(writer, rest, in_math));
}

/* What is said of a list under a repeat holds for each row of that by itself. */
static const char *for_each_row(const struct formula_writer *writer, const struct expr *call,
                                const char *said, bool in_math)
{
    const struct expr *meaning = meaning_of(writer, call);
    const char *row = is_aggregate(meaning->kind) ? writer->subscripts[meaning->home] : NULL;
    return row ? SAY("for_each", in_math, math(writer, row, in_math), said) : said;
}

static const char *formula_of_chain(const struct formula_writer *writer, const struct expr *chain)
{
    static const char *const signs[] = {"=", "\\ne", "<", "\\le", ">", "\\ge"};
    const char *tex = formula(writer, chain->args[0], BINDS_SUM);
    for (size_t i = 1; i < chain->arg_count; i += 2)
        tex = TEXT("%s %s %s", tex, signs[chain->args[i]->kind - EXPR_EQUAL],
                   formula(writer, chain->args[i + 1], BINDS_SUM));
    return tex;
}

static const char *sentence(const struct formula_writer *writer, const struct expr *expr,
                            enum binding place, bool in_math)
{
    switch (expr->kind) {
    case EXPR_CHAIN:
        return math(writer, formula_of_chain(writer, expr), in_math);
    case EXPR_AMONG:
        return math(writer,
                    TEXT("%s \\in \\{%s\\}", formula(writer, expr->args[0], BINDS_WORDS),
                         formulas_from(writer, expr, 1)),
                    in_math);
    case EXPR_MATCHES:
        return sentence_of_pattern(writer, expr, in_math);
    case EXPR_CALL:
        return for_each_row(writer, expr, sentence_of_call(writer, expr, in_math), in_math);
    case EXPR_NOT:
        return TEXT(place == BINDS_OR ? "%s" : "(%s)",
                    SAY("not", in_math, sentence(writer, expr->args[0], BINDS_WORDS, in_math)));
    default:
        break;
    }
    /* Readers do not know that `and` binds tighter than `or`, so a mix gets brackets. */
    const char *parts[2];
    for (size_t i = 0; i < 2; i++)
        parts[i] = sentence(writer, expr->args[i],
                            expr->args[i]->kind == expr->kind ? BINDS_OR : BINDS_WORDS, in_math);
    return TEXT(place == BINDS_OR ? "%s" : "(%s)",
                SAY(expr->kind == EXPR_AND ? "both" : "either", in_math, parts[0], parts[1]));
}

const char *formula_of_count(struct formula_writer writer, const struct item *repeat)
{
    writer.resolved = repeat->expr;
    return formula(&writer, repeat->written, BINDS_WORDS);
}

const char *sentence_of_branch(struct formula_writer writer, const struct item *branch)
{
    writer.resolved = branch->expr;
    return sentence(&writer, branch->written, BINDS_OR, false);
}

static void take_written_indexes(struct formula_writer *writer, const struct expr *expr,
                                 struct buffer *taken)
{
    if (expr->kind == EXPR_INDEX) {
        writer->subscripts[expr->scope] = *expr->word.start == 'i' ? "i" : "j";
        buffer_add_char(taken, *expr->word.start);
    }
    for (size_t i = 0; i < expr->arg_count; i++)
        take_written_indexes(writer, expr->args[i], taken);
}

/* A scope that the clause does not number itself gets a letter that means nothing else. */
static void choose_subscripts(struct formula_writer *writer)
{
    const struct spec *spec = writer->spec;
    AUTO_BUFFER struct buffer taken = {0};
    const char *spare[2] = {"i'", "j'"};
    size_t found = 0;
    for (size_t i = 0; i < spec->condition_count; i++)
        if (spec->conditions[i].clause == writer->clause)
            take_written_indexes(writer, spec->conditions[i].expr, &taken);
    for (const char *letter = "ijkpqr"; *letter && found < COUNT_OF(spare); letter++)
        if (!strchr(buffer_text(&taken), *letter) &&
            spec_find_variable(spec, (struct span){letter, 1}) == NO_VARIABLE)
            spare[found++] = TEXT("%c", *letter);
    for (int scope = 1; scope < (int)spec->scope_count; scope++)
        if (!writer->subscripts[scope] && has_numbered_rows(spec, scope))
            writer->subscripts[scope] = spare[has_numbered_rows(spec, spec->scopes[scope].parent)];
}

const char *sentence_of_clause(const struct statement *statement, size_t clause)
{
    struct formula_writer writer = {
        .statement = statement, .spec = statement->task->making.spec, .clause = clause};
    choose_subscripts(&writer);
    return sentence(&writer, writer.spec->clauses[clause].written, BINDS_OR, false);
}
