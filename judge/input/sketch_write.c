/* Gives the fields of a sketch their types and names, and writes it as a layout. */
#include "judge/input/sketch.h"

#include "core/scan.h"
#include "judge/input/spec.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_FIELDS = SKETCH_WIDEST + 3, MOST_DIGITS = 18, ROWS_TO_TELL_KINDS = 12 };

/* What the samples have in one field. */
struct field_survey {
    size_t rows, longest, whole_digits, decimals;
    bool is_word;
    bool is_below_last; /* less than the field before it, somewhere */
    long long most;
    unsigned unlike_lengths; /* a bit for each field of the header that is not always its length */
    const char *name;
};

struct step_survey {
    struct field_survey fields[MOST_FIELDS], of_kinds[SKETCH_MOST_KINDS][MOST_FIELDS];
    bool has_many_kinds;
    int header; /* the line that opens its block, or the block around it */
};

enum name_pool { NAMES_SIZE, NAMES_ROW, NAMES_LIST, NAMES_WORD, NAME_POOLS };

struct sketch_writer {
    struct arena arena;
    struct sketch *sketch;
    struct step_survey steps[SKETCH_MOST_STEPS];
    size_t named[NAME_POOLS];
    struct buffer *layout, *types;
};

static size_t digits_at(struct span token, size_t at)
{
    size_t first = at;
    while (at < token.size && isdigit((unsigned char)token.start[at]))
        at++;
    return at - first;
}

/* Returns its value if it is a whole number. */
static long long survey_token(struct field_survey *field, struct span token, long long last)
{
    size_t sign = token.start[0] == '-', whole = digits_at(token, sign), point = sign + whole;
    size_t decimals =
        point < token.size && token.start[point] == '.' ? digits_at(token, point + 1) : 0;
    long long number = 0;
    field->is_word |= whole == 0 || (whole > 1 && token.start[sign] == '0') ||
                      (decimals ? point + 1 + decimals < token.size
                                : !span_to_integer(token, &number) || (sign && !number));
    field->whole_digits = whole > field->whole_digits ? whole : field->whole_digits;
    field->decimals = decimals > field->decimals ? decimals : field->decimals;
    field->is_word |= field->decimals && (field->decimals > SPEC_MOST_DECIMALS ||
                                          field->decimals + field->whole_digits > MOST_DIGITS);
    field->longest = token.size > field->longest ? token.size : field->longest;
    field->most = number > field->most ? number : field->most;
    field->is_below_last |= number < last;
    field->rows++;
    return number;
}

static void survey_line(const struct sketch_match *match, int index, void *context)
{
    struct sketch_writer *writer = context;
    struct step_survey *survey = &writer->steps[index];
    struct sketch_step *step = &writer->sketch->steps[index];
    const struct sample_line *line = &match->sample->lines[match->at];
    struct span rest = line->text;
    if (step->kind == STEP_TEXT)
        return;
    int kind = step->tuple || survey->has_many_kinds ? -1 : find_kind(step, line);
    survey->has_many_kinds |= kind < 0;
    size_t lengths = survey->header == NO_STEP ? 0 : writer->sketch->steps[survey->header].width;
    long long last = 0;
    for (size_t i = 0; i < line->width; i++) {
        struct span token = take_token(&rest);
        size_t column =
            step->tuple && i >= step->width ? step->width + (i - step->width) % step->tuple : i;
        struct field_survey *field = &survey->fields[column];
        if (kind >= 0)
            survey_token(&survey->of_kinds[kind][column], token, last);
        last = survey_token(field, token, last);
        for (int j = 0; j < (int)lengths; j++)
            if (!(field->unlike_lengths >> j & 1) &&
                field_value(match, (struct sketch_field){survey->header, j}) != (int64_t)token.size)
                field->unlike_lengths |= 1U << j;
    }
}

