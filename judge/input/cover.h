#ifndef JUDGE_INPUT_COVER_H
#define JUDGE_INPUT_COVER_H

#include "judge/input/draw.h"
#include "judge/input/draw/survey.h"

/* The families that a request asks for. */
bool choose_blend(const struct survey *survey, const struct draw_request *request,
                  struct blend *blend, struct error *error);

#endif
