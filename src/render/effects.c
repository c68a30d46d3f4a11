#include "render/effects.h"

#include "core/random.h"

#include <math.h>

#define N_CONFETTI 42
#define CONFETTI_RANGE 3.2
#define CONFETTI_FALL 0.9
#define CONFETTI_SIZE 0.2

/* On boards of more cells a side than this, confetti keeps its size on the screen. */
#define CONFETTI_BOARD_SIDE 12.0

/* An apple is gone after this share of a bite, about when the head has covered it. */
#define SWALLOW_SHARE 0.3

static const int durations_ms[] = {
  [SW_EFFECT_BITE] = 380,  [SW_EFFECT_SPROUT] = 220,     [SW_EFFECT_LUNGE] = 200,
  [SW_EFFECT_FLASH] = 450, [SW_EFFECT_EDGE_FLASH] = 450, [SW_EFFECT_CONFETTI] = 1100,
};

static double
get_progress (const SwEffect *effect)
{
  return effect->timer.running ? effect->timer.progress : 1;
}

const SwEffect *
sw_effects_find (const SwEffects *effects, SwEffectKind kind, SwCell cell)
{
  for (const SwEffect *effect = effects->all; effect < effects->all + SW_MAX_EFFECTS; effect++)
    if (effect->timer.running && effect->kind == kind && effect->cell == cell)
      return effect;

  return NULL;
}

void
sw_effects_start (SwEffects *effects, SwEffectKind kind, SwCell cell, SwDirection direction)
{
  const SwEffect *same = sw_effects_find (effects, kind, cell);
  gssize place = same != NULL ? same - effects->all : 0;

  for (int i = 1; same == NULL && i < SW_MAX_EFFECTS; i++)
    if (get_progress (&effects->all[i]) > get_progress (&effects->all[place]))
      place = i;

  effects->all[place] = (SwEffect){ kind, cell, direction, sw_timer_start (durations_ms[kind]) };
}

void
sw_effects_stop (SwEffects *effects, SwEffectKind kind)
{
  for (int i = 0; i < SW_MAX_EFFECTS; i++)
    if (effects->all[i].kind == kind)
      effects->all[i].timer.running = false;
}

void
sw_effects_advance (SwEffects *effects, gint64 now)
{
  for (int i = 0; i < SW_MAX_EFFECTS; i++)
    sw_timer_advance (&effects->all[i].timer, now);
}

bool
sw_effects_are_running (const SwEffects *effects)
{
  for (int i = 0; i < SW_MAX_EFFECTS; i++)
    if (effects->all[i].timer.running)
      return true;

  return false;
}

static void
add_apple (GArray *sprites, const SwGrid *grid, SwCell cell, double size)
{
  /* Cairo cannot scale by nothing. */
  if (size > 0.05)
    sw_sprites_add (sprites, SW_SPRITE_APPLE, sw_cell_centre (grid, cell), MAX (size, 1) / 2)
        ->amount = size;
}

void
sw_effects_compose_apples (const SwEffects *effects, GArray *sprites, const SwGrid *grid,
                           const SwScene *scene)
{
  for (int i = 0; i < scene->n_apples; i++)
    {
      const SwEffect *sprout = sw_effects_find (effects, SW_EFFECT_SPROUT, scene->apples[i]);
      const double grown = sprout != NULL ? sw_ease (SW_EASING_OUT, sprout->timer.progress) : 1;

      add_apple (sprites, grid, scene->apples[i], grown + 1.6 * grown * (1 - grown));
    }

  for (const SwEffect *effect = effects->all; effect < effects->all + SW_MAX_EFFECTS; effect++)
    if (effect->timer.running && effect->kind == SW_EFFECT_BITE)
      add_apple (sprites, grid, effect->cell,
                 1 - sw_smooth_step (0.1, SWALLOW_SHARE, effect->timer.progress));
}

static void
add_flash (GArray *sprites, SwPoint centre, const SwEffect *effect, bool fading)
{
  const bool on_edge = effect->kind == SW_EFFECT_EDGE_FLASH;
  const SwPoint at = sw_point_move (centre, effect->direction, on_edge ? 0.5 : 0);
  SwSprite *sprite = sw_sprites_add (sprites, SW_SPRITE_FLASH, at, on_edge ? 0.6 : 0.5);

  sprite->flash.strength = fading ? 1 - sw_smooth_step (0.3, 1, effect->timer.progress) : 1;
  sprite->flash.side = effect->direction;
  sprite->flash.on_edge = on_edge;
}

/* Folds a place back at the ends of a side, so that confetti stays on the board. */
static double
bounce (double place, int side)
{
  return fabs (remainder (place, 2.0 * side));
}

static void
add_confetti (GArray *sprites, const SwGrid *grid, const SwEffect *effect)
{
  const double progress = effect->timer.progress;
  const double scale = MAX (1, MAX (grid->cols, grid->rows) / CONFETTI_BOARD_SIDE);
  const double flown = 1 - pow (1 - progress, 4);
  const double fallen = scale * CONFETTI_FALL * progress * progress;
  const SwPoint start = sw_cell_centre (grid, effect->cell);
  const double shown = sw_smooth_step (0, 0.15, progress) - sw_smooth_step (0.65, 1, progress);
  SwRandom random = { effect->cell };

  for (int i = 0; i < N_CONFETTI; i++)
    {
      const double angle = (i + sw_random_unit (&random)) * 2 * G_PI / N_CONFETTI;
      const double speed = sw_lerp (0.45, 1, sw_random_unit (&random));
      const double size =
          scale * shown * CONFETTI_SIZE * sw_lerp (0.6, 1, sw_random_unit (&random));
      const SwPoint aim = sw_point_move_at_angle (start, angle, speed * scale * CONFETTI_RANGE);
      const SwPoint at = {
        sw_lerp (start.x, bounce (aim.x, grid->cols), flown),
        bounce (sw_lerp (start.y, bounce (aim.y, grid->rows), flown) + fallen, grid->rows),
      };
      SwSprite *sprite = sw_sprites_add (sprites, SW_SPRITE_CONFETTI, at, size);

      sprite->confetti.size = size;
      sprite->confetti.angle = angle + (i % 2 == 0 ? 5 : -5) * speed * progress;
      sprite->confetti.variety = i;
    }
}

void
sw_effects_compose (const SwEffects *effects, GArray *sprites, const SwGrid *grid, bool fading)
{
  for (const SwEffect *effect = effects->all; effect < effects->all + SW_MAX_EFFECTS; effect++)
    {
      if (!effect->timer.running)
        continue;

      const SwPoint centre = sw_cell_centre (grid, effect->cell);
      const double burst = (effect->timer.progress - SWALLOW_SHARE / 2) / (1 - SWALLOW_SHARE / 2);

      if (effect->kind == SW_EFFECT_BITE && burst > 0)
        sw_sprites_add (sprites, SW_SPRITE_CRUMBS, centre, 0.95)->amount = burst;
      else if (effect->kind == SW_EFFECT_FLASH || effect->kind == SW_EFFECT_EDGE_FLASH)
        add_flash (sprites, centre, effect, fading);
      else if (effect->kind == SW_EFFECT_CONFETTI)
        add_confetti (sprites, grid, effect);
    }
}