static void survey_samples(struct sketch_writer *writer, const struct split_input *samples,
                           size_t count)
{
    struct sketch *sketch = writer->sketch;
    int header = NO_STEP;
    for (int i = 0; i < sketch->count; i++) {
        sketch->steps[i].kind_count = 0;
        writer->steps[i].header = header;
        if (sketch->steps[i].kind == STEP_CLOSE)
            header = NO_STEP;
        else if (sketch->steps[i].kind == STEP_FIELDS && sketch->steps[i].width)
            header = i;
    }
    for (size_t i = 0; i < count; i++)
        sketch_matches(&(struct sketch_match){
            .sketch = sketch, .sample = &samples[i], .visit = survey_line, .context = writer});
    /* Digits that are always as many as a size says are a word. */
    for (int i = 0; i < sketch->count; i++) {
        struct step_survey *survey = &writer->steps[i];
        struct field_survey *field = &survey->fields[0];
        if (survey->header != NO_STEP && sketch->steps[i].width == 1 && !sketch->steps[i].tuple &&
            field->rows > 1 && field->longest > 3 &&
            field->unlike_lengths != (1U << sketch->steps[survey->header].width) - 1)
            field->is_word = true;
    }
}

/* Lines of one width are of several kinds if the first token tells much about the others. */
static bool shows_kinds(const struct sketch_step *step, const struct step_survey *survey)
{
    if (survey->has_many_kinds || step->kind_count < 2 || step->kind_count > 5 ||
        survey->fields[0].most > 5)
        return false;
    bool differs = false;
    for (size_t kind = 0; kind < step->kind_count; kind++) {
        if (survey->of_kinds[kind][0].rows < ROWS_TO_TELL_KINDS)
            return false;
        for (size_t i = 1; i < step->width; i++) {
            const struct field_survey *own = &survey->of_kinds[kind][i], *all = &survey->fields[i];
            differs |= own->is_word != all->is_word || own->most < all->most / 4 ||
                       (i > 1 && own->is_below_last != all->is_below_last);
        }
    }
    return differs;
}

static void name_field(struct sketch_writer *writer, struct field_survey *field,
                       enum name_pool pool)
{
    static const char *const pools[] = {"NMKQLRHW", "abcdefghuvwxyz", "ABCDEFG", "SUVXYZ"};
    pool = field->is_word ? NAMES_WORD : pool;
    if (!field->name) {
        size_t number = writer->named[pool]++, size = strlen(pools[pool]);
        field->name = number < size ? arena_format(&writer->arena, "%c", pools[pool][number])
                                    : arena_format(&writer->arena, "%c%zu",
                                                   pools[pool][number % size], 1 + number / size);
    }
    if (field->is_word)
        buffer_format(writer->types, "    %s in [!-~]{1,10^9}\n", field->name);
    else if (field->decimals)
        buffer_format(writer->types, "    decimals(%s, %zu)\n", field->name, field->decimals);
}

static void write_count(struct sketch_writer *writer, const struct sketch_count *count)
{
    if (count->size.step == NO_STEP) {
        buffer_format(writer->layout, "%" PRId64, count->offset);
        return;
    }
    buffer_format(writer->layout, "%s%s%s", count->factor == 2 ? "2 * " : "",
                  writer->steps[count->size.step].fields[count->size.column].name,
                  count->offset < 0 ? " - 1"
                  : count->offset   ? " + 1"
                                    : "");
    if (count->other.step != NO_STEP)
        buffer_format(writer->layout, " * %s",
                      writer->steps[count->other.step].fields[count->other.column].name);
}

static void write_names(struct sketch_writer *writer, struct field_survey *fields, size_t count,
                        enum name_pool pool)
{
    for (size_t i = 0; i < count; i++) {
        name_field(writer, &fields[i], pool);
        buffer_format(writer->layout, "%s%s", i ? " " : "", fields[i].name);
    }
}

static bool comes_before(struct span one, struct span other)
{
    return one.size != other.size ? one.size < other.size
                                  : memcmp(one.start, other.start, one.size) < 0;
}

static void write_choice(struct sketch_writer *writer, int index, int depth)
{
    const struct sketch_step *step = &writer->sketch->steps[index];
    bool is_written[SKETCH_MOST_KINDS] = {0};
    buffer_add_text(writer->layout, "one of:");
    for (size_t left = step->kind_count; left > 0; left--) {
        size_t next = SKETCH_MOST_KINDS;
        for (size_t i = 0; i < step->kind_count; i++)
            if (!is_written[i] && (next == SKETCH_MOST_KINDS ||
                                   comes_before(step->kinds[i].literal, step->kinds[next].literal)))
                next = i;
        is_written[next] = true;
        struct sketch_kind kind = step->kinds[next];
        struct field_survey *fields = writer->steps[index].of_kinds[next];
        const char *quote = fields[0].is_word ? "\"" : "";
        buffer_format(writer->layout, "\n%*s%s%.*s%s%s", 4 * depth + 4, "", quote,
                      (int)kind.literal.size, kind.literal.start, quote, kind.width > 1 ? " " : "");
        write_names(writer, fields + 1, kind.width - 1, NAMES_ROW);
    }
}

