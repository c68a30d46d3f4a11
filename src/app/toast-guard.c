#include "app/toast-guard.h"

#include <stdbool.h>

/* A little longer than the longest slide. */
#define SLIDE_MICROSECONDS 550000

typedef struct
{
  gint64 slide_end; /* 0 unless the toast is sliding in */
  bool dismissed_early;
} Guard;

/* On the frame clock, as the slide is, so that a stalled frame cannot reorder the two. */
static gboolean
on_tick (GtkWidget *title, GdkFrameClock *clock, gpointer toast)
{
  Guard *guard = g_object_get_data (toast, "guard");

  if (gdk_frame_clock_get_frame_time (clock) < guard->slide_end)
    return G_SOURCE_CONTINUE;

  guard->slide_end = 0;
  if (guard->dismissed_early)
    {
      guard->dismissed_early = false;

      /* The toast counts itself as dismissed already, so adw_toast_dismiss() would do nothing. */
      g_signal_emit_by_name (toast, "dismissed");
    }

  return G_SOURCE_REMOVE;
}

static void
on_shown (AdwToast *toast, GtkWidget *title)
{
  Guard *guard = g_object_get_data (G_OBJECT (toast), "guard");

  guard->slide_end = g_get_monotonic_time () + SLIDE_MICROSECONDS;
  gtk_widget_add_tick_callback (title, on_tick, toast, NULL);
}

static void
on_dismissed (AdwToast *toast, Guard *guard)
{
  if (guard->slide_end == 0)
    return;

  guard->dismissed_early = true;
  g_signal_stop_emission_by_name (toast, "dismissed");
}

void
sw_toast_guard (AdwToast *toast)
{
  Guard *guard = g_new0 (Guard, 1);

  g_object_set_data_full (G_OBJECT (toast), "guard", guard, g_free);
  g_signal_connect (toast, "dismissed", G_CALLBACK (on_dismissed), guard);
  g_signal_connect_object (adw_toast_get_custom_title (toast), "map", G_CALLBACK (on_shown), toast,
                           G_CONNECT_SWAPPED);
}
