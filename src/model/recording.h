/* A recorded game of any mode, as the replay view steps through it and the library lists it. It
 * never changes, and it is cheap to make: work that grows with its length waits until the first
 * call to sw_recording_seek() or sw_recording_get_meals(). Main thread only. */
#pragma once

#include "core/level.h"

#include <glib-object.h>

typedef enum
{
  SW_ENDING_UNFINISHED,
  SW_ENDING_WON,
  SW_ENDING_LOST,
} SwEnding;

/* What stands on the board after some steps. The snake's cells belong to the recording, and last
 * until its next seek. */
typedef struct
{
  SwSnake snake;
  SwCell apples[SW_MAX_APPLES];
  int n_apples;
} SwStill;

#define SW_TYPE_RECORDING (sw_recording_get_type ())
G_DECLARE_INTERFACE (SwRecording, sw_recording, SW, RECORDING, GObject)

/* The function of each name, below, says what it gives. */
struct _SwRecordingInterface
{
  GTypeInterface parent_interface;

  char *(*dup_title) (SwRecording *self);
  char *(*dup_result) (SwRecording *self);
  char *(*dup_text) (SwRecording *self);
  GDateTime *(*get_date) (SwRecording *self);
  SwEnding (*get_ending) (SwRecording *self);
  int (*get_length) (SwRecording *self);
  gint64 (*get_interval) (SwRecording *self, int step);
  const SwLevel *(*get_level) (SwRecording *self);
  const GArray *(*get_meals) (SwRecording *self);
  void (*seek) (SwRecording *self, int step, SwStill *still);
};

/* Plain, translated text: "The Long Way In" or "Classic, 20 × 20". */
char *sw_recording_dup_title (SwRecording *self);

/* How the game ended, in a few words: "Solved in 10 steps" or "Score 57". */
char *sw_recording_dup_result (SwRecording *self);

/* The contents of its replay file. */
char *sw_recording_dup_text (SwRecording *self);

/* May be NULL. */
GDateTime *sw_recording_get_date (SwRecording *self);

SwEnding sw_recording_get_ending (SwRecording *self);

/* The number of steps. */
int sw_recording_get_length (SwRecording *self);

/* The microseconds from `step` to the next at normal speed. `step` may lie past the end. */
gint64 sw_recording_get_interval (SwRecording *self, int step);

/* The terrain: the grid, walls and spikes. */
const SwLevel *sw_recording_get_level (SwRecording *self);

/* The numbers of the steps that ate, counted from 1: ints in ascending order. */
const GArray *sw_recording_get_meals (SwRecording *self);

/* The board after `step` steps, from 0 to the length. Any seek takes well under a frame. */
void sw_recording_seek (SwRecording *self, int step, SwStill *still);

/* How many of the first `step` steps ate. */
int sw_recording_count_meals (SwRecording *self, int step);
