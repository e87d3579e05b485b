#include "judge/formats/export/grader.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/task/grader.h"
#include "judge/task/yaml_tree.h"

#include <string.h>

/* What one language is built with. */
struct grader_part {
    const struct language *language;
    struct grader_file *files;
    size_t count, source_count;
    const struct grader_file *driver; /* the source that starts, by its name; or NULL */
};

static bool is_named(const struct language *language, const char *const *names)
{
    return text_is_among(language->name, names);
}

/* Such a compiler or interpreter is given one file, and finds the submission by its name. */
static bool imports_by_name(const struct language *language)
{
    return !language->names_class && strstr(language->run && strstr(language->run, "{source}") ? language->run : language->compile ?: "", "{source}");
}

static struct grader_part part_for(struct export_plan *plan, const struct language *language)
{
    const struct grader *grader = &plan->task->running.grader;
    const struct languages *languages = plan->request->toolchain.languages;
    struct grader_part part = {.language = language};
    for (size_t i = 0; i < grader->count; i++)
        if (grader_gives(grader, &grader->files[i], languages, language))
            *ARENA_APPEND(plan->arena, part.files, part.count) = grader->files[i];
    for (size_t i = 0; i < part.count; i++) {
        if (!language_compiles(language, part.files[i].name))
            continue;
        part.source_count++;
        if (is_driver_name(language, part.files[i].name))
            part.driver = &part.files[i];
    }
    return part;
}

static bool is_header(const char *name, const char *const *extensions)
{
    return !strchr(name, '/') && text_is_among(path_extension(name), extensions);
}

static bool have_same_text(const char *left, const char *right)
{
    struct digest digests[2];
    struct error ignored;
    return left && digest_of_file(left, &digests[0], &ignored) &&
           digest_of_file(right, &digests[1], &ignored) && digest_equals(&digests[0], &digests[1]);
}

/* Whether another file has that place. */
static bool is_taken(const struct bundle *bundle, const char *name, const char *source)
{
    for (size_t i = 0; i < bundle->count; i++)
        if (strcmp(bundle->files[i].name, name) == 0)
            return !have_same_text(bundle->files[i].source, source);
    return false;
}

/* Each of these adds a language's files and returns NULL, or returns why it cannot. */
static const char *add_to_cms(struct export_plan *plan, const struct grader_part *part)
{
    const struct task *task = plan->task;
    const struct language *language = part->language;
    const char *stem =
        task_has(task, ROLE_MANAGER) || task_has(task, ROLE_INTERACTOR) ? "stub" : "grader";
    const char *driver = plan_format(plan, "%s%s", stem, language->extensions.items[0]);
    const char **places = arena_keep(plan->arena, xcalloc(part->count, sizeof *places));
    size_t sources = 0;
    if (!is_named(language,
                  NODE_KEYS("c", "cpp", "pascal", "java", "python", "pypy", "rust", "csharp")))
        return "CMS lacks that language";
    if (imports_by_name(language) &&
        strcmp(task->running.grader.module, plan_safe_name(plan, task->name)) != 0)
        return "CMS saves a submission under the task's name, and not as 'module' says";
    for (size_t i = 0; i < part->count; i++) {
        const struct grader_file *file = &part->files[i];
        bool is_source =
            language_compiles(language, file->name) && !text_ends_with(file->name, "lib.pas");
        if (is_source &&
            (language->names_class ? strcmp(file->name, driver) != 0
                                   : imports_by_name(language) && file != part->driver))
            return plan_format(plan, "CMS takes one source, which must be %s", driver);
        places[i] = plan_format(plan, "sol/%s", is_source ? driver : file->name);
        sources += is_source;
        if (!is_source && !is_header(file->name, NODE_KEYS(".h", ".pas")))
            return plan_format(plan, "CMS takes headers that end in .h, but not %s", file->name);
        if (is_taken(plan->bundle, places[i], file->path))
            return plan_format(plan, "another file is %s", places[i]);
    }
    if (sources != 1)
        return plan_format(plan, "CMS takes one source, as %s", driver);
    for (size_t i = 0; i < part->count; i++)
        if (!bundle_has(plan->bundle, places[i]))
            bundle_add_file(plan->bundle, places[i], part->files[i].path);
    return NULL;
}

