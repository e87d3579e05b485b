#include "judge/cli/command.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "core/scan.h"
#include "judge/cli/grade_explain.h"
#include "judge/cli/grade_problems.h"
#include "judge/contest/find/classes.h"
#include "judge/contest/find/roster.h"
#include "judge/contest/journal/choices.h"
#include "judge/contest/journal/history.h"
#include "judge/contest/journal/rejudge.h"
#include "judge/contest/journal/results_folder.h"
#include "judge/contest/journal/time_limits.h"
#include "judge/contest/rulings.h"
#include "judge/make/best_scores.h"
#include "judge/report/scoreboard.h"
#include "judge/report/similar.h"
#include "judge/report/terminal.h"
#include "judge/task/units.h"

#include <string.h>
#include <unistd.h>

enum { MOST_SHARDS = 100000, BAR_WIDTH = 30, MOST_NAMED = 5 };

struct grade_request {
    struct words packs, submissions;
    const char *layout, *zip_code_page, *results;
    const char *contest_file, *roster;
    struct words rejudge;
    struct shard shard;
    bool lazy, public_ids, forget;
    struct explain_options explain;
    struct pool_options pool;
    struct overrides overrides;
};

static bool parse_shard(const char *text, struct shard *shard, struct error *error)
{
    const char *slash = strchr(text, '/');
    if (slash && span_to_integer((struct span){text, (size_t)(slash - text)}, &shard->index) &&
        span_to_integer(span_of(slash + 1), &shard->count) && shard->index >= 1 &&
        shard->index <= shard->count && shard->count <= MOST_SHARDS)
        return true;
    return fail(error, STATUS_USAGE,
                "--shard: '%s' is not I/N with I from 1 to N and N up to %d, such as 2/8",
                excerpt(span_of(text)).text, MOST_SHARDS);
}

static bool parse_request(int argc, char **argv, struct grade_request *request, struct error *error)
{
    const char *shard = NULL;
    const struct option_spec specs[] = {
        {.name = "--submissions", .kind = OPTION_TEXTS, .value = &request->submissions},
        TEXT_OPTION("--layout", request->layout),
        TEXT_OPTION("--zip-code-page", request->zip_code_page),
        TEXT_OPTION("-o --output", request->results),
        TEXT_OPTION("--roster", request->roster),
        {.name = "--rejudge", .kind = OPTION_TEXTS, .value = &request->rejudge},
        TEXT_OPTION("--shard", shard),
        {.name = "--lazy", .kind = OPTION_FLAG, .value = &request->lazy},
        {.name = "--forget", .kind = OPTION_FLAG, .value = &request->forget},
        {.name = "--public-ids", .kind = OPTION_FLAG, .value = &request->public_ids},
        {.name = "--explain", .kind = OPTION_FLAG, .value = &request->explain.wanted},
        TEXT_OPTION("--explain-for", request->explain.time),
        POOL_OPTIONS(request->pool),
        OVERRIDE_OPTIONS(request->overrides),
    };
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &request->packs, error) ||
        !explain_options_settle(&request->explain, error))
        return false;
    const char *first = request->packs.count == 1 ? request->packs.items[0] : NULL;
    if (first && (names_a_contest(first) || (!request->submissions.count &&
                                             access(first, F_OK) != 0 && *path_extension(first))))
        request->contest_file = first;
    if (request->contest_file && !request->results)
        return fail_usage("grade", "-o OUT", error);
    if (!request->contest_file &&
        (request->packs.count == 0 || !request->submissions.count || !request->results))
        return fail_usage(
            "grade", "a PACK, --submissions DIR and -o OUT, or a CONTEST file and -o OUT", error);
    return !shard || parse_shard(shard, &request->shard, error);
}

/* What the command line leaves out comes from the contest file. */
static bool read_contest_file(struct grade_request *request, struct contest_file *file,
                              struct error *error)
{
    if (!request->contest_file)
        return true;
    if (!contest_file_read(request->contest_file, file, error))
        return false;
    request->contest_file = file->path;
    words_free(&request->packs);
    for (size_t i = 0; i < file->problem_count; i++)
        words_add(&request->packs, file->problems[i].path);
    request->roster = request->roster ?: file->roster;
    request->layout = request->layout ?: file->layout;
    if (request->submissions.count == 0)
        words_add_all(&request->submissions, &file->submissions);
    return request->submissions.count > 0 ||
           fail_at(error, &file->root,
                   "'submissions' is missing; add such as 'submissions: [day1, day2]', or give "
                   "--submissions");
}

