/* The best two-minute runs, best first. A plain value; all zeros is an empty table. */
#pragma once

#include <glib.h>

#define SW_MEADOW_MAX_SCORES 10
#define SW_MEADOW_NO_RANK (-1)

typedef struct
{
  int points;
  gint64 time; /* in seconds since 1970 */
} SwMeadowScore;

typedef struct
{
  SwMeadowScore items[SW_MEADOW_MAX_SCORES];
  int count;
} SwMeadowScores;

/* Returns its index, or SW_MEADOW_NO_RANK if it has no points, too few, or is listed already. Of
 * equal scores the earlier is ahead. */
int sw_meadow_scores_add (SwMeadowScores *self, SwMeadowScore score);
