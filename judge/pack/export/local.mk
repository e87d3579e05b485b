libjudge_a_SOURCES += \
	judge/pack/export/adapt.c judge/pack/export/adapt.h \
	judge/pack/export/bundle.c judge/pack/export/bundle.h judge/pack/export/bundle_write.c \
	judge/pack/export/checking.c judge/pack/export/checking.h \
	judge/pack/export/cms.c \
	judge/pack/export/export.c judge/pack/export/export.h \
	judge/pack/export/extras.c judge/pack/export/extras.h \
	judge/pack/export/icpc.c judge/pack/export/icpc.h \
	judge/pack/export/icpc_2025.c judge/pack/export/icpc_data.c \
	judge/pack/export/icpc_legacy.c judge/pack/export/icpc_submissions.c \
	judge/pack/export/kilonova.c \
	judge/pack/export/latex.c judge/pack/export/latex.h \
	judge/pack/export/plan.c judge/pack/export/plan.h \
	judge/pack/export/source.c judge/pack/export/source.h \
	judge/pack/export/subtasks.c judge/pack/export/subtasks.h

assize_SOURCES += judge/cli/export.c
data_trees += judge/pack/export/adapters

test_sources += \
	tests/export/command_test.c tests/export/exports.c tests/export/exports.h \
	tests/export/flatten_test.c tests/export/round_trip_test.c
