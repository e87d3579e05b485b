/* What the machine may withhold from a run: disk, threads, and the hard limits that it inherits
 * from the caller's shell. A failure that any of these could explain gets no verdict. */
#ifndef JUDGE_RUN_MACHINE_H
#define JUDGE_RUN_MACHINE_H

#include "judge/sandbox/box.h"

/* What a run was entitled to, and may have used. */
struct needs {
    int64_t disk;
    int64_t memory;
    int64_t stack; /* 0 if the way that it failed rules out an overflow */
    int64_t time;  /* 0 unless it was killed */
    int descriptors;
};

/* Raises our soft limits, which runs inherit, to the hard ones. */
void machine_lift_limits(void);
/* Lowers a number of workers to what we have descriptors for. Fails if that is none. */
bool machine_fit_workers(size_t *count, struct error *error);
/* The most that a program may reserve, or 0 if there is no limit. */
int64_t machine_address_space(void);

/* Whether runs of other workers may have taken what this one needed. */
bool machine_is_crowded(const struct box *box, const struct needs *needs, size_t workers);
/* Fails, with STATUS_FAULT and advice, unless all the needs were met. It tries how many threads
 * can start, so if the machine is crowded no other run may be going. */
bool machine_check(const struct box *box, const struct needs *needs, struct error *error);
/* The same failure, for a runtime that cannot start within machine_address_space. */
bool machine_fail_address_space(struct error *error);

/* How many processes the kernel has killed for lack of memory since it started. */
int64_t machine_memory_kills(void);
/* The same failure as machine_check's, if it has killed more than `before`. */
bool machine_check_memory_kills(int64_t before, struct error *error);

/* Adds a sentence for each of the needs that is not met. */
void machine_list_shortages(const struct box *box, const struct needs *needs,
                            struct words *shortages);

#endif
