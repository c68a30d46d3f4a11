#include "widgets/arcade/presence.h"

#include "widgets/focus.h"

typedef enum
{
  AWAY_FROM_PAGE = 1,
  AWAY_FROM_WINDOW = 2,
  AWAY_IN_POPUP = 4,
} Reason;

struct _SwPresence
{
  GObject parent_instance;

  guint reasons;
};

G_DEFINE_FINAL_TYPE (SwPresence, sw_presence, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_reasons (SwPresence *self, guint reasons)
{
  const bool was_away = sw_presence_is_away (self);

  self->reasons = reasons;
  if (sw_presence_is_away (self) != was_away)
    g_signal_emit (self, changed_signal, 0);
}

static void
toggle_reason (SwPresence *self, guint reason, bool holds)
{
  set_reasons (self, holds ? self->reasons | reason : self->reasons & ~reason);
}

static void
on_window_activity (SwPresence *self, GParamSpec *pspec, GtkWindow *window)
{
  toggle_reason (self, AWAY_FROM_WINDOW, !gtk_window_is_active (window));
}

static void
on_focus_moved (SwPresence *self, GParamSpec *pspec, GtkWindow *window)
{
  toggle_reason (self, AWAY_IN_POPUP, sw_focus_is_in_popup (window));
}

static void
sw_presence_class_init (SwPresenceClass *klass)
{
  changed_signal = g_signal_new ("changed", SW_TYPE_PRESENCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sw_presence_init (SwPresence *self)
{
  self->reasons = AWAY_FROM_PAGE;
}

SwPresence *
sw_presence_new (void)
{
  return g_object_new (SW_TYPE_PRESENCE, NULL);
}

/* A window that has only just opened is not active yet, so only a change counts. */
void
sw_presence_enter (SwPresence *self, GtkWidget *page)
{
  GtkRoot *window = gtk_widget_get_root (page);

  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_window_activity), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                           G_CONNECT_SWAPPED);
  set_reasons (self, 0);
}

void
sw_presence_leave (SwPresence *self, GtkWidget *page)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (page), self);
  set_reasons (self, AWAY_FROM_PAGE);
}

bool
sw_presence_is_away (SwPresence *self)
{
  return self->reasons != 0;
}
