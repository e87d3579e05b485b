#include "judge/build/precompiled.h"

#include "core/file.h"
#include "judge/build/precompiled_entry.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The time that headers take to compile is close to proportional to the size of their text.
 * Precompiling takes three times as long, and saves three quarters of it in each build. */
#define MAKING_COST 3.0
#define SAVING 0.75

enum {
    SMALLEST_TEXT = 128 * KIB, /* checking the entry of a smaller one takes longer than it saves */
    DISK_PER_TEXT_BYTE = 26,
    SHARES_OF_CACHE = 4, /* a command's headers may fill one */
};

/* The openings that this process has met, as a tree: a child has one header more than its parent,
 * and a root, which has none, stands for a compiler and its arguments. */
struct opening_part {
    struct precompiled_entry entry;
    enum { UNCHECKED, ABSENT, BEING_MEASURED, MEASURED, BEING_MADE, READY, FAILED } state;
    size_t expected, unexpected; /* builds with just this opening: to come, and past */
    struct opening_part *children, *sibling;
};

static struct {
    pthread_mutex_t lock;
    struct opening_part *roots;
    size_t expected;
    int64_t disk; /* of the entries in use, which cannot be removed to make room */
} known = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* A build's view of the tree. */
struct search {
    struct worker *worker;
    const struct compilation *compilation;
    const struct source_opening *opening;
    struct opening_part *parts[LONGEST_OPENING + 1]; /* by number of headers */
};

static struct opening_part *find_or_add(struct opening_part **list, struct digest key, size_t count)
{
    while (*list && !digest_equals(&(*list)->entry.key, &key))
        list = &(*list)->sibling;
    if (!*list) {
        *list = xcalloc(1, sizeof **list);
        (*list)->entry = (struct precompiled_entry){.key = key, .header_count = count};
    }
    return *list;
}

/* Returns the last part, which is the whole opening. Takes the lock, and leaves it held. */
static struct opening_part *lock_parts(const struct pool *pool, struct search *search)
{
    struct digest settings = entry_settings(pool, search->compilation);
    pthread_mutex_lock(&known.lock);
    struct opening_part *part = search->parts[0] = find_or_add(&known.roots, settings, 0);
    for (size_t count = 1; count <= search->opening->count; count++) {
        AUTO_FREE char *text = opening_text(search->opening, count);
        const struct digest both[] = {settings, digest_of(text, strlen(text))};
        part = find_or_add(&part->children, digest_of(both, sizeof both), count);
        search->parts[count] = part;
    }
    return part;
}

static bool is_provided(const struct opening_part *part)
{
    return part->state == READY || part->state == BEING_MADE;
}

/* How many builds would use it: those that start so, and have no longer one. */
static size_t demand_for(const struct opening_part *part)
{
    size_t demand = part->expected + part->unexpected;
    for (const struct opening_part *child = part->children; child; child = child->sibling)
        demand += is_provided(child) ? 0 : demand_for(child);
    return demand;
}

bool precompiled_expect(const struct pool *pool, const struct compilation *compilation,
                        const struct source_opening *opening, size_t count)
{
    struct search search = {.compilation = compilation, .opening = opening};
    struct opening_part *whole = lock_parts(pool, &search);
    bool is_first = count > 0 && demand_for(search.parts[1]) == 0;
    whole->expected += count;
    known.expected += count;
    pthread_mutex_unlock(&known.lock);
    return is_first;
}

/* In bytes of text that need not be compiled, if builds would otherwise use `shorter`. */
static double gain_of(const struct pool *pool, const struct opening_part *part,
                      const struct opening_part *shorter)
{
    int64_t size = part->entry.text.size;
    if (part->state != MEASURED || size < SMALLEST_TEXT ||
        known.disk + size * DISK_PER_TEXT_BYTE > pool->cache.limit / SHARES_OF_CACHE)
        return 0;
    double builds = (double)demand_for(part), all = (double)known.expected;
    /* While it is made the other workers go on, and their share of these builds goes without. */
    builds -= MAKING_COST * (double)(pool->worker_count - 1) * (builds < all ? builds / all : 1);
    return builds * SAVING * (double)(size - shorter->entry.text.size) - MAKING_COST * (double)size;
}

