#include "support/staged-game.h"

SwStagedGame *
sw_staged_game_new (SwLevel *level)
{
  SwStagedGame *self = g_new0 (SwStagedGame, 1);

  self->attempt = sw_attempt_new (level, SW_NO_LIMIT);
  self->stage = sw_stage_new ();
  sw_stage_set_level (self->stage, level);
  sw_level_unref (level);
  return self;
}

void
sw_staged_game_free (SwStagedGame *self)
{
  sw_attempt_free (self->attempt);
  sw_stage_free (self->stage);
  g_free (self);
}

void
sw_staged_game_press (SwStagedGame *self, const char *keys)
{
  for (const char *key = keys; *key != '\0'; key++)
    {
      SwDirection move = SW_UP;

      if (sw_direction_from_letter (*key, &move))
        sw_stage_bump (self->stage, move, sw_attempt_move (self->attempt, move, SW_GESTURE_BEGINS));
      else
        sw_attempt_undo (self->attempt, SW_GESTURE_BEGINS);

      const SwScene scene = sw_scene_for_state (
          sw_attempt_get_level (self->attempt), sw_attempt_get_state (self->attempt),
          sw_mood_for_status (sw_attempt_get_status (self->attempt)));

      sw_stage_show (self->stage, &scene, SW_MOTION_GLIDE);
    }
}

void
sw_staged_game_press_at_random (SwStagedGame *self, SwRandom *random)
{
  const char keys[] = { "URDLzz"[sw_random_below (random, 6)], '\0' };

  sw_staged_game_press (self, keys);
}

void
sw_staged_game_wait (SwStagedGame *self, int duration_ms)
{
  sw_stage_advance (self->stage, self->now);
  self->now += duration_ms * G_TIME_SPAN_MILLISECOND;
  sw_stage_advance (self->stage, self->now);
}

const SwSprite *
sw_staged_game_find (SwStagedGame *self, SwSpriteKind kind)
{
  const GArray *sprites = sw_stage_compose (self->stage);

  for (guint i = 0; i < sprites->len; i++)
    if (g_array_index (sprites, SwSprite, i).kind == kind)
      return &g_array_index (sprites, SwSprite, i);

  return NULL;
}
