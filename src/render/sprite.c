#include "render/sprite.h"

#include "render/paint/painters.h"

typedef struct
{
  /* One of the two: a run of sprites is painted together where they must merge into one shape. */
  void (*paint_one) (const SwPen *pen, const SwSprite *sprite);
  void (*paint_run) (const SwPen *pen, const SwSprite *sprites, int count);
  bool wraps; /* what sticks out over an open edge shows on the other side instead */
} Painter;

static const Painter painters[] = {
  [SW_SPRITE_GROUND] = { .paint_run = sw_paint_ground },
  [SW_SPRITE_GATE] = { sw_paint_gate },
  [SW_SPRITE_WALL] = { .paint_run = sw_paint_walls },
  [SW_SPRITE_SPIKE] = { sw_paint_spike },
  [SW_SPRITE_APPLE] = { sw_paint_apple },
  [SW_SPRITE_FOOTPRINT] = { sw_paint_footprint, .wraps = true },
  [SW_SPRITE_BODY] = { .paint_run = sw_paint_body, .wraps = true },
  [SW_SPRITE_GHOST] = { .paint_run = sw_paint_ghost, .wraps = true },
  [SW_SPRITE_FACE] = { sw_paint_face, .wraps = true },
  [SW_SPRITE_COUNT] = { sw_paint_count },
  [SW_SPRITE_OUCH] = { sw_paint_ouch },
  [SW_SPRITE_CRUMBS] = { sw_paint_crumbs },
  [SW_SPRITE_FLASH] = { sw_paint_flash },
  [SW_SPRITE_CONFETTI] = { sw_paint_confetti },
  [SW_SPRITE_PATH] = { .paint_run = sw_paint_path },
  [SW_SPRITE_STEP] = { sw_paint_step },
  [SW_SPRITE_LABEL] = { sw_paint_label },
  [SW_SPRITE_OUTLINE] = { sw_paint_outline },
  [SW_SPRITE_TINT] = { sw_paint_tint },
  [SW_SPRITE_GLYPH] = { sw_paint_glyph },
};

GArray *
sw_sprites_new (void)
{
  return g_array_new (FALSE, TRUE, sizeof (SwSprite));
}

SwSprite *
sw_sprites_add (GArray *sprites, SwSpriteKind kind, SwPoint at, double reach)
{
  g_array_set_size (sprites, sprites->len + 1);

  SwSprite *sprite = &g_array_index (sprites, SwSprite, sprites->len - 1);

  sprite->kind = kind;
  sprite->at = at;
  sprite->bounds = sw_box_around (at, reach);
  return sprite;
}

static void
add_shifted (GArray *sprites, guint index, int dx, int dy)
{
  g_array_set_size (sprites, sprites->len + 1);

  SwSprite *copy = &g_array_index (sprites, SwSprite, sprites->len - 1);
  const SwSprite *sprite = &g_array_index (sprites, SwSprite, index);
  const SwBox box = sprite->bounds;

  *copy = *sprite;
  copy->at = (SwPoint){ sprite->at.x + dx, sprite->at.y + dy };
  copy->bounds = (SwBox){ box.left + dx, box.top + dy, box.right + dx, box.bottom + dy };
}

void
sw_sprites_wrap_last (GArray *sprites, const SwGrid *grid)
{
  if (!grid->wrap)
    return;

  const guint last = sprites->len - 1;
  const SwBox box = g_array_index (sprites, SwSprite, last).bounds;
  const int dx = ((box.left < 0) - (box.right > grid->cols)) * grid->cols;
  const int dy = ((box.top < 0) - (box.bottom > grid->rows)) * grid->rows;

  if (dx != 0)
    add_shifted (sprites, last, dx, 0);
  if (dy != 0)
    add_shifted (sprites, last, 0, dy);
  if (dx != 0 && dy != 0)
    add_shifted (sprites, last, dx, dy);
}

static void
paint_run (const SwPen *pen, const SwSprite *ground, const SwSprite *sprites, int count)
{
  const Painter *painter = &painters[sprites->kind];
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  if (painter->wraps && ground->board.wrap)
    {
      cairo_rectangle (cr, 0, 0, ground->board.cols, ground->board.rows);
      cairo_clip (cr);
    }

  if (painter->paint_run != NULL)
    painter->paint_run (pen, sprites, count);
  else
    for (int i = 0; i < count; i++)
      {
        cairo_save (cr);
        cairo_translate (cr, sprites[i].at.x, sprites[i].at.y);
        painter->paint_one (pen, &sprites[i]);
        cairo_restore (cr);
      }
  cairo_restore (cr);
}

void
sw_sprites_paint (const GArray *sprites, cairo_t *cr, const SwPalette *palette, SwLayout layout)
{
  const SwSprite *all = &g_array_index (sprites, SwSprite, 0);
  const SwPen pen = sw_pen_begin (cr, palette, layout);

  for (guint first = 0, end = 0; first < sprites->len; first = end)
    {
      while (end < sprites->len && all[end].kind == all[first].kind
             && all[end].tone == all[first].tone)
        end++;

      paint_run (&pen, all, all + first, (int) (end - first));
    }
  sw_pen_end (&pen);
}
