/* A snake on its way from one position to the next.
 *
 * It slides along a track: its own cells, and a few that it has just left at either end. Places on
 * the track are counted from the head's cell, 0, towards the tail. The ends are drawn at fractional
 * places, so a new position in mid-glide carries on from wherever they are. */
#pragma once

#include "render/scene.h"
#include "render/timing.h"

/* However fast the steps come, neither end is drawn further than this from its cell. */
#define SW_GLIDE_MAX_LAG 1.5
#define SW_GLIDE_SLACK 3

typedef struct
{
  SwCell cell;
  bool bulges;
  SwDirection entered; /* the direction of the move on to this cell */
} SwTrackCell;

typedef enum
{
  SW_CHANGE_NONE,
  SW_CHANGE_FORWARD,
  SW_CHANGE_BACK,
  SW_CHANGE_JUMP,
} SwChange;

/* All zeros is no snake. */
typedef struct
{
  int length;
  SwDirection facing;
  SwTrackCell track[SW_MAX_CELLS + 2 * SW_GLIDE_SLACK];

  /* How far behind their cells the ends were when the timer started; negative when ahead. */
  double head_lag;
  double tail_lag;
  SwEasing easing;
  SwTimer timer;
} SwGlide;

/* A duration of 0 arrives at once, but still tells a step from a jump. */
SwChange sw_glide_move (SwGlide *glide, const SwGrid *grid, SwSnake snake, SwMotion motion,
                        int duration_ms, SwEasing easing);

/* The places at which the ends are drawn now. */
double sw_glide_get_head (const SwGlide *glide);
double sw_glide_get_tail (const SwGlide *glide);

static inline const SwTrackCell *
sw_glide_get_cell (const SwGlide *glide, int place)
{
  return &glide->track[SW_GLIDE_SLACK + place];
}
