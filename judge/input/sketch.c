#include "judge/input/sketch.h"

#include "core/scan.h"

#include <string.h>

enum { LARGEST_COUNT = 1000 * 1000 * 1000, LONGEST_LITERAL = 20 };

struct span take_token(struct span *line)
{
    const char *at = line->start, *end = at + line->size;
    while (at < end && text_is_blank(*at))
        at++;
    const char *first = at;
    while (at < end && !text_is_blank(*at))
        at++;
    *line = (struct span){at, (size_t)(end - at)};
    return (struct span){first, (size_t)(at - first)};
}

void sample_read(struct split_input *sample, struct span text)
{
    size_t most = 1, count = 0;
    struct scanner scanner;
    for (size_t i = 0; i < text.size; i++)
        most += text.start[i] == '\n';
    *sample = (struct split_input){xcalloc(most, sizeof *sample->lines), 0};
    size_t bom = text_bom_size(text.start, text.size);
    scan_start(&scanner, text.start + bom, text.size - bom);
    for (struct span rest; count < most && scan_line(&scanner, &rest);) {
        struct sample_line *line = &sample->lines[count++];
        for (line->text = rest; take_token(&rest).size;)
            line->width++;
        sample->count = line->width ? count : sample->count;
    }
}

int64_t field_value(const struct sketch_match *match, struct sketch_field field)
{
    struct span rest = match->sample->lines[match->lines[field.step]].text, token = {"", 0};
    long long number = 0;
    for (int i = 0; i <= field.column; i++)
        token = take_token(&rest);
    return span_to_integer(token, &number) && number >= 0 && number <= LARGEST_COUNT &&
                   token.start[0] != '+' && (token.size == 1 || token.start[0] > '0')
               ? number
               : -1;
}

int64_t count_value(const struct sketch_match *match, const struct sketch_count *count)
{
    int64_t size = count->size.step == NO_STEP ? 0 : field_value(match, count->size);
    int64_t other = count->other.step == NO_STEP ? 1 : field_value(match, count->other);
    return size < 0 || other < 0 ? -1 : count->factor * size * other + count->offset;
}

static bool can_be_literal(struct span token)
{
    for (size_t i = 0; i < token.size; i++)
        if (token.start[i] <= ' ' || token.start[i] > '~' || strchr("\"#:", token.start[i]))
            return false;
    return token.size > 0 && token.size <= LONGEST_LITERAL;
}

int find_kind(struct sketch_step *step, const struct sample_line *line)
{
    struct span rest = line->text, literal = take_token(&rest);
    for (size_t i = 0; i < step->kind_count; i++)
        if (span_equals(step->kinds[i].literal, literal))
            return (int)i;
    if (step->kind_count == SKETCH_MOST_KINDS || line->width > SKETCH_WIDEST ||
        !can_be_literal(literal))
        return -1;
    step->kinds[step->kind_count] = (struct sketch_kind){literal, line->width};
    return (int)step->kind_count++;
}

static bool match_line(struct sketch_match *match, int index)
{
    struct sketch_step *step = &match->sketch->steps[index];
    bool has_ended = match->at == match->sample->count;
    match->lines[index] = match->at;
    if (has_ended && (step->kind != STEP_FIELDS || step->width))
        return false;
    const struct sample_line *line = &match->sample->lines[match->at];
    if (step->kind == STEP_FIELDS) {
        int64_t count = step->tuple ? count_value(match, &step->count) : 0;
        size_t width = step->width + step->tuple * (size_t)count;
        /* An empty list may have no line. */
        if (count == 0 && width == 0 && step->tuple && (has_ended || line->width))
            return true;
        if (count < 0 || has_ended || line->width != width)
            return false;
    } else if (step->kind == STEP_CHOICE) {
        int kind = find_kind(step, line);
        if (kind < 0 || step->kinds[kind].width != line->width)
            return false;
    }
    if (match->visit)
        match->visit(match, index, match->context);
    match->at++;
    return true;
}

static bool is_closed(const struct sketch_match *match, const struct sketch_step *step)
{
    if (match->at == match->sample->count)
        return true;
    struct span line = match->sample->lines[match->at].text, closing = match->sketch->closing;
    for (struct span token; step->kind == STEP_UNTIL_CLOSING;) {
        if (!(token = take_token(&closing)).size)
            return true;
        if (!span_equals(token, take_token(&line)))
            break;
    }
    return false;
}

static bool match_steps(struct sketch_match *match, int first, int end);

static bool match_block(struct sketch_match *match, int index)
{
    const struct sketch_step *step = &match->sketch->steps[index];
    bool is_counted = step->kind == STEP_REPEAT;
    int64_t count = is_counted ? count_value(match, &step->count) : 0;
    if (count < 0 || (size_t)count > match->sample->count - match->at)
        return false;
    if (step->close == NO_STEP) {
        match->is_absent = is_counted ? count == 0 : is_closed(match, step);
        return match->is_absent || match_steps(match, index + 1, match->sketch->count);
    }
    for (int64_t done = 0; is_counted ? done < count : !is_closed(match, step); done++) {
        size_t before = match->at;
        if (!match_steps(match, index + 1, step->close) || match->at == before)
            return false;
    }
    return step->kind != STEP_UNTIL_CLOSING || ++match->at == match->sample->count;
}

static bool match_steps(struct sketch_match *match, int first, int end)
{
    for (int i = first; i < end; i++) {
        const struct sketch_step *step = &match->sketch->steps[i];
        if (!(opens_block(step) ? match_block(match, i) : match_line(match, i)))
            return false;
        if (opens_block(step))
            i = step->close == NO_STEP ? end : step->close;
    }
    return true;
}

bool sketch_matches(struct sketch_match *match)
{
    return match_steps(match, 0, match->sketch->count);
}
