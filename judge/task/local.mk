# The model of a task, its manifests, and scoring.
data_trees += judge/task/languages.yaml judge/task/languages-format-1.yaml
libjudge_a_SOURCES += \
	judge/task/complete.c judge/task/complete.h \
	judge/task/constants.c judge/task/constants.h \
	judge/task/contest_file.c judge/task/contest_file.h \
	judge/task/credit.c judge/task/credit.h \
	judge/task/description.c judge/task/description.h \
	judge/task/manifest_input.c \
	judge/task/digest.c judge/task/digest.h \
	judge/task/drop_test.c judge/task/drop_test.h \
	judge/task/grader.c judge/task/grader.h judge/task/manifest_grader.c \
	judge/task/install.c judge/task/install.h judge/task/install_tools.c \
	judge/task/languages.c judge/task/languages.h \
	judge/task/manifest.c judge/task/manifest.h \
	judge/task/manifest_languages.c \
	judge/task/manifest_lists.c \
	judge/task/manifest_translations.c \
	judge/task/manifest_type.c \
	judge/task/markup.c judge/task/markup.h \
	judge/task/membership.c judge/task/membership.h \
	judge/task/needed.c judge/task/needed.h \
	judge/task/pack_manifest.c \
	judge/task/problem_manifest.c \
	judge/task/ranges.c \
	judge/task/result.c judge/task/result.h \
	judge/task/rule.h judge/task/rule_keys.c judge/task/rule_keys.h \
	judge/task/save.c \
	judge/task/save_running.c judge/task/save_running.h \
	judge/task/score.c judge/task/score.h \
	judge/task/subset.c judge/task/subset.h \
	judge/task/task.c judge/task/task.h \
	judge/task/test_files.c judge/task/test_files.h \
	judge/task/units.c judge/task/units.h \
	judge/task/verdict.c judge/task/verdict.h \
	judge/task/walk.c judge/task/walk.h \
	judge/task/yaml_parse.c \
	judge/task/yaml_quote.c judge/task/yaml_quote.h \
	judge/task/yaml_tree.c judge/task/yaml_tree.h \
	judge/task/yaml_writer.c judge/task/yaml_writer.h
