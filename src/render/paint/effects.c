/* What marks an event: a bite, a bump, a spike and a win. */
#include "render/paint/painters.h"

#include "render/timing.h"

#include <math.h>

/* Bursts out from under a head that has run on to a spike, and so hides it. */
void
sw_paint_ouch (const SwPen *pen, const SwSprite *sprite)
{
  sw_pen_star (pen, SW_ORIGIN, 10, 0.66, 0.45);
  sw_pen_fill_edged (pen, pen->palette->gold, pen->palette->spike_tip, 0.035);
}

void
sw_paint_crumbs (const SwPen *pen, const SwSprite *sprite)
{
  const int count = 10;
  const double flown = sw_ease (SW_EASING_OUT, sprite->amount);
  const double size = 1 - sprite->amount * sprite->amount;

  for (int i = 0; i < count; i++)
    {
      const bool large = i % 2 == 0;
      const double distance = sw_lerp (0.35, large ? 0.85 : 0.68, flown);

      sw_pen_disc (pen, sw_point_move_at_angle (SW_ORIGIN, (i + 0.3) * 2 * G_PI / count, distance),
                   (large ? 0.075 : 0.05) * size);
      sw_pen_fill (pen, large ? pen->palette->apple.base : pen->palette->gold);
    }
}

void
sw_paint_flash (const SwPen *pen, const SwSprite *sprite)
{
  const SwColor color = pen->palette->tones[SW_TONE_BAD];
  const double strength = sprite->flash.strength;
  cairo_t *cr = pen->cr;

  if (sprite->flash.on_edge)
    {
      cairo_rotate (cr, sw_direction_angle (sprite->flash.side));
      sw_pen_rounded_box (pen, (SwBox){ 0, -0.55, SW_RIM_WIDTH, 0.55 }, SW_RIM_WIDTH / 2);
      sw_color_set_alpha (cr, color, strength);
      cairo_fill (cr);
      return;
    }

  sw_pen_rounded_box (pen, sw_box_around (SW_ORIGIN, 0.45), 0.2);
  sw_color_set_alpha (cr, color, 0.5 * strength);
  cairo_fill_preserve (cr);
  sw_color_set_alpha (cr, color, strength);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke (cr);
}

void
sw_paint_confetti (const SwPen *pen, const SwSprite *sprite)
{
  const SwPalette *palette = pen->palette;
  const SwColor colors[] = { palette->gold, palette->tongue, palette->tones[SW_TONE_ACCENT],
                             palette->gold, palette->snake.base };
  const int variety = sprite->confetti.variety;
  const double size = sprite->confetti.size;

  cairo_rotate (pen->cr, sprite->confetti.angle);
  if (variety % 3 == 0)
    sw_pen_star (pen, SW_ORIGIN, 5, size, 0.48 * size);
  else if (variety % 3 == 1)
    sw_pen_capsule (pen, (SwPoint){ -0.5 * size, 0 }, 0.25 * size, (SwPoint){ 0.5 * size, 0 },
                    0.25 * size);
  else
    sw_pen_disc (pen, SW_ORIGIN, 0.4 * size);
  sw_pen_fill (pen, colors[variety % G_N_ELEMENTS (colors)]);
}
