/* Hints: the start of a shortest win from the player's position, or of the best one that was found
 * in time. Threads as for the solver. */
#pragma once

#include "solver/solver.h"

#define SW_HINT_STEPS 3

typedef enum
{
  SW_HINT_MOVES,
  SW_HINT_GO_BACK,    /* no win fits the limit any more */
  SW_HINT_UNSOLVABLE, /* none did at the start either */
  SW_HINT_GAVE_UP,    /* no win that fits was found, and none is ruled out */
} SwHintKind;

typedef struct
{
  SwHintKind kind;
  char moves[SW_HINT_STEPS + 1]; /* for SW_HINT_MOVES */
  bool best_known; /* the win that they start fits the limit, but is not proved shortest */
  int cursor;      /* for SW_HINT_GO_BACK: the moves made at the last position where a win fitted */
} SwHint;

/* How many steps a hint shows when `remaining` are left: never more than half, and at least one. */
int sw_hint_length (int remaining);

/* The hint after the moves `played`. `limit` is the fair one (sw_limit_made_fair()), and `limits`
 * cover the whole call. */
SwHint sw_hint_find (SwSolver *solver, const char *played, int limit, const SwSolverLimits *limits);
