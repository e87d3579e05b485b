#include "judge/strengthen/mutate.h"

#include <math.h>
#include <string.h>

/* Past this a source is a table or a library, and nobody would wait for its mutants. */
enum { MOST_TOKENS = 50000, LONGEST_TEMPLATE = 40 };

#define LATE_WEIGHT 0.2

/* What is known of each token. */
struct site {
    double weight; /* 0 if it is left alone */
    const char *file;
    int line;
};

struct mutator {
    struct matcher matcher;
    const struct source_file *source;
    struct site *sites;
    struct arena *arena;
    struct mutations *found;
};

static bool is_at(const struct mutator *mutator, size_t token, const char *text)
{
    const struct source_tokens *tokens = &mutator->matcher.tokens;
    return token < tokens->count && span_is(tokens->items[token].text, text);
}

/* Inlined headers leave #line marks. Those of assize's core/ and of testlib are nobody's mistake.
 */
static void place_tokens(struct mutator *mutator, const char *file)
{
    const struct source_token *tokens = mutator->matcher.tokens.items;
    size_t count = mutator->matcher.tokens.count;
    const char *program = NULL;
    int shift = 0;
    for (size_t i = 0; i < count; i++) {
        if (is_at(mutator, i, "#") && is_at(mutator, i + 1, "line") && i + 3 < count &&
            tokens[i + 3].text.size > 2) {
            struct span name = tokens[i + 3].text;
            shift = (int)fminl(literal_value(tokens[i + 2].text), 1e9) - tokens[i].line - 1;
            file = arena_format(mutator->arena, "%.*s", (int)name.size - 2, name.start + 1);
            program = program ? program : file;
            file = strcmp(file, program) == 0 ? NULL : file;
        }
        bool is_library =
            file && (text_starts_with(file, "core/") || text_ends_with(file, "testlib.h"));
        mutator->sites[i] = (struct site){!is_library, file, tokens[i].line + shift};
    }
}

static void scale(struct mutator *mutator, size_t first, size_t end, double factor)
{
    for (size_t i = first; i < end; i++)
        mutator->sites[i].weight *= factor;
}

static void weigh_lines(struct mutator *mutator)
{
    const struct matcher *matcher = &mutator->matcher;
    const struct source_token *tokens = matcher->tokens.items;
    for (size_t first = 0, end = 0; first < matcher->tokens.count; first = end) {
        double factor = 1;
        for (; end < matcher->tokens.count && tokens[end].line == tokens[first].line; end++)
            if (token_is_among(matcher, end, &matcher->rules->ignored))
                factor = 0;
            else if (factor > 0 && token_is_among(matcher, end, &matcher->rules->late))
                factor = LATE_WEIGHT;
        scale(mutator, first, end, factor);
    }
}

static bool is_used_elsewhere(const struct mutator *mutator, size_t name)
{
    const struct source_tokens *tokens = &mutator->matcher.tokens;
    struct span text = tokens->items[name].text;
    for (size_t i = 0; i < tokens->count; i++)
        if (i != name && tokens->items[i].text.size == text.size &&
            memcmp(tokens->items[i].text.start, text.start, text.size) == 0)
            return true;
    return false;
}

/* Contest programs open with many macros that they never use. */
static void skip_directives(struct mutator *mutator)
{
    const struct source_tokens *tokens = &mutator->matcher.tokens;
    for (size_t first = 0, end = 1; first < tokens->count; first = end++) {
        if (!tokens->items[first].in_directive)
            continue;
        while (end < tokens->count && tokens->items[end - 1].kind != TOKEN_END)
            end++;
        bool is_live = first + 3 < end && is_at(mutator, first + 1, "define") &&
                       is_used_elsewhere(mutator, first + 2);
        scale(mutator, first, is_live ? first + 3 : end, 0);
    }
}

/* The < and > of vector<int> compare nothing. */
static void skip_template_brackets(struct mutator *mutator, size_t open)
{
    const struct source_tokens *tokens = &mutator->matcher.tokens;
    int depth = 1;
    int round = 0;
    for (size_t at = open + 1; at < tokens->count && at < open + LONGEST_TEMPLATE; at++) {
        struct span text = tokens->items[at].text;
        if (tokens->items[at].kind != TOKEN_SYMBOL)
            continue;
        round += is_at(mutator, at, "(") - is_at(mutator, at, ")");
        if (round < 0 || !strchr("<>,:*[]().&", *text.start) || is_at(mutator, at, "&&") ||
            is_at(mutator, at, "<<") || text.start[text.size - 1] == '=')
            return;
        depth += *text.start == '<' ? 1 : *text.start == '>' ? -(int)text.size : 0;
        if (depth <= 0) {
            mutator->sites[open].weight = mutator->sites[at].weight = 0;
            return;
        }
    }
}

