/* The words and buttons that lie over the meadow: the title, captions, pause, settings and scores.
 * Its buttons use the page's actions. */
#pragma once

#include "app/meadow/options.h"
#include "arcade/meadow/scores.h"

typedef enum
{
  SW_SCREEN_NONE,
  SW_SCREEN_TITLE,
  SW_SCREEN_SETTINGS,
  SW_SCREEN_SCORES,
  SW_SCREEN_CAPTION,
  SW_SCREEN_READY,
  SW_SCREEN_HINT,
  SW_SCREEN_PAUSE,
  SW_SCREEN_RESULT,
} SwScreen;

/* The screen that goes with what the session is doing. */
SwScreen sw_screen_for_session (SwMeadowSession *session);

#define SW_TYPE_MEADOW_SCREENS (sw_meadow_screens_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowScreens, sw_meadow_screens, SW, MEADOW_SCREENS, GtkWidget)

SwMeadowOptions *sw_meadow_screens_get_options (SwMeadowScreens *self);

/* Returns the button that should take the focus, or NULL. The result has none, so that a key that
 * was meant for the snake cannot dismiss it. */
GtkWidget *sw_meadow_screens_show (SwMeadowScreens *self, SwScreen screen);
SwScreen sw_meadow_screens_get_shown (SwMeadowScreens *self);

void sw_meadow_screens_set_caption (SwMeadowScreens *self, const char *caption);

/* `saved` is the game that Continue would go on with, or NULL. */
void sw_meadow_screens_set_saved (SwMeadowScreens *self, const SwMeadow *saved);

/* Whether to say that this game will replace a saved one, and offer to take it back. */
void sw_meadow_screens_set_replacing (SwMeadowScreens *self, bool replacing);

/* `rank` is the row to mark, or SW_MEADOW_NO_RANK. */
void sw_meadow_screens_set_scores (SwMeadowScreens *self, const SwMeadowScores *scores, int rank);
void sw_meadow_screens_set_result (SwMeadowScreens *self, int points, int rank);
