/* What stands on a board at one moment, whatever the game. The level beside it gives only the
 * terrain: its grid, walls and spikes. A scene is a plain value that borrows its snake's cells. */
#pragma once

#include "core/rules.h"

typedef enum
{
  SW_MOOD_NORMAL,
  SW_MOOD_WON,
  SW_MOOD_LOST,
} SwMood;

typedef struct
{
  SwSnake snake; /* of up to SW_MAX_CELLS, each next to the one before; 0 draws no snake */
  SwCell apples[SW_MAX_APPLES];
  int n_apples;
  SwMood mood;
} SwScene;

/* How one scene follows another. */
typedef enum
{
  SW_MOTION_JUMP,
  SW_MOTION_GLIDE, /* one step forward or back, as the two snakes show; anything else jumps */
} SwMotion;

SwMood sw_mood_for_status (SwStatus status);

/* Borrows from `state`, or from `level` when `state` is NULL, which stands for the start. */
SwScene sw_scene_for_state (const SwLevel *level, const SwState *state, SwMood mood);
