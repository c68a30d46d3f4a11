#include "render/stage.h"

#include "render/compose.h"
#include "render/effects.h"

#include <math.h>

/* A face shows the end of a game once the head is this near its last cell. */
#define ARRIVAL_DISTANCE 0.4

struct SwStage
{
  const SwLevel *level;
  SwScene scene; /* its snake lives in `snake` */
  SwGlide snake;
  SwGlide ghost;
  SwEffects effects;

  bool animated;
  bool numbered;
  int glide_ms;
  SwEasing easing;

  GArray *layers[SW_STAGE_N_LAYERS];
  GArray *frame; /* begins with the terrain, which stays from one frame to the next */
  guint n_terrain;
};

SwStage *
sw_stage_new (void)
{
  SwStage *self = g_new0 (SwStage, 1);

  self->animated = true;
  self->glide_ms = SW_DEFAULT_GLIDE_MS;
  self->frame = sw_sprites_new ();
  for (int i = 0; i < SW_STAGE_N_LAYERS; i++)
    self->layers[i] = sw_sprites_new ();

  return self;
}

void
sw_stage_free (SwStage *self)
{
  g_clear_pointer (&self->level, sw_level_unref);
  g_array_unref (self->frame);
  for (int i = 0; i < SW_STAGE_N_LAYERS; i++)
    g_array_unref (self->layers[i]);
  g_free (self);
}

void
sw_stage_set_level (SwStage *self, const SwLevel *level)
{
  const SwLevel *kept = level != NULL ? sw_level_ref (level) : NULL;

  g_clear_pointer (&self->level, sw_level_unref);
  self->level = kept;
  self->snake.length = self->ghost.length = 0;
  sw_stage_settle (self);
  g_array_set_size (self->frame, 0);
  for (int i = 0; i < SW_STAGE_N_LAYERS; i++)
    g_array_set_size (self->layers[i], 0);

  if (level != NULL)
    {
      const SwScene start = sw_scene_for_state (level, NULL, SW_MOOD_NORMAL);

      sw_compose_terrain (self->frame, level);
      sw_stage_show (self, &start, SW_MOTION_JUMP);
    }
  self->n_terrain = self->frame->len;
}

const SwLevel *
sw_stage_get_level (const SwStage *self)
{
  return self->level;
}

void
sw_stage_set_animated (SwStage *self, bool animated)
{
  self->animated = animated;
}

void
sw_stage_set_glide (SwStage *self, int duration_ms, SwEasing easing)
{
  self->glide_ms = duration_ms;
  self->easing = easing;
}

void
sw_stage_set_numbered (SwStage *self, bool numbered)
{
  self->numbered = numbered;
}

bool
sw_stage_get_numbered (const SwStage *self)
{
  return self->numbered;
}

static bool
has_apple (const SwScene *scene, SwCell cell)
{
  for (int i = 0; i < scene->n_apples; i++)
    if (scene->apples[i] == cell)
      return true;

  return false;
}

static SwCell
get_head_cell (const SwStage *self)
{
  return sw_glide_get_cell (&self->snake, 0)->cell;
}

static SwChange
move_snake (const SwStage *self, SwGlide *glide, SwSnake snake, SwMotion motion)
{
  return sw_glide_move (glide, &self->level->grid, snake, motion,
                        self->animated ? self->glide_ms : 0, self->easing);
}

static void
start_effects (SwStage *self, const SwScene *next, SwChange change)
{
  const SwCell head = get_head_cell (self);

  if (change == SW_CHANGE_FORWARD && has_apple (&self->scene, head))
    sw_effects_start (&self->effects, SW_EFFECT_BITE, head, SW_UP);
  if (change == SW_CHANGE_BACK)
    sw_effects_stop (&self->effects, SW_EFFECT_BITE);

  for (int i = 0; i < next->n_apples; i++)
    if (!has_apple (&self->scene, next->apples[i]))
      sw_effects_start (&self->effects, SW_EFFECT_SPROUT, next->apples[i], SW_UP);

  if (next->mood != SW_MOOD_WON)
    sw_effects_stop (&self->effects, SW_EFFECT_CONFETTI);
  else if (self->scene.mood != SW_MOOD_WON)
    sw_effects_start (&self->effects, SW_EFFECT_CONFETTI, head, SW_UP);
}

void
sw_stage_show (SwStage *self, const SwScene *scene, SwMotion motion)
{
  if (self->level == NULL)
    return;

  const SwChange change = move_snake (self, &self->snake, scene->snake, motion);

  if (change == SW_CHANGE_JUMP)
    self->effects = (SwEffects){ 0 };
  else if (self->animated)
    start_effects (self, scene, change);

  self->scene = *scene;
  self->scene.snake = (SwSnake){ 0 };
}

