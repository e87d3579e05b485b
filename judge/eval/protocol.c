#include "judge/eval/protocol.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/scan.h"
#include "judge/run/ending.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>

enum { MESSAGE_LINES = 6, MESSAGE_BYTES = 600, RULING_BYTES = 4096 };

enum {
    TESTLIB_OK,
    TESTLIB_WRONG,
    TESTLIB_PRESENTATION,
    TESTLIB_FAIL,
    TESTLIB_DIRT,
    TESTLIB_POINTS = 7,
    TESTLIB_EARLY_END
};

static const struct limits checker_limits = {.time = 10 * SECOND,
                                             .wall = 15 * SECOND,
                                             .memory = 2 * GIB,
                                             .stack = 256 * MIB,
                                             .output = 256 * MIB};

static const struct runnable *runnable_for(const struct jury *jury, enum role role)
{
    return role == ROLE_CHECKER ? &jury->checker : &jury->interactor;
}

static bool add_files(struct launch *launch, struct box *box, enum protocol protocol,
                      const struct test *test, const char *output, struct error *error)
{
    if (!launch_add_file(launch, box, test->input, error))
        return false;
    if (protocol == PROTOCOL_ICPC)
        return launch_add_file(launch, box, test->answer, error) &&
               launch_add_arguments(launch, "./", error);
    if (protocol == PROTOCOL_CMS)
        return launch_add_file(launch, box, test->answer, error) &&
               launch_add_file(launch, box, output, error);
    return (output ? launch_add_file(launch, box, output, error)
                   : launch_add_arguments(launch, INTERACTOR_RESULT, error)) &&
           launch_add_file(launch, box, test->answer, error);
}

bool protocol_prepare(struct launch *launch, struct box *box, const struct jury *jury,
                      enum role role, const struct test *test, const char *output,
                      struct error *error)
{
    const struct program *program = &jury->task->programs[role];
    const struct runnable *runnable = runnable_for(jury, role);
    struct limits limits = checker_limits;
    limits.stack = box_fit_stack(limits.stack);
    launch_prepare(launch, runnable, &limits,
                   language_allowance(runnable->language, NULL).extra_memory);
    if (runnable->is_script)
        launch->request.profile = PROFILE_FORKING;
    return box_clean(box, error) &&
           add_files(launch, box, program->protocol, test, output, error) &&
           launch_add_arguments(launch, program->args, error) &&
           launch_add_arguments(launch, test->checker_args, error);
}

/* Each reader below returns NULL, or what was wrong with the ruling. */

static const char *give_share(double share, struct test_result *result)
{
    if (share < 0 || share > 1)
        return "gave a share of the points outside 0 to 1";
    result->credit = share;
    result->verdict = share == 1 ? VERDICT_AC : share > 0 ? VERDICT_PA : VERDICT_WA;
    return NULL;
}

static const char *give_points(double points, struct test_result *result)
{
    result->credit = points;
    result->credit_in_points = true;
    result->verdict = VERDICT_PA;
    return points < 0 ? "gave negative points" : NULL;
}

static bool read_leading_number(const char *text, const char *ends, double *number)
{
    text += strspn(text, " \t\r\n");
    AUTO_FREE char *digits = xstrndup(text, strcspn(text, ends));
    return number_parse(digits, number);
}

static bool read_number_file(const char *path, double *number)
{
    AUTO_BUFFER struct buffer text = {0};
    box_read_some(path, RULING_BYTES, false, &text);
    return read_leading_number(buffer_text(&text), " \t\r\n", number);
}

static bool read_after_label(const char *text, const char *label, double *number)
{
    for (const char *line = text; line; line = strchr(line, '\n') ? strchr(line, '\n') + 1 : NULL)
        if (text_starts_with(line, label))
            return read_leading_number(line + strlen(label), " )\t\r\n", number);
    return false;
}