/* Kilonova compiles all C and C++ attachments together, so only one language's can be there. */
static const char *add_to_kilonova(struct export_plan *plan, const struct grader_part *part)
{
    const char **places = arena_keep(plan->arena, xcalloc(part->count, sizeof *places));
    const struct language *cpp = language_named(plan->request->toolchain.languages, "cpp");
    struct grader_part of_cpp = part_for(plan, cpp);
    bool is_shared = of_cpp.count == part->count;
    for (size_t i = 0; is_shared && i < part->count; i++)
        is_shared = of_cpp.files[i].path == part->files[i].path;
    if (!is_named(part->language, NODE_KEYS("c", "cpp")))
        return "only C and C++ go to Kilonova";
    if (part->language != cpp && of_cpp.source_count)
        return is_shared ? NULL : "Kilonova takes one for C or for C++, and not both";
    for (size_t i = 0; i < part->count; i++) {
        const struct grader_file *file = &part->files[i];
        AUTO_FREE char *stem = path_stem(file->name);
        bool is_source = language_compiles(part->language, file->name);
        bool is_reserved =
            stem[0] == '_' || text_is_among(stem, NODE_KEYS("main", "checker", "manager"));
        if (!is_source && (is_reserved || !is_header(file->name, NODE_KEYS(".h", ".hpp"))))
            return plan_format(plan, "Kilonova would not take %s for a header", file->name);
        places[i] = !is_source
                        ? plan_format(plan, "attachments/%s", file->name)
                        : plan_format(plan, "attachments/%s%s%s", is_reserved ? "grader_" : "",
                                      stem, text_ends_with(file->name, ".c") ? ".c" : ".cpp");
        if (is_taken(plan->bundle, places[i], file->path))
            return plan_format(plan, "another file is %s", places[i]);
    }
    for (size_t i = 0; i < part->count; i++) {
        if (bundle_has(plan->bundle, places[i]))
            continue;
        bundle_add_file(plan->bundle, places[i], part->files[i].path);
        bundle_add_text(plan->bundle, plan_format(plan, "%s.att_props", places[i]),
                        "{\"visible\": false, \"private\": true, \"exec\": true}\n");
    }
    return NULL;
}

/* The format knows the entry point by its file name. */
static const char *add_to_icpc(struct export_plan *plan, const struct grader_part *part)
{
    const struct language *language = part->language;
    bool is_python = language_takes(language, "main.py");
    const char *folder = plan_format(plan, "include/%s", is_python ? "python3" : language->name);
    const struct grader_file *driver = imports_by_name(language) ? part->driver : NULL;
    if (plan->request->format == EXPORT_DOMJUDGE)
        return "DOMjudge does not read include/";
    for (size_t i = 0; i < part->count; i++) {
        const struct grader_file *file = &part->files[i];
        bundle_add_file(plan->bundle,
                        driver && file == driver && !is_python
                            ? plan_format(plan, "%s/main%s", folder, language->extensions.items[0])
                            : plan_format(plan, "%s/%s", folder, file->name),
                        file->path);
    }
    /* A submission may import the grader, so that keeps its name. */
    const char *start = plan->request->format == EXPORT_ICPC_2025 ? "__main__.py" : "main.py";
    if (driver && is_python && strcmp(path_name(driver->name), start) != 0)
        bundle_add_text(plan->bundle, plan_format(plan, "%s/%s", folder, start),
                        plan_format(plan,
                                    "import os, runpy\n"
                                    "runpy.run_path(os.path.join(os.path.dirname(__file__), %s), "
                                    "run_name=\"__main__\")\n",
                                    plan_quote(plan, driver->name)));
    if (driver)
        plan_note(plan, "grader: a submission in %s must be called %s%s", language->title,
                  plan->task->running.grader.module, language->extensions.items[0]);
    if (language->names_class && part->source_count &&
        !bundle_has(plan->bundle, plan_format(plan, "%s/Main.java", folder)))
        plan_note(plan, "grader: that judge starts %s in the class Main, so rename the grader's",
                  language->title);
    return NULL;
}

const char *place_as_module(struct export_plan *plan, const char *place)
{
    const struct language *language = language_of(plan->request->toolchain.languages, place);
    if (!language || !imports_by_name(language) || !part_for(plan, language).driver)
        return place;
    return plan_format(plan, "%s/%s%s", place, plan->task->running.grader.module,
                       language->extensions.items[0]);
}

bool plan_grader(struct export_plan *plan, struct error *error)
{
    const struct grader *grader = &plan->task->running.grader;
    const struct languages *languages = plan->request->toolchain.languages;
    enum export_format format = plan->request->format;
    bool is_icpc = format != EXPORT_CMS && format != EXPORT_KILONOVA;
    const char *first_obstacle = NULL;
    size_t added = 0;
    if (grader->count == 0 || plan->task->running.type == TASK_OUTPUT_ONLY)
        return true;
    for (size_t i = 0; i < languages->count; i++) {
        const struct language *language = &languages->items[i];
        struct grader_part part = part_for(plan, language);
        if (part.count == 0 || !grader_allows(grader, languages, language) ||
            !language_is_usual(languages, language))
            continue;
        const char *obstacle = (is_icpc                ? add_to_icpc
                                : format == EXPORT_CMS ? add_to_cms
                                                       : add_to_kilonova)(plan, &part);
        added += !obstacle;
        first_obstacle = first_obstacle ?: obstacle;
        if (obstacle && part.source_count)
            plan_note(plan, "grader: that for %s is left out: %s", language->title, obstacle);
    }
    if (is_icpc != grader->optional)
        plan_note(plan, "grader: a submission in a language that has none is %s there",
                  is_icpc ? "built alone" : "refused");
    return added > 0 || refuse(error, "its grader cannot go there: %s",
                               first_obstacle ?: "it is in no known language");
}
