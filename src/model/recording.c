#include "model/recording.h"

G_DEFINE_INTERFACE (SwRecording, sw_recording, G_TYPE_OBJECT)

static void
sw_recording_default_init (SwRecordingInterface *iface)
{
}

char *
sw_recording_dup_title (SwRecording *self)
{
  return SW_RECORDING_GET_IFACE (self)->dup_title (self);
}

char *
sw_recording_dup_result (SwRecording *self)
{
  return SW_RECORDING_GET_IFACE (self)->dup_result (self);
}

char *
sw_recording_dup_text (SwRecording *self)
{
  return SW_RECORDING_GET_IFACE (self)->dup_text (self);
}

GDateTime *
sw_recording_get_date (SwRecording *self)
{
  return SW_RECORDING_GET_IFACE (self)->get_date (self);
}

SwEnding
sw_recording_get_ending (SwRecording *self)
{
  return SW_RECORDING_GET_IFACE (self)->get_ending (self);
}

int
sw_recording_get_length (SwRecording *self)
{
  return SW_RECORDING_GET_IFACE (self)->get_length (self);
}

gint64
sw_recording_get_interval (SwRecording *self, int step)
{
  return SW_RECORDING_GET_IFACE (self)->get_interval (self, step);
}

const SwLevel *
sw_recording_get_level (SwRecording *self)
{
  return SW_RECORDING_GET_IFACE (self)->get_level (self);
}

const GArray *
sw_recording_get_meals (SwRecording *self)
{
  return SW_RECORDING_GET_IFACE (self)->get_meals (self);
}

void
sw_recording_seek (SwRecording *self, int step, SwStill *still)
{
  g_assert (step >= 0 && step <= sw_recording_get_length (self));

  SW_RECORDING_GET_IFACE (self)->seek (self, step, still);
}

int
sw_recording_count_meals (SwRecording *self, int step)
{
  const GArray *meals = sw_recording_get_meals (self);
  int low = 0;

  for (int high = (int) meals->len; low < high;)
    {
      const int middle = (low + high) / 2;

      if (g_array_index (meals, int, middle) <= step)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}
