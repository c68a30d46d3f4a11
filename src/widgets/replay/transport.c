#include "widgets/replay/transport.h"

#include "model/playback.h"
#include "widgets/counter.h"
#include "widgets/focus.h"

#include <glib/gi18n.h>

struct _SwTransport
{
  AdwBin parent_instance;

  GtkWidget *buttons;
  GtkButton *play_button;
  SwCounter *counter;
  GtkDropDown *speeds;

  char *action_name;
  SwBoard *board; /* weak */
  SwPlayback playback;
  int position;
  int length;
  guint tick; /* 0 while paused */
  bool seeking;
};

G_DEFINE_FINAL_TYPE (SwTransport, sw_transport, ADW_TYPE_BIN)

static void
seek (SwTransport *self, int position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), self->action_name, "i",
                              CLAMP (position, 0, self->length));
}

static void
set_pace (SwTransport *self)
{
  if (self->board == NULL)
    return;

  const gint64 interval = sw_playback_get_interval (&self->playback, self->position);

  if (self->tick != 0)
    sw_board_set_glide (self->board, (int) (interval / G_TIME_SPAN_MILLISECOND), SW_EASING_LINEAR);
  else
    sw_board_set_glide (self->board, SW_DEFAULT_GLIDE_MS, SW_EASING_OUT);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SwTransport *self = SW_TRANSPORT (widget);
  const int due =
      sw_playback_advance (&self->playback, self->position, gdk_frame_clock_get_frame_time (clock));

  /* It stops a step after the last one, which has then glided at the same pace as the others. */
  if (due > 0 && self->position == self->length)
    sw_transport_set_playing (self, false);
  else if (due > 0)
    {
      self->seeking = true;
      seek (self, self->position + due);
      self->seeking = false;
    }

  return G_SOURCE_CONTINUE;
}

static void
show_playing (SwTransport *self, bool playing)
{
  const char *name = playing ? _ ("Pause") : _ ("Play");

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

void
sw_transport_set_playing (SwTransport *self, bool playing)
{
  if (playing == (self->tick != 0))
    return;

  if (playing)
    {
      if (self->position == self->length)
        seek (self, 0);
      self->playback.started = false;
      self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }
  else
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
      self->tick = 0;
    }

  show_playing (self, playing);
  set_pace (self);
}

static void
on_speed_chosen (SwTransport *self)
{
  self->playback.speed = (int) gtk_drop_down_get_selected (self->speeds) + SW_SLOWEST_SPEED;
  self->playback.started = false;
  set_pace (self);
}

static void
speed_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwTransport *self = SW_TRANSPORT (widget);
  const int speed = self->playback.speed + (g_str_equal (name, "transport.faster") ? 1 : -1);

  if (speed >= SW_SLOWEST_SPEED && speed <= SW_FASTEST_SPEED)
    gtk_drop_down_set_selected (self->speeds, (guint) (speed - SW_SLOWEST_SPEED));
}

static void
toggle_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_transport_set_playing (SW_TRANSPORT (widget), SW_TRANSPORT (widget)->tick == 0);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwTransport *self = SW_TRANSPORT (widget);

  sw_transport_set_playing (self, false);
  if (g_str_equal (name, "transport.first"))
    seek (self, 0);
  else if (g_str_equal (name, "transport.last"))
    seek (self, self->length);
  else
    seek (self, self->position + (g_str_equal (name, "transport.back") ? -1 : 1));
}

static void
sw_transport_unmap (GtkWidget *widget)
{
  sw_transport_set_playing (SW_TRANSPORT (widget), false);

  GTK_WIDGET_CLASS (sw_transport_parent_class)->unmap (widget);
}

static void
sw_transport_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SW_TRANSPORT (object)->action_name = g_value_dup_string (value);
}

static void
sw_transport_dispose (GObject *object)
{
  SwTransport *self = SW_TRANSPORT (object);

  g_clear_weak_pointer (&self->board);
  g_clear_object (&self->playback.recording);
  g_clear_pointer (&self->action_name, g_free);

  G_OBJECT_CLASS (sw_transport_parent_class)->dispose (object);
}

static void
sw_transport_class_init (SwTransportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sw_transport_set_property;
  object_class->dispose = sw_transport_dispose;
  widget_class->unmap = sw_transport_unmap;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("action-name", NULL, NULL, NULL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (SW_TYPE_COUNTER);

  gtk_widget_class_set_css_name (widget_class, "transport");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/replay/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, SwTransport, buttons);
  gtk_widget_class_bind_template_child (widget_class, SwTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, SwTransport, counter);
  gtk_widget_class_bind_template_child (widget_class, SwTransport, speeds);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);

  gtk_widget_class_install_action (widget_class, "transport.first", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "transport.back", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "transport.forward", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "transport.last", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "transport.toggle", NULL, toggle_action);
  gtk_widget_class_install_action (widget_class, "transport.slower", NULL, speed_action);
  gtk_widget_class_install_action (widget_class, "transport.faster", NULL, speed_action);
}

/* Time runs to the right in every language, as on any media player. */
static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

static void
sw_transport_init (SwTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_playing (self, false);
  gtk_drop_down_set_selected (self->speeds, -SW_SLOWEST_SPEED);

  keep_left_to_right (self->buttons);
  keep_left_to_right (GTK_WIDGET (self->counter));
}

void
sw_transport_attach (SwTransport *self, SwBoard *board, SwRecording *recording)
{
  g_set_weak_pointer (&self->board, board);
  g_set_object (&self->playback.recording, recording);
}

void
sw_transport_set_position (SwTransport *self, int position, int length)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!self->seeking && (position != self->position || length != self->length))
    sw_transport_set_playing (self, false);

  self->position = position;
  self->length = length;
  set_pace (self);
  /* Translators: the step that is shown, and the number of steps. */
  sw_counter_print (self->counter, _ ("%d / %d"), position, length);

  gtk_widget_action_set_enabled (widget, "transport.first", position > 0);
  gtk_widget_action_set_enabled (widget, "transport.back", position > 0);
  gtk_widget_action_set_enabled (widget, "transport.forward", position < length);
  gtk_widget_action_set_enabled (widget, "transport.last", position < length);
  gtk_widget_action_set_enabled (widget, "transport.toggle", length > 0);
  if (self->board != NULL)
    sw_focus_catch (self->board);
}