static bool is_listed(const struct mutations *found, const struct token_change *change)
{
    for (size_t i = found->count; i-- > 0;) {
        const struct token_change *other = found->items[i].replacements;
        if (other->from.start == change->from.start && other->from.size == change->from.size &&
            found->items[i].count == 1 && strcmp(other->to, change->to) == 0)
            return true;
    }
    return false;
}

static void apply_rule(struct mutator *mutator, const struct mutation_rule *rule, const char *to)
{
    struct mutation *last = NULL;
    const char *covered = NULL;
    for (size_t token = 0; token < mutator->matcher.tokens.count; token++) {
        const struct site *site = &mutator->sites[token];
        struct pattern_match match;
        if (site->weight == 0 || !pattern_matches(&mutator->matcher, rule, token, &match) ||
            (covered && match.text.start < covered))
            continue;
        struct token_change change = {match.text,
                                      arena_keep(mutator->arena, pattern_fill(to, &match))};
        if (span_is(change.from, change.to) ||
            (!rule->everywhere && is_listed(mutator->found, &change)))
            continue;
        if (!last || !rule->everywhere) {
            last = ARENA_APPEND(mutator->arena, mutator->found->items, mutator->found->count);
            *last = (struct mutation){.mistake = rule->mistake,
                                      .weight = rule->weight * site->weight,
                                      .everywhere = rule->everywhere,
                                      .is_slow = rule->is_slow,
                                      .source = mutator->source,
                                      .file = site->file,
                                      .line = site->line};
        }
        *ARENA_APPEND(mutator->arena, last->replacements, last->count) = change;
        covered = rule->everywhere ? match.text.start + match.text.size : NULL;
    }
}

static void mutate_file(struct mutator *mutator, const struct sources *sources)
{
    const struct mutation_rules *rules = mutator->matcher.rules;
    size_t count = mutator->matcher.tokens.count;
    AUTO_FREE struct site *sites = xcalloc(count + 1, sizeof *sites);
    mutator->sites = sites;
    place_tokens(mutator, sources->count > 1 ? mutator->source->name : NULL);
    weigh_lines(mutator);
    skip_directives(mutator);
    bool has_templates =
        words_contain(&(struct words){(char *[]){"cpp", "java", NULL}, 2}, sources->language->name);
    for (size_t i = 0; has_templates && i < count; i++)
        if (is_at(mutator, i, "<"))
            skip_template_brackets(mutator, i);
    for (const struct mutation_rule *rule = rules->items; rule < rules->items + rules->count;
         rule++)
        if (rule->languages.count == 0 || words_contain(&rule->languages, sources->language->name))
            for (size_t i = 0; i < rule->to.count; i++)
                apply_rule(mutator, rule, rule->to.items[i]);
    mutator->sites = NULL;
}

struct mutations list_mutations(const struct mutation_rules *rules, const struct sources *sources,
                                struct arena *arena)
{
    struct mutations found = {0};
    enum syntax syntax = sources->language ? syntax_of(sources->language->name) : SYNTAX_UNKNOWN;
    for (size_t i = 0; syntax != SYNTAX_UNKNOWN && i < sources->count; i++) {
        const struct source_file *source = &sources->files[i];
        if (!source->compiled)
            continue;
        struct mutator mutator = {.matcher = {rules, tokenize(source->text, syntax, arena), syntax},
                                  .source = source,
                                  .arena = arena,
                                  .found = &found};
        if (mutator.matcher.tokens.count > MOST_TOKENS)
            mutator.matcher.tokens.count = MOST_TOKENS;
        mutate_file(&mutator, sources);
    }
    return found;
}

void mutation_apply_within(const struct mutation *mutation, struct span part, struct buffer *into)
{
    const char *at = part.start;
    for (size_t i = 0; i < mutation->count; i++) {
        const struct token_change *change = &mutation->replacements[i];
        buffer_add(into, at, (size_t)(change->from.start - at));
        buffer_add_text(into, change->to);
        at = change->from.start + change->from.size;
    }
    buffer_add(into, at, (size_t)(part.start + part.size - at));
}

void mutation_apply(const struct mutation *mutation, struct buffer *into)
{
    const struct source_file *source = mutation->source;
    mutation_apply_within(mutation, (struct span){source->text, source->size}, into);
}

struct span mutation_extent(const struct mutation *mutation)
{
    const char *start = mutation->replacements->from.start;
    struct span last = mutation->replacements[mutation->count - 1].from;
    return (struct span){start, (size_t)(last.start + last.size - start)};
}

struct span mutation_line(const struct mutation *mutation)
{
    const char *start = mutation->replacements->from.start;
    const char *end = strchrnul(start, '\n');
    while (start > mutation->source->text && start[-1] != '\n')
        start--;
    start += strspn(start, " \t");
    return (struct span){start, (size_t)(end - start)};
}