/* The longest part that is ready, or else the root. The other workers wait while one is checked,
 * since that is brief and they are likely to want it too. */
static struct opening_part *longest_ready(const struct search *search)
{
    for (size_t count = search->opening->count; count > 0; count--) {
        struct opening_part *part = search->parts[count];
        AUTO_FREE char *path = entry_path(search->worker->pool, &part->entry);
        /* Marks it as used, or the builds that it serves would push it out of the cache. */
        if (part->state == READY && utimensat(AT_FDCWD, path, NULL, 0) != 0) {
            known.disk -= part->entry.text.size * DISK_PER_TEXT_BYTE;
            part->state = UNCHECKED;
        }
        if (part->state == UNCHECKED) {
            bool ready =
                entry_check(search->worker, search->compilation, search->opening, &part->entry);
            known.disk += ready ? part->entry.text.size * DISK_PER_TEXT_BYTE : 0;
            part->state = ready ? READY : ABSENT;
        }
        if (part->state == READY)
            return part;
    }
    return search->parts[0];
}

/* Measures the parts that may repay, and lets go of the lock meanwhile. */
static void measure_parts(const struct search *search)
{
    for (size_t count = search->opening->count; count > 0; count--) {
        struct opening_part *part = search->parts[count];
        if (is_provided(part))
            return;
        if (part->state != ABSENT || demand_for(part) < FEWEST_TO_PRECOMPILE)
            continue;
        part->state = BEING_MEASURED;
        pthread_mutex_unlock(&known.lock);
        struct preprocessed text =
            entry_measure(search->worker, search->compilation, search->opening, count);
        pthread_mutex_lock(&known.lock);
        part->entry.text = text;
        part->state = MEASURED;
    }
}

/* The part that gains most, or NULL if none gains or another worker is still measuring one. */
static struct opening_part *best_to_make(const struct search *search)
{
    struct opening_part *best = NULL;
    double most = 0;
    size_t shorter = search->opening->count;
    while (shorter > 0 && !is_provided(search->parts[shorter]))
        shorter--;
    for (size_t count = shorter + 1; count <= search->opening->count; count++) {
        struct opening_part *part = search->parts[count];
        double gain = gain_of(search->worker->pool, part, search->parts[shorter]);
        if (part->state == BEING_MEASURED)
            return NULL;
        if (gain > most) {
            most = gain;
            best = part;
        }
    }
    return best;
}

/* Lets go of the lock meanwhile. */
static void make(const struct search *search, struct opening_part *part)
{
    int64_t disk = part->entry.text.size * DISK_PER_TEXT_BYTE;
    part->state = BEING_MADE;
    known.disk += disk;
    pthread_mutex_unlock(&known.lock);
    bool made = entry_make(search->worker, search->compilation, search->opening, &part->entry);
    pthread_mutex_lock(&known.lock);
    part->state = made ? READY : FAILED;
    known.disk -= made ? 0 : disk;
}

struct precompiled precompiled_find(struct worker *worker, const struct compilation *compilation,
                                    const struct source_opening *opening)
{
    struct precompiled found = {0};
    struct search search = {worker, compilation, opening, {0}};
    if (opening->count == 0)
        return found;
    struct opening_part *whole = lock_parts(worker->pool, &search);
    longest_ready(&search);
    measure_parts(&search);
    struct opening_part *best = best_to_make(&search);
    if (best)
        make(&search, best);
    const struct precompiled_entry *entry = &longest_ready(&search)->entry;
    found.is_one_of_many = known.expected >= FEWEST_TO_PRECOMPILE;
    if (whole->expected) {
        whole->expected--;
        known.expected--;
    } else {
        found.unexpected = whole;
    }
    pthread_mutex_unlock(&known.lock);
    if (entry->header_count) {
        found.headers = entry_path(worker->pool, entry);
        /* An inlined header has no #include left to bring it in. */
        if (opening->headers->inlined.size)
            found.options = xformat("-include %s", opening->headers->name);
    }
    return found;
}

void precompiled_end(struct precompiled *precompiled, bool can_gain)
{
    pthread_mutex_lock(&known.lock);
    if (precompiled->unexpected && can_gain)
        precompiled->unexpected->unexpected++;
    pthread_mutex_unlock(&known.lock);
    free(precompiled->headers);
    free(precompiled->options);
}
