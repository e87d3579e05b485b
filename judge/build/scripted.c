#include "judge/build/scripted.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"

/* Nothing in a box's folder may be executed, so the script's interpreter is called by name. Nor may
 * a mode be changed there, and none need be: every file of a kept build can be run. */
#define BUILD                                                                                      \
    "sh -c 'script=\"chmod() { :; }; . ./build\"; if test -f build; then read -r line <build; "    \
    "case $line in \\#!*sh|\\#!*sh\\ *) ${line#??} -c \"$script\" ./build;; "                      \
    "\\#!*) ${line#??} build;; *) sh -c \"$script\" ./build;; esac || exit; fi; "                  \
    "test -f run || { echo the build script must leave a file named run >&2; exit 1; }'"
/* The shell also runs a script that has no #! line. */
#define RUN "sh -c 'exec \"$0\" \"$@\"' {folder}/run"

const struct language *scripted_language(const char *folder)
{
    static const struct language scripted = {
        .name = "scripted",
        .title = "A program with a build or run script",
        .compile = BUILD,
        .run = RUN,
        .compile_limits = {.time = 30 * SECOND, .memory = GIB, .output = 256 * MIB}};
    AUTO_FREE char *build = path_join(folder, "build");
    AUTO_FREE char *run = path_join(folder, "run");
    return is_file(build) || is_file(run) ? &scripted : NULL;
}