static bool find_contestants(const struct grade_request *request, struct contest *contest,
                             const struct languages *languages, struct error *error)
{
    contest->file.zip_code_page = request->zip_code_page ?: contest->file.zip_code_page;
    struct whereabouts where = {&request->submissions, request->layout, request->results};
    if ((request->roster && !roster_read(contest, request->roster, error)) ||
        !contest_make_classes(contest, error) || !contest_find(contest, languages, &where, error) ||
        !contest_enrol(contest, error) || !contest_apply_rulings(contest, languages, error))
        return false;
    for (size_t i = 0; i < request->rejudge.count; i++)
        if (!contest_ask_rejudge(contest, request->rejudge.items[i], error))
            return false;
    return true;
}

static bool open_problems(struct contest *contest, struct pool *pool, struct error *error)
{
    for (size_t i = 0; i < contest->problem_count; i++) {
        struct problem *problem = &contest->problems[i];
        if (!contest_open_tests(contest, i, pool, error) ||
            !derive_best_scores(pool, &problem->task, error) ||
            !toolset_open(&problem->toolset, pool, &problem->task, JUDGING_ROLES, error))
            return false;
    }
    return true;
}

static bool settle_time_limits(struct contest *contest, struct pool *pool, const char *journal,
                               struct error *error)
{
    for (size_t i = 0; i < contest->problem_count; i++) {
        struct problem *problem = &contest->problems[i];
        AUTO_BUFFER struct buffer reason = {0};
        int64_t limit = 0;
        if (problem->task.making.time_rule.factor == 0)
            continue;
        if (!contest_time_limit(pool, &problem->task, journal, show_timing, &limit, &reason, error))
            return false;
        toolset_close(&problem->toolset);
        problem->task = task_with_time_limit(&problem->task, limit);
        problem->settings[SETTING_TIME].text = arena_copy(&contest->arena, time_words(limit).text);
        print_time_limit(&problem->task, &reason);
        if (!toolset_open(&problem->toolset, pool, &problem->task, JUDGING_ROLES, error))
            return false;
    }
    return true;
}

static bool check_hidden(const struct contest *contest, const struct pool *pool,
                         struct error *error)
{
    for (size_t i = 0; pool->sandbox.landlock && i < contest->folders.count; i++) {
        const char *open_to_all = sandbox_exposes(&pool->sandbox, contest->folders.items[i]);
        if (open_to_all)
            return fail(
                error, STATUS_USAGE,
                "every run may read %s, and so the other contestants' files; move %s elsewhere",
                open_to_all, contest->folders.items[i]);
    }
    return true;
}

static bool take_turn(int lock, const struct grade_request *request, struct error *error)
{
    bool shared = request->shard.count > 0;
    if (results_folder_try_lock(lock, shared))
        return true;
    print_message("waiting for another grader to finish with %s", request->results);
    return results_folder_wait(lock, shared, error);
}

static void add_choice(struct arena *arena, struct choices *choices, const char *name,
                       const char *value, bool is_override)
{
    if (value)
        *ARENA_APPEND(arena, choices->items, choices->count) = (struct choice_made){
            name, arena_format(arena, "%s%s%s", name, *value ? " " : "", value), is_override};
}

static bool settle_choices(const struct grade_request *request, struct contest *contest,
                           const json_t *history, struct error *error)
{
    const struct contest_file *file = &contest->file;
    struct arena *arena = &contest->arena;
    struct choices choices = {.forget = request->forget};
    struct overrides overrides = request->overrides;
    const struct option_spec specs[] = {OVERRIDE_OPTIONS(overrides)};
    for (const struct option_spec *spec = specs; spec < specs + COUNT_OF(specs); spec++) {
        if (spec->kind == OPTION_TEXT)
            add_choice(arena, &choices, spec->name, *(const char **)spec->value, true);
        else if (spec->kind == OPTION_FLAG && *(bool *)spec->value)
            add_choice(arena, &choices, spec->name, "", true);
    }
    for (size_t i = 0; i < overrides.defines.count; i++)
        add_choice(arena, &choices, arena_format(arena, "--define %s", overrides.defines.items[i]),
                   "", true);
    add_choice(arena, &choices, "--prefer", request->pool.prefer, false);
    add_choice(arena, &choices, "--roster", request->roster, false);
    add_choice(arena, &choices, "--layout", request->layout, false);
    if (request->public_ids || node_get(&file->root, "public_ids"))
        *ARENA_APPEND(arena, choices.items, choices.count) = (struct choice_made){
            .name = "--public-ids",
            .words = request->public_ids || file->public_ids ? "--public-ids" : NULL};
    if (node_get(&file->root, "feedback"))
        *ARENA_APPEND(arena, choices.items, choices.count) = (struct choice_made){
            .name = "feedback", .words = file->verdicts_only ? "'feedback: verdicts'" : NULL};
    return choices_settle(&choices, contest, history, request->results, error);
}

