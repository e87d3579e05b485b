#include "judge/report/gaps.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/strengthen/subtasks.h"
#include "judge/task/membership.h"
#include "judge/task/units.h"

#include <inttypes.h>
#include <string.h>

enum { BAR_WIDTH = 20, MOST_CONTEXT = 60, MOST_SHOWN_GAPS = 3 };

void show_gaps_progress(struct strengthening *state, struct status_line *line)
{
    if (!state->started || !status_line_is_due(line))
        return;
    pthread_mutex_lock(&state->lock);
    struct suspect_counts counts = count_suspects(state, SUSPECT_MUTANT);
    size_t inputs = state->inputs_tried;
    pthread_mutex_unlock(&state->lock);
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = (clock_now() - state->started) * BAR_WIDTH > i * state->duration ? '#' : '.';
    status_line_show("[%s] %zu caught, %zu suspect, %zu new inputs, %zu gap%s", bar, counts.caught,
                     counts.unproven + counts.unfinished, inputs, counts.gaps,
                     plural_s(counts.gaps));
}

static void print_source_line(const struct mutation *mutation, bool is_changed)
{
    struct span line = mutation_line(mutation);
    struct token_change change = *mutation->replacements;
    enum style style = is_changed ? STYLE_BAD : STYLE_GOOD;
    const char *after = change.from.start + change.from.size;
    int before = (int)(change.from.start - line.start);
    int rest = (int)(line.start + line.size - after);
    int cut = before > MOST_CONTEXT ? before - MOST_CONTEXT : 0;
    print_styled(stdout, style, "    %c ", is_changed ? '+' : '-');
    print_styled(stdout, STYLE_PLAIN, "%s%.*s", cut ? "..." : "", before - cut, line.start + cut);
    struct span shown = is_changed ? span_of(change.to) : change.from;
    print_styled(stdout, style, "%.*s", (int)shown.size, shown.start);
    print_styled(stdout, STYLE_PLAIN, "%.*s%s\n", rest > MOST_CONTEXT ? MOST_CONTEXT : rest, after,
                 rest > MOST_CONTEXT ? "..." : "");
}

static void print_place(const struct suspect *mutant)
{
    const struct mutation *mutation = mutant->mutation;
    print_styled(stdout, STYLE_BOLD, "%s%s%s:%d", mutant->name, mutation->file ? ", " : "",
                 mutation->file ? mutation->file : "", mutation->line);
    print_styled(stdout, STYLE_PLAIN, ": %s", mutation->mistake);
    if (mutation->count > 1)
        printf(", here and in %zu more place%s", mutation->count - 1,
               plural_s(mutation->count - 1));
}

static void print_change(const struct suspect *mutant)
{
    print_source_line(mutant->mutation, false);
    print_source_line(mutant->mutation, true);
}

static void print_gap(const struct task *task, const struct suspect *suspect, bool is_brief)
{
    const char *message = suspect->result.message;
    if (suspect->origin)
        print_place(suspect);
    else
        print_styled(stdout, STYLE_BOLD, "%s", suspect->name);
    if (is_brief) {
        print_styled(stdout, STYLE_PLAIN, " (%s)\n", suspect->saved_source);
        return;
    }
    putchar('\n');
    if (suspect->origin)
        print_change(suspect);
    int subtask = suspect->subtasks ? subtask_lost_by(task, suspect, suspect->lead) : NO_GROUP;
    print_styled(stdout, STYLE_PLAIN, "    passes every test%s%s, but gets ",
                 subtask == NO_GROUP ? "" : " of ",
                 subtask == NO_GROUP ? "" : task->scoring.groups[subtask].name);
    print_styled(stdout, verdict_style(suspect->verdict), "%s", verdict_names[suspect->verdict]);
    print_styled(stdout, STYLE_PLAIN, " on %s%s%.*s\n", suspect->lead->saved_input,
                 message ? ": " : "", message ? (int)strcspn(message, "\n") : 0,
                 message ? message : "");
}

static void print_input(const struct candidate *candidate, const char *meaning)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    if (file_read(candidate->saved_input, GIB, &text, &ignored))
        print_file(candidate->saved_input, meaning, &text);
    if (candidate->is_cut_short)
        puts("Time ran out while it was being shrunk, so a smaller input may do as well.");
}

int group_at_stake(const struct task *task, int group)
{
    const struct group *groups = task->scoring.groups;
    int at_stake = NO_GROUP;
    for (; group != NO_GROUP && needs_every_test(&groups[group]); group = groups[group].parent)
        at_stake = group;
    return at_stake;
}

static void print_witness(const struct strengthening *state, const struct candidate *witness)
{
    int group = witness->narrowest_group;
    size_t shown = 0;
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *suspect = state->suspects[i];
        if (suspect->state == SUSPECT_PROVEN && suspect->lead == witness)
            print_gap(state->task, suspect, suspect->origin && shown++ >= MOST_SHOWN_GAPS);
    }
    AUTO_FREE char *meaning =
        xformat("the missing test%s%s", group == NO_GROUP ? "" : " of ",
                group == NO_GROUP ? "" : state->task->scoring.groups[group].name);
    print_input(witness, meaning);
    if ((group = group_at_stake(state->task, group)) != NO_GROUP)
        print_styled(stdout, STYLE_PLAIN,
                     "%s is all or nothing: a program that fails this test loses its %s point%s.\n",
                     state->task->scoring.groups[group].name,
                     points_text(state->task->scoring.groups[group].points).text,
                     state->task->scoring.groups[group].points == 1 ? "" : "s");
    putchar('\n');
}

