/* A library for LD_PRELOAD. It answers two calls that fail in the sandbox, on which Mono aborts. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/resource.h>
#include <unistd.h>

/* NOLINTBEGIN(performance-no-int-to-ptr, readability-inconsistent-declaration-parameter-name) */
/* A run may not change its priority. */
int pthread_setschedparam(pthread_t thread, int policy, const struct sched_param *priority)
{
    (void)thread;
    (void)policy;
    (void)priority;
    return 0;
}

/* glibc finds the main thread's stack in /proc, which a run may not read. */
int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes)
{
    int (*usual)(pthread_t, pthread_attr_t *) = NULL;
    *(void **)&usual = dlsym(RTLD_NEXT, "pthread_getattr_np");
    int failure = usual(thread, attributes);
    /* The kernel puts the program's name, and then one null pointer, at the top of the stack. */
    const char *name = (const char *)getauxval(AT_EXECFN);
    struct rlimit limit;
    if (!failure || !name || gettid() != getpid() || !pthread_equal(thread, pthread_self()) ||
        getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return failure;
    uintptr_t page = (uintptr_t)getpagesize();
    uintptr_t top = ((uintptr_t)name + strlen(name) + sizeof(void *) + page) / page * page;
    size_t size = limit.rlim_cur / page * page;
    pthread_attr_init(attributes);
    return pthread_attr_setstack(attributes, (void *)(top - size), size);
}
/* NOLINTEND(performance-no-int-to-ptr, readability-inconsistent-declaration-parameter-name) */
