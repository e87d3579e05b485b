#include "judge/report/gaps.h"

#include "judge/report/result_json.h"
#include "judge/strengthen/subtasks.h"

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
    json_object_set_new(json, "source", optional_text(suspect->saved_source));
    json_object_set_new(json, "group",
                        optional_text(group == NO_GROUP ? NULL : task->scoring.groups[group].name));
    int subtask = suspect->subtasks ? subtask_lost_by(task, suspect, witness) : NO_GROUP;
    json_object_set_new(
        json, "subtask",
        optional_text(subtask == NO_GROUP ? NULL : task->scoring.groups[subtask].name));
    int at_stake = group_at_stake(task, group);
    json_object_set_new(
        json, "decides",
        at_stake == NO_GROUP ? json_null() : number_to_json(task->scoring.groups[at_stake].points));
    json_object_set_new(json, "cut_short", json_boolean(witness->is_cut_short));
    json_object_set_new(json, "message", text_to_json(suspect->result.message));
    return json;
}

static json_t *fault_to_json(const struct problem_fault *fault)
{
    json_t *answers = json_array();
    for (size_t i = 0; i < fault->answer_count; i++) {
        json_t *programs = json_array();
        for (size_t j = 0; j < fault->answers[i].count; j++)
            json_array_append_new(programs, text_to_json(fault->answers[i].programs[j]));
        json_array_append_new(answers,
                              json_pack("{so so}", "answer", text_to_json(fault->answers[i].text),
                                        "programs", programs));
    }
    return json_pack("{so so so so}", "program", optional_text(fault->program), "message",
                     text_to_json(fault->what), "input", optional_text(fault->input->saved_input),
                     "answers", answers);
}

static json_t *program_to_json(const struct suspect *program)
{
    static const char *const kinds[] = {
        [SUSPECT_NAMED] = "named", [SUSPECT_KNOWN] = "known", [SUSPECT_CONTESTANT] = "contestant"};
    const char *outcome = program->state == SUSPECT_PROVEN   ? "gap"
                          : program->state == SUSPECT_CAUGHT ? "caught"
                          : suspect_is_unproven(program)     ? "unproven"
                                                             : "unfinished";
    return json_pack("{so ss ss}", "program", text_to_json(program->name), "kind",
                     kinds[program->kind], "outcome", outcome);
}

json_t *gaps_to_json(const struct strengthening *state, bool lists_unproven)
{
    struct suspect_counts counts = count_suspects(state, SUSPECT_MUTANT);
    size_t mutants = counts.caught + counts.unproven + counts.proven;
    json_t *gaps = json_array(), *faults = json_array(), *unproven = json_array();
    json_t *programs = json_array();
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *suspect = state->suspects[i];
        if (!suspect->origin && !suspect->solution)
            json_array_append_new(programs, program_to_json(suspect));
        if (suspect->state == SUSPECT_PROVEN)
            json_array_append_new(gaps, gap_to_json(state->task, suspect));
        else if (suspect_is_unproven(suspect) && suspect->origin)
            json_array_append_new(unproven, suspect_to_json(suspect));
    }
    for (size_t i = 0; i < state->fault_count; i++)
        json_array_append_new(faults, fault_to_json(&state->faults[i]));
    json_t *json =
        json_pack("{sI sI sI sI sI sI sI so so so}", "mutants", (json_int_t)mutants, "caught",
                  (json_int_t)counts.caught, "unproven", (json_int_t)counts.unproven, "unfinished",
                  (json_int_t)counts.unfinished, "untried", (json_int_t)counts.untried, "inputs",
                  (json_int_t)state->inputs_tried, "seed", (json_int_t)state->seed, "gaps", gaps,
                  "faults", faults, "programs", programs);
    if (lists_unproven)
        json_object_set(json, "unproven_mutants", unproven);
    json_decref(unproven);
    return json;
}
