/* A game of Classic from its start: the options, the seed and every move so far. It is what is
 * played, saved, ranked and watched.
 *
 * Reference counted. Whoever makes one may add steps until it is shared; from then on it is
 * `const`, and any thread may read it. */
#pragma once

#include "arcade/classic/rules.h"
#include "core/level.h"

typedef struct
{
  guint64 seed;
  bool by_autopilot;
  GDateTime *date; /* owned; may be NULL */

  /* These are written by sw_classic_replay_step() alone. */
  SwClassicState state; /* after the last move */
  GString *moves;       /* U, R, D or L for each step */
  GArray *meals;        /* int: the number, from 1, of each step that ate */
  GPtrArray *landmarks; /* earlier states at even distances, which keep seeking short */
} SwClassicReplay;

SwClassicReplay *sw_classic_replay_new (const SwClassicOptions *options, guint64 seed);
SwClassicReplay *sw_classic_replay_copy (const SwClassicReplay *replay);
const SwClassicReplay *sw_classic_replay_ref (const SwClassicReplay *replay);
void sw_classic_replay_unref (const SwClassicReplay *replay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwClassicReplay, sw_classic_replay_unref)

/* As sw_classic_step(). A move that changes nothing is not recorded. */
SwOutcome sw_classic_replay_step (SwClassicReplay *replay, SwDirection move);

/* The state after the first `count` moves, in a time that does not grow with `count`. */
void sw_classic_replay_seek (const SwClassicReplay *replay, int count, SwClassicState *state);

/* A board with the game's grid and its snake as it started, for whatever draws levels. */
SwLevel *sw_classic_replay_dup_level (const SwClassicReplay *replay);
