/* A problem's settings in words, for the report and for comparing one grading with the next. */
#ifndef JUDGE_CONTEST_SETTINGS_H
#define JUDGE_CONTEST_SETTINGS_H

#include "judge/task/task.h"

enum setting_kind {
    SETTING_TIME,
    SETTING_MEMORY,
    SETTING_IO,
    SETTING_CHECKING,
    SETTING_POINTS,
    SETTING_LANGUAGES,
    SETTING_OTHER, /* all the rest of how it runs, in the manifest's words */
    SETTING_COUNT
};

/* Such as "time limit". Results folders store them, so they must not change. */
extern const char *const setting_names[SETTING_COUNT];

struct setting {
    const char *text; /* printable, on one line */
    bool is_assumed;  /* nobody stated it */
};

/* Fills one of each kind. The task owns their texts. */
void describe_settings(struct task *task, struct setting *settings);

#endif
