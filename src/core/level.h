/* A puzzle's board, starting snake and texts.
 *
 * Levels are reference counted. Whoever makes or copies one may change it until it is shared; from
 * then on it is `const`, and any thread may read it.
 */
#pragma once

#include "core/snake.h"

#define SW_MAX_APPLES 64
#define SW_MAX_START_LENGTH 64
#define SW_MAX_STEPS 9999

/* In place of a number of steps: no limit is set. */
#define SW_NO_LIMIT 0

typedef enum __attribute__ ((packed))
{
  SW_TILE_FLOOR,
  SW_TILE_WALL,
  SW_TILE_SPIKE,
  SW_TILE_APPLE,
} SwTile;

typedef struct
{
  /* Each text is owned by the level, and NULL when absent. */
  char *id;
  char *title;
  char *author;
  char *note;

  SwGrid grid;
  int max_steps; /* SW_NO_LIMIT leaves it to par */

  SwCell snake[SW_MAX_START_LENGTH]; /* head first, on floor tiles */
  int length;
  SwDirection facing;

  /* Both are written by sw_level_set_tile() alone. Apples are in ascending order. */
  SwCell apples[SW_MAX_APPLES];
  int n_apples;
  SwTile tiles[];
} SwLevel;

/* Names a board whatever its texts and limit: 32 hexadecimal digits. Saved progress is keyed by it,
 * so its value for a board must never change. */
typedef struct
{
  char text[33];
} SwFingerprint;

/* All floor, with a snake of one at the top left, facing right. */
SwLevel *sw_level_new (SwGrid grid);
SwLevel *sw_level_copy (const SwLevel *level);
const SwLevel *sw_level_ref (const SwLevel *level);
void sw_level_unref (const SwLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwLevel, sw_level_unref)

/* For `g_autoptr (SwSharedLevel)`: a reference to a level that may no longer change. */
typedef const SwLevel SwSharedLevel;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSharedLevel, sw_level_unref)

/* Replaces the id, title, author and note with those of `source`. */
void sw_level_copy_texts (SwLevel *level, const SwLevel *source);

/* False, with nothing changed, when that would make more than SW_MAX_APPLES apples. */
bool sw_level_set_tile (SwLevel *level, SwCell cell, SwTile tile);

/* The place in `apples` of the apple on `cell`, or -1. */
int sw_level_find_apple (const SwLevel *level, SwCell cell);

SwSnake sw_level_get_snake (const SwLevel *level);

/* The facing that a level has when its file names none: away from the neck, else right. */
SwDirection sw_level_default_facing (const SwLevel *level);

SwFingerprint sw_level_fingerprint (const SwLevel *level);
