#include "judge/formats/cms/read_manager.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/task/grader.h"

/* CMS builds each submission with the stub of its language, and with the headers beside that. */
static bool read_stubs(struct task *task, struct error *error)
{
    const char *folder = import_path(task, "sol");
    AUTO_WORDS struct words names = {0};
    if (!import_list(folder, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        AUTO_FREE char *path = path_join(folder, name);
        if (text_starts_with(name, "stub.") || text_ends_with(name, ".h") ||
            text_ends_with(name, ".hpp") || text_ends_with(name, "lib.pas"))
            grader_add(task, path, NULL, NULL);
    }
    import_note(task, "each submission is built with the sol/stub.* of its language");
    return true;
}

bool cms_read_manager(struct task *task, const struct node *root, struct error *error)
{
    /* A source suits this machine, which a binary may not. */
    const char *manager =
        import_find(task, NODE_KEYS("check/manager.cpp", "check/manager.cc", "check/manager.c",
                                    "cor/manager.cpp", "cor/manager.c", "check/manager",
                                    "cor/manager", "check/manager.[!ho]*", "cor/manager.[!ho]*"));
    if (!manager)
        return true;
    enum { STREAMS, FIFOS };
    bool has_stubs = import_find(task, NODE_KEYS("sol/stub.*")) != NULL;
    int way = has_stubs ? FIFOS : STREAMS;
    if ((has_stubs && !read_stubs(task, error)) ||
        !node_choice(root, "user_io", NODE_KEYS("std_io", "fifo_io"), &way, error))
        return false;
    task->fifos = way == FIFOS;
    return import_manager(task, manager, root, "num_processes", error);
}
