/* A moment of a recording, as the board and its painters take it. */
#pragma once

#include "model/recording.h"
#include "render/scene.h"

/* It borrows from `recording`, until the next seek. */
SwScene sw_scene_for_recording (SwRecording *recording, int step);
