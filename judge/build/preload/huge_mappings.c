/* Part of a library for LD_PRELOAD in a quick build. GCC maps its heap and a precompiled header by
 * itself, not through malloc, and then faults on thousands of their pages. So these go into huge
 * pages too, the header as a copy. */
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A build touches too little of a larger header to repay the copying. */
enum { HUGE_PAGE = 2 << 20, LARGEST_COPY = 48 << 20 };

static void *map(void *address, size_t size, long protection, long flags, long fd, off_t offset)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return (void *)syscall(SYS_mmap, address, size, protection, flags, fd, offset);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
void *mmap(void *address, size_t size, int protection, int flags, int fd, off_t offset)
{
    if (size < HUGE_PAGE || size > LARGEST_COPY || protection != (PROT_READ | PROT_WRITE) ||
        (flags & ~MAP_ANONYMOUS) != MAP_PRIVATE)
        return map(address, size, protection, flags, fd, offset);
    void *memory = map(address, size, protection, flags | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return memory;
    madvise(memory, size, MADV_HUGEPAGE);
    if (flags & MAP_ANONYMOUS || pread(fd, memory, size, offset) == (ssize_t)size)
        return memory;
    munmap(memory, size);
    return map(address, size, protection, flags, fd, offset);
}
