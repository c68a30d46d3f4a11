/* Turns the things on a board into sprites. Only the render layer includes this. */
#pragma once

#include "render/glide.h"
#include "render/sprite.h"

/* How a snake looks, beyond following its track. All zeros is a calm one. */
typedef struct
{
  SwMood mood;
  SwDirection lunge_direction;
  double lunge;    /* from 0 to 1: how far it has struck out at something in its way */
  double appetite; /* from 0 to 1 */
  bool numbered;   /* numbers take the place of its markings */
} SwExpression;

/* compose-terrain.c: the ground comes first. */
void sw_compose_terrain (GArray *sprites, const SwLevel *level);

/* compose-snake.c */
void sw_compose_snake (GArray *sprites, const SwGrid *grid, const SwGlide *glide,
                       SwExpression expression);

void sw_compose_ghost (GArray *sprites, const SwGrid *grid, const SwGlide *glide, SwTone tone);

/* mark.c */
void sw_compose_marks (GArray *sprites, const SwGrid *grid, const SwMark *marks, int n_marks);
