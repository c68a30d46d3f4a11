/* Turning, mirroring and resizing levels. Each function leaves its argument alone and returns a new
 * level with the same texts and limit, so any thread may call it. */
#pragma once

#include "core/level.h"

/* The eight ways to lay a board down. Turns are clockwise. */
typedef enum
{
  SW_SYMMETRY_NONE,
  SW_SYMMETRY_TURN_RIGHT,
  SW_SYMMETRY_TURN_HALF,
  SW_SYMMETRY_TURN_LEFT,
  SW_SYMMETRY_MIRROR_LEFT_RIGHT,
  SW_SYMMETRY_MIRROR_RISING_DIAGONAL,
  SW_SYMMETRY_MIRROR_TOP_BOTTOM,
  SW_SYMMETRY_MIRROR_FALLING_DIAGONAL,
} SwSymmetry;

#define SW_N_SYMMETRIES 8

/* Rows or columns to add on each side, indexed by SwDirection. A negative number takes them away.
 */
typedef struct
{
  int sides[SW_N_DIRECTIONS];
} SwMargins;

SwDirection sw_symmetry_map_direction (SwSymmetry symmetry, SwDirection direction);

/* Where `cell` of `grid` lies on the transformed board. */
SwCell sw_symmetry_map_cell (SwSymmetry symmetry, const SwGrid *grid, SwCell cell);

SwLevel *sw_level_transform (const SwLevel *level, SwSymmetry symmetry);

/* New cells are floor, and what falls off the board is lost, even the last apple. The snake ends
 * where it would break, and a head that falls off moves to the nearest free cell. A board that gets
 * too small to wrap stops wrapping. NULL when a side would leave 1 to SW_MAX_SIDE. */
SwLevel *sw_level_resize (const SwLevel *level, SwMargins margins);

/* The same for two levels exactly when one is the other turned or mirrored. */
SwFingerprint sw_level_canonical_fingerprint (const SwLevel *level);
