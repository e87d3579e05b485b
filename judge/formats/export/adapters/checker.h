/* Written by assize. Makes the checker or interactor below speak this judge's protocol: it gets the
 * arguments that it expects, and its verdict is translated as it exits. All happens in one process,
 * because judges may forbid a second. C and C++ alike, with glibc. Follows entry.h, and
 * definitions of ASSIZE_SETTINGS and ASSIZE_ARGUMENTS. */

/* <unistd.h> would take names such as read and link from the program below. */
int assize_dup(int fd) __asm__("dup");
int assize_dup2(int fd, int copy) __asm__("dup2");
void *assize_signal(int number, void *handler) __asm__("signal");

enum assize_protocol { ASSIZE_TESTLIB, ASSIZE_ICPC, ASSIZE_CMS, ASSIZE_KILONOVA };

/* Arguments that open with "assize-" are for the adapter:
 *   assize-worth=P        the test's points, for a program that gives points and not a share
 *   assize-score=P        write P times the share to score.txt
 *   assize-multiplier     write a share below 1 to score_multiplier.txt
 *   assize-whole-score=P  write P to score.txt
 * Without the second or third, an ICPC judge is told that anything short of full is wrong. */
struct assize_run {
    enum assize_protocol program, judge;
    bool interactive;
    double worth, score; /* negative unless given */
    bool multiplier, whole;
    const char *folder;
    char *output_copy;
    FILE *captured[3]; /* by descriptor */
    int saved[3];
    char message[4096];
};

static struct assize_run *assize_this_run(void)
{
    static struct assize_run run = {ASSIZE_SETTINGS, -1,  -1, false, true, ".", NULL,
                                    {NULL},          {0}, ""};
    return &run;
}

__attribute__((noreturn)) static void assize_give_up(const struct assize_run *run, const char *why)
{
    dprintf(run->captured[2] ? run->saved[2] : 2, "checker failure: %s\n%s\n", why, run->message);
    _Exit(3);
}

static char *assize_path(const struct assize_run *run, const char *name)
{
    char *path = NULL;
    if (asprintf(&path, "%s/%s", run->folder, name) < 0)
        assize_give_up(run, "out of memory");
    return path;
}

static FILE *assize_scratch_file(const struct assize_run *run, char **path)
{
    *path = assize_path(run, "assize-XXXXXX");
    int fd = mkstemp(*path);
    FILE *file = fd < 0 ? NULL : fdopen(fd, "w+");
    if (!file)
        assize_give_up(run, "cannot make a scratch file");
    return file;
}

static void assize_capture(struct assize_run *run, int fd)
{
    char *path = NULL;
    FILE *file = assize_scratch_file(run, &path);
    remove(path);
    run->saved[fd] = assize_dup(fd);
    run->captured[fd] = file;
    if (run->saved[fd] < 0 || assize_dup2(fileno(file), fd) < 0)
        assize_give_up(run, "cannot capture the program's messages");
}

/* Restores a stream, and reads the start of what was written to it. */
static void assize_release(struct assize_run *run, int fd, char *text, size_t size)
{
    FILE *file = run->captured[fd];
    if (!file)
        return;
    text[fseek(file, 0, SEEK_SET) == 0 ? fread(text, 1, size - 1, file) : 0] = '\0';
    assize_dup2(run->saved[fd], fd);
}

