/* Turns a setter's C, C++ or Python program into one file that builds anywhere. Never for a
 * contestant's: it reads whatever the source includes. */
#ifndef JUDGE_SOURCE_FLATTEN_H
#define JUDGE_SOURCE_FLATTEN_H

#include "core/buffer.h"
#include "judge/task/languages.h"

/* Whether a program's `source` is a C or C++ file, by its extension. */
bool can_flatten(const char *source);
/* Appends the program, which may be assize:PATH. An included header that lies beside its includer
 * or in assize's library is inlined, and the .c beside each library header comes along. Flattening
 * the result again changes nothing. */
bool flatten(const char *source, struct buffer *into, struct error *error);
bool is_python(const char *source);
/* Adds the top-level modules that a Python text imports. */
void python_imports(const char *text, struct words *modules);
/* Appends a Python program, with the files beside it that it imports. One that imports none stays
 * as it is, and so does the result. */
bool flatten_python(const char *source, struct buffer *into, struct error *error);
/* The same for a language by its name in the table, whatever the source's extension. */
bool flatten_python_as(const char *source, const char *language, struct buffer *into,
                       struct error *error);
/* Makes the folder and copies a program into it, flattened where it can be, as `stem` plus its own
 * extension (a file that names its class keeps its name). *copy is the caller's to free. */
bool copy_program(const struct languages *languages, const char *source, const char *folder,
                  const char *stem, char **copy, struct error *error);

#endif
