/* What commands keep for each other, each entry under the key of a run: a folder for a build, and
 * a file for what came of any other run. Processes may share it. An entry that is not whole is
 * never used, so a kill or damage costs only a rerun. */
#ifndef JUDGE_RUN_CACHE_H
#define JUDGE_RUN_CACHE_H

#include "judge/task/digest.h"

#include <pthread.h>
#include <stdatomic.h>

enum { CACHE_SLOTS = 4096 };

struct cache {
    char *root;
    char *builds, *runs;  /* `runs` is NULL if nothing but builds is kept */
    bool fresh;           /* reuse nothing; `builds` is then a scratch folder until cache_close */
    char *lasting_builds; /* where those builds then go, or NULL */
    int64_t limit;
    struct digest judge;  /* this executable on this machine, whose runs alone are reused */
    struct digest system; /* changes when a package of standard headers is upgraded */
    atomic_llong added;   /* bytes that the total on disk does not count yet */
    atomic_bool was_added_to;
    atomic_size_t reused, not_reused;

    int locks; /* a file whose bytes stand for the slots */
    pthread_mutex_t holding;
    unsigned holds[CACHE_SLOTS];
};

/* Opens the user's cache, or one in `scratch` if programs could not be kept or run there. Fails
 * only if ASSIZE_CACHE_SIZE is no size. */
bool cache_open(struct cache *cache, const char *scratch, bool keeps_runs, bool fresh,
                struct error *error);
/* Fresh builds now replace the old ones. Does nothing to a zeroed cache. */
void cache_close(struct cache *cache);
/* Counts a new entry, and may remove the least recently used ones. */
void cache_count(struct cache *cache, const char *entry);

/* The name of a build's entry. It also covers the standard headers, which its key leaves out. */
struct digest cache_build_name(const struct cache *cache, const struct digest *key);

/* While a build is held, no process removes it to make room. */
struct cache_hold {
    struct cache *cache;
    unsigned slot;
};

struct cache_hold cache_hold(struct cache *cache, const struct digest *name);
/* Does nothing to a zeroed one. */
void cache_release(struct cache_hold *hold);

/* Whether a build is there and whole. Marks it as used, or removes it if it is damaged. */
bool cache_has(const char *entry);
/* Copies a build folder's file `only`, or everything if that is NULL, into a new folder. */
bool copy_build(const char *built, const char *entry, const char *only, struct error *error);
/* The same, but the folder appears in one step, with the digests that cache_has checks. */
bool seal_build(const char *built, const char *entry, const char *only, struct error *error);
/* Makes an entry in that way, and counts it. */
bool cache_store(struct cache *cache, const char *entry, const char *built, const char *only,
                 struct error *error);

/* Fills an empty buffer with what was kept of a run. If `output` is not NULL, the run's output is
 * written there, and *version describes it. */
bool cache_recall(struct cache *cache, const struct digest *key, struct buffer *outcome,
                  const char *output, struct file_version *version);
/* Keeps a run, if there is room, in place of what was kept. An empty outcome only removes that.
 * `output` may be NULL. */
void cache_keep(struct cache *cache, const struct digest *key, const struct buffer *outcome,
                const char *output, const struct file_version *version);

#endif
