#include "model/classic/recording.h"

#include "formats/classic/replay-json.h"

#include <glib/gi18n.h>
#include <string.h>

struct _SwClassicRecording
{
  GObject parent_instance;

  const SwClassicReplay *replay;
  SwLevel *level;
  SwClassicState shown; /* what the last still borrows from */
};

static void recording_iface_init (SwRecordingInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SwClassicRecording, sw_classic_recording, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_RECORDING, recording_iface_init))

static const SwClassicReplay *
get_replay (SwRecording *recording)
{
  return SW_CLASSIC_RECORDING (recording)->replay;
}

static char *
dup_title (SwRecording *recording)
{
  const SwClassicReplay *replay = get_replay (recording);
  const SwGrid *grid = &replay->state.options.grid;

  if (replay->by_autopilot)
    /* Translators: the numbers are the board's width and height. */
    return g_strdup_printf (_ ("Classic on autopilot, %d × %d"), grid->cols, grid->rows);

  /* Translators: the numbers are the board's width and height. */
  return g_strdup_printf (_ ("Classic, %d × %d"), grid->cols, grid->rows);
}

static char *
dup_result (SwRecording *recording)
{
  return g_strdup_printf (_ ("Score %d"), sw_classic_get_score (&get_replay (recording)->state));
}

static char *
dup_text (SwRecording *recording)
{
  return sw_classic_replay_write (get_replay (recording));
}

static GDateTime *
get_date (SwRecording *recording)
{
  return get_replay (recording)->date;
}

static SwEnding
get_ending (SwRecording *recording)
{
  const SwClassicStatus status = get_replay (recording)->state.status;

  if (status == SW_CLASSIC_PLAYING)
    return SW_ENDING_UNFINISHED;

  return status == SW_CLASSIC_WON ? SW_ENDING_WON : SW_ENDING_LOST;
}

static int
get_length (SwRecording *recording)
{
  return get_replay (recording)->state.steps;
}

static gint64
get_interval (SwRecording *recording, int step)
{
  return sw_classic_options_get_interval (&get_replay (recording)->state.options,
                                          sw_recording_count_meals (recording, step));
}

static const SwLevel *
get_level (SwRecording *recording)
{
  return SW_CLASSIC_RECORDING (recording)->level;
}

static const GArray *
get_meals (SwRecording *recording)
{
  return get_replay (recording)->meals;
}

static void
seek (SwRecording *recording, int step, SwStill *still)
{
  SwClassicRecording *self = SW_CLASSIC_RECORDING (recording);

  sw_classic_replay_seek (self->replay, step, &self->shown);
  still->snake = sw_classic_get_snake (&self->shown);
  still->n_apples = self->shown.n_foods;
  memcpy (still->apples, self->shown.foods, sizeof self->shown.foods);
}

static void
recording_iface_init (SwRecordingInterface *iface)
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
sw_classic_recording_finalize (GObject *object)
{
  SwClassicRecording *self = SW_CLASSIC_RECORDING (object);

  sw_classic_replay_unref (self->replay);
  sw_level_unref (self->level);

  G_OBJECT_CLASS (sw_classic_recording_parent_class)->finalize (object);
}

static void
sw_classic_recording_class_init (SwClassicRecordingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_classic_recording_finalize;
}

static void
sw_classic_recording_init (SwClassicRecording *self)
{
}

SwRecording *
sw_classic_recording_new (const SwClassicReplay *replay)
{
  SwClassicRecording *self = g_object_new (SW_TYPE_CLASSIC_RECORDING, NULL);

  self->replay = sw_classic_replay_ref (replay);
  self->level = sw_classic_replay_dup_level (replay);
  return SW_RECORDING (self);
}

SwRecording *
sw_classic_recording_read (SwJson *json, GError **error)
{
  g_autoptr (SwClassicReplay) replay = sw_classic_replay_read_json (sw_json_root (json), error);

  return replay != NULL ? sw_classic_recording_new (replay) : NULL;
}

const SwClassicReplay *
sw_classic_recording_get_replay (SwClassicRecording *self)
{
  return self->replay;
}
