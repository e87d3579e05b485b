# Loading packs, and other systems' packages.
data_trees += judge/formats/export/adapters
libjudge_a_SOURCES += \
	judge/formats/bare/loose_checker.c judge/formats/bare/loose_checker.h \
	judge/formats/bare/read.c \
	judge/formats/cms/order.c judge/formats/cms/order.h \
	judge/formats/bare/test_folders.c judge/formats/bare/test_folders.h \
	judge/formats/cms/read.c \
	judge/formats/cms/read_checks.c judge/formats/cms/read_checks.h \
	judge/formats/cms/read_manager.c judge/formats/cms/read_manager.h \
	judge/formats/cms/read_gen.c judge/formats/cms/read_gen.h \
	judge/formats/cms/write.c \
	judge/formats/export/adapt.c judge/formats/export/adapt.h \
	judge/formats/export/bundle.c judge/formats/export/bundle.h \
	judge/formats/export/bundle_write.c \
	judge/formats/export/checking.c judge/formats/export/checking.h \
	judge/formats/export/contestants.c \
	judge/formats/export/export.c judge/formats/export/export.h \
	judge/formats/export/extras.c judge/formats/export/extras.h \
	judge/formats/export/grader.c judge/formats/export/grader.h \
	judge/formats/export/plain_rules.c judge/formats/export/plain_rules.h \
	judge/formats/export/plan.c judge/formats/export/plan.h \
	judge/formats/export/source.c judge/formats/export/source.h \
	judge/formats/export/statements.c judge/formats/export/statements.h \
	judge/formats/export/subtasks.c judge/formats/export/subtasks.h \
	judge/formats/icpc/read.c judge/formats/icpc/read.h \
	judge/formats/icpc/read_domjudge.c \
	judge/formats/icpc/read_files.c \
	judge/formats/icpc/read_programs.c \
	judge/formats/icpc/read_scoring.c \
	judge/formats/icpc/read_submissions.c \
	judge/formats/icpc/read_tests.c \
	judge/formats/icpc/write.c judge/formats/icpc/write.h \
	judge/formats/icpc/write_2025.c \
	judge/formats/icpc/write_about.c \
	judge/formats/icpc/write_data.c \
	judge/formats/icpc/write_domjudge.c \
	judge/formats/icpc/write_legacy.c \
	judge/formats/icpc/write_submissions.c \
	judge/formats/import/files.c \
	judge/formats/import/grader.c judge/formats/import/grader.h \
	judge/formats/import/import.c judge/formats/import/import.h \
	judge/formats/import/loose_tests.c judge/formats/import/loose_tests.h \
	judge/formats/import/manager.c \
	judge/formats/import/metadata.c \
	judge/formats/import/points_file.c \
	judge/formats/import/python_2.c judge/formats/import/python_2.h \
	judge/formats/import/sources.c \
	judge/formats/import/subtasks.c \
	judge/formats/kilonova/attachments.c judge/formats/kilonova/attachments.h \
	judge/formats/kilonova/numbers.c judge/formats/kilonova/numbers.h \
	judge/formats/kilonova/read.c \
	judge/formats/kilonova/write.c \
	judge/formats/load.c judge/formats/load.h \
	judge/formats/override.c judge/formats/override.h \
	judge/formats/override_points.c judge/formats/override_points.h \
	judge/formats/outputs.c judge/formats/outputs.h \
	judge/formats/package.c judge/formats/package.h \
	judge/formats/polygon/checker_args.c judge/formats/polygon/checker_args.h \
	judge/formats/polygon/read.c \
	judge/formats/polygon/xml_tree.c judge/formats/polygon/xml_tree.h \
	judge/formats/sinol/read.c \
	judge/formats/tps/read.c \
	judge/formats/tps/read_programs.c judge/formats/tps/read_programs.h \
	judge/formats/unzip.c judge/formats/unzip.h
