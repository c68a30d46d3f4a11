/* A picture of one level, or a contact sheet of several with their titles. Main thread only. */
#pragma once

#include "core/pack.h"
#include "render/palette.h"

/* A picture takes four bytes a pixel while it is painted, and cairo stops at this side. */
#define SW_SHEET_MAX_PIXELS 64e6
#define SW_SHEET_MAX_SIDE 32767

typedef struct
{
  const SwPack *pack;
  const char *route; /* for a pack of one, or NULL */
  const SwPalette *palette;
  int cell_size; /* in pixels, 0 to choose one */
  bool has_titles;

  /* Set by sw_sheet_lay_out(). A tile is the room for one board, without its title. */
  int columns;
  int tile_width;
  int tile_height;
  int width;
  int height;
} SwSheet;

/* False when the picture would be too large. Its size is set either way. */
bool sw_sheet_lay_out (SwSheet *sheet);

void sw_sheet_paint (const SwSheet *sheet, cairo_t *cr);