void
sw_stage_glide_since (SwStage *self, const SwScene *scene, gint64 start)
{
  SwTimer *timer = &self->snake.timer;

  sw_timer_advance (timer, start);
  sw_stage_show (self, scene, SW_MOTION_GLIDE);
  if (!timer->has_start)
    {
      timer->has_start = true;
      timer->start = start;
    }
}

void
sw_stage_set_ghost (SwStage *self, const SwSnake *ghost, SwMotion motion)
{
  if (self->level != NULL)
    move_snake (self, &self->ghost, ghost != NULL ? *ghost : (SwSnake){ 0 }, motion);
}

void
sw_stage_set_marks (SwStage *self, int layer, const SwMark *marks, int n_marks)
{
  g_assert (layer >= 0 && layer < SW_STAGE_N_LAYERS);

  g_array_set_size (self->layers[layer], 0);
  if (self->level != NULL)
    sw_compose_marks (self->layers[layer], &self->level->grid, marks, n_marks);
}

void
sw_stage_bump (SwStage *self, SwDirection move, SwOutcome outcome)
{
  if (self->snake.length == 0
      || (outcome != SW_OUTCOME_HIT_EDGE && outcome != SW_OUTCOME_HIT_WALL
          && outcome != SW_OUTCOME_HIT_BODY))
    return;

  const SwCell head = get_head_cell (self);
  const SwCell obstacle = sw_grid_neighbour (&self->level->grid, head, move);

  if (obstacle == SW_NO_CELL)
    sw_effects_start (&self->effects, SW_EFFECT_EDGE_FLASH, head, move);
  else
    sw_effects_start (&self->effects, SW_EFFECT_FLASH, obstacle, move);

  if (self->animated)
    sw_effects_start (&self->effects, SW_EFFECT_LUNGE, head, move);
}

void
sw_stage_advance (SwStage *self, gint64 now)
{
  sw_timer_advance (&self->snake.timer, now);
  sw_timer_advance (&self->ghost.timer, now);
  sw_effects_advance (&self->effects, now);
}

void
sw_stage_settle (SwStage *self)
{
  self->snake.timer = self->ghost.timer = (SwTimer){ 0 };
  self->effects = (SwEffects){ 0 };
}

bool
sw_stage_is_moving (const SwStage *self)
{
  return self->snake.timer.running || self->ghost.timer.running
         || sw_effects_are_running (&self->effects);
}

/* The mouth opens on the way to an apple, and shuts on it. */
static double
get_appetite (const SwStage *self)
{
  const SwCell head = get_head_cell (self);
  const double distance = sw_clamp_unit (fabs (sw_glide_get_head (&self->snake)));

  if (has_apple (&self->scene, sw_grid_neighbour (&self->level->grid, head, self->snake.facing)))
    return 1 - distance;

  return sw_effects_find (&self->effects, SW_EFFECT_BITE, head) != NULL ? sqrt (distance) : 0;
}

static SwExpression
get_expression (const SwStage *self)
{
  const SwEffect *lunge = sw_effects_find (&self->effects, SW_EFFECT_LUNGE, get_head_cell (self));
  const bool arrived = sw_glide_get_head (&self->snake) < ARRIVAL_DISTANCE;
  SwExpression expression = {
    .mood = arrived ? self->scene.mood : SW_MOOD_NORMAL,
    .appetite = get_appetite (self),
    .numbered = self->numbered,
  };

  if (lunge != NULL)
    {
      expression.lunge_direction = lunge->direction;
      expression.lunge = sin (G_PI * sw_ease (SW_EASING_OUT, lunge->timer.progress));
    }

  return expression;
}

static void
compose_snake (SwStage *self)
{
  const SwGrid *grid = &self->level->grid;
  const SwExpression expression = get_expression (self);
  const SwCell head = get_head_cell (self);

  if (expression.mood == SW_MOOD_LOST && self->level->tiles[head] == SW_TILE_SPIKE)
    sw_sprites_add (self->frame, SW_SPRITE_OUCH, sw_cell_centre (grid, head), 0.7);

  sw_compose_snake (self->frame, grid, &self->snake, expression);
}

const GArray *
sw_stage_compose (SwStage *self)
{
  g_array_set_size (self->frame, self->n_terrain);
  if (self->level == NULL)
    return self->frame;

  const SwGrid *grid = &self->level->grid;

  sw_effects_compose_apples (&self->effects, self->frame, grid, &self->scene);
  sw_compose_ghost (self->frame, grid, &self->ghost, SW_TONE_ACCENT);
  if (self->snake.length > 0)
    compose_snake (self);
  for (int i = 0; i < SW_STAGE_N_LAYERS; i++)
    g_array_append_vals (self->frame, self->layers[i]->data, self->layers[i]->len);
  sw_effects_compose (&self->effects, self->frame, grid, self->animated);
  return self->frame;
}
