#include "judge/task/save_running.h"

#include "judge/task/units.h"

void put_comparison(struct writer *writer, const struct comparison *comparison)
{
    if (comparison->kind != COMPARE_TOKENS) {
        put(writer, "compare", comparison_names[comparison->kind]);
        return;
    }
    open_mapping(writer, "compare");
    put(writer, "kind", comparison_names[comparison->kind]);
    if (comparison->has_absolute)
        put_number(writer, "absolute", comparison->absolute);
    if (comparison->has_relative)
        put_number(writer, "relative", comparison->relative);
    put_flag(writer, "ignore_case", comparison->ignore_case);
    put_flag(writer, "by_line", comparison->by_line);
    put_flag(writer, "exact_space", comparison->exact_space);
    put_flag(writer, "reject_bom", comparison->reject_bom);
    writer->indent -= 2;
}

static void put_limits(struct writer *writer, const struct running *running)
{
    const struct limits *limits = &running->limits;
    open_section(writer, "limits");
    put(writer, "time", limits->time ? time_text(limits->time).text : NULL);
    put(writer, "wall", limits->wall ? time_text(limits->wall).text : NULL);
    put(writer, "move", limits->move ? time_text(limits->move).text : NULL);
    put(writer, "memory", limits->memory ? size_text(limits->memory).text : NULL);
    put(writer, "stack", limits->stack ? size_text(limits->stack).text : NULL);
    put(writer, "output", limits->output ? size_text(limits->output).text : NULL);
    open_section(writer, "allowances");
    for (size_t i = 0; i < running->allowance_count; i++) {
        const struct allowance *allowance = &running->allowances[i];
        open_mapping(writer, allowance->language);
        if (allowance->time_factor >= 0)
            put_number(writer, "time_factor", allowance->time_factor);
        if (allowance->extra_time >= 0)
            put(writer, "extra_time", time_text(allowance->extra_time).text);
        if (allowance->extra_memory >= 0)
            put(writer, "extra_memory", size_text(allowance->extra_memory).text);
        writer->indent -= 2;
    }
}

void put_program(struct writer *writer, const struct program *program)
{
    if (!program->source)
        return;
    put_path(writer, "source", program->source);
    put(writer, "args", program->args);
    put(writer, "strict", program->strict);
    if (program->protocol != PROTOCOL_TESTLIB)
        put(writer, "protocol", protocol_names[program->protocol]);
}

void put_programs(struct writer *writer, const char *key, const struct program *programs,
                  size_t count)
{
    open_section(writer, key);
    for (size_t i = 0; i < count; i++) {
        open_item(writer);
        put_program(writer, &programs[i]);
    }
}

static void put_grader(struct writer *writer, const struct grader *grader)
{
    if (grader->count == 0)
        return;
    open_section(writer, "grader");
    put(writer, "module", grader->module);
    put_flag(writer, "optional", grader->optional);
    open_mapping(writer, "files");
    for (size_t i = 0; i < grader->count; i++) {
        open_item(writer);
        writer->indent += 2;
        put_path(writer, "file", grader->files[i].path);
        put(writer, "name", grader->files[i].name);
        put(writer, "language", grader->files[i].language);
    }
}

static void put_languages(struct writer *writer, const struct running *running)
{
    put_list(writer, "languages", &running->languages);
    put(writer, "source_size", running->source_size ? size_text(running->source_size).text : NULL);
    open_section(writer, "flags");
    for (size_t i = 0; i < running->flag_count; i++) {
        const struct language_flags *flags = &running->flags[i];
        open_mapping(writer, flags->language);
        put(writer, "compile", flags->compile);
        put(writer, "fallback", flags->fallback);
        put(writer, "run", flags->run);
        put(writer, "extension", flags->extension);
        writer->indent -= 2;
    }
    open_section(writer, NULL);
}

void put_running(struct writer *writer, const struct running *running)
{
    open_section(writer, NULL);
    if (running->type != implied_type(running))
        put(writer, "type", task_type_names[running->type]);
    if (running->processes > 1)
        put_number(writer, "processes", running->processes);
    put_flag(writer, "fifos", running->fifos);
    put_flag(writer, "separate_times", running->separate_times);
    put(writer, "checker_time",
        running->checker_time ? time_text(running->checker_time).text : NULL);
    put(writer, "checker_memory",
        running->checker_memory ? size_text(running->checker_memory).text : NULL);
    put_languages(writer, running);
    if (running->passes)
        put_number(writer, "passes", running->passes);
    put_list(writer, "defines", &running->defines);
    put_comparison(writer, &running->comparison);
    put_limits(writer, running);
    open_section(writer, "io");
    put(writer, "mode", io_mode_names[running->io]);
    put(writer, "input", running->input_name);
    put(writer, "output", running->output_name);
    open_section(writer, "checker");
    put_program(writer, &running->checker);
    open_section(writer, "interactor");
    put_program(writer, &running->interactor);
    open_section(writer, "manager");
    put_program(writer, &running->manager);
    put_programs(writer, "more_checkers", running->more_checkers, running->more_checker_count);
    put_grader(writer, &running->grader);
    open_section(writer, NULL);
}

struct digest running_digest(const struct running *running,
                             char *(*name_file)(struct writer *writer, const char *path),
                             const void *context)
{
    struct error ignored;
    struct writer writer = {.name_file = name_file, .context = context, .error = &ignored};
    put_running(&writer, running);
    /* No pack holds this, since only the user may loosen the sandbox. */
    put_flag(&writer, "may_fork", running->may_fork);
    struct digest digest = digest_of(writer.text.data, writer.text.size);
    buffer_free(&writer.text);
    return digest;
}

bool running_equals(const struct running *a, const struct running *b)
{
    const struct digest both[] = {running_digest(a, NULL, NULL), running_digest(b, NULL, NULL)};
    return digest_equals(&both[0], &both[1]);
}
