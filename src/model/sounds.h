/* The sound effects of every mode, as a service. It follows the settings `sound` and `volume`. With
 * no device, or in a build without GSound, it is silent and prints nothing. Call it from the main
 * thread: no call waits for the device. */
#pragma once

#include "model/service.h"

typedef enum
{
  SW_SOUND_EAT,
  SW_SOUND_BUMP,
  SW_SOUND_WIN,
  SW_SOUND_LOSE,
} SwSound;

#define SW_TYPE_SOUNDS (sw_sounds_get_type ())
G_DECLARE_FINAL_TYPE (SwSounds, sw_sounds, SW, SOUNDS, SwService)

/* Opens the device ahead of time, so that the first effect is as prompt as the others. Optional. */
void sw_sounds_prepare (SwSounds *self);

void sw_sounds_play (SwSounds *self, SwSound sound);
