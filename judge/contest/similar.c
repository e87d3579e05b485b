#include "judge/contest/similar.h"

#include "core/file.h"
#include "judge/contest/plan.h"
#include "judge/run/schedule.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_COMPARED = MIB };

/* The programs for one problem. */
struct class_programs {
    struct contest *contest;
    size_t problem;
    const struct contestant **authors; /* in the order of their ids, so that scores play no part */
    struct fingerprints *prints;
};

/* The files of a program count as one text. */
static bool read_program(const struct languages *languages, const struct build_request *request,
                         struct fingerprints *prints, struct error *error)
{
    AUTO_PROGRAM_FILES struct program_files files = {.fd = -1};
    AUTO_BUFFER struct buffer text = {0};
    if (!program_files_read(languages, request, &files, error))
        return false;
    if (!files.sources.language)
        return true;
    for (size_t i = 0; i < files.sources.count; i++) {
        const struct source_file *file = &files.sources.files[i];
        if (file->compiled && text.size + file->size <= LARGEST_COMPARED)
            buffer_format(&text, "%s%s", text.size ? "\n" : "", file->text);
    }
    *prints = fingerprints_of(buffer_text(&text), syntax_of(files.sources.language->name));
    return true;
}

/* What cannot be read keeps 0 tokens. Grading has reported it. */
static bool read_entry(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct class_programs *all = context;
    struct job job = {.problem = &all->contest->problems[all->problem],
                      .entry = &all->authors[index]->entries[all->problem]};
    if (!job.entry->judgement || !job.entry->judgement->result.language)
        return true;
    AUTO_JOB_FILE struct job_file file;
    if (job_file_open(&file, &job, error)) {
        file.request.grader = NULL;
        read_program(&worker->pool->languages, &file.request, &all->prints[index], error);
    }
    return true;
}

static bool read_starter(const struct class_programs *all, const struct languages *languages,
                         struct fingerprints *starter, struct error *error)
{
    const struct contest_file *file = &all->contest->file;
    const char *path = file->problem_count ? file->problems[all->problem].starter : NULL;
    if (!path || (read_program(languages, &(struct build_request){.path = path}, starter, error) &&
                  starter->text))
        return true;
    return fail_at(error, file->problems[all->problem].node,
                   "the starter %s is not a source in a known language", path);
}

static int compare_sizes(size_t left, size_t right)
{
    return (left > right) - (left < right);
}

static int by_name(const void *left, const void *right)
{
    const struct contestant *const *a = left, *const *b = right;
    return text_natural_order((*a)->name, (*b)->name) ?: strcmp((*a)->id, (*b)->id);
}

/* What many have is more likely a lesson than a copy. */
static int by_interest(const void *left, const void *right)
{
    const struct similar_pair *first = left, *second = right;
    const struct program_match *a = &first->match, *b = &second->match;
    int order = compare_sizes(a->alike > SMALL_GROUP, b->alike > SMALL_GROUP);
    order = order ?: compare_sizes(b->percent, a->percent);
    order = order ?: compare_sizes(b->tokens, a->tokens);
    order = order ?: compare_sizes(first->problem, second->problem);
    return order ?: compare_sizes(a->first, b->first) ?: compare_sizes(a->second, b->second);
}

static void keep_texts(const struct class_programs *all, struct run_index *index,
                       struct similar_pair *pair)
{
    struct arena *arena = &all->contest->arena;
    size_t programs[] = {pair->match.first, pair->match.second};
    for (size_t i = 0; i < 2; i++) {
        pair->sides[i].text = arena_copy(arena, all->prints[programs[i]].text);
        pair->sides[i].owners =
            arena_keep(arena, run_index_ownership(index, programs[i], programs[1 - i]));
    }
}

static void add_pairs(const struct class_programs *all, const struct fingerprints *starter)
{
    struct contest *contest = all->contest;
    struct run_index *index = run_index_make(all->prints, contest->contestant_count, starter);
    size_t count = 0;
    const struct program_match *matches = run_index_matches(index, &count);
    for (size_t i = 0; i < count; i++) {
        size_t first = matches[i].first, second = matches[i].second;
        *ARENA_APPEND(&contest->arena, contest->similar,
                      contest->similar_count) = (struct similar_pair){
            .problem = all->problem,
            .sides = {{.contestant = all->authors[first]}, {.contestant = all->authors[second]}},
            .match = matches[i],
            .is_same_text = strcmp(all->prints[first].text, all->prints[second].text) == 0};
    }
    if (count)
        qsort(contest->similar, contest->similar_count, sizeof *contest->similar, by_interest);
    for (size_t i = 0; i < contest->similar_count && i < MOST_PAIRS_SHOWN; i++)
        if (contest->similar[i].problem == all->problem)
            keep_texts(all, index, &contest->similar[i]);
    run_index_free(index);
}

bool contest_find_similar(struct contest *contest, struct pool *pool, struct error *error)
{
    size_t count = contest->contestant_count;
    AUTO_FREE const struct contestant **authors = xcalloc(count, sizeof(struct contestant *));
    AUTO_FREE struct fingerprints *prints = xcalloc(count, sizeof *prints);
    for (size_t i = 0; i < count; i++)
        authors[i] = &contest->contestants[i];
    qsort(authors, count, sizeof(struct contestant *), by_name);
    bool read = true;
    for (size_t problem = 0; read && problem < contest->problem_count; problem++) {
        struct class_programs all = {contest, problem, authors, prints};
        AUTO_FINGERPRINTS struct fingerprints starter = {0};
        read = read_starter(&all, &pool->languages, &starter, error) &&
               schedule_each(pool, count, read_entry, &all, error);
        if (read)
            add_pairs(&all, &starter);
        for (size_t i = 0; i < count; i++)
            fingerprints_free(&prints[i]);
    }
    return read;
}
