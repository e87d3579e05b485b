#include "judge/run/machine.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/task/units.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>

/* The most static data that a program can have. `ulimit -v` and `-d` count it even if unused. */
#define ROOM_TO_RESERVE (2 * (int64_t)GIB)

enum { OWN_DESCRIPTORS = 32, WORKER_DESCRIPTORS = 32, WORKER_THREADS = RUN_MOST_THREADS + 8 };

static int64_t hard_limit(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_max < INT64_MAX ? (int64_t)limit.rlim_max
                                                                          : INT64_MAX;
}

void machine_lift_limits(void)
{
    static const int resources[] = {RLIMIT_NOFILE, RLIMIT_AS,  RLIMIT_DATA,
                                    RLIMIT_NPROC,  RLIMIT_CPU, RLIMIT_FSIZE};
    for (size_t i = 0; i < COUNT_OF(resources); i++) {
        struct rlimit limit;
        if (getrlimit(resources[i], &limit) == 0 && limit.rlim_cur != limit.rlim_max)
            setrlimit(resources[i], &(struct rlimit){limit.rlim_max, limit.rlim_max});
    }
}

static char *describe_limit(const char *what, char flag)
{
    return xformat(
        "this shell allows a program only %s (see `ulimit -H%c`); judge where that limit is lifted",
        what, flag);
}

static char *describe_descriptors(void)
{
    AUTO_FREE char *what = xformat("%lld open files", (long long)hard_limit(RLIMIT_NOFILE));
    return describe_limit(what, 'n');
}

bool machine_fit_workers(size_t *count, struct error *error)
{
    int64_t most = (hard_limit(RLIMIT_NOFILE) - OWN_DESCRIPTORS) / WORKER_DESCRIPTORS;
    AUTO_FREE char *shortage = most < 1 ? describe_descriptors() : NULL;
    if (shortage)
        return fail(error, STATUS_FAULT, "%s", shortage);
    *count = (int64_t)*count < most ? *count : (size_t)most;
    return true;
}

int64_t machine_address_space(void)
{
    int64_t whole = hard_limit(RLIMIT_AS);
    int64_t data = hard_limit(RLIMIT_DATA);
    int64_t most = whole < data ? whole : data;
    return most == INT64_MAX ? 0 : most;
}

static char *describe_address_space(void)
{
    AUTO_FREE char *what =
        xformat("%s of reserved memory", size_words(machine_address_space()).text);
    return describe_limit(what, hard_limit(RLIMIT_AS) < hard_limit(RLIMIT_DATA) ? 'v' : 'd');
}

/* The limit counts all threads of the user, who has at most those of the whole machine. */
static bool may_lack_threads(size_t workers)
{
    struct sysinfo system;
    int64_t most = hard_limit(RLIMIT_NPROC);
    return most != INT64_MAX && sysinfo(&system) == 0 &&
           most < system.procs + (int64_t)workers * WORKER_THREADS;
}

static void *pass_gate(void *gate)
{
    pthread_mutex_lock(gate);
    pthread_mutex_unlock(gate);
    return NULL;
}

static bool can_start_threads(void)
{
    pthread_t threads[WORKER_THREADS];
    pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    pthread_attr_t small;
    size_t count = 0;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 256 * KIB);
    pthread_mutex_lock(&gate);
    while (count < COUNT_OF(threads) &&
           pthread_create(&threads[count], &small, pass_gate, &gate) == 0)
        count++;
    pthread_mutex_unlock(&gate);
    for (size_t i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    pthread_attr_destroy(&small);
    return count == COUNT_OF(threads);
}

bool machine_is_crowded(const struct box *box, const struct needs *needs, size_t workers)
{
    return workers > 1 &&
           (may_lack_threads(workers) || box_is_short_of(box, 2 * (int64_t)workers * needs->disk));
}

void machine_list_shortages(const struct box *box, const struct needs *needs,
                            struct words *shortages)
{
    struct error full;
    int64_t reservable = machine_address_space();
    if (!box_check_disk(box, &full))
        words_add(shortages, full.text);
    else if (box_is_short_of(box, needs->disk))
        words_take(shortages, xformat("the disk that runs use has less room than the %s that a run "
                                      "may write; free some space or set TMPDIR",
                                      size_words(needs->disk).text));
    if (hard_limit(RLIMIT_FSIZE) <= needs->disk) {
        AUTO_FREE char *what = xformat("files of %s", size_words(hard_limit(RLIMIT_FSIZE)).text);
        words_take(shortages, describe_limit(what, 'f'));
    }
    if (reservable && needs->memory && reservable < needs->memory + ROOM_TO_RESERVE)
        words_take(shortages, describe_address_space());
    if (hard_limit(RLIMIT_STACK) < needs->stack) {
        AUTO_FREE char *what =
            xformat("%s of stack, not %s", size_words(hard_limit(RLIMIT_STACK)).text,
                    size_words(needs->stack).text);
        words_take(shortages, describe_limit(what, 's'));
    }
    if (needs->time && hard_limit(RLIMIT_CPU) <= needs->time / SECOND + 1) {
        AUTO_FREE char *what = xformat("%lld s of CPU time", (long long)hard_limit(RLIMIT_CPU));
        words_take(shortages, describe_limit(what, 't'));
    }
    if (hard_limit(RLIMIT_NOFILE) < needs->descriptors)
        words_take(shortages, describe_descriptors());
    if (may_lack_threads(1) && !can_start_threads())
        words_take(shortages, describe_limit("a few more threads", 'u'));
}

static bool fail_shortage(const char *shortage, struct error *error)
{
    return fail(error, STATUS_FAULT, "a run failed, perhaps only because %s", shortage);
}

bool machine_check(const struct box *box, const struct needs *needs, struct error *error)
{
    AUTO_WORDS struct words shortages = {0};
    machine_list_shortages(box, needs, &shortages);
    return shortages.count == 0 || fail_shortage(shortages.items[0], error);
}

bool machine_fail_address_space(struct error *error)
{
    AUTO_FREE char *shortage = describe_address_space();
    return fail_shortage(shortage, error);
}

int64_t machine_memory_kills(void)
{
    static const char counter[] = "\noom_kill ";
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    file_read("/proc/vmstat", MIB, &text, &ignored);
    const char *line = strstr(buffer_text(&text), counter);
    return line ? strtoll(line + strlen(counter), NULL, 10) : 0;
}

bool machine_check_memory_kills(int64_t before, struct error *error)
{
    return machine_memory_kills() <= before ||
           fail_shortage("this machine ran out of memory; close other programs and try again",
                         error);
}
