/* Each run lists the programs that hold it. A program is compared only with the few that its runs
 * lead to most often, so the work for each does not grow with the class. */
#include "judge/source/similarity.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_PROGRAM = 80, /* in tokens; shorter ones are often alike by chance */
    FEWEST_SHARED = 20,
    LOWEST_PERCENT = 70,
    COMMON_PERCENT = 80,
};

struct indexed_run {
    uint32_t holder_count;
    uint32_t version_count; /* of those holders, counting once all that have the same runs */
    uint32_t first_holder;
    uint32_t last_holding; /* the head of its list in `holdings`, from 1 */
    uint32_t seen_in;      /* the last comparison whose other program holds it */
    bool is_left_out;
};

struct run_holding {
    uint32_t program, previous;
};

struct indexed_program {
    uint32_t *runs;    /* NULL if it is not compared */
    bool *is_left_out; /* for each token */
    size_t own_count;  /* of tokens that are not */
    size_t twin;       /* the first program with just the same runs, which may be itself */
    size_t votes;      /* from the runs of the program whose partners are being chosen */
    uint32_t partners[SMALL_GROUP];
    size_t partner_count;
};

/* Gives hashes the numbers 0, 1, 2... in the order in which they first come. */
struct hash_numbers {
    struct numbered {
        uint64_t hash;
        uint32_t number; /* plus 1; 0 in a free slot */
    } * slots;
    size_t size;
    uint32_t count;
};

struct run_index {
    struct arena arena;
    const struct fingerprints *prints;
    struct indexed_program *programs;
    size_t program_count;
    struct indexed_run *runs;
    struct run_holding *holdings;
    uint32_t holding_count, comparison;
};

static void *zeroed(struct arena *arena, size_t count, size_t size)
{
    return arena_keep(arena, xcalloc(count, size));
}

static struct hash_numbers numbering_for(size_t most, struct arena *arena)
{
    size_t size = most + most / 4 + 1;
    return (struct hash_numbers){zeroed(arena, size, sizeof(struct numbered)), size, 0};
}

static uint32_t number_of(struct hash_numbers *numbering, uint64_t hash)
{
    size_t at = hash % numbering->size;
    while (numbering->slots[at].number && numbering->slots[at].hash != hash)
        at = (at + 1) % numbering->size;
    if (!numbering->slots[at].number)
        numbering->slots[at] = (struct numbered){hash, ++numbering->count};
    return numbering->slots[at].number - 1;
}

static void add_runs(struct run_index *index, struct hash_numbers *numbering, uint32_t holder)
{
    const struct fingerprints *prints = &index->prints[holder];
    struct indexed_program *program = &index->programs[holder];
    program->runs = zeroed(&index->arena, prints->run_count, sizeof *program->runs);
    for (size_t i = 0; i < prints->run_count; i++) {
        program->runs[i] = number_of(numbering, prints->tokens[i].run);
        struct indexed_run *run = &index->runs[program->runs[i]];
        if (run->holder_count && index->holdings[run->last_holding].program == holder)
            continue;
        if (run->holder_count++ == 0)
            run->first_holder = holder;
        run->version_count += program->twin == holder;
        index->holdings[++index->holding_count] = (struct run_holding){holder, run->last_holding};
        run->last_holding = index->holding_count;
    }
}

static void find_own_tokens(struct run_index *index, size_t which)
{
    const struct fingerprints *prints = &index->prints[which];
    struct indexed_program *program = &index->programs[which];
    program->is_left_out = zeroed(&index->arena, prints->token_count, sizeof(bool));
    for (size_t i = 0, until = 0; i < prints->token_count; i++) {
        if (i < prints->run_count && index->runs[program->runs[i]].is_left_out)
            until = i + RUN_LENGTH;
        program->is_left_out[i] = i < until;
        program->own_count += i >= until;
    }
}

struct run_index *run_index_make(const struct fingerprints *programs, size_t count,
                                 const struct fingerprints *starter)
{
    struct run_index *index = xcalloc(1, sizeof *index);
    struct arena scratch = {0};
    size_t total = starter->run_count;
    for (size_t i = 0; i < count; i++)
        total += programs[i].run_count;
    index->prints = programs;
    index->program_count = count;
    index->programs = zeroed(&index->arena, count, sizeof *index->programs);
    index->runs = zeroed(&index->arena, total, sizeof *index->runs);
    index->holdings = zeroed(&index->arena, total + 1, sizeof *index->holdings);

    struct hash_numbers runs = numbering_for(total, &scratch);
    struct hash_numbers versions = numbering_for(count, &scratch);
    size_t *first_of_version = zeroed(&scratch, count, sizeof *first_of_version);
    for (size_t i = 0; i < starter->run_count; i++)
        index->runs[number_of(&runs, starter->tokens[i].run)].is_left_out = true;
    for (uint32_t i = 0; i < count; i++) {
        if (programs[i].length < SHORTEST_PROGRAM)
            continue;
        uint32_t known = versions.count, version = number_of(&versions, programs[i].hash);
        if (version == known)
            first_of_version[version] = i;
        index->programs[i].twin = first_of_version[version];
        add_runs(index, &runs, i);
    }
    for (struct indexed_run *run = index->runs; run < index->runs + runs.count; run++)
        run->is_left_out |= run->version_count > SMALL_GROUP &&
                            run->version_count * 100 > versions.count * COMMON_PERCENT;
    for (size_t i = 0; i < count; i++)
        if (index->programs[i].runs)
            find_own_tokens(index, i);
    arena_free(&scratch);
    return index;
}

