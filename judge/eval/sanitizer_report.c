#include "judge/eval/sanitizer_report.h"

#include "core/file.h"
#include "core/path.h"
#include "core/scan.h"
#include "judge/sandbox/box.h"

#include <string.h>

enum { MOST_PLACES = 3, LONGEST_CAUSE = 300 };

static const char asan_mark[] = "ERROR: AddressSanitizer: ", ubsan_mark[] = ": runtime error: ";

/* The sanitizers' own appetite may be to blame for these. */
static const char *const shortages[] = {"stack-overflow", "out of memory", "allocator is out",
                                        "requested allocation size"};

static const char *after(const char *text, const char *mark)
{
    const char *found = strstr(text, mark);
    return found ? found + strlen(mark) : NULL;
}

static char *rest_of_line(const char *text)
{
    size_t size = strcspn(text, "\n");
    return xstrndup(text, size < LONGEST_CAUSE ? size : LONGEST_CAUSE);
}

/* NULL if the report proves nothing. */
static char *cause_by_asan(const char *text, const char *report)
{
    for (size_t i = 0; i < COUNT_OF(shortages); i++)
        if (text_starts_with(report, shortages[i]))
            return NULL;
    /* Without /proc, ASan cannot clear the frames that an exception has left. */
    if ((text_starts_with(report, "stack-") || text_starts_with(report, "dynamic-stack-") ||
         text_starts_with(report, "unknown-crash")) &&
        strstr(text, "False positive error reports may follow"))
        return NULL;
    if (text_starts_with(report, "ABRT")) {
        const char *assertion = strstr(text, "Assertion ");
        const char *exception = strstr(text, "terminate called ");
        return strstr(text, "std::bad_alloc") ? NULL
                                              : rest_of_line(assertion   ? assertion
                                                             : exception ? exception
                                                                         : "it aborted");
    }
    AUTO_FREE char *kind = rest_of_line(report);
    char *address = strstr(kind, " on ");
    if (address)
        *address = '\0';
    return xformat("%s%s", kind,
                   strstr(report, "\nWRITE of size")  ? ", on a write"
                   : strstr(report, "\nREAD of size") ? ", on a read"
                                                      : "");
}

/* The first stack trace's frames in the program's own sources, as "FILE:LINE". */
static void find_places(const char *report, struct words *places)
{
    const char *trace = strstr(report, "    #0 ");
    struct scanner scanner;
    struct span line;
    if (!trace)
        return;
    scan_start(&scanner, trace, strlen(trace));
    while (places->count < MOST_PLACES && scan_line(&scanner, &line) && line.size > 0) {
        AUTO_FREE char *frame = xstrndup(line.start, line.size);
        const char *path = strstr(frame, " /");
        if (!path || text_starts_with(path, " /usr/include/") ||
            text_starts_with(path, " /usr/lib/") || !strchr(path_name(path), ':'))
            continue;
        if (!words_contain(places, path_name(path)))
            words_add(places, path_name(path));
    }
}

bool add_sanitizer_report(struct buffer *into, const char *path)
{
    AUTO_BUFFER struct buffer raw = {0};
    AUTO_BUFFER struct buffer printable = {0};
    AUTO_WORDS struct words places = {0};
    box_read_some(path, MIB, true, &raw);
    text_add_printable(&printable, (struct span){buffer_text(&raw), raw.size}, true);
    const char *text = buffer_text(&printable);
    const char *ubsan = after(text, ubsan_mark), *asan = after(text, asan_mark);
    AUTO_FREE char *cause = ubsan ? rest_of_line(ubsan) : asan ? cause_by_asan(text, asan) : NULL;
    if (!cause)
        return false;
    find_places(ubsan ? ubsan : asan, &places);
    buffer_format(into, SANITIZER_REPORT "%s%s%s", places.count ? places.items[0] : "",
                  places.count ? ": " : "", cause);
    for (size_t i = 1; i < places.count; i++)
        buffer_format(into, "\ncalled from %s", places.items[i]);
    return true;
}
