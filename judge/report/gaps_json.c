#include "judge/report/gaps.h"

#include "judge/report/result_json.h"

static json_t *optional_text(const char *text)
{
    return text ? text_to_json(text) : json_null();
}

static json_t *suspect_to_json(const struct suspect *suspect)
{
    const struct mutation *mutation = suspect->mutation;
    if (!mutation)
        return json_pack("{so sn sn sn}", "program", text_to_json(suspect->name), "line", "from",
                         "to");
    struct token_change change = *mutation->replacements;
    AUTO_FREE char *from = xstrndup(change.from.start, change.from.size);
    json_t *json =
        json_pack("{so si so so ss sI}", "program", text_to_json(suspect->name), "line",
                  mutation->line, "from", text_to_json(from), "to", text_to_json(change.to),
                  "mistake", mutation->mistake, "places", (json_int_t)mutation->count);
    if (mutation->file)
        json_object_set_new(json, "file", text_to_json(mutation->file));
    return json;
}

static json_t *gap_to_json(const struct task *task, const struct suspect *suspect)
{
    const struct candidate *witness = suspect->lead;
    int group = witness->narrowest_group;
    json_t *json = suspect_to_json(suspect);
    json_object_set_new(json, "verdict", json_string(verdict_names[suspect->verdict]));
    json_object_set_new(json, "input", optional_text(witness->saved_input));
    json_object_set_new(json, "answer", optional_text(witness->saved_answer));
    json_object_set_new(json, "source",
                        optional_text(suspect->origin ? suspect->saved_source : suspect->name));
    json_object_set_new(json, "group",
                        optional_text(group == NO_GROUP ? NULL : task->scoring.groups[group].name));
    json_object_set_new(json, "message", text_to_json(suspect->result.message));
    return json;
}

json_t *gaps_to_json(const struct strengthening *state, bool lists_unproven)
{
    struct mutant_counts counts = count_mutants(state);
    size_t mutants = counts.caught + counts.unproven + counts.proven;
    json_t *gaps = json_array(), *faults = json_array(), *unproven = json_array();
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *suspect = state->suspects[i];
        if (suspect->state == SUSPECT_PROVEN)
            json_array_append_new(gaps, gap_to_json(state->task, suspect));
        else if (suspect_is_unproven(suspect) && suspect->origin)
            json_array_append_new(unproven, suspect_to_json(suspect));
    }
    for (const struct problem_fault *fault = state->faults;
         fault < state->faults + state->fault_count; fault++)
        json_array_append_new(faults,
                              json_pack("{so so so}", "program", text_to_json(fault->program),
                                        "message", text_to_json(fault->what), "input",
                                        optional_text(fault->input->saved_input)));
    json_t *json =
        json_pack("{sI sI sI sI sI sI sI so so}", "mutants", (json_int_t)mutants, "caught",
                  (json_int_t)counts.caught, "unproven", (json_int_t)counts.unproven, "unfinished",
                  (json_int_t)counts.unfinished, "untried", (json_int_t)counts.untried, "inputs",
                  (json_int_t)state->inputs_tried, "seed", (json_int_t)state->seed, "gaps", gaps,
                  "faults", faults);
    if (lists_unproven)
        json_object_set(json, "unproven_mutants", unproven);
    json_decref(unproven);
    return json;
}
