/* A sketch is a guess at a layout, in a form that is quick to change and to hold against inputs. */
#ifndef JUDGE_INPUT_SKETCH_H
#define JUDGE_INPUT_SKETCH_H

#include "core/text.h"

enum { SKETCH_MOST_STEPS = 20, SKETCH_WIDEST = 12, SKETCH_MOST_KINDS = 8, NO_STEP = -1 };

/* An input as lines of tokens, without the empty lines at its end. */
struct split_input {
    struct sample_line {
        struct span text;
        size_t width;
    } * lines;
    size_t count;
};

/* The caller frees sample->lines. */
void sample_read(struct split_input *sample, struct span text);
/* Takes the first token off a line. It is empty if there is none. */
struct span take_token(struct span *line);

/* A token of an earlier line, or of the line itself. */
struct sketch_field {
    int step, column;
};

/* factor * size * other + offset, where a field that is at NO_STEP is left out, and with no size it
 * is the offset alone. */
struct sketch_count {
    struct sketch_field size, other;
    int64_t factor, offset;
};

enum step_kind {
    STEP_FIELDS, /* a line of `width` tokens, then of `count` times `tuple` more */
    STEP_CHOICE, /* a line whose first token gives its width */
    STEP_TEXT,   /* any line */
    STEP_REPEAT, /* these three open a block */
    STEP_UNTIL_CLOSING,
    STEP_UNTIL_END,
    STEP_CLOSE,
};

struct sketch_step {
    enum step_kind kind;
    size_t width, tuple;
    struct sketch_count count;
    int close; /* of a block: its STEP_CLOSE, or NO_STEP while it is open */
    struct sketch_kind {
        struct span literal;
        size_t width;
    } kinds[SKETCH_MOST_KINDS];
    size_t kind_count; /* matching finds them */
};

struct sketch {
    struct sketch_step steps[SKETCH_MOST_STEPS];
    int count;
    struct span closing; /* the line */
};

static inline bool opens_block(const struct sketch_step *step)
{
    return step->kind >= STEP_REPEAT && step->kind <= STEP_UNTIL_END;
}

/* How far a sample has been held against a sketch. */
struct sketch_match {
    struct sketch *sketch;
    const struct split_input *sample;
    size_t at;                       /* the next line */
    size_t lines[SKETCH_MOST_STEPS]; /* where each step was last */
    bool is_absent;                  /* an open block does not go round at all here */
    void (*visit)(const struct sketch_match *match, int step, void *context); /* may be NULL */
    void *context;
};

/* Whether the start of the sample fits. An open block goes round only once. */
bool sketch_matches(struct sketch_match *match);
/* -1 unless the field holds a whole number that could count something. */
int64_t field_value(const struct sketch_match *match, struct sketch_field field);
/* Negative if it is no count. */
int64_t count_value(const struct sketch_match *match, const struct sketch_count *count);
/* The index of a line's kind, which is added if it is new; or -1 if there is no room for it. */
int find_kind(struct sketch_step *step, const struct sample_line *line);

/* sketch_search.c. Finds the simplest sketch that fits all the samples, which come smallest first.
 * If there is none it returns false, with a sketch that ends in lines of text. */
bool sketch_search(struct sketch *found, const struct split_input *samples, size_t count);
/* sketch_write.c. Appends the layout as a description has it, and the conditions that give its
 * words and real numbers their types. */
void sketch_write(struct sketch *sketch, const struct split_input *samples, size_t count,
                  struct buffer *layout, struct buffer *types);

#endif
