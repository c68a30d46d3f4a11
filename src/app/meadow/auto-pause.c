#include "app/meadow/auto-pause.h"

struct _SwMeadowAutoPause
{
  GObject parent_instance;

  SwMeadowSession *session;
  SwMeadowView *view;
  bool away;
  bool focus_is_leaving;
};

G_DEFINE_FINAL_TYPE (SwMeadowAutoPause, sw_meadow_auto_pause, G_TYPE_OBJECT)

static void
pause_if_away (SwMeadowAutoPause *self)
{
  if (self->away)
    sw_meadow_session_pause (self->session);
}

static void
set_away (SwMeadowAutoPause *self, bool away)
{
  self->away = away;
  sw_meadow_view_set_resting (self->view, away);
  pause_if_away (self);
}

static void
on_window_activity (SwMeadowAutoPause *self, GParamSpec *pspec, GtkWindow *window)
{
  set_away (self, !gtk_window_is_active (window));
}

static void
on_focus_left (SwMeadowAutoPause *self)
{
  self->focus_is_leaving = true;
  sw_meadow_session_pause (self->session);
  self->focus_is_leaving = false;
}

static void
sw_meadow_auto_pause_class_init (SwMeadowAutoPauseClass *klass)
{
}

static void
sw_meadow_auto_pause_init (SwMeadowAutoPause *self)
{
}

SwMeadowAutoPause *
sw_meadow_auto_pause_new (SwMeadowSession *session, SwMeadowView *view)
{
  SwMeadowAutoPause *self = g_object_new (SW_TYPE_MEADOW_AUTO_PAUSE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->session = session;
  self->view = view;

  /* A world may be finished while the player is away. The page hears of it first. */
  g_signal_connect_object (session, "phase-changed", G_CALLBACK (pause_if_away), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (focus, "leave", G_CALLBACK (on_focus_left), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (view), focus);
  return self;
}

void
sw_meadow_auto_pause_enter (SwMeadowAutoPause *self)
{
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self->view)), "notify::is-active",
                           G_CALLBACK (on_window_activity), self, G_CONNECT_SWAPPED);
  set_away (self, false);
}

void
sw_meadow_auto_pause_leave (SwMeadowAutoPause *self)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (GTK_WIDGET (self->view)), self);
  set_away (self, true);
}

bool
sw_meadow_auto_pause_is_focus_leaving (SwMeadowAutoPause *self)
{
  return self->focus_is_leaving;
}
