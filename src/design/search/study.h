/* One level under the design searches. It holds what they share, and gives each question the same
 * allowance of work, so that no answer depends on what was asked before it. */
#pragma once

#include "design/difficulty.h"
#include "design/search/noisy.h"
#include "design/search/shortest.h"
#include "design/search/wins.h"

/* The allowance for a level that someone asked about: a few tenths of a second a question. */
#define SW_STUDY_PATIENT 1000000

typedef struct
{
  const SwLevel *level;
  SwEffort *effort; /* borrowed */
  guint64 allowance;
  SwCourse *course;
  SwPosition start;

  int par;
  int limit;    /* the level's own, or par + 4 where it has none or no win fits it */
  GString *win; /* a shortest one, or empty while none has been needed */
} SwStudy;

SwStudy *sw_study_new (const SwLevel *level, guint64 allowance, SwEffort *effort);
void sw_study_free (SwStudy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwStudy, sw_study_free)

/* One of these two comes before any question. Without a `win`, the study finds the first one. */
void sw_study_set_par (SwStudy *self, int par, const char *win);

/* Returns par, or SW_NO_WAY when it is above `max_par`, or SW_WAY_UNKNOWN. */
int sw_study_find_par (SwStudy *self, int max_par);

/* The wins that take no more than par, as sw_wins_count() gives them. */
gint64 sw_study_count_solutions (SwStudy *self, gint64 cap);

/* As sw_wins_list_orders(). */
bool sw_study_list_orders (SwStudy *self, guint max_orders, GPtrArray *wins);

/* Par less the par of a head with no body, or SW_WAY_UNKNOWN. */
int sw_study_body_cost (SwStudy *self);

/* As sw_nearest_apple_steps(), within the limit. */
int sw_study_nearest_apple_steps (SwStudy *self);

SwDifficulty sw_study_difficulty (SwStudy *self, int width);
