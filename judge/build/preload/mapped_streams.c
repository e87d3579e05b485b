/* Part of a library for LD_PRELOAD in a quick build. GNU ld seeks before it reads or writes each
 * section, which in a static C++ link takes 60,000 system calls and a quarter of its time. So its
 * libraries and its output become streams over a mapping of the same file. */
#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { GROWTH = 256 * 1024 };

struct mapped_file {
    FILE *usual; /* only holds the descriptor */
    FILE *stream;
    char *data;
    size_t size, mapped_size, position;
    char buffer[512]; /* small, since each seek refills it */
};

static ssize_t read_mapped(void *cookie, char *into, size_t size)
{
    struct mapped_file *file = cookie;
    if (file->position >= file->size)
        return 0;
    if (size > file->size - file->position)
        size = file->size - file->position;
    memcpy(into, file->data + file->position, size);
    file->position += size;
    return (ssize_t)size;
}

static bool grow(struct mapped_file *file, size_t size)
{
    if (ftruncate(fileno(file->usual), (off_t)size) != 0)
        return false;
    char *data = mremap(file->data, file->mapped_size, size, MREMAP_MAYMOVE);
    if (data == MAP_FAILED)
        return false;
    file->data = data;
    file->mapped_size = size;
    return true;
}

static ssize_t write_mapped(void *cookie, const char *from, size_t size)
{
    struct mapped_file *file = cookie;
    size_t end = file->position + size;
    if ((end > file->mapped_size || file->size == 0) && !grow(file, end + GROWTH))
        return 0;
    memcpy(file->data + file->position, from, size);
    file->position = end;
    file->size = end > file->size ? end : file->size;
    /* glibc does not move its own copy of the position after such a write, so make it ask again. */
    file->stream->_offset = -1;
    return (ssize_t)size;
}

static int seek_mapped(void *cookie, off64_t *offset, int whence)
{
    struct mapped_file *file = cookie;
    *offset += (off64_t)(whence == SEEK_CUR ? file->position : whence == SEEK_END ? file->size : 0);
    if (*offset < 0) {
        errno = EINVAL;
        return -1;
    }
    file->position = (size_t)*offset;
    return 0;
}

static int close_mapped(void *cookie)
{
    struct mapped_file *file = cookie;
    munmap(file->data, file->mapped_size);
    bool is_cut =
        file->size == file->mapped_size || ftruncate(fileno(file->usual), (off_t)file->size) == 0;
    bool is_closed = fclose(file->usual) == 0;
    free(file);
    return is_cut && is_closed ? 0 : EOF;
}

/* Returns the usual stream if the file cannot be mapped. */
static FILE *map_stream(FILE *usual, bool is_output)
{
    const cookie_io_functions_t calls = {read_mapped, write_mapped, seek_mapped, close_mapped};
    struct stat status;
    if (fstat(fileno(usual), &status) != 0 || !S_ISREG(status.st_mode))
        return usual;
    size_t size = (size_t)status.st_size, mapped_size = is_output ? GROWTH : size;
    char *data = mmap(NULL, mapped_size, is_output ? PROT_READ | PROT_WRITE : PROT_READ, MAP_SHARED,
                      fileno(usual), 0);
    if (data == MAP_FAILED)
        return usual;
    struct mapped_file *file = malloc(sizeof *file);
    FILE *stream = file ? fopencookie(file, is_output ? "w+" : "r", calls) : NULL;
    if (!stream) {
        free(file);
        munmap(data, mapped_size);
        return usual;
    }
    *file = (struct mapped_file){
        .usual = usual, .stream = stream, .data = data, .size = size, .mapped_size = mapped_size};
    setvbuf(stream, file->buffer, _IOFBF, sizeof file->buffer);
    /* ld asks for the descriptor, to learn the size or to map the file itself. */
    stream->_fileno = fileno(usual);
    return stream;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
FILE *fopen64(const char *path, const char *mode)
{
    FILE *(*open_usual)(const char *, const char *) = NULL;
    *(void **)&open_usual = dlsym(RTLD_NEXT, "fopen64");
    FILE *usual = open_usual(path, mode);
    if (!usual || strcmp(program_invocation_short_name, "ld") != 0)
        return usual;
    const char *extension = strrchr(path, '.');
    bool is_library = strcmp(mode, "r") == 0 && extension && strcmp(extension, ".a") == 0;
    bool is_output = strcmp(mode, "w+") == 0;
    return is_library || is_output ? map_stream(usual, is_output) : usual;
}
