assize_SOURCES += judge/cli/command.c judge/cli/judge.c
