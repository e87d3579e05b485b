#include "judge/input/infer.h"

#include "judge/input/sketch.h"

#include <stdlib.h>

static const char any_text[] = "repeat until end:\n    text\n\nwhere:\n    text in [ -~]{0,10^9}\n";

static int by_lines(const void *left, const void *right)
{
    const struct split_input *one = left, *other = right;
    return (one->count > other->count) - (one->count < other->count);
}

/* Lines that run to the end after a header may have a count of a form that was not tried. */
static bool find_layout(const struct span *texts, size_t count, struct buffer *layout,
                        struct buffer *types)
{
    AUTO_FREE struct split_input *samples = xcalloc(count, sizeof *samples);
    AUTO_FREE struct sketch *sketch = xcalloc(1, sizeof *sketch);
    for (size_t i = 0; i < count; i++)
        sample_read(&samples[i], texts[i]);
    qsort(samples, count, sizeof *samples, by_lines);
    bool is_explained = sketch_search(sketch, samples, count);
    for (int i = 0; i < sketch->count; i++)
        is_explained &= sketch->steps[i].kind != STEP_TEXT &&
                        (i == 0 || sketch->steps[i].kind != STEP_UNTIL_END);
    sketch_write(sketch, samples, count, layout, types);
    for (size_t i = 0; i < count; i++)
        free(samples[i].lines);
    return is_explained;
}

static bool write_description(struct inference *inference, const struct span *samples, size_t count,
                              enum infer_purpose purpose)
{
    AUTO_BUFFER struct buffer types = {0};
    AUTO_SPEC struct spec bare = {0};
    struct error ignored;
    inference->is_explained = find_layout(samples, count, &inference->text, &types);
    buffer_add_text(&inference->text, "\nwhere:\n");
    AUTO_FREE char *typed = xformat("%s%s", inference->text.data, buffer_text(&types));
    if (!spec_parse(&bare, "draft", span_of(typed), &ignored))
        return false;
    AUTO_FREE struct input_value *inputs = xcalloc(count, sizeof *inputs);
    bool is_read = true;
    model_start(&inference->model, &bare, NULL, false);
    for (size_t i = 0; is_read && i < count; i++)
        is_read = model_read(&inference->model, samples[i], &inputs[i]);
    if (is_read)
        infer_conditions(&bare, inputs, count, purpose, &inference->text);
    for (size_t i = 0; i < count; i++)
        input_free(&inputs[i]);
    return is_read &&
           spec_parse(&inference->spec, "draft", span_of(inference->text.data), &ignored);
}

void input_infer(struct inference *inference, const struct span *samples, size_t count,
                 enum infer_purpose purpose)
{
    struct error ignored;
    *inference = (struct inference){0};
    if (count == 0 || !write_description(inference, samples, count, purpose)) {
        inference_free(inference);
        buffer_add_text(&inference->text, any_text);
        if (!spec_parse(&inference->spec, "draft", span_of(any_text), &ignored))
            abort();
    }
    model_start(&inference->model, &inference->spec, NULL, purpose == INFER_BINDING);
}

void inference_free(struct inference *inference)
{
    buffer_free(&inference->text);
    spec_free(&inference->spec);
    *inference = (struct inference){0};
}
