/* A judge's verdict in words, translated. Main thread only. */
#pragma once

#include "model/editor/judge.h"

typedef enum
{
  SW_STANDING_EMPTY,
  SW_STANDING_THINKING,
  SW_STANDING_GOOD,
  SW_STANDING_DOUBTFUL,
  SW_STANDING_BAD,
} SwStanding;

typedef struct
{
  SwStanding standing;
  char *heading;
  char *detail;           /* whole sentences */
  const SwFinding *error; /* borrowed from the judge, or NULL */
} SwVerdictText;

SwVerdictText sw_verdict_text_for (SwJudge *judge);
void sw_verdict_text_clear (SwVerdictText *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwVerdictText, sw_verdict_text_clear)

/* "6 × 6, 3 apples". */
char *sw_level_summarize (const SwLevel *level);
