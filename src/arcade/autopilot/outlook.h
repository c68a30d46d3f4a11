/* When each cell can be entered, as long as the snake eats nothing on the way, and the quickest
 * ways over the streets that follow from that. Pure functions on plain values. */
#pragma once

#include "arcade/autopilot/streets.h"

/* The cells after the head, none of them twice. */
typedef struct
{
  SwCell cells[SW_CLASSIC_MAX_CELLS];
  int length;
} SwCourse;

typedef struct
{
  const SwStreets *streets;
  const SwClassicState *state;

  /* The first step that may enter each cell: 0 where it is free, 1 for the tail. */
  guint16 opens[SW_CLASSIC_MAX_CELLS];
} SwOutlook;

/* Borrows both. The snake must have kept to the streets. */
void sw_outlook_init (SwOutlook *outlook, const SwStreets *streets, const SwClassicState *state);

/* The quickest course to a food. Only a food on a twin can be out of reach, and the course then
 * leads to some other free cell, from where things look different. */
void sw_outlook_find_quickest (const SwOutlook *outlook, SwCourse *course);

/* The mean number of steps to a free cell, once the snake has eaten at the end of `course`. */
double sw_outlook_rate (const SwOutlook *outlook, const SwCourse *course);
