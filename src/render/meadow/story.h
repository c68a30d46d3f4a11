/* The opening story: a camera, the light and captions as functions of time, over a game that has
 * not begun. It leaves the game alone, so skipping it changes nothing. */
#pragma once

#include "render/meadow/frame.h"

#define SW_MEADOW_STORY_SECONDS 17.0

/* Turns the first frame of play into the frame `seconds` into the story, whose camera comes to
 * rest at `last_shot`. */
void sw_meadow_story_direct (SwMeadowFrame *frame, SwMeadowCamera last_shot, double seconds);

/* Translated. */
const char *sw_meadow_story_get_caption (double seconds);
