/* The colours of the board. Palettes are constants that any thread may read. */
#pragma once

#include <cairo.h>
#include <stdbool.h>

typedef struct
{
  float red;
  float green;
  float blue;
} SwColor;

/* What a mark means to the player. */
typedef enum
{
  SW_TONE_ACCENT,
  SW_TONE_GOOD,
  SW_TONE_WARNING,
  SW_TONE_BAD,
  SW_TONE_NEUTRAL,
} SwTone;

#define SW_N_TONES 5

/* One material, in its three lights. */
typedef struct
{
  SwColor shade;
  SwColor base;
  SwColor light;
} SwShades;

typedef struct
{
  SwColor page; /* for a picture that needs a background; painters leave it clear */
  SwColor ground[2];
  SwColor shadow;
  SwColor rim;

  SwShades wall;
  SwShades spike;
  SwColor spike_tip;
  SwShades apple;
  SwColor leaf;
  SwColor stem;

  SwShades snake;
  SwShades beaten_snake;
  SwColor eye;
  SwColor pupil;
  SwColor tongue;
  SwColor gold;

  SwColor tones[SW_N_TONES];
  SwColor on_tone; /* text on any tone, and the halo that sets a mark off from the board */
} SwPalette;

const SwPalette *sw_palette_get (bool dark, bool high_contrast);

/* `amount` runs from 0, all `from`, to 1, all `to`. */
SwColor sw_color_mix (SwColor from, SwColor to, double amount);

void sw_color_set (cairo_t *cr, SwColor color);
void sw_color_set_alpha (cairo_t *cr, SwColor color, double alpha);
