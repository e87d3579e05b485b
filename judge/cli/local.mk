assize_SOURCES += judge/cli/command.c judge/cli/doctor.c judge/cli/judge.c
