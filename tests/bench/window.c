#include "bench/window.h"

#include "app/application.h"
#include "bench/timing.h"

typedef struct
{
  GtkApplication *application;
  void (*task) (GtkWindow *window);
} Run;

static void
run_task (gpointer data)
{
  const Run *run = data;

  run->task (gtk_application_get_active_window (run->application));
  g_action_group_activate_action (G_ACTION_GROUP (run->application), "quit", NULL);
}

int
sw_bench_run_game (void (*task) (GtkWindow *window))
{
  g_autoptr (SwApplication) application = sw_application_new ();
  Run run = { GTK_APPLICATION (application), task };

  g_idle_add_once (run_task, &run);
  return g_application_run (G_APPLICATION (application), 1,
                            (char **) (const char *[]){ "snakewise", NULL });
}

void
sw_bench_wait_for_frame (gpointer widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  bool painted = false;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (sw_bench_raise_flag), &painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &painted);
}

gpointer
sw_bench_find_widget (gpointer widget, GType type)
{
  gpointer found = g_type_is_a (G_OBJECT_TYPE (widget), type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = sw_bench_find_widget (child, type);

  return found;
}
