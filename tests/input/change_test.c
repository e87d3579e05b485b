/* Inputs are shrunk and edited on their typed values. */
#include "tests/support/support.h"

#include "judge/input/check.h"
#include "judge/input/draw.h"
#include "judge/input/edit.h"
#include "judge/input/infer.h"
#include "judge/input/print.h"
#include "judge/input/shrink.h"
#include "tests/input/random_spec.h"

#define TREE "N\nA[N]\nrepeat N - 1:\n  a b\nu\nwhere:\n  1 <= u <= N\n  tree(N, a, b)\n"
#define GRAPH                                                                                      \
    "N M\nrepeat M:\n  a b\nwhere:\n  1 <= N <= 4\n  M <= 6\n  a < b\n  simple(N, a, b)\n"         \
    "  connected(N, a, b)\n"
#define RANGES                                                                                     \
    "N Q\nA[N]\nrepeat Q:\n  one of:\n    1 p x\n    2 l r\nwhere:\n  1 <= N, Q <= 5\n"            \
    "  -9 <= A, x <= 9\n  1 <= p <= N\n  1 <= l <= r <= N\n"
#define GRID "H W\nrepeat H:\n  row\nwhere:\n  1 <= H, W <= 4\n  row in [.#]{W}\n"
#define LIST "N\nA[N]\nwhere:\n  1 <= N <= 5\n  "

/* A description, an input, and one of its candidates. */
static const char *const steps[][3] = {
    {TREE, "4\n10 20 30 40\n1 3\n3 2\n2 4\n4\n", "3\n10 20 40\n1 2\n2 3\n3\n"},
    {TREE, "4\n10 20 30 40\n1 3\n3 2\n2 4\n3\n", "3\n10 20 40\n1 2\n2 3\n1\n"},
    {"N\nP[N - 1]\nwhere:\n  tree(N, P, i + 1)\n  P <= i\n", "5\n1 2 3 2\n", "4\n1 2 1\n"},
    {GRAPH, "4 4\n1 2\n2 3\n3 4\n1 3\n", "3 2\n1 2\n2 3\n"},
    {GRAPH, "4 4\n1 2\n2 3\n1 3\n3 4\n", "4 3\n1 2\n2 3\n3 4\n"},
    {RANGES, "4 2\n5 6 7 8\n1 4 3\n2 2 4\n", "2 2\n7 8\n1 2 3\n2 1 2\n"},
    {RANGES, "4 2\n5 6 7 8\n1 4 3\n2 2 4\n", "4 1\n5 6 7 8\n2 2 4\n"},
    {GRID, "2 3\n#..\n.##\n", "2 2\n#.\n.#\n"},
    {LIST "permutation(A)\n", "4\n2 4 1 3\n", "3\n3 1 2\n"},
    {"N\nrepeat N:\n  A[N - 1]\n", "3\n12 13\n21 23\n31 32\n", "2\n13\n31\n"},
    {"N M\nA[N * M]\n", "2 2\n5 6 7 8\n", "1 2\n5 6\n"},
    {"N S\nA[N]\nwhere:\n  S == sum(A)\n", "2 11\n5 6\n", "1 6\n6\n"},
    {"N K\nA[K]\nwhere:\n  K <= N\n", "3 3\n5 6 7\n", "1 1\n5\n"},
    {"S T\nwhere:\n  S, T in [a-z]{1,9}\n  length(S) == length(T)\n", "abc def\n", "ac df\n"},
    {"repeat until N == 0:\n  N\n  A[N]\n", "1\n5\n2\n6 7\n0\n", "2\n6 7\n0\n"},
    {"x\nwhere:\n  decimals(x, 2)\n", "17.25\n", "17.00\n"},
};

static void parse(struct spec *spec, struct input_model *model, const char *text)
{
    struct error error;
    ck_assert_msg(spec_parse(spec, "s", span_of(text), &error), "%s", error.text);
    model_start(model, spec, NULL, true);
}

START_TEST(all_that_names_a_dropped_item_follows)
{
    AUTO_SPEC struct spec spec;
    AUTO_SHRINK_PLAN struct shrink_plan plan;
    struct input_model model;
    bool is_made = false;
    parse(&spec, &model, steps[_i][0]);
    ck_assert(shrink_plan_make(&plan, &model, span_of(steps[_i][1])));
    for (size_t i = 0; i < plan.count && !is_made; i++) {
        AUTO_BUFFER struct buffer text = {0};
        is_made = shrink_propose(&plan, i, &text) && strcmp(text.data, steps[_i][2]) == 0;
    }
    ck_assert(is_made);
}
END_TEST

/* A description, or NULL to infer one; an input; and one that some edit must make of it. */
static const char *const edits[][3] = {
    {NULL, "3\n5 6 7\n", "4\n5 6 6 7\n"},
    {NULL, "3\n5 6 7\n", "1\n5\n"},
    {NULL, "3\n5 6 7\n", "3\n7 6 5\n"},
    {NULL, "3\n5 6 7\n", "3\n5 1000 7\n"},
    {NULL, "2 9\n1 80\n2 70\n", "3 9\n1 80\n1 80\n2 70\n"},
    {NULL, "2 3\n#..\n.#.\n", "2 4\n#...\n.#..\n"},
    {NULL, "abc 1.25\n", "aaa 1.25\n"},
    {LIST "-9 <= A <= 70\n", "2\n5 6\n", "2\n70 70\n"},
    {LIST "-9 <= A <= 70\n", "2\n5 6\n", "5\n5 6 5 6 5\n"},
    {LIST "1 <= A <= 70\n  A[i] < A[i + 1]\n", "3\n5 6 9\n", "3\n68 69 70\n"},
    {LIST "permutation(A)\n", "2\n2 1\n", "3\n2 3 1\n"},
    {RANGES, "3 1\n5 6 7\n2 2 2\n", "3 1\n5 6 7\n2 3 3\n"},
    {GRAPH, "2 1\n1 2\n", "4 3\n1 2\n2 3\n3 4\n"},
    {GRAPH, "4 3\n1 2\n2 3\n3 4\n", "4 3\n1 2\n1 3\n1 4\n"},
    {GRID, "1 2\n..\n", "1 2\n##\n"},
    {"w\nwhere:\n  w in {YES, NO}\n", "NO\n", "YES\n"},
};