static void print_fault(const struct problem_fault *fault)
{
    print_styled(stdout, STYLE_ALARM, "A fault of the problem:");
    print_styled(stdout, STYLE_PLAIN, " %s%s%s\n", fault->program ?: "", fault->program ? " " : "",
                 fault->what);
    for (size_t i = 0; i < fault->answer_count; i++) {
        const struct given_answer *answer = &fault->answers[i];
        print_styled(stdout, STYLE_PLAIN, "    %s from", answer->text);
        for (size_t j = 0; j < answer->count; j++)
            print_styled(stdout, STYLE_PLAIN, "%s %s", j ? "," : "", answer->programs[j]);
        putchar('\n');
    }
    print_input(fault->input, "a legal input");
    putchar('\n');
}

static void print_subtasks_won(const struct task *task, const struct suspect *program)
{
    AUTO_WORDS struct words names = {0};
    for (size_t i = 0; i < task->scoring.group_count; i++)
        if (program->subtasks[i])
            words_add(&names, task->scoring.groups[i].name);
    AUTO_FREE char *list = words_join(&names, ", ");
    print_styled(stdout, STYLE_PLAIN,
                 "%s fails a test, but wins %s. It was not shown wrong there.\n", program->name,
                 list);
}

static void print_unproven(const struct strengthening *state, bool lists_mutants)
{
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *suspect = state->suspects[i];
        if (suspect->kind == SUSPECT_NAMED && suspect->state == SUSPECT_CAUGHT) {
            print_styled(stdout, STYLE_PLAIN, "%s gets %s already, so it shows no gap.\n",
                         suspect->name, verdict_names[suspect->verdict]);
        } else if (suspect->subtasks) {
            if (suspect->kind == SUSPECT_NAMED && suspect_is_unproven(suspect))
                print_subtasks_won(state->task, suspect);
        } else if (suspect->kind == SUSPECT_KNOWN && suspect_is_unproven(suspect)) {
            print_styled(
                stdout, STYLE_PLAIN,
                "%s is not declared accepted, yet passes every test. It was not shown wrong.\n",
                suspect->name);
        } else if (suspect->kind == SUSPECT_NAMED && suspect_is_unproven(suspect)) {
            print_styled(stdout, STYLE_PLAIN, "%s passes every test, and was not shown wrong.\n",
                         suspect->name);
        } else if (lists_mutants && suspect->origin && suspect_is_unproven(suspect)) {
            fputs("Unproven: ", stdout);
            print_place(suspect);
            putchar('\n');
            print_change(suspect);
        }
    }
}

/* Returns how many of them there was no time for. */
static size_t print_counts(const struct strengthening *state, enum suspect_kind kind,
                           const char *noun)
{
    struct suspect_counts counts = count_suspects(state, kind);
    size_t judged = counts.caught + counts.unproven + counts.proven;
    if (judged > 0)
        printf("%zu %s%s: %zu caught by the tests, %zu proven wrong, %zu unproven.\n", judged, noun,
               plural_s(judged), counts.caught, counts.proven, counts.unproven);
    return counts.unfinished + counts.untried;
}

static void print_conclusion(const struct strengthening *state, size_t gaps, size_t left)
{
    size_t faults = state->fault_count, caught = 0, passing = 0, searched = 0;
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *suspect = state->suspects[i];
        caught += suspect->state == SUSPECT_CAUGHT;
        passing += suspect_is_unproven(suspect);
        searched += suspect_is_unproven(suspect) &&
                    suspect->next_candidate[INPUT_SMALL] + suspect->next_candidate[INPUT_LARGE] > 0;
    }
    if (gaps > 0)
        print_styled(stdout, STYLE_BAD, "%zu gap%s, which %zu new test%s would close.\n", gaps,
                     plural_s(gaps), state->witness_count, plural_s(state->witness_count));
    if (faults > 0)
        print_styled(
            stdout, STYLE_BAD,
            "%zu fault%s of the problem, which may hide gaps. Mend %s, and run this again.\n",
            faults, plural_s(faults), faults == 1 ? "it" : "them");
    if (gaps + faults > 0)
        return;
    if (caught > 0 && passing + left == 0)
        puts("The tests caught every suspect, so none was left to search for.");
    else if (searched == 0)
        puts("No suspect that passes the tests met a new input, so nothing is known of gaps.");
    else
        print_styled(stdout, STYLE_GOOD, "No gap was found on those inputs.\n");
}

void print_gaps(const struct strengthening *state, bool lists_unproven)
{
    size_t gaps = count_suspects(state, SUSPECT_MUTANT).gaps;
    for (size_t i = 0; i < state->witness_count; i++)
        print_witness(state, state->witnesses[i]);
    for (size_t i = 0; i < state->fault_count; i++)
        print_fault(&state->faults[i]);
    print_unproven(state, lists_unproven);
    size_t left = print_counts(state, SUSPECT_CONTESTANT, "graded program");
    left += print_counts(state, SUSPECT_KNOWN, "known submission");
    left += print_counts(state, SUSPECT_MUTANT, "mutant");
    printf("It tried %zu new input%s in %.0f s (seed %" PRIu64 ").\n", state->inputs_tried,
           plural_s(state->inputs_tried), (double)(state->ended - state->started) / SECOND,
           state->seed);
    if (left > 0)
        printf("It stopped before %zu more suspect%s; to go on, raise %s.\n", left, plural_s(left),
               state->most_gaps && gaps + state->fault_count >= state->most_gaps ? "--gaps"
                                                                                 : "--for");
    print_conclusion(state, gaps, left);
}
