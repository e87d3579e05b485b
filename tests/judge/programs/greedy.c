/* Uses time, memory or disk as its input says, then prints "ok". */
#define _GNU_SOURCE
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { KIB = 1024, MIB = 1024 * KIB };

static volatile char large_array[200 * MIB] __attribute__((aligned(4 * KIB)));
static char block[64 * KIB];

static void burn_on(clockid_t clock, long milliseconds)
{
    for (struct timespec used = {0}; used.tv_sec * 1000 + used.tv_nsec / 1000000 < milliseconds;)
        clock_gettime(clock, &used);
}

static void burn(long milliseconds)
{
    burn_on(CLOCK_PROCESS_CPUTIME_ID, milliseconds);
}

static void *burn_in_thread(void *milliseconds)
{
    burn_on(CLOCK_THREAD_CPUTIME_ID, *(long *)milliseconds);
    return NULL;
}

static void four_threads(long milliseconds)
{
    pthread_t threads[4];
    for (int i = 0; i < 4; i++)
        if (pthread_create(&threads[i], NULL, burn_in_thread, &milliseconds) != 0)
            abort();
    for (int i = 0; i < 4; i++)
        pthread_join(threads[i], NULL);
}

static void one_thread(long milliseconds)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, burn_in_thread, &milliseconds) == 0)
        pthread_join(thread, NULL);
}

static void *wait_for_ever(void *unused)
{
    pause();
    return unused;
}

static void many_threads(long count)
{
    pthread_t thread;
    for (long i = 0; i < count; i++)
        pthread_create(&thread, NULL, wait_for_ever, NULL);
    pause();
}

static void nap(long milliseconds)
{
    usleep((useconds_t)milliseconds * 1000);
}

static void touch(long mebibytes)
{
    volatile char *memory = malloc((size_t)mebibytes * MIB);
    for (long at = 0; at < mebibytes * MIB; at += 4 * KIB)
        memory[at] = 1;
    free((void *)memory);
}

static void touch_and_stay(long mebibytes)
{
    for (long at = 0; at < mebibytes * MIB; at += 4 * KIB)
        large_array[at] = 1;
    pause();
}

static void barely_touch(long places)
{
    /* As on a machine where huge pages are always on. */
    madvise((void *)large_array, sizeof large_array, MADV_HUGEPAGE);
    for (long i = 0; i < places; i++)
        large_array[i * (long)(sizeof large_array / (size_t)places)] = 1;
}

static __attribute__((noinline)) void recurse(long kibibytes)
{
    volatile char frame[KIB - 32];
    frame[0] = 1;
    if (kibibytes > 1)
        recurse(kibibytes - 1);
    frame[1] = frame[0];
}

static void raise_and_recurse(long kibibytes)
{
    if (setrlimit(RLIMIT_STACK, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}) != 0)
        abort();
    recurse(kibibytes);
}

static void insist(long unused)
{
    while (setsid() < unused)
        continue;
}

static void flood(FILE *stream, long mebibytes)
{
    memset(block, 'x', sizeof block);
    for (long i = 0; i < mebibytes * 16; i++)
        fwrite(block, 1, sizeof block, stream);
}

static void flood_stdout(long mebibytes)
{
    flood(stdout, mebibytes);
}

static void flood_stderr(long mebibytes)
{
    flood(stderr, mebibytes);
}

static void fill_files(long count, long mebibytes, int hidden)
{
    for (long i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "file-%ld", i);
        FILE *file = fopen(name, "w");
        if (hidden)
            unlink(name);
        flood(file, mebibytes);
        if (!hidden)
            fclose(file);
    }
}

static void large_files(long count)
{
    fill_files(count, 1, 0);
}

static void empty_files(long count)
{
    fill_files(count, 0, 0);
}

static void deleted_files(long count)
{
    fill_files(count, 1, 1);
    pause();
}

static void scratch_files(long count)
{
    for (long i = 0; i < count; i++)
        flood(tmpfile(), 1);
    pause();
}

static void hidden_files(long count)
{
    if (mkdir("unlisted", 0300) == 0 && chdir("unlisted") == 0)
        large_files(count);
}

static void abort_loudly(long unused)
{
    fprintf(stderr, "last words \033[31m%ld\n", unused);
    abort();
}

static void divide(long divisor)
{
    volatile long dividend = 7;
    printf("%ld\n", dividend / divisor);
}

static void wild_write(long address)
{
    volatile char *place = NULL;
    memcpy((void *)&place, &address, sizeof place);
    *place = 1;
}

static void answer_and_exit(long code)
{
    puts("ok");
    exit((int)code);
}

/* Slow until the wall clock passes a moment, as when other work disturbs a first run. */
static void slow_until(long epoch_ms)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (now.tv_sec * 1000 + now.tv_nsec / 1000000 < epoch_ms)
        pause();
}

static const struct {
    const char *name;
    void (*act)(long amount);
} acts[] = {
    {"burn", burn},
    {"one-thread", one_thread},
    {"four-threads", four_threads},
    {"many-threads", many_threads},
    {"nap", nap},
    {"touch", touch},
    {"touch-and-stay", touch_and_stay},
    {"barely-touch", barely_touch},
    {"recurse", recurse},
    {"flood-stdout", flood_stdout},
    {"flood-stderr", flood_stderr},
    {"large-files", large_files},
    {"empty-files", empty_files},
    {"deleted-files", deleted_files},
    {"scratch-files", scratch_files},
    {"hidden-files", hidden_files},
    {"raise-and-recurse", raise_and_recurse},
    {"insist", insist},
    {"abort", abort_loudly},
    {"divide", divide},
    {"wild-write", wild_write},
    {"exit", answer_and_exit},
    {"slow-until", slow_until},
};

int main(void)
{
    char name[32];
    long amount = 0;
    if (scanf("%31s %ld", name, &amount) != 2)
        return 100;
    for (size_t i = 0; i < sizeof acts / sizeof *acts; i++) {
        if (strcmp(name, acts[i].name) == 0) {
            acts[i].act(amount);
            puts("ok");
            return 0;
        }
    }
    return 101;
}