/* Whether a later step takes its count from this line. */
static bool gives_count(const struct sketch *sketch, int index)
{
    for (int i = index; i < sketch->count; i++)
        if ((sketch->steps[i].kind == STEP_REPEAT || sketch->steps[i].tuple) &&
            (sketch->steps[i].count.size.step == index ||
             sketch->steps[i].count.other.step == index))
            return true;
    return false;
}

static void write_fields(struct sketch_writer *writer, int index, int depth)
{
    const struct sketch *sketch = writer->sketch;
    const struct sketch_step *step = &sketch->steps[index];
    struct field_survey *fields = writer->steps[index].fields;
    bool counts = gives_count(sketch, index);
    if (depth && opens_block(step - 1) && step[-1].kind != STEP_UNTIL_CLOSING && !counts &&
        shows_kinds(step, &writer->steps[index])) {
        write_choice(writer, index, depth);
        return;
    }
    if (index == 0 && step->width == 1 && step[1].kind == STEP_REPEAT &&
        step[1].close == sketch->count - 1 && gives_count(sketch, 2) && !step[2].tuple)
        fields[0].name = "T";
    write_names(writer, fields, step->width, depth == 0 || counts ? NAMES_SIZE : NAMES_ROW);
    if (!step->tuple) {
        buffer_add_text(writer->layout, step->width ? "" : "\"\"");
        return;
    }
    buffer_format(writer->layout, "%s%s", step->width ? " " : "", step->tuple > 1 ? "(" : "");
    write_names(writer, fields + step->width, step->tuple,
                step->tuple > 1 ? NAMES_ROW : NAMES_LIST);
    buffer_add_text(writer->layout, step->tuple > 1 ? ")[" : "[");
    write_count(writer, &step->count);
    buffer_add_char(writer->layout, ']');
}

static void write_closing(struct sketch_writer *writer, int index)
{
    struct field_survey *field = writer->steps[index + 1].fields;
    struct span rest = writer->sketch->closing;
    for (struct span token; (token = take_token(&rest)).size; field++) {
        survey_token(field, token, 0);
        const char *quote = field->is_word ? "'" : "";
        name_field(writer, field, gives_count(writer->sketch, index + 1) ? NAMES_SIZE : NAMES_ROW);
        buffer_format(writer->layout, "%s %s == %s%.*s%s",
                      field == writer->steps[index + 1].fields ? "until" : " and", field->name,
                      quote, (int)token.size, token.start, quote);
    }
}

static void write_step(struct sketch_writer *writer, int index, int depth)
{
    const struct sketch_step *step = &writer->sketch->steps[index];
    buffer_format(writer->layout, "%*s%s", 4 * depth, "", opens_block(step) ? "repeat " : "");
    if (step->kind == STEP_FIELDS) {
        write_fields(writer, index, depth);
    } else if (step->kind == STEP_CHOICE) {
        write_choice(writer, index, depth);
    } else if (step->kind == STEP_TEXT) {
        const char *name = arena_format(&writer->arena, "text%d", index + 1);
        buffer_add_text(writer->layout, name);
        buffer_format(writer->types, "    %s in [ -~]{0,10^9}\n", name);
    } else if (step->kind == STEP_REPEAT) {
        write_count(writer, &step->count);
    } else if (step->kind == STEP_UNTIL_CLOSING) {
        write_closing(writer, index);
    } else {
        buffer_add_text(writer->layout, "until end");
    }
    buffer_add_text(writer->layout, opens_block(step) ? ":\n" : "\n");
}

void sketch_write(struct sketch *sketch, const struct split_input *samples, size_t count,
                  struct buffer *layout, struct buffer *types)
{
    AUTO_FREE struct sketch_writer *writer = xcalloc(1, sizeof *writer);
    writer->sketch = sketch;
    writer->layout = layout;
    writer->types = types;
    survey_samples(writer, samples, count);
    for (int i = 0, depth = 0; i < sketch->count; i++) {
        if (sketch->steps[i].kind != STEP_CLOSE)
            write_step(writer, i, depth);
        depth += opens_block(&sketch->steps[i]) - (sketch->steps[i].kind == STEP_CLOSE);
    }
    arena_free(&writer->arena);
}
