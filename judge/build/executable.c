#include "judge/build/executable.h"

#include "core/file.h"
#include "core/text.h"

#include <elf.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* The linker's name for the header of this very program. */
extern const ElfW(Ehdr) __ehdr_start;

#define SIGNATURE(bytes) bytes, sizeof(bytes) - 1

static const struct {
    const char *bytes;
    size_t size;
    const char *why;
} foreign_files[] = {
    {SIGNATURE("MZ"),
     "this is a Windows program (.exe), which cannot run on Linux; hand in the source file"},
    {SIGNATURE("\xCF\xFA\xED\xFE"),
     "this is a macOS program, which cannot run on Linux; hand in the source file"},
    {SIGNATURE("\xCA\xFE\xBA\xBE"),
     "this is a Java class file or a macOS program; hand in the source file"},
    {SIGNATURE("PK\3\4"),
     "this is a zip archive or an office document; hand in the source file as plain text"},
};

static bool read_segment(int fd, const ElfW(Ehdr) * header, size_t index, ElfW(Phdr) * segment)
{
    return pread(fd, segment, sizeof *segment,
                 (off_t)(header->e_phoff + index * sizeof *segment)) == sizeof *segment;
}

static const char *why_elf_cannot_run(int fd)
{
    const char *damaged =
        "this Linux program is damaged or cut short; copy it again, or hand in the source file";
    ElfW(Ehdr) header;
    struct stat status;
    if (pread(fd, &header, sizeof header, 0) != sizeof header || fstat(fd, &status) != 0)
        return damaged;
    if (header.e_ident[EI_CLASS] != __ehdr_start.e_ident[EI_CLASS] ||
        header.e_machine != __ehdr_start.e_machine)
        return "this program was built for another kind of processor, or for 32 bits; hand in the "
               "source file";
    if (header.e_type != ET_EXEC && header.e_type != ET_DYN)
        return "this is an object file or a core dump, not a program; hand in the source file";
    for (size_t i = 0; i < header.e_phnum; i++) {
        ElfW(Phdr) segment;
        if (!read_segment(fd, &header, i, &segment) ||
            (segment.p_filesz > 0 && segment.p_offset + segment.p_filesz > (size_t)status.st_size))
            return damaged;
    }
    return NULL;
}

enum file_kind file_kind_of(int fd, const char **why)
{
    char start[128];
    ssize_t size = pread(fd, start, sizeof start, 0);
    *why = "the file is empty";
    if (size <= 0)
        return FILE_USELESS;
    if (size >= SELFMAG && memcmp(start, ELFMAG, SELFMAG) == 0) {
        *why = why_elf_cannot_run(fd);
        return *why ? FILE_USELESS : FILE_EXECUTABLE;
    }
    for (size_t i = 0; i < COUNT_OF(foreign_files); i++) {
        *why = foreign_files[i].why;
        if ((size_t)size >= foreign_files[i].size &&
            memcmp(start, foreign_files[i].bytes, foreign_files[i].size) == 0 &&
            memchr(start, '\0', (size_t)size))
            return FILE_USELESS;
    }
    size_t bom = text_bom_size(start, (size_t)size);
    return (size_t)size >= bom + 2 && memcmp(start + bom, "#!", 2) == 0 ? FILE_SCRIPT : FILE_TEXT;
}

bool executable_is_too_large(int fd)
{
    ElfW(Ehdr) header;
    ElfW(Phdr) segment;
    if (pread(fd, &header, sizeof header, 0) != sizeof header ||
        memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
        return false;
    /* The kernel would kill it with a bare SIGSEGV while loading, so ask for the same mapping. */
    for (size_t i = 0; i < header.e_phnum && read_segment(fd, &header, i, &segment); i++) {
        if (segment.p_type != PT_LOAD || segment.p_memsz < 64 * MIB)
            continue;
        void *trial =
            mmap(NULL, segment.p_memsz, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (trial == MAP_FAILED)
            return true;
        munmap(trial, segment.p_memsz);
    }
    return false;
}