START_TEST(edits_keep_counts_in_step_and_reach_bounds)
{
    AUTO_SPEC struct spec spec = {0};
    AUTO_INFERENCE struct inference inferred;
    struct span input = span_of(edits[_i][1]);
    struct pcg32 random;
    bool is_made = false;
    input_infer(&inferred, &input, 1, INFER_GUIDE);
    struct input_model model = inferred.model;
    if (edits[_i][0])
        parse(&spec, &model, edits[_i][0]);
    pcg32_seed(&random, 1, 0);
    for (size_t round = 0; round < 1000 * EDIT_COUNT && !is_made; round++) {
        AUTO_BUFFER struct buffer text = {0};
        size_t edit = round % EDIT_COUNT;
        struct edit_request request = {&edit, 1, &(struct edit_constants){{1000}, 1, false},
                                       &random};
        is_made =
            input_edit(&model, input, &request, &text) && strcmp(text.data, edits[_i][2]) == 0;
    }
    ck_assert_msg(is_made, "by this model:\n%s", edits[_i][0] ? edits[_i][0] : inferred.text.data);
}
END_TEST

struct try_count {
    size_t tried, made;
};

static void count_if_legal(struct try_count *tally, bool is_made, const struct input_model *model,
                           const struct buffer *text)
{
    AUTO_INPUT struct input_value input = {0};
    struct span whole = {buffer_text(text), text->size};
    struct error error;
    tally->tried++;
    tally->made += is_made;
    if (is_made && model->is_binding &&
        !input_check(&input, model->spec, whole, true, NULL, &error))
        ck_abort_msg("%s in:\n%.900s", error.text, whole.start);
}

static void change_at_random(const struct input_model *model, struct span input,
                             struct pcg32 *random, struct try_count *shrunk,
                             struct try_count *edited)
{
    AUTO_SHRINK_PLAN struct shrink_plan plan;
    ck_assert(shrink_plan_make(&plan, model, input));
    for (size_t i = 0; i < plan.count; i += 1 + i / 4) {
        AUTO_BUFFER struct buffer text = {0};
        count_if_legal(shrunk, shrink_propose(&plan, i, &text), model, &text);
    }
    for (size_t edit = pcg32_below(random, 3); edit < EDIT_COUNT;
         edit += edit < EDIT_DROP ? 3 : 1) {
        AUTO_BUFFER struct buffer text = {0};
        const size_t two[] = {edit, pcg32_below(random, EDIT_GROW)};
        struct edit_request request = {two, 1 + pcg32_below(random, 2), NULL, random};
        count_if_legal(edited, input_edit(model, input, &request, &text), model, &text);
    }
}

/* An inferred description must read its inputs too, and most tries must give something. */
START_TEST(whatever_is_shrunk_or_edited_is_legal)
{
    enum { DRAWS = 3 };
    struct try_count shrunk = {0}, edited = {0}, guessed = {0};
    struct pcg32 random;
    pcg32_seed(&random, (uint64_t)_i, 0);
    for (uint64_t seed = 20 * (uint64_t)_i; seed < 20 * (uint64_t)_i + 20; seed++) {
        AUTO_BUFFER struct buffer description = {0};
        AUTO_SPEC struct spec spec;
        AUTO_INFERENCE struct inference inferred;
        struct input_model model;
        struct buffer texts[DRAWS] = {0};
        struct span samples[DRAWS];
        random_spec(seed, &description);
        parse(&spec, &model, description.data);
        for (size_t i = 0; i < DRAWS; i++) {
            AUTO_INPUT struct input_value input = {0};
            struct draw_request request = {.seed = i, .size = i ? DRAW_TINY : DRAW_SMALL};
            struct error error;
            ck_assert_msg(input_draw(&input, &spec, &request, &error), "%s", error.text);
            input_print(&input, &texts[i]);
            samples[i] = (struct span){buffer_text(&texts[i]), texts[i].size};
            change_at_random(&model, samples[i], &random, &shrunk, &edited);
        }
        input_infer(&inferred, samples, DRAWS, INFER_GUIDE);
        change_at_random(&inferred.model, samples[1], &random, &guessed, &guessed);
        for (size_t i = 0; i < DRAWS; i++)
            buffer_free(&texts[i]);
    }
    ck_assert_uint_gt(2 * shrunk.made, shrunk.tried);
    ck_assert_uint_gt(2 * edited.made, edited.tried);
    ck_assert_uint_gt(2 * guessed.made, guessed.tried);
}
END_TEST

SUITE(input_change)
{
    tcase_add_loop_test(tests, whatever_is_shrunk_or_edited_is_legal, 0, 3);
    ADD_TABLE_TEST(tests, all_that_names_a_dropped_item_follows, steps);
    ADD_TABLE_TEST(tests, edits_keep_counts_in_step_and_reach_bounds, edits);
}
