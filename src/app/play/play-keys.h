/* Turns keys into the "play" actions of the page around a stage, and decides which may repeat. */
#pragma once

#include "app/page.h"
#include "app/play/stage.h"

typedef struct
{
  guint live_keycode; /* the key whose repeats may act */
} SwPlayKeys;

/* Returns whether the key was used. */
bool sw_play_keys_press (SwPlayKeys *self, SwPlayStage *stage, const SwKey *key);

/* A key that is down does nothing more until it is pressed again. */
void sw_play_keys_let_go (SwPlayKeys *self);

void sw_play_keys_list (SwPage *page, SwShortcuts *shortcuts);
