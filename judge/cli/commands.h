/* Every command, in the order of `assize --help`. The includer defines EACH_COMMAND. */
/* judging */

/* packs */

/* testing a problem */

/* contests */

/* other systems */

/* own problems */

/* the machine */
