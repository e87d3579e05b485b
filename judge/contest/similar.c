/* Each program is hashed once, and equal hashes meet in a sort, so no two are ever compared. */
#include "judge/contest/similar.h"

#include "core/file.h"
#include "judge/contest/plan.h"
#include "judge/run/schedule.h"
#include "judge/source/tokens.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_TOKENS = 80,    /* shorter programs are often alike by chance */
    MOST_FULLY_PAIRED = 4, /* in a larger set, each is paired with the first alone */
    LARGEST_COMPARED = MIB,
    LONGEST_KEYWORD = 15,
};

struct fingerprint {
    const struct contestant *contestant;
    size_t problem;
    size_t tokens;
    struct digest shape, text;
};

struct fingerprinting {
    const struct contest *contest;
    struct fingerprint *prints;
};

/* All other names count as one, so that it makes no difference how they were changed. */
static void add_name(struct buffer *shape, struct span name)
{
    static const char *const keywords[] = {
        "if",       "else",   "elif",  "for",    "while", "do",  "switch", "case", "break",
        "continue", "return", "begin", "repeat", "until", "end", "and",    "or",   "not",
        "div",      "mod",    "to",    "downto", "def",   "in",  NULL};
    char word[LONGEST_KEYWORD + 1] = {0};
    if (name.size <= LONGEST_KEYWORD)
        memcpy(word, name.start, name.size);
    for (const char *const *keyword = keywords; *keyword; keyword++)
        if ((word[0] | ' ') == **keyword && strcasecmp(word, *keyword) == 0)
            buffer_add_text(shape, *keyword);
}

/* Returns how many tokens count. Preprocessor lines do not: whole classes share them. */
static size_t add_shape(struct buffer *shape, const char *text, enum syntax syntax)
{
    struct arena arena = {0};
    struct source_tokens tokens = tokenize(text, syntax, &arena);
    size_t count = 0;
    for (const struct source_token *token = tokens.items; tokens.count-- > 0; token++) {
        if (token->in_directive)
            continue;
        count += token->kind != TOKEN_END;
        buffer_add_char(shape, (char)token->kind);
        if (token->kind == TOKEN_NAME)
            add_name(shape, token->text);
        else
            buffer_add(shape, token->text.start, token->text.size);
    }
    arena_free(&arena);
    return count;
}

static void hash_sources(const struct sources *sources, struct fingerprint *print)
{
    AUTO_BUFFER struct buffer shape = {0};
    AUTO_BUFFER struct buffer text = {0};
    enum syntax syntax = syntax_of(sources->language->name);
    for (size_t i = 0; i < sources->count; i++) {
        const struct source_file *file = &sources->files[i];
        if (!file->compiled || file->size > LARGEST_COMPARED)
            continue;
        print->tokens += add_shape(&shape, file->text, syntax);
        buffer_add(&text, file->text, file->size);
    }
    print->shape = digest_of(buffer_text(&shape), shape.size);
    print->text = digest_of(buffer_text(&text), text.size);
}

/* What cannot be read keeps 0 tokens. Grading has reported it. */
static bool take_fingerprint(struct worker *worker, size_t index, void *context,
                             struct error *error)
{
    const struct fingerprinting *all = context;
    const struct contest *contest = all->contest;
    struct fingerprint *print = &all->prints[index];
    print->contestant = &contest->contestants[index / contest->problem_count];
    print->problem = index % contest->problem_count;
    struct job job = {.problem = &contest->problems[print->problem],
                      .entry = &print->contestant->entries[print->problem]};
    if (!job.entry->judgement || !job.entry->judgement->result.language)
        return true;
    AUTO_JOB_FILE struct job_file file;
    AUTO_PROGRAM_FILES struct program_files files = {.fd = -1};
    if (!job_file_open(&file, &job, error))
        return true;
    file.request.grader = NULL;
    if (program_files_read(&worker->pool->languages, &file.request, &files, error) &&
        files.sources.language)
        hash_sources(&files.sources, print);
    return true;
}

static int compare_sizes(size_t left, size_t right)
{
    return (left > right) - (left < right);
}

static int compare_shapes(const struct fingerprint *a, const struct fingerprint *b)
{
    return compare_sizes(a->problem, b->problem) ?: strcmp(a->shape.hex, b->shape.hex);
}

static int by_shape(const void *left, const void *right)
{
    const struct fingerprint *a = left, *b = right;
    return compare_shapes(a, b) ?: text_natural_order(a->contestant->name, b->contestant->name);
}

static int by_interest(const void *left, const void *right)
{
    const struct similar_pair *a = left, *b = right;
    int order = compare_sizes(a->alike, b->alike) ?: compare_sizes(b->tokens, a->tokens);
    order = order ?: compare_sizes(a->problem, b->problem);
    order = order ?: text_natural_order(a->first->name, b->first->name);
    return order ?: text_natural_order(a->second->name, b->second->name);
}

static void add_pairs(struct contest *contest, const struct fingerprint *set, size_t count)
{
    for (size_t i = 0; i < (count <= MOST_FULLY_PAIRED ? count : 1); i++)
        for (size_t j = i + 1; j < count; j++)
            *ARENA_APPEND(&contest->arena, contest->similar, contest->similar_count) =
                (struct similar_pair){.problem = set->problem,
                                      .first = set[i].contestant,
                                      .second = set[j].contestant,
                                      .tokens = set->tokens,
                                      .alike = count,
                                      .is_same_text = digest_equals(&set[i].text, &set[j].text)};
}

bool contest_find_similar(struct contest *contest, struct pool *pool, struct error *error)
{
    size_t count = contest->contestant_count * contest->problem_count;
    AUTO_FREE struct fingerprint *prints = xcalloc(count, sizeof *prints);
    if (!schedule_each(pool, count, take_fingerprint, &(struct fingerprinting){contest, prints},
                       error))
        return false;
    qsort(prints, count, sizeof *prints, by_shape);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_shapes(&prints[first], &prints[end]) == 0)
            end++;
        if (prints[first].tokens >= FEWEST_TOKENS)
            add_pairs(contest, &prints[first], end - first);
    }
    if (contest->similar)
        qsort(contest->similar, contest->similar_count, sizeof *contest->similar, by_interest);
    return true;
}
