#include "judge/eval/protocol.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/scan.h"
#include "judge/eval/verif.h"
#include "judge/run/ending.h"
#include "judge/task/test_files.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MESSAGE_LINES = 6, MESSAGE_BYTES = 600, REPLY_BYTES = 4096 };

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

void protocol_call_free(struct protocol_call *call)
{
    launch_free(&call->launch);
    if (call->input)
        fd_close(&call->input);
}

static const struct program *program_of(const struct protocol_call *call)
{
    return call->program ?: task_program(call->toolset->task, call->role);
}

static const struct runnable *runnable_of(const struct protocol_call *call)
{
    return toolset_built_from(call->toolset, program_of(call)->source);
}

/* Sets *copy to the path that the program is given. A file keeps its name where it can, since some
 * checkers read the test's number from it. */
static bool stage_file(struct box *box, const char *path, const struct file_version *version,
                       char **copy, struct error *error)
{
    AUTO_TEST_FILE struct test_file file = {0};
    if (!path) {
        *copy = xstrdup("/dev/null");
        return true;
    }
    AUTO_FREE char *plain = path_join(box->folder, path_name(path));
    *copy = is_file(plain) ? xformat("%s.answer", plain) : xstrdup(plain);
    return test_file_open(&file, path, version, error) &&
           box_stage(box, path_name(*copy), file.fd, error) && test_file_confirm(&file, error) &&
           (chmod(*copy, 0400) == 0 || fail_errno(error, STATUS_FAULT, "cannot write %s", *copy));
}

static bool add_files(struct protocol_call *call, const char *input, const char *answer,
                      const char *output, struct error *error)
{
    enum protocol protocol = program_of(call)->protocol;
    const char *const arguments[][3] = {
        [PROTOCOL_TESTLIB] = {input, output, answer},
        [PROTOCOL_ICPC] = {input, answer, "./"},
        [PROTOCOL_CMS] = {input, answer, output},
        [PROTOCOL_SINOL] = {input, output, answer},
    };
    for (size_t i = 0; i < COUNT_OF(*arguments); i++)
        words_add(&call->launch.command, arguments[protocol][i]);
    if (call->role != ROLE_CHECKER)
        return true;
    words_add(&call->launch.reads, output);
    if (protocol == PROTOCOL_ICPC)
        call->launch.request.input = call->input = file_open(output, error);
    return call->input >= 0;
}

static void prepare_launch(struct protocol_call *call)
{
    const struct running *running = &call->toolset->task->running;
    struct limits limits = checker_limits;
    limits.memory = running->checker_memory ?: limits.memory;
    if (call->role == ROLE_CHECKER && running->checker_time) {
        limits.time = running->checker_time;
        limits.wall = limits.time + (limits.time > 10 * SECOND ? limits.time / 2 : 5 * SECOND);
    }
    limits.stack = box_fit_stack(limits.stack);
    launch_prepare_tool(&call->launch, runnable_of(call), &limits, NULL);
}

static bool add_arguments(struct protocol_call *call, const struct test *test, struct error *error)
{
    return launch_add_arguments(&call->launch, program_of(call)->args, error) &&
           launch_add_arguments(&call->launch, test->checker_args, error);
}

/* Removes the copies that stage_file made for the last pass. */
static void unstage_files(struct box *box, const struct test *test)
{
    AUTO_FREE char *twin = xformat("%s.answer", path_name(test->input));
    unlinkat(box->folder_fd, path_name(test->input), 0);
    unlinkat(box->folder_fd, twin, 0);
    if (test->answer)
        unlinkat(box->folder_fd, path_name(test->answer), 0);
}

bool protocol_prepare_manager(struct protocol_call *call, const struct test *test,
                              const struct words *fifos, struct error *error)
{
    AUTO_TEST_FILE struct test_file input = {0};
    prepare_launch(call);
    for (size_t i = 0; i < fifos->count; i++)
        words_add(&call->launch.command, fifos->items[i]);
    bool staged = box_clean(call->box, error) &&
                  test_file_open(&input, test->input, &test->input_version, error) &&
                  box_stage_input(call->box, input.fd, &call->input, error) &&
                  box_stage(call->box, "input.txt", input.fd, error) &&
                  test_file_confirm(&input, error);
    call->launch.request.input = call->input;
    return staged && add_arguments(call, test, error);
}

