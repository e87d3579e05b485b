/* Written by assize. Makes the validator below, which exits with 0 on a legal input, exit with 42
 * as ICPC packages require. Follows entry.h, and a definition of ASSIZE_ARGUMENTS. */

static void assize_translate_exit(int status, void *unused)
{
    (void)unused;
    fflush(NULL);
    _Exit((status & 255) == 0 ? 42 : 43);
}

/* Registered first so as to run last, after testlib's own checks at exit. */
__attribute__((constructor(101))) static void assize_watch_exit(void)
{
    on_exit(assize_translate_exit, NULL);
}

int assize_main(int argc, char **argv, char **environment)
{
    static const char *const fixed[] = {ASSIZE_ARGUMENTS NULL};
    char **due = (char **)calloc(argc + sizeof fixed / sizeof *fixed, sizeof *due);
    int count = 1;
    if (!due)
        return 1;
    due[0] = argv[0];
    for (const char *const *word = fixed; *word; word++)
        due[count++] = strdup(*word);
    /* A group's name is for the validator that checks by the description. */
    for (int i = 1; i < argc; i++)
        if (strncmp(argv[i], "assize-group=", strlen("assize-group=")) != 0)
            due[count++] = argv[i];
    return assize_program(count, due, environment);
}
