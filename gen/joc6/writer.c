#include "gen/joc6/writer.h"

#include "core/file.h"

#include <errno.h>
#include <string.h>

void joc6_write_start(struct joc6_writer *writer, int fd)
{
    writer->fd = fd;
    writer->failure = 0;
    writer->size = 0;
    for (int number = 0; number <= JOC6_MAX_TRIP; number++) {
        struct joc6_numeral *numeral = &writer->numerals[number];
        const struct joc6_numeral no_digit = {"", 1};
        *numeral = number < 10 ? no_digit : writer->numerals[number / 10];
        numeral->text[numeral->size - 1] = (char)('0' + number % 10);
        numeral->text[numeral->size++] = ' ';
    }
}

static void flush_writer(struct joc6_writer *writer)
{
    if (!writer->failure && !fd_write(writer->fd, writer->text, writer->size))
        writer->failure = errno;
    writer->size = 0;
}

static void write_numbers(struct joc6_writer *writer, const int16_t *numbers, int count)
{
    if (writer->size + count * sizeof(struct joc6_numeral) > sizeof writer->text)
        flush_writer(writer);
    char *next = writer->text + writer->size;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        const struct joc6_numeral *numeral = &writer->numerals[numbers[i]];
        size_t size = numeral->size;
        memcpy(next, numeral, sizeof *numeral);
        next += size;
    }
    next[-1] = '\n';
    writer->size = (size_t)(next - writer->text);
}

void joc6_write_set(struct joc6_writer *writer, const struct joc6_matrix *matrix)
{
    int16_t size = (int16_t)matrix->size;
    write_numbers(writer, &size, 1);
    for (int row = 0; row < size; row++)
        write_numbers(writer, matrix->cell[row], size);
}

bool joc6_write_end(struct joc6_writer *writer, struct error *error)
{
    const int16_t zero = 0;
    write_numbers(writer, &zero, 1);
    flush_writer(writer);
    errno = writer->failure;
    return !writer->failure || fail_errno(error, STATUS_FAULT, "cannot write the input");
}
