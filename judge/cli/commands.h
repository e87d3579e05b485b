/* Every command, in the order of `assize --help`. The includer defines EACH_COMMAND. */
/* judging */
EACH_COMMAND(judge)

/* packs */

/* testing a problem */

/* contests */

/* other systems */

/* own problems */

/* the machine */
