/* Grades and a summary, read off an analysis at any stage. Nothing here is a guess: whatever the
 * bounds do not prove is pending or unknown. Pure functions. */
#pragma once

#include "solver/analysis/analysis.h"

typedef enum
{
  SW_GRADE_NONE, /* the game was already lost */
  SW_GRADE_PENDING,
  SW_GRADE_UNKNOWN, /* the solver gave up */
  SW_GRADE_BEST,
  SW_GRADE_DETOUR,
  SW_GRADE_LOSING,
} SwGrade;

#define SW_N_GRADES 6

typedef struct
{
  SwGrade grade;
  int cost; /* the steps that the move adds to the finish; 0 unless that is a known number */
} SwJudgement;

typedef struct
{
  SwPar par;
  int limit; /* the one it was played under */
  SwStatus status;
  int stars;

  int counts[SW_N_GRADES];
  int accuracy; /* the percentage of graded moves that are best ones, -1 with none graded */
  int wasted;   /* the costs of the graded moves */

  /* By number of stars: the move that put them out of reach, or 0. */
  int star_lost_at[SW_MAX_STARS + 1];
} SwSummary;

static inline bool
sw_grade_is_mistake (SwGrade grade)
{
  return grade >= SW_GRADE_DETOUR;
}

/* The limit that the game was played under: the level's own, else par + 4, else none where par is
 * not proved or the game went on past that. */
int sw_analysis_get_limit (const SwAnalysis *self);

/* `limit` is the one that the game was played under, here and below. */
SwJudgement sw_analysis_judge (const SwAnalysis *self, int move, int limit);

/* The nearest mistake after `move`, or before it when `direction` is -1. It is 0 if there is none.
 */
int sw_analysis_find_mistake (const SwAnalysis *self, int move, int direction, int limit);

/* The most steps for `stars` (1 to 3) as grades count them, 0 for a tier with no line of its own.
 */
int sw_analysis_get_threshold (const SwAnalysis *self, int stars, int limit);

SwSummary sw_analysis_summarize (const SwAnalysis *self, SwHelp help);