struct progress {
    struct status_line line;
    int64_t start;
};

static void show_progress(void *context, size_t done, size_t total)
{
    struct progress *progress = context;
    if (total == 0 || !status_line_is_due(&progress->line))
        return;
    int64_t now = clock_now();
    if (progress->start == 0)
        progress->start = now;
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', BAR_WIDTH * done / total);
    if (done == 0) {
        status_line_show("[%s] 0 of %zu runs", bar, total);
        return;
    }
    double each = (double)(now - progress->start) / SECOND / (double)done;
    long long left = (long long)(each * (double)(total - done)) + 1;
    status_line_show("[%s] %zu of %zu runs, %lld:%02lld left", bar, done, total, left / 60,
                     left % 60);
}

static bool run_contest(const struct grade_request *request, struct contest *contest,
                        struct pool *pool, const char *journal, struct error *error)
{
    struct progress progress = {0};
    struct grading grading = {.journal = journal,
                              .shard = request->shard,
                              .lazy = request->lazy,
                              .progress = show_progress,
                              .context = &progress};
    bool graded = contest_grade(contest, pool, &grading, error);
    status_line_clear(&progress.line);
    if (!graded)
        return false;
    if (grading.damaged)
        print_message("skipped %zu damaged line%s in %s; whatever was lost has been run again",
                      grading.damaged, plural_s(grading.damaged), journal);
    print_message("built %zu submission%s, ran %zu test%s, and took %zu from the journal",
                  grading.built, plural_s(grading.built), grading.ran, plural_s(grading.ran),
                  grading.recalled);
    return true;
}

/* So that grading another class into a used folder loses nothing of the first. */
static bool keep_earlier(const struct turnover *turnover, const char *results, struct error *error)
{
    const struct words *gone = &turnover->gone;
    if (!gone->count && !turnover->looks_replaced)
        return true;
    AUTO_FREE char *names = words_summary(gone, MOST_NAMED);
    AUTO_FREE char *what =
        gone->count
            ? xformat(
                  "%zu contestant%s of the last grading %s no longer among the submissions (%s)",
                  gone->count, plural_s(gone->count), gone->count == 1 ? "is" : "are", names)
            : xstrdup("most contestants' submissions differ from those of the last grading");
    AUTO_FREE char *copy = results_folder_keep(results, error);
    if (copy)
        print_message("%s; its scoreboard and pages are kept in %s", what, copy);
    return copy != NULL;
}

static bool publish(const struct grade_request *request, struct contest *contest, struct pool *pool,
                    json_t *history, const char *journal, struct error *error)
{
    struct turnover turnover = {0};
    contest->public_ids = request->public_ids;
    contest_rank(contest);
    if (!contest_find_similar(contest, pool, error) ||
        !explain_failures(&request->explain, contest, pool, request->results, error))
        return false;
    bool kept = history_compare(contest, history, &turnover, error) &&
                keep_earlier(&turnover, request->results, error);
    words_free(&turnover.gone);
    /* The history goes last, so that no change is lost to a kill in between. */
    if (!kept || !scoreboard_publish(contest, pool, request->results, error) ||
        !history_save(history, journal, error))
        return false;
    AUTO_FREE char *report = path_join(request->results, "index.html");
    scoreboard_print(contest, stdout);
    print_styled(stdout, STYLE_PLAIN, "\nReport: %s\n", report);
    /* After the ranking, which may be long enough to push them off the screen. */
    print_contest_notices(contest);
    print_similar(contest);
    print_contest_hosts(contest);
    return true;
}

