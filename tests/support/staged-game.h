/* A puzzle played on a stage, with a clock of its own, for tests of motion. */
#pragma once

#include "core/attempt.h"
#include "core/random.h"
#include "render/stage.h"

typedef struct
{
  SwAttempt *attempt;
  SwStage *stage;
  gint64 now;
} SwStagedGame;

/* Takes `level`. */
SwStagedGame *sw_staged_game_new (SwLevel *level);
void sw_staged_game_free (SwStagedGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwStagedGame, sw_staged_game_free)

/* Each key is a move, which bumps when refused, or `z` for undo. No time passes. */
void sw_staged_game_press (SwStagedGame *self, const char *keys);
void sw_staged_game_press_at_random (SwStagedGame *self, SwRandom *random);

/* Gives a frame now and another after `duration_ms`. */
void sw_staged_game_wait (SwStagedGame *self, int duration_ms);

/* The first sprite of that kind in the present frame, or NULL. The next frame replaces it. */
const SwSprite *sw_staged_game_find (SwStagedGame *self, SwSpriteKind kind);
