#include "judge/report/gaps.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/task/units.h"

#include <inttypes.h>
#include <string.h>

enum { BAR_WIDTH = 20, MOST_CONTEXT = 60, MOST_SHOWN_GAPS = 3 };

void show_gaps_progress(struct strengthening *state, struct status_line *line)
{
    if (!state->started || !status_line_is_due(line))
        return;
    pthread_mutex_lock(&state->lock);
    struct mutant_counts counts = count_mutants(state);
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

static void print_gap(const struct suspect *suspect, bool is_brief)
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
    fputs("    passes every test, but gets ", stdout);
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
    putchar('\n');
}

static void print_witness(const struct strengthening *state, const struct candidate *witness)
{
    int group = witness->narrowest_group;
    size_t shown = 0;
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *suspect = state->suspects[i];
        if (suspect->state == SUSPECT_PROVEN && suspect->lead == witness)
            print_gap(suspect, suspect->origin && shown++ >= MOST_SHOWN_GAPS);
    }
    AUTO_FREE char *meaning =
        xformat("the missing test%s%s", group == NO_GROUP ? "" : " of ",
                group == NO_GROUP ? "" : state->task->scoring.groups[group].name);
    print_input(witness, meaning);
}

static void print_unproven(const struct strengthening *state, bool lists_mutants)
{
    for (size_t i = 0; i < state->suspect_count; i++) {
        const struct suspect *suspect = state->suspects[i];
        if (!suspect->origin && suspect->state == SUSPECT_CAUGHT) {
            print_styled(stdout, STYLE_PLAIN, "%s gets %s already, so it shows no gap.\n",
                         suspect->name, verdict_names[suspect->verdict]);
        } else if (!suspect->origin && suspect_is_unproven(suspect)) {
            print_styled(stdout, STYLE_PLAIN, "%s passes every test, and was not shown wrong.\n",
                         suspect->name);
        } else if (lists_mutants && suspect_is_unproven(suspect)) {
            fputs("Unproven: ", stdout);
            print_place(suspect);
            putchar('\n');
            print_change(suspect);
        }
    }
}

void print_gaps(const struct strengthening *state, bool lists_unproven)
{
    struct mutant_counts counts = count_mutants(state);
    size_t mutants = counts.caught + counts.unproven + counts.proven;
    size_t left = counts.unfinished + counts.untried;
    for (size_t i = 0; i < state->witness_count; i++)
        print_witness(state, state->witnesses[i]);
    for (size_t i = 0; i < state->fault_count; i++) {
        print_styled(stdout, STYLE_ALARM, "A fault of the problem:");
        print_styled(stdout, STYLE_PLAIN, " %s %s\n", state->faults[i].program,
                     state->faults[i].what);
        print_input(state->faults[i].input, "a legal input");
    }
    print_unproven(state, lists_unproven);
    printf("%zu mutant%s: %zu caught by the tests, %zu proven wrong, %zu unproven on %zu new "
           "input%s (seed %" PRIu64 ").\n",
           mutants, plural_s(mutants), counts.caught, counts.proven, counts.unproven,
           state->inputs_tried, plural_s(state->inputs_tried), state->seed);
    if (left > 0)
        printf("It stopped before %zu more; to go on, raise %s.\n", left,
               state->most_gaps && counts.gaps + state->fault_count >= state->most_gaps ? "--gaps"
                                                                                        : "--for");
    if (counts.gaps == 0)
        print_styled(stdout, state->fault_count ? STYLE_PLAIN : STYLE_GOOD, "No gap was found.\n");
    else
        print_styled(stdout, STYLE_BAD, "%zu gap%s, which %zu new test%s would close.\n",
                     counts.gaps, plural_s(counts.gaps), state->witness_count,
                     plural_s(state->witness_count));
}
