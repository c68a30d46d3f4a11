/* A whole still board on any cairo surface, from a thumbnail to a poster, in vectors alone. Any
 * thread may paint one. */
#pragma once

#include "render/mark.h"
#include "render/scene.h"

/* Only `level` is required. Everything is borrowed. */
typedef struct
{
  const SwLevel *level;
  const SwState *state;     /* NULL for the start */
  const SwScene *scene;     /* in place of `state`, for a game that is no puzzle */
  const char *route;        /* moves from the level's start, drawn as far as they can be made */
  const SwPalette *palette; /* NULL for the light one */
  const SwMark *marks;
  int n_marks;
} SwPicture;

/* Centres the board in `area` and leaves the rest untouched. The board takes half a cell more on
 * each side, so it fills an area of (cols + 1) by (rows + 1) squares. */
void sw_picture_paint (const SwPicture *picture, cairo_t *cr, cairo_rectangle_t area);