static const char *read_testlib(const struct box *box, int code, struct test_result *result)
{
    AUTO_BUFFER struct buffer said = {0};
    double number = 0;
    box_read_some(box->stderr_path, RULING_BYTES, false, &said);
    /* _pc(n) exits with n, or with 50 + n in some builds, so only its words tell it apart. */
    if (read_after_label(buffer_text(&said), "partially correct (", &number) &&
        (number == code || number + 50 == code))
        return give_share(number / 100, result);
    if (code == TESTLIB_POINTS)
        return read_after_label(buffer_text(&said), "points ", &number)
                   ? give_points(number, result)
                   : "exited with code 7 but printed no 'points X'";
    if (code == TESTLIB_OK)
        return give_share(1, result);
    if (code == TESTLIB_WRONG || code == TESTLIB_PRESENTATION || code == TESTLIB_DIRT ||
        code == TESTLIB_EARLY_END)
        return give_share(0, result);
    return code == TESTLIB_FAIL ? "reported a failure of its own" : "";
}

static const char *read_icpc(const struct box *box, int code, struct test_result *result)
{
    AUTO_FREE char *points = path_join(box->folder, "score.txt");
    AUTO_FREE char *share = path_join(box->folder, "score_multiplier.txt");
    double number = 1;
    if (code != ICPC_ACCEPTED)
        return code == ICPC_WRONG ? give_share(0, result) : "";
    if (is_file(points))
        return read_number_file(points, &number) ? give_points(number, result)
                                                 : "wrote no number in score.txt";
    if (is_file(share) && !read_number_file(share, &number))
        return "wrote no number in score_multiplier.txt";
    return give_share(number, result);
}

static const char *read_cms(const struct box *box, int code, struct test_result *result)
{
    double share = 0;
    if (code != 0)
        return "";
    return read_number_file(box->stdout_path, &share) ? give_share(share, result)
                                                      : "printed no number on stdout";
}

/* Such a checker always exits with 0, so it would pass every answer. */
static bool is_another_kind_of_checker(const struct box *box)
{
    AUTO_BUFFER struct buffer said = {0};
    double number = 0;
    box_read_some(box->stderr_path, RULING_BYTES, false, &said);
    return read_number_file(box->stdout_path, &number) &&
           !text_starts_with(buffer_text(&said), "ok");
}

static void add_remarks(struct buffer *text, enum protocol protocol, const struct box *box)
{
    size_t start = text->size;
    AUTO_FREE char *remarks = path_join(box->folder, "judgemessage.txt");
    if (protocol == PROTOCOL_ICPC)
        add_first_lines(text, remarks, MESSAGE_LINES, MESSAGE_BYTES);
    if (text->size == start)
        add_first_lines(text, box->stderr_path, MESSAGE_LINES, MESSAGE_BYTES);
}

void protocol_read_ruling(const struct jury *jury, enum role role, const struct box *box,
                          const struct run_result *run, const struct limits *limits,
                          struct test_result *result)
{
    static const char *(*const readers[])(const struct box *, int, struct test_result *) = {
        [PROTOCOL_TESTLIB] = read_testlib, [PROTOCOL_ICPC] = read_icpc, [PROTOCOL_CMS] = read_cms};
    enum protocol protocol = jury->task->programs[role].protocol;
    const struct language *language = runnable_for(jury, role)->language;
    struct ending ending = ending_of(run, limits);
    struct buffer text = {0};
    result->credit_in_points = false;
    /* An uncaught exception exits with 1, which would pass for a wrong answer. */
    bool crashed = run->exit_code && language && printed_any_of(box->stderr_path, &language->crash);
    const char *fault = !ending.exited ? ending.words
                        : crashed      ? "crashed"
                                       : readers[protocol](box, run->exit_code, result);
    if (!fault && role == ROLE_CHECKER && protocol == PROTOCOL_TESTLIB &&
        result->verdict == VERDICT_AC && is_another_kind_of_checker(box))
        fault = "printed a number on stdout, which a testlib checker does not; if that is a share "
                "of the points, its protocol is cms";
    if (fault) {
        result->verdict = VERDICT_JE;
        result->credit = 0;
        result->credit_in_points = false;
        if (*fault)
            buffer_format(&text, "the %s %s\n", role_names[role], fault);
        else
            buffer_format(&text, "the %s %s, which means nothing in the %s protocol\n",
                          role_names[role], ending.words, protocol_names[protocol]);
    }
    if (result->verdict != VERDICT_AC)
        add_remarks(&text, protocol, box);
    if (result->verdict == VERDICT_WA && text.size == 0)
        buffer_format(&text, "the %s rejected the answer", role_names[role]);
    free(result->message);
    result->message = take_message(&text);
}