void run_index_free(struct run_index *index)
{
    arena_free(&index->arena);
    free(index);
}

struct overlap {
    size_t tokens, rarest;
};

/* The program's own tokens that are in runs of the other. Flags them in `is_shared`, if given. */
static struct overlap overlap_of(struct run_index *index, size_t which, size_t other,
                                 bool *is_shared)
{
    const struct fingerprints *prints = &index->prints[which];
    const struct indexed_program *program = &index->programs[which];
    struct overlap overlap = {.rarest = SIZE_MAX};
    index->comparison++;
    for (size_t i = 0; i < index->prints[other].run_count; i++)
        index->runs[index->programs[other].runs[i]].seen_in = index->comparison;
    for (size_t i = 0, until = 0; i < prints->token_count; i++) {
        const struct indexed_run *run =
            i < prints->run_count ? &index->runs[program->runs[i]] : NULL;
        if (run && run->seen_in == index->comparison) {
            until = i + RUN_LENGTH;
            if (run->holder_count < overlap.rarest)
                overlap.rarest = run->holder_count;
        }
        overlap.tokens += i < until && !program->is_left_out[i];
        if (is_shared)
            is_shared[i] = i < until;
    }
    return overlap;
}

struct voted_programs {
    uint32_t *programs;
    size_t count;
};

static void vote(struct run_index *index, struct voted_programs *candidates, size_t program,
                 size_t votes)
{
    if (index->programs[program].votes == 0)
        candidates->programs[candidates->count++] = (uint32_t)program;
    index->programs[program].votes += votes;
}

static int by_votes(const void *left, const void *right, void *context)
{
    const struct indexed_program *programs = context;
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (programs[a].votes < programs[b].votes) - (programs[a].votes > programs[b].votes)
               ?: (a > b) - (a < b);
}

/* A run that many hold leads only to the first of them. */
static void choose_partners(struct run_index *index, size_t which, struct voted_programs candidates)
{
    struct indexed_program *program = &index->programs[which];
    size_t run_count = index->prints[which].run_count;
    vote(index, &candidates, program->twin, run_count + 1);
    for (size_t i = 0; i < run_count; i++) {
        const struct indexed_run *run = &index->runs[program->runs[i]];
        if (run->is_left_out)
            continue;
        if (run->holder_count > SMALL_GROUP)
            vote(index, &candidates, run->first_holder, 1);
        else
            for (uint32_t at = run->last_holding; at; at = index->holdings[at].previous)
                vote(index, &candidates, index->holdings[at].program, 1);
    }
    qsort_r(candidates.programs, candidates.count, sizeof(uint32_t), by_votes, index->programs);
    for (size_t i = 0; i < candidates.count; i++) {
        index->programs[candidates.programs[i]].votes = 0;
        if (candidates.programs[i] != which && program->partner_count < SMALL_GROUP)
            program->partners[program->partner_count++] = candidates.programs[i];
    }
}

static bool has_partner(const struct indexed_program *program, size_t other)
{
    for (size_t i = 0; i < program->partner_count; i++)
        if (program->partners[i] == other)
            return true;
    return false;
}

static struct program_match compare(struct run_index *index, size_t first, size_t second)
{
    struct overlap a = overlap_of(index, first, second, NULL);
    struct overlap b = overlap_of(index, second, first, NULL);
    size_t own = index->programs[first].own_count + index->programs[second].own_count;
    return (struct program_match){.first = first,
                                  .second = second,
                                  .percent = (a.tokens + b.tokens) * 100 / own,
                                  .tokens = a.tokens < b.tokens ? a.tokens : b.tokens,
                                  .alike = a.rarest};
}

const struct program_match *run_index_matches(struct run_index *index, size_t *count)
{
    AUTO_FREE uint32_t *room = xcalloc(index->program_count, sizeof *room);
    struct program_match *matches = NULL;
    *count = 0;
    for (size_t i = 0; i < index->program_count; i++) {
        const struct indexed_program *program = &index->programs[i];
        if (program->own_count >= FEWEST_SHARED)
            choose_partners(index, i, (struct voted_programs){room, 0});
        for (size_t j = 0; j < program->partner_count; j++) {
            size_t other = program->partners[j];
            if (other < i && has_partner(&index->programs[other], i))
                continue;
            struct program_match match =
                other < i ? compare(index, other, i) : compare(index, i, other);
            if (match.tokens >= FEWEST_SHARED && match.percent >= LOWEST_PERCENT)
                *ARENA_APPEND(&index->arena, matches, *count) = match;
        }
    }
    return matches;
}

char *run_index_ownership(struct run_index *index, size_t program, size_t other)
{
    const struct fingerprints *prints = &index->prints[program];
    AUTO_FREE bool *is_shared = xcalloc(prints->token_count, sizeof *is_shared);
    char *owners = xcalloc(strlen(prints->text) + 1, 1);
    overlap_of(index, program, other, is_shared);
    enum ownership before = TEXT_OWN;
    for (size_t i = 0; i < prints->token_count; i++) {
        enum ownership owner = index->programs[program].is_left_out[i] ? TEXT_LEFT_OUT
                               : is_shared[i]                          ? TEXT_SHARED
                                                                       : TEXT_OWN;
        /* What lies between two tokens of one kind goes with them. */
        size_t start =
            i > 0 && owner == before ? prints->tokens[i - 1].end : prints->tokens[i].start;
        memset(owners + start, (int)owner, prints->tokens[i].end - start);
        before = owner;
    }
    return owners;
}
