/* The colours of Meadow, shared by the view in depth and the one from above. Pure functions. */
#pragma once

#include "render/meadow/frame.h"
#include "render/palette.h"

#define SW_RGB(hex)                                                                                \
  {                                                                                                \
    ((hex) >> 16) / 255.0F, ((hex) >> 8 & 0xff) / 255.0F, ((hex) &0xff) / 255.0F                   \
  }

typedef struct
{
  SwColor grass;
  SwColor lush_grass;
  SwColor tuft;
  SwColor bark;
  SwColor birch_bark;
  SwColor fence;
  SwColor leaf;
  SwColor snake[2];
  SwColor marking;
  SwColor hurt;
  SwColor eye;
  SwColor pupil;
  SwColor tongue;
  SwColor pollen;
  SwColor petals[4];
} SwMeadowColors;

extern const SwMeadowColors sw_meadow_colors;

typedef struct
{
  SwColor zenith;
  SwColor haze; /* the horizon, and the fog */
  SwColor cloud;
  SwColor mountain;
  SwColor sun;
  SwColor ambient;
  SwColor shadow; /* multiplies what it falls on */
  double stars;
  SwVec shadow_cast; /* where the shadow of a point one unit up falls */
} SwMeadowLight;

SwMeadowLight sw_meadow_get_light (double daylight);

/* The colour of a crown, a rock or an apple's skin. `pick` from 0 to 1 chooses among the kind's. */
SwColor sw_meadow_get_tint (SwThingKind kind, double pick);
