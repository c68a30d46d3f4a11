#include "render/scene.h"

SwMood
sw_mood_for_status (SwStatus status)
{
  if (status == SW_STATUS_WON)
    return SW_MOOD_WON;

  return sw_status_is_loss (status) ? SW_MOOD_LOST : SW_MOOD_NORMAL;
}

SwScene
sw_scene_for_state (const SwLevel *level, const SwState *state, SwMood mood)
{
  SwScene scene = {
    .snake = state != NULL ? sw_state_get_snake (state) : sw_level_get_snake (level),
    .mood = mood,
  };

  for (int i = 0; i < level->n_apples; i++)
    if (state == NULL || (state->apples & SW_APPLE_BIT (i)) != 0)
      scene.apples[scene.n_apples++] = level->apples[i];

  return scene;
}
