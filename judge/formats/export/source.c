#include "judge/formats/export/source.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/source/flatten.h"

#include <string.h>

#define MOST_SOURCE_SIZE (16 * MIB)

static enum source_kind kind_of(const char *path)
{
    const char *extension = path_extension(path);
    if (is_folder(path))
        return SOURCE_OTHER;
    if (can_flatten(path))
        return strcmp(extension, ".c") == 0 ? SOURCE_C : SOURCE_CPP;
    return strcmp(extension, ".py") == 0 ? SOURCE_PYTHON : SOURCE_OTHER;
}

static bool is_header(const char *name)
{
    return text_ends_with(name, ".h") || text_ends_with(name, ".hpp") ||
           text_ends_with(name, ".hh");
}

/* Narrows source->path to the folder's only source file, or else gathers the text of all. */
static bool read_folder(struct export_plan *plan, struct source *source, struct buffer *text,
                        struct error *error)
{
    AUTO_WORDS struct words names = {0};
    const char *only = NULL;
    size_t count = 0;
    if (!folder_list(source->path, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i][0] == '.' || is_header(names.items[i]))
            continue;
        only = plan_format(plan, "%s/%s", source->path, names.items[i]);
        count++;
        if (is_file(only) && !file_read(only, MOST_SOURCE_SIZE, text, error))
            return false;
    }
    if (count == 1 && kind_of(only) != SOURCE_OTHER) {
        source->path = only;
        buffer_free(text);
    }
    return true;
}

bool source_load(struct export_plan *plan, const struct program *program, struct source *source,
                 struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    *source = (struct source){
        .path = program->source, .protocol = program->protocol, .args = program->args};
    if (is_folder(source->path) && !read_folder(plan, source, &text, error))
        return false;
    source->kind = kind_of(source->path);
    if (source->kind == SOURCE_C || source->kind == SOURCE_CPP) {
        if (!flatten(source->path, &text, error))
            return false;
    } else if (source->kind == SOURCE_PYTHON) {
        if (!flatten_python(source->path, &text, error))
            return false;
    } else if (!is_folder(source->path) &&
               !file_read(source->path, 16 * MOST_SOURCE_SIZE, &text, error)) {
        return false;
    }
    if (source->kind == SOURCE_PYTHON)
        text_tidy(&text);
    for (size_t i = 0; i < text.size; i++)
        if (!text.data[i])
            text.data[i] = ' ';
    source->text = arena_copy(plan->arena, buffer_text(&text));
    return true;
}

bool source_mentions(const struct source *source, const char *text)
{
    static const char mark[] = "\n#line ", testlib[] = "testlib.h\"";
    for (const char *part = source->text; *part;) {
        const char *next = strstr(part + 1, mark);
        size_t size = next ? (size_t)(next - part) : strlen(part);
        bool of_testlib = text_starts_with(part, mark) &&
                          memmem(part, 1 + strcspn(part + 1, "\n"), testlib, strlen(testlib));
        if (!of_testlib && memmem(part, size, text, strlen(text)))
            return true;
        part += size;
    }
    return false;
}

const char *source_extension(const struct source *source)
{
    static const char *const extensions[] = {".c", ".cpp", ".py"};
    if (source->kind != SOURCE_OTHER)
        return extensions[source->kind];
    return is_folder(source->path) ? "" : path_extension(source->path);
}

static bool builds(struct export_plan *plan, const char *name, const char *text,
                   struct error *error)
{
    const struct toolchain *toolchain = &plan->request->toolchain;
    return toolchain->build(toolchain->context, path_name(name), text, error);
}

bool source_add(struct export_plan *plan, const struct source *source, const char *stem,
                struct error *error)
{
    const char *extension = source_extension(source);
    const char *name = !is_folder(source->path) && plan_keeps_name(plan, source->path)
                           ? plan_format(plan, "%s/%s", stem, path_name(source->path))
                           : plan_format(plan, "%s%s", stem, extension);
    if (source->kind == SOURCE_OTHER)
        return bundle_add_tree(plan->bundle, name, source->path, error);
    /* A solver that needs the grader does not build alone. */
    bool is_whole =
        !plan->task->running.grader.count || source->path != task_own_solver(plan->task);
    if (source->kind != SOURCE_PYTHON && is_whole && !builds(plan, name, source->text, error))
        return fail_within(error, "%s would not build there", name);
    bundle_add_text(plan->bundle, name, source->text);
    return true;
}

void source_prefer_cpp(struct export_plan *plan, struct source *source)
{
    struct error ignored;
    if (source->kind == SOURCE_C && builds(plan, "checker.cpp", source->text, &ignored))
        source->kind = SOURCE_CPP;
}
