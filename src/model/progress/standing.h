/* Where the player stands in the library, and what to play next. These never read a pack's records,
 * so load them first; one that is not loaded counts as never played. Main thread only. */
#pragma once

#include "model/library.h"
#include "model/progress.h"

typedef struct
{
  int levels;
  int solved;
  int perfect; /* those with every star */
  int stars;
} SwTally;

/* Over every board that was played, in a pack or not. */
typedef struct
{
  SwTally tally;
  gint64 wins;
  gint64 failures;
  gint64 best_steps;
} SwStatistics;

SwStatistics sw_standing_get_statistics (SwProgress *progress);

SwTally sw_standing_in_pack (SwProgress *progress, SwPackEntry *entry);
SwTally sw_standing_in_packs (SwProgress *progress, GListModel *entries);

int sw_standing_get_stars (SwProgress *progress, SwPackEntry *entry, int index);

/* The first level from `start` on, going round, that has fewer than `stars`, or -1. */
int sw_standing_find_short_of (SwProgress *progress, SwPackEntry *entry, int start, int stars);

/* The index of the level that was opened last, if that was in this pack, or -1. */
int sw_standing_find_last_played (SwServices *services, SwPackEntry *entry);

/* What Continue opens: the level that was opened last, unless it is won and done with. Then the
 * next that is unsolved, or failing that the next that is short of a star. */
SwPlaylist *sw_standing_dup_next (SwServices *services);

/* Whether that is the level opened last, in a pack that is loaded. Nothing that is still loading
 * can then change it. */
bool sw_standing_can_resume (SwServices *services);
