#include "widgets/replay/still.h"

SwScene
sw_scene_for_recording (SwRecording *recording, int step)
{
  static const SwMood MOODS[] = { [SW_ENDING_UNFINISHED] = SW_MOOD_NORMAL,
                                  [SW_ENDING_WON] = SW_MOOD_WON,
                                  [SW_ENDING_LOST] = SW_MOOD_LOST };
  SwStill still;

  sw_recording_seek (recording, step, &still);

  SwScene scene = { .snake = still.snake, .n_apples = still.n_apples };

  memcpy (scene.apples, still.apples, (gsize) still.n_apples * sizeof (SwCell));
  if (step == sw_recording_get_length (recording))
    scene.mood = MOODS[sw_recording_get_ending (recording)];

  return scene;
}
