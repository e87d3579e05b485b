/* Every command, in the order of `assize --help`. The includer defines EACH_COMMAND. */
/* judging */
EACH_COMMAND(judge)

/* packs */
EACH_COMMAND(problems)
EACH_COMMAND(gen)
EACH_COMMAND(draw)
EACH_COMMAND(validate)
EACH_COMMAND(solve)

/* testing a problem */
EACH_COMMAND(verify)
EACH_COMMAND(stress)
EACH_COMMAND(strengthen)

/* contests */
EACH_COMMAND(statement)
EACH_COMMAND(grade)

/* other systems */
EACH_COMMAND(export)

/* own problems */
EACH_COMMAND(new)
EACH_COMMAND(describe)

/* the machine */
EACH_COMMAND(doctor)
