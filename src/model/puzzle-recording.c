#include "model/puzzle-recording.h"

#include "formats/text.h"
#include "formats/write.h"
#include "solver/analysis/track.h"

#include <glib/gi18n.h>

/* Slow enough to follow each decision. */
#define STEP_MS 320

struct _SwPuzzleRecording
{
  GObject parent_instance;

  const SwReplay *replay;
  int length;
  SwStatus status;
  bool has_status;

  /* Each is made on first use. */
  const SwTrack *track;
  GArray *meals;

  SwState shown;
};

static void sw_puzzle_recording_iface_init (SwRecordingInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SwPuzzleRecording, sw_puzzle_recording, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_RECORDING,
                                                      sw_puzzle_recording_iface_init))

static SwStatus
get_status (SwPuzzleRecording *self)
{
  if (!self->has_status)
    {
      const SwLevel *level = self->replay->level;
      SwState end;

      sw_replay_seek (self->replay, -1, &end);
      self->status = sw_rules_status (level, &end, level->max_steps);
      self->has_status = true;
    }

  return self->status;
}

static const SwLevel *
get_level (SwRecording *recording)
{
  return SW_PUZZLE_RECORDING (recording)->replay->level;
}

static char *
dup_title (SwRecording *recording)
{
  const char *title = get_level (recording)->title;

  return sw_text_dup_line (title != NULL ? title : _ ("Untitled Level"));
}

static char *
dup_result (SwRecording *recording)
{
  SwPuzzleRecording *self = SW_PUZZLE_RECORDING (recording);
  const gulong n = (gulong) self->length;

  switch (get_status (self))
    {
    case SW_STATUS_WON:
      return g_strdup_printf (ngettext ("Solved in %lu step", "Solved in %lu steps", n), n);
    case SW_STATUS_SPIKED:
      return g_strdup_printf (_ ("Spiked on step %lu"), n);
    case SW_STATUS_OUT_OF_STEPS:
      return g_strdup_printf (_ ("Out of steps after %lu"), n);
    case SW_STATUS_STUCK:
      return g_strdup_printf (ngettext ("Boxed in after %lu step", "Boxed in after %lu steps", n),
                              n);
    default:
      return g_strdup_printf (ngettext ("Stopped after %lu step", "Stopped after %lu steps", n), n);
    }
}

static char *
dup_text (SwRecording *recording)
{
  return sw_write_replay (SW_PUZZLE_RECORDING (recording)->replay, SW_FORM_MAP);
}

static GDateTime *
get_date (SwRecording *recording)
{
  return SW_PUZZLE_RECORDING (recording)->replay->date;
}

static SwEnding
get_ending (SwRecording *recording)
{
  const SwStatus status = get_status (SW_PUZZLE_RECORDING (recording));

  if (sw_status_is_loss (status))
    return SW_ENDING_LOST;

  return status == SW_STATUS_WON ? SW_ENDING_WON : SW_ENDING_UNFINISHED;
}

static int
get_length (SwRecording *recording)
{
  return SW_PUZZLE_RECORDING (recording)->length;
}

static gint64
get_interval (SwRecording *recording, int step)
{
  return STEP_MS * G_TIME_SPAN_MILLISECOND;
}

static const GArray *
get_meals (SwRecording *recording)
{
  SwPuzzleRecording *self = SW_PUZZLE_RECORDING (recording);
  const SwLevel *level = self->replay->level;
  SwState state;

  if (self->meals != NULL)
    return self->meals;

  self->meals = g_array_new (FALSE, FALSE, sizeof (int));
  sw_rules_start (level, &state);
  for (const char *move = self->replay->moves; *move != '\0'; move++)
    if (sw_rules_step (level, &state, sw_direction_of_move (*move), &state) == SW_OUTCOME_ATE)
      g_array_append_val (self->meals, state.steps);

  return self->meals;
}

static void
seek (SwRecording *recording, int step, SwStill *still)
{
  SwPuzzleRecording *self = SW_PUZZLE_RECORDING (recording);
  const SwLevel *level = self->replay->level;

  if (self->track == NULL)
    self->track = sw_track_new (level, self->replay->moves);

  sw_track_seek (self->track, step, &self->shown);
  still->snake = sw_state_get_snake (&self->shown);
  still->n_apples = 0;
  SW_FOR_EACH_APPLE (apple, self->shown.apples)
    still->apples[still->n_apples++] = level->apples[apple];
}

static void
sw_puzzle_recording_iface_init (SwRecordingInterface *iface)
{
  iface->dup_title = dup_title;
  iface->dup_result = dup_result;
  iface->dup_text = dup_text;
  iface->get_date = get_date;
  iface->get_ending = get_ending;
  iface->get_length = get_length;
  iface->get_interval = get_interval;
  iface->get_level = get_level;
  iface->get_meals = get_meals;
  iface->seek = seek;
}

static void
sw_puzzle_recording_finalize (GObject *object)
{
  SwPuzzleRecording *self = SW_PUZZLE_RECORDING (object);

  sw_replay_unref (self->replay);
  g_clear_pointer (&self->track, sw_track_unref);
  g_clear_pointer (&self->meals, g_array_unref);

  G_OBJECT_CLASS (sw_puzzle_recording_parent_class)->finalize (object);
}

static void
sw_puzzle_recording_class_init (SwPuzzleRecordingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_puzzle_recording_finalize;
}

static void
sw_puzzle_recording_init (SwPuzzleRecording *self)
{
}

SwRecording *
sw_puzzle_recording_new (const SwReplay *replay)
{
  SwPuzzleRecording *self = g_object_new (SW_TYPE_PUZZLE_RECORDING, NULL);

  self->replay = sw_replay_ref (replay);
  self->length = (int) strlen (replay->moves);
  return SW_RECORDING (self);
}

const SwReplay *
sw_recording_get_puzzle (SwRecording *recording)
{
  return SW_IS_PUZZLE_RECORDING (recording) ? SW_PUZZLE_RECORDING (recording)->replay : NULL;
}

int
sw_recording_count_stars (SwRecording *recording, SwPar par)
{
  const SwPuzzleRecording *self = SW_PUZZLE_RECORDING (recording);

  return sw_stars_award (sw_par_after_win (par, self->length), self->replay->level->max_steps,
                         self->length, self->replay->help);
}