/* Reads and removes a feedback file. */
static bool assize_take(const struct assize_run *run, const char *name, char *text, size_t size)
{
    char *path = assize_path(run, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
    remove(path);
    return true;
}

static void assize_leave(const struct assize_run *run, const char *name, const char *text)
{
    FILE *file = fopen(assize_path(run, name), "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        assize_give_up(run, "cannot write in the feedback folder");
}

static double assize_number(const struct assize_run *run, const char *text)
{
    char *end = NULL;
    double number = strtod(text, &end);
    if (end == text || !(number >= 0))
        assize_give_up(run, "the score is no number, or is negative");
    return number;
}

static double assize_share(const struct assize_run *run, const char *text, double full)
{
    double number = assize_number(run, text);
    if (number > full)
        assize_give_up(run, "the share of the points is above 1");
    return number / full;
}

static double assize_share_of_points(const struct assize_run *run, const char *text)
{
    double points = assize_number(run, text);
    if (run->worth < 0)
        assize_give_up(run, "the program gave points, but the test's worth is not known");
    return points >= run->worth - 1e-6 ? 1 : points / run->worth;
}

/* What follows the label on the first line that opens with it, or NULL. */
static const char *assize_after(const char *text, const char *label)
{
    for (const char *at = strstr(text, label); at; at = strstr(at + 1, label))
        if (at == text || at[-1] == '\n')
            return at + strlen(label);
    return NULL;
}

static double assize_testlib_share(const struct assize_run *run, int status)
{
    const char *percent = assize_after(run->message, "partially correct (");
    const char *points = assize_after(run->message, "points ");
    if (percent && (strtod(percent, NULL) == status || strtod(percent, NULL) + 50 == status))
        return assize_share(run, percent, 100);
    if (status == 7 && points)
        return assize_share_of_points(run, points);
    if (status != 0 && status != 1 && status != 2 && status != 4 && status != 8)
        assize_give_up(run, "the program gave no verdict");
    return status == 0;
}

static double assize_icpc_share(struct assize_run *run, int status)
{
    char share[64], points[64];
    bool has_share = assize_take(run, "score_multiplier.txt", share, sizeof share);
    bool has_points = assize_take(run, "score.txt", points, sizeof points);
    assize_take(run, "judgemessage.txt", run->message, sizeof run->message);
    if (status != 42 && status != 43)
        assize_give_up(run, "the program gave no verdict");
    if (status == 43)
        return 0;
    if (has_points)
        return assize_share_of_points(run, points);
    return has_share ? assize_share(run, share, 1) : 1;
}

static int assize_tell_icpc(const struct assize_run *run, double share)
{
    char number[64];
    if (run->message[0])
        assize_leave(run, "judgemessage.txt", run->message);
    if (share <= 0 || (share < 1 && run->whole))
        return 43;
    snprintf(number, sizeof number, "%.12f\n", run->multiplier ? share : share * run->score);
    if (run->multiplier ? share < 1 : run->score >= 0)
        assize_leave(run, run->multiplier ? "score_multiplier.txt" : "score.txt", number);
    return 42;
}

/* Contestants see the first line, so it must not give the answer away. */
static int assize_tell_cms(struct assize_run *run, double share)
{
    dprintf(1, "%.12g\n", share);
    dprintf(2, "translate:%s\n", share >= 1 ? "success" : share > 0 ? "partial" : "wrong");
    for (char *at = run->message; *at; at++)
        if (*at < ' ' || *at > '~')
            *at = ' ';
    if (run->judge == ASSIZE_CMS && run->message[0])
        dprintf(2, "ADMIN_MESSAGE: %s\n", run->message);
    return 0;
}

static bool assize_is_manager(const struct assize_run *run)
{
    return run->interactive && run->judge != ASSIZE_ICPC;
}

static void assize_translate_exit(int status, void *context)
{
    struct assize_run *run = (struct assize_run *)context;
    char printed[256] = "";
#ifdef __cplusplus
    std::cout.flush();
    std::clog.flush();
#endif
    fflush(NULL);
    assize_release(run, 1, printed, sizeof printed);
    if (assize_is_manager(run))
        assize_dup2(run->saved[1], 1);
    assize_release(run, 2, run->message, sizeof run->message);
    if (run->output_copy)
        remove(run->output_copy);
    status &= 255;
    if (run->program == ASSIZE_CMS && status != 0)
        assize_give_up(run, "the program gave no verdict");
    double share = run->program == ASSIZE_TESTLIB ? assize_testlib_share(run, status)
                   : run->program == ASSIZE_ICPC  ? assize_icpc_share(run, status)
                                                  : assize_share(run, printed, 1);
    _Exit(run->judge == ASSIZE_ICPC ? assize_tell_icpc(run, share) : assize_tell_cms(run, share));
}

/* Registered first so as to run last, once the program's global streams have been closed. */
__attribute__((constructor(101))) static void assize_watch_exit(void)
{
    on_exit(assize_translate_exit, assize_this_run());
}

static bool assize_read_flag(struct assize_run *run, const char *word)
{
    if (strncmp(word, "assize-worth=", 13) == 0)
        run->worth = strtod(word + 13, NULL);
    else if (strncmp(word, "assize-score=", 13) == 0)
        run->score = strtod(word + 13, NULL);
    else if (strncmp(word, "assize-whole-score=", 19) == 0)
        run->score = strtod(word + 19, NULL);
    else if (strcmp(word, "assize-multiplier") == 0)
        run->multiplier = true;
    else
        return false;
    if (run->multiplier || strncmp(word, "assize-score=", 13) == 0)
        run->whole = false;
    return true;
}

/* A file with the contestant's output, or one in which an interactor may write its result. */
static char *assize_output_file(struct assize_run *run)
{
    char block[65536];
    FILE *copy = assize_scratch_file(run, &run->output_copy);
    for (size_t size = 0; !run->interactive && (size = fread(block, 1, sizeof block, stdin)) > 0;)
        fwrite(block, 1, size, copy);
    if (ferror(stdin) || ferror(copy) || fclose(copy) != 0)
        assize_give_up(run, "cannot copy the output");
    return run->output_copy;
}

/* Fills in the program's first three arguments from the judge's. */
static void assize_arrange_files(struct assize_run *run, char **given, char **due)
{
    static char here[] = "./";
    char *third = given[3];
    if (run->judge == ASSIZE_ICPC && run->program != ASSIZE_ICPC)
        third = assize_output_file(run);
    if (run->judge != ASSIZE_ICPC && run->program == ASSIZE_ICPC) {
        if (!freopen(given[3], "r", stdin))
            assize_give_up(run, "cannot read the output");
        third = here;
    }
    due[1] = given[1];
    due[2] = run->program == ASSIZE_TESTLIB ? third : given[2];
    due[3] = run->program == ASSIZE_TESTLIB ? given[2] : third;
}

/* A manager gets the FIFOs from and to the contestant, which become the interactor's streams. */
static void assize_arrange_fifos(struct assize_run *run, char **given, char **due)
{
    enum { BROKEN_PIPE = 13, IGNORE = 1 };
    static char input[] = "input.txt", nothing[] = "/dev/null";
    assize_signal(BROKEN_PIPE, (void *)IGNORE);
    /* In the order in which the contestant's are opened, since each waits for its other end. */
    FILE *to = fopen(given[2], "w");
    FILE *from = fopen(given[1], "r");
    run->saved[1] = assize_dup(1);
    if (!to || !from || assize_dup2(fileno(to), 1) < 0 || assize_dup2(fileno(from), 0) < 0)
        assize_give_up(run, "cannot open the FIFOs");
    fclose(to);
    fclose(from);
    /* CMS lets a manager make no file in its own folder. */
    FILE *probe = fopen("assize-probe", "w");
    if (probe)
        fclose(probe);
    else
        run->folder = "/dev/shm";
    due[1] = input;
    due[2] = run->program == ASSIZE_TESTLIB ? assize_output_file(run) : nothing;
    due[3] = run->program == ASSIZE_TESTLIB ? nothing : assize_path(run, "");
}

int assize_main(int argc, char **argv, char **environment)
{
    static const char *const fixed[] = {ASSIZE_ARGUMENTS NULL};
    struct assize_run *run = assize_this_run();
    char **due = (char **)calloc(argc + 1 + sizeof fixed / sizeof *fixed, sizeof *due);
    if (argc < (assize_is_manager(run) ? 3 : 4) || !due)
        assize_give_up(run, "too few arguments");
    if (run->judge == ASSIZE_ICPC)
        run->folder = argv[3];
    int count = 4;
    due[0] = argv[0];
    for (const char *const *word = fixed; *word; word++)
        if (!assize_read_flag(run, *word))
            due[count++] = strdup(*word);
    for (int i = 4; i < argc; i++)
        if (!assize_read_flag(run, argv[i]))
            due[count++] = argv[i];
    (assize_is_manager(run) ? assize_arrange_fifos : assize_arrange_files)(run, argv, due);
    if (!run->interactive)
        assize_capture(run, 1);
    assize_capture(run, 2);
    return assize_program(count, due, environment);
}