static bool grade_all(struct grade_request *request, enum status *status, struct error *error)
{
    AUTO_POOL struct pool pool = {0};
    AUTO_CONTEST struct contest contest = {0};
    if (!read_contest_file(request, &contest.file, error) ||
        !load_problems(&request->packs, &request->overrides, &contest, error) ||
        !pool_open(&pool, &request->pool, error) ||
        !find_contestants(request, &contest, &pool.languages, error) ||
        !check_hidden(&contest, &pool, error) ||
        !check_answered(&request->packs, &contest, error) || !open_problems(&contest, &pool, error))
        return false;
    AUTO_CLOSE int lock = results_folder_open(request->results, error);
    AUTO_FREE char *journal = path_join(request->results, JOURNAL_FOLDER);
    if (lock < 0 || !take_turn(lock, request, error))
        return false;
    json_auto_t *history = history_load(journal, error);
    if (!history || !history_admits(history, &contest, request->results, error) ||
        !settle_time_limits(&contest, &pool, journal, error) ||
        !settle_choices(request, &contest, history, error) ||
        !run_contest(request, &contest, &pool, journal, error))
        return false;
    if (request->shard.count)
        print_message("shard %lld/%lld has ended; once all have, run the same command without "
                      "--shard to write the scoreboard",
                      request->shard.index, request->shard.count);
    else if (!publish(request, &contest, &pool, history, journal, error))
        return false;
    print_contest_doubts(&contest);
    print_contest_judge_errors(&contest);
    *status = contest_judge_errors(&contest) ? STATUS_FAULT
              : contest_undecided(&contest)  ? STATUS_FINDING
                                             : STATUS_OK;
    return true;
}

static bool run_grade(int argc, char **argv, enum status *status, struct error *error)
{
    struct grade_request request = {0};
    bool done = parse_request(argc, argv, &request, error) && grade_all(&request, status, error);
    words_free(&request.packs);
    words_free(&request.submissions);
    words_free(&request.rejudge);
    overrides_free(&request.overrides);
    return done;
}

COMMAND(grade, .summary = "grade a folder of contestants, and write a scoreboard", .run = run_grade,
        .help =
            "Examples:\n"
            "  assize grade pack --submissions class -o results\n"
            "  assize grade first-pack second-pack --submissions contest.zip -o results\n"
            "  assize grade pack --submissions class -o results --shard 2/8\n"
            "  assize grade contest.yaml -o results --rejudge C07/sum\n\n"
            "Usage: assize grade PACK... --submissions DIR -o OUT [OPTION]...\n"
            "       assize grade CONTEST -o OUT [OPTION]...\n\n"
            "Grades each contestant's folder, zip or file in DIR, as in DIR/ana/sum.cpp.\n"
            "Writes scoreboard.csv, scoreboard.json and a report, index.html, in OUT. Only\n"
            "OUT/public/ is for everyone; handout.csv lists each contestant's own page.\n"
            "Run it again after a crash or a change: it repeats only the runs that are\n"
            "missing or affected, and lists the scores that changed. CONTEST is a YAML file\n"
            "that names the problems, submissions, roster, classes and rulings.\n"
            "Exits with 0 whatever the scores, with 1 if it cannot tell which file to grade\n"
            "for someone, and with 3 if there is any judge error (JE).\n\n"
            "  --submissions DIR the contestants' files: a folder or a zip; several are merged\n"
            "  --layout PATTERN  where they lie in DIR, such as '*/{contestant}/{problem}.*'\n"
            "  --zip-code-page X of the names in zips that are not in UTF-8, such as CP852\n"
            "  -o, --output OUT  a new or empty folder, or that of an earlier grading\n"
            "  --roster FILE     a CSV with the column id, and any of name, school, class\n"
            "  --rejudge WHO     time CONTESTANT, CONTESTANT/PROBLEM or PROBLEM afresh\n"
            "  --explain         show each contestant a small input on which their program fails\n"
            "  --explain-for 2m  the same, with this much time to search in all (default: 2m)\n"
            "  --public-ids      show ids in place of names in OUT/public/\n"
            "  --forget          grade without a flag or setting that OUT's last grading had\n"
            "  --lazy            skip the tests that can no longer change a score\n"
            "  --shard I/N       grade share I of N; a last run without it merges them\n" POOL_HELP
            "\nThese apply to every pack:\n" OVERRIDE_HELP);
