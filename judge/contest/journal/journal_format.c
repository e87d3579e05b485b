/* One record as one line: fields parted by tabs, the last a checksum of all before it. */
#include "judge/contest/journal/journal.h"

#include "core/options.h"
#include "core/scan.h"
#include "judge/task/units.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

enum { CHECKSUM_SIZE = 16, LONGEST_TEXT = JOURNAL_LONGEST_LINE / 8 };

static const char *const kind_names[] = {"built", "refused", "run", NULL};

static void add_text_field(struct buffer *into, const char *text)
{
    for (size_t i = 0; text && text[i] && i < LONGEST_TEXT; i++) {
        const char *escape = text[i] == '\\'   ? "\\\\"
                             : text[i] == '\n' ? "\\n"
                             : text[i] == '\t' ? "\\t"
                                               : NULL;
        buffer_add(into, escape ? escape : &text[i], escape ? 2 : 1);
    }
    buffer_add_char(into, '\t');
}

/* The reference's points, or for any other measure, its number negated. */
static double measure_field(const struct test_result *result)
{
    return result->measure == MEASURE_REFERENCE ? result->reference_points
                                                : -(double)result->measure;
}

void record_format(const struct record *record, struct buffer *into)
{
    const struct test_result *result = &record->result;
    size_t start = into->size;
    buffer_format(into, "%d\t%s\t%s\t", JOURNAL_FORMAT, kind_names[record->kind],
                  record->build_key.hex);
    add_text_field(into, record->host);
    if (record->kind == RECORD_RUN)
        buffer_format(into,
                      "%s\t%s\t%.17g\t%d\t%.17g\t%d\t%d\t%" PRId64 "\t%" PRId64 "\t%" PRId64 "\t",
                      record->run_key.hex, verdict_names[result->verdict], result->credit,
                      result->credit_in_points, measure_field(result), result->close, result->runs,
                      result->cpu, result->wall, result->memory);
    add_text_field(into, result->message);
    struct digest checksum = digest_of(into->data + start, into->size - start);
    buffer_format(into, "%.*s\n", CHECKSUM_SIZE, checksum.hex);
}

/* The fields of a line that are still to be read. A bad or missing one clears `sound`. */
struct fields {
    char *rest;
    bool sound;
};

static char *next_field(struct fields *fields)
{
    char *field = fields->rest;
    char *end = strchrnul(field, '\t');
    fields->sound &= *end == '\t';
    fields->rest = end + (*end == '\t');
    *end = '\0';
    return field;
}

static int64_t next_number(struct fields *fields, int64_t most)
{
    long long number = 0;
    bool fits =
        span_to_integer(span_of(next_field(fields)), &number) && number >= 0 && number <= most;
    fields->sound &= fits;
    return fits ? number : 0;
}

static int next_choice(struct fields *fields, const char *const *choices)
{
    struct error ignored;
    int index = 0;
    fields->sound &= options_choose(next_field(fields), choices, &index, &ignored);
    return index;
}

static struct digest next_digest(struct fields *fields)
{
    struct digest digest = {{0}};
    const char *field = next_field(fields);
    if (strlen(field) == sizeof digest.hex - 1)
        memcpy(digest.hex, field, sizeof digest.hex);
    else
        fields->sound = false;
    return digest;
}

/* Made printable again, since a checksum does not prove that we wrote the line. */
static char *next_text(struct fields *fields, bool keep_lines, struct buffer *into)
{
    char *field = next_field(fields);
    size_t size = 0;
    for (const char *at = field; *at; at++) {
        bool is_escape = at[0] == '\\' && at[1];
        at += is_escape;
        field[size++] = is_escape && *at == 'n' ? '\n' : is_escape && *at == 't' ? '\t' : *at;
    }
    buffer_resize(into, 0);
    text_add_printable(into, (struct span){field, size}, keep_lines);
    return into->data;
}

static void read_run(struct fields *fields, struct record *record)
{
    const int64_t largest = INT64_C(1) << 53;
    struct test_result *result = &record->result;
    record->run_key = next_digest(fields);
    result->verdict = VERDICT_AC + next_choice(fields, verdict_names + VERDICT_AC);
    fields->sound &= number_parse(next_field(fields), &result->credit);
    result->credit_in_points = next_number(fields, 1);
    double measure = 0;
    if (record->format != 1)
        fields->sound &= number_parse(next_field(fields), &measure) && measure >= -MEASURE_SHORT;
    result->measure = measure < 0 && fields->sound ? (enum measure) - measure : MEASURE_REFERENCE;
    result->reference_points = measure < 0 ? 0 : measure;
    result->close = next_number(fields, 1);
    result->runs = (int)next_number(fields, INT_MAX);
    result->cpu = next_number(fields, largest);
    result->wall = next_number(fields, largest);
    result->memory = next_number(fields, largest);
    fields->sound &= result->verdict != VERDICT_JE && result->credit >= 0 &&
                     (result->credit <= 1 || result->credit_in_points);
}

static bool has_right_checksum(struct span line)
{
    if (line.size <= CHECKSUM_SIZE || line.size > JOURNAL_LONGEST_LINE)
        return false;
    size_t size = line.size - CHECKSUM_SIZE;
    return memcmp(digest_of(line.start, size).hex, line.start + size, CHECKSUM_SIZE) == 0;
}

static bool read_record(struct span line, struct journal_reader *reader, struct error *error)
{
    AUTO_FREE char *copy = xstrndup(line.start, line.size - CHECKSUM_SIZE);
    AUTO_BUFFER struct buffer host = {0};
    AUTO_BUFFER struct buffer message = {0};
    struct fields fields = {copy, true};
    struct record record = {0};
    int64_t format = next_number(&fields, INT_MAX);
    if (format > JOURNAL_FORMAT)
        return fail(error, STATUS_USAGE,
                    "it has format %d, and this assize reads %d; use a later assize or another -o",
                    (int)format, JOURNAL_FORMAT);
    record.format = (int)format;
    record.kind = next_choice(&fields, kind_names);
    record.build_key = next_digest(&fields);
    record.host = next_text(&fields, false, &host);
    if (record.kind == RECORD_RUN)
        read_run(&fields, &record);
    next_text(&fields, true, &message);
    record.result.message = message.size ? message.data : NULL;
    if (fields.sound && format > 0 && !*fields.rest)
        reader->take(reader->context, &record);
    else
        reader->damaged++;
    return true;
}

bool journal_parse(struct span text, struct journal_reader *reader, struct error *error)
{
    struct scanner scanner;
    struct span line;
    scan_start(&scanner, text.start, text.size);
    while (scan_line(&scanner, &line)) {
        if (!has_right_checksum(line))
            reader->damaged += line.size > 0 && scanner.next[-1] == '\n';
        else if (!read_record(line, reader, error))
            return false;
    }
    return true;
}
