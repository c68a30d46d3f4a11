/* Annotations drawn over a board. A mark is a plain value, made with a designated initializer:
 *
 *   (SwMark){ SW_MARK_STEP, SW_TONE_ACCENT, .cell = cell, .number = 1 }
 *
 * It borrows its text and cells, which need last only for the call that takes the mark. Marks that
 * leave the board are not drawn. */
#pragma once

#include "core/snake.h"
#include "render/palette.h"

/* Longer labels are cut. */
#define SW_MAX_LABEL_BYTES 11

/* The grades of a move. Each has a shape of its own. */
typedef enum
{
  SW_GLYPH_BEST,    /* a tick in a disc */
  SW_GLYPH_DETOUR,  /* an exclamation mark in a triangle */
  SW_GLYPH_LOSING,  /* a cross in a square */
  SW_GLYPH_UNKNOWN, /* a question mark in a ring */
} SwGlyph;

typedef enum
{
  SW_MARK_STEP,    /* a disc on `cell` that holds `number` */
  SW_MARK_PATH,    /* an arrow through `cells`, each next to the one before; it may cross itself */
  SW_MARK_LABEL,   /* a pill on `cell` that holds `text` */
  SW_MARK_OUTLINE, /* a frame round `cell` */
  SW_MARK_TINT,    /* a translucent wash over `cell` */
  SW_MARK_GLYPH,   /* `glyph` on `cell` */
  SW_MARK_GHOST,   /* a translucent snake on `cells`, head first, that looks towards `facing` */
} SwMarkKind;

typedef struct
{
  SwMarkKind kind;
  SwTone tone;
  SwCell cell;

  /* Makes a step, label or glyph a small badge at the cell's top right, so that what stands on the
   * cell stays in view. */
  bool badge;

  int number;
  const char *text; /* digits and signs, such as "+2": there is no shaping or font fallback */
  SwGlyph glyph;
  const SwCell *cells;
  int n_cells;
  SwDirection facing;
} SwMark;

/* The usual tone of a grade. */
SwTone sw_glyph_get_tone (SwGlyph glyph);

/* Paints a grade by itself, for a list or a graph: centred in `area`, in its usual tone. Any thread
 * may call it. */
void sw_glyph_paint (cairo_t *cr, const SwPalette *palette, SwGlyph glyph, cairo_rectangle_t area);
