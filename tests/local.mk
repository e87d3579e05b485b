include tests/fuzz/local.mk

test_sources += \
	tests/author/cache_test.c \
	tests/author/bounds_test.c \
	tests/author/described_test.c \
	tests/author/drawn_test.c \
	tests/author/bundled_test.c \
	tests/author/copy_test.c \
	tests/author/gen_test.c \
	tests/author/groups_test.c \
	tests/author/inputs_test.c \
	tests/author/own_test.c \
	tests/author/package_test.c \
	tests/author/problem.h \
	tests/author/sanitize_test.c \
	tests/author/templates_test.c tests/author/tutorial_test.c \
	tests/author/statement_test.c tests/author/statement_pages_test.c \
	tests/author/statement_samples_test.c tests/author/statement_text_test.c \
	tests/author/verify_test.c \
	tests/author/declared_test.c tests/author/several_test.c tests/author/time_range_test.c \
	tests/compat/alike.c \
	tests/compat/alike.h \
	tests/compat/format_1_test.c \
	tests/compat/format_2_test.c \
	tests/contest/browser_test.c \
	tests/contest/feedback_test.c \
	tests/contest/similar_test.c \
	tests/contest/wording_test.c \
	tests/contest/find_test.c \
	tests/contest/fixture.c \
	tests/contest/fixture.h \
	tests/contest/journal_test.c \
	tests/contest/publish_test.c \
	tests/contest/layout_test.c \
	tests/contest/report_test.c \
	tests/contest/resume_test.c \
	tests/contest/roster_test.c \
	tests/contest/rulings_test.c \
	tests/contest/shapes_test.c \
	tests/contest/settings_test.c \
	tests/contest/memory_test.c \
	tests/export/command_test.c \
	tests/export/contestants_test.c \
	tests/export/exports.c \
	tests/export/exports.h \
	tests/export/flatten_test.c \
	tests/export/round_trip_test.c \
	tests/export/systems_test.c \
	tests/fuzz/bundle.c \
	tests/fuzz/bundle.h \
	tests/import/bare_test.c \
	tests/import/evaluator_test.c \
	tests/import/icpc_scores_test.c \
	tests/import/icpc_test.c \
	tests/import/icpc_time_test.c \
	tests/import/layouts_test.c \
	tests/import/python_2_test.c \
	tests/import/sources_test.c \
	tests/import/polygon_test.c \
	tests/import/subtasks_test.c \
	tests/import/systems_test.c \
	tests/judge/box_test.c \
	tests/judge/checker_test.c \
	tests/judge/command_test.c \
	tests/judge/compare_test.c \
	tests/judge/communication_test.c \
	tests/judge/dialogue_test.c \
	tests/judge/multi_pass_test.c \
	tests/judge/direct_test.c \
	tests/judge/output_only_test.c \
	tests/judge/team_test.c \
	tests/judge/fixture.c \
	tests/judge/fixture.h \
	tests/judge/grader_test.c \
	tests/judge/languages_test.c \
	tests/judge/more_languages_test.c \
	tests/judge/home_tools_test.c \
	tests/judge/limits_test.c \
	tests/judge/machine_test.c \
	tests/judge/opening_test.c \
	tests/judge/precompiled_test.c \
	tests/judge/sandbox_test.c \
	tests/pack/manifest_test.c \
	tests/pack/pack_test.c \
	tests/pack/summary.c \
	tests/pack/summary.h \
	tests/pack/unzip_test.c \
	tests/pack/yaml_test.c \
	tests/strengthen/combine_test.c tests/strengthen/gaps_test.c \
	tests/strengthen/mutate_test.c tests/strengthen/search_test.c \
	tests/stress/bundled_test.c \
	tests/stress/fixture.c \
	tests/stress/fixture.h \
	tests/stress/hunt_test.c \
	tests/stress/keep_test.c \
	tests/stress/reducer_test.c \
	tests/stress/shrink_test.c \
	tests/stress/starts_test.c \
	tests/verdicts/agreement_test.c \
	tests/verdicts/fewer_test.c \
	tests/verdicts/fixture.c \
	tests/verdicts/fixture.h \
	tests/verdicts/inherited_test.c \
	tests/verdicts/kept_test.c \
	tests/verdicts/windows_test.c \
	tests/verdicts/ordinary_test.c \
	tests/verdicts/quarters.c \
	tests/verdicts/quarters.h \
	tests/verdicts/reuse_test.c \
	tests/verdicts/rules_test.c \
	tests/verdicts/scoring_test.c \
	tests/verdicts/skipping_test.c \
	tests/verdicts/secrecy_test.c \
	tests/verdicts/waits_test.c
EXTRA_DIST += tests/author/programs
EXTRA_DIST += tests/compat/README.md tests/compat/format-1 tests/compat/format-2 \
	tests/compat/overlap \
	tests/judge/programs \
	tests/verdicts/programs

include tests/support/local.mk
