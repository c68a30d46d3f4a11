/* A painter for each kind of sprite. Only the render layer includes this.
 *
 * A painter of one sprite finds the origin at the sprite's place. A painter of a run finds it at
 * the board's corner. Neither need restore the context. */
#pragma once

#include "render/paint/pen.h"
#include "render/sprite.h"

/* terrain.c */
void sw_paint_ground (const SwPen *pen, const SwSprite *sprites, int count);
void sw_paint_gate (const SwPen *pen, const SwSprite *sprite);
void sw_paint_walls (const SwPen *pen, const SwSprite *sprites, int count);

/* items.c */
void sw_paint_spike (const SwPen *pen, const SwSprite *sprite);
void sw_paint_apple (const SwPen *pen, const SwSprite *sprite);

/* body.c */
void sw_paint_body (const SwPen *pen, const SwSprite *sprites, int count);
void sw_paint_ghost (const SwPen *pen, const SwSprite *sprites, int count);
void sw_paint_footprint (const SwPen *pen, const SwSprite *sprite);
void sw_paint_count (const SwPen *pen, const SwSprite *sprite);
const SwShades *sw_pen_get_skin (const SwPen *pen, SwMood mood);

/* A head with no body is smaller and further forward, to leave room in its cell for a tail. */
static inline double
sw_head_get_size (const SwBodySprite *head)
{
  return 1 - 0.22 * head->stub;
}

static inline double
sw_head_get_offset (const SwBodySprite *head)
{
  return 0.11 * head->stub;
}

/* face.c */
void sw_paint_face (const SwPen *pen, const SwSprite *sprite);
void sw_paint_ghost_eyes (const SwPen *pen, const SwSprite *head);

/* effects.c */
void sw_paint_ouch (const SwPen *pen, const SwSprite *sprite);
void sw_paint_crumbs (const SwPen *pen, const SwSprite *sprite);
void sw_paint_flash (const SwPen *pen, const SwSprite *sprite);
void sw_paint_confetti (const SwPen *pen, const SwSprite *sprite);

/* marks.c */
void sw_paint_path (const SwPen *pen, const SwSprite *sprites, int count);
void sw_paint_step (const SwPen *pen, const SwSprite *sprite);
void sw_paint_label (const SwPen *pen, const SwSprite *sprite);
void sw_paint_tint (const SwPen *pen, const SwSprite *sprite);
void sw_paint_outline (const SwPen *pen, const SwSprite *sprite);
void sw_paint_glyph (const SwPen *pen, const SwSprite *sprite);