bool protocol_prepare(struct protocol_call *call, const struct test *test, const char *output,
                      struct error *error)
{
    AUTO_FREE char *input = NULL;
    AUTO_FREE char *answer = NULL;
    prepare_launch(call);
    if (program_of(call)->protocol == PROTOCOL_VERIF)
        return verif_prepare(call->box, call->toolset->task, test, output, &call->launch.command,
                             error);
    if (call->keeps_files)
        unstage_files(call->box, test);
    return (call->keeps_files || box_clean(call->box, error)) &&
           stage_file(call->box, test->input, &test->input_version, &input, error) &&
           stage_file(call->box, test->answer, &test->answer_version, &answer, error) &&
           add_files(call, input, answer,
                     call->role != ROLE_CHECKER ? INTERACTOR_RESULT
                     : output                   ? output
                                                : answer,
                     error) &&
           add_arguments(call, test, error);
}

/* Each reader below returns NULL, or says how the checker broke its protocol. */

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
    box_read_some(path, REPLY_BYTES, false, &text);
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
    box_read_some(box->stderr_path, REPLY_BYTES, false, &said);
    /* testlib's _pc(n) exits with n, or 50 + n in some builds, so it is known by its message. */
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
    return number == 0 ? give_points(0, result) : give_share(number, result);
}

static const char *read_cms(const struct box *box, int code, struct test_result *result)
{
    double share = 0;
    if (code != 0)
        return "";
    return read_number_file(box->stdout_path, &share) ? give_share(share, result)
                                                      : "printed no number on stdout";
}

static const char *read_verif(const struct box *box, int code, struct test_result *result)
{
    double points = 0;
    if (code != 0)
        return "";
    return read_number_file(box->stdout_path, &points) ? give_points(points, result)
                                                       : "printed no points on stdout";
}

/* Three lines: OK or WRONG, a remark, and a percentage that may be a fraction. */
static const char *read_sinol(const struct box *box, int code, struct test_result *result)
{
    AUTO_BUFFER struct buffer said = {0};
    double percent = 100, divisor = 1;
    box_read_some(box->stdout_path, REPLY_BYTES, false, &said);
    const char *text = buffer_text(&said);
    const char *third = text_next_line(text_next_line(text));
    const char *slash = memchr(third, '/', strcspn(third, "\n"));
    if (code > 2)
        return "";
    if (!*text)
        return "printed neither OK nor WRONG";
    text += strspn(text, " \t");
    if (!text_starts_with(text, "OK") || !strchr("\n", text[2 + strspn(text + 2, " \t\r")]))
        return give_share(0, result);
    if (!strchr("\n", third[strspn(third, " \t\r")]) &&
        (!read_leading_number(third, " /\t\r\n", &percent) ||
         (slash && !read_leading_number(slash + 1, " \t\r\n", &divisor)) || divisor <= 0))
        return "printed no percentage on its third line";
    return give_share(percent / divisor / 100, result);
}

/* A checker of another protocol always exits with 0, which testlib's would take for AC. */
static bool is_another_kind_of_checker(const struct box *box)
{
    AUTO_BUFFER struct buffer said = {0};
    double number = 0;
    box_read_some(box->stderr_path, REPLY_BYTES, false, &said);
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
    if (text->size == start && (protocol == PROTOCOL_VERIF || protocol == PROTOCOL_SINOL))
        add_first_lines(text, box->stdout_path, MESSAGE_LINES, MESSAGE_BYTES);
}

void protocol_read_verdict(const struct protocol_call *call, const struct run_result *run,
                           struct test_result *result)
{
    static const char *(*const readers[])(const struct box *, int, struct test_result *) = {
        [PROTOCOL_TESTLIB] = read_testlib,
        [PROTOCOL_ICPC] = read_icpc,
        [PROTOCOL_CMS] = read_cms,
        [PROTOCOL_VERIF] = read_verif,
        [PROTOCOL_SINOL] = read_sinol};
    const struct box *box = call->box;
    enum role role = call->role;
    enum protocol protocol = program_of(call)->protocol;
    const struct language *language = runnable_of(call)->language;
    struct ending ending = ending_of(run, &call->launch.request.limits);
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
                "of the points, its protocol is cms, and if it is the points, verif";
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
    if (fault && run->refused[0])
        buffer_format(&text, "the sandbox refused %s", run->refused);
    free(result->message);
    result->message = take_message(&text);
}
