#include "app/meadow/options.h"

#include "model/sounds.h"

struct _SwMeadowOptions
{
  AdwBin parent_instance;

  GtkWidget *camera_row;
  GtkWidget *field_of_view_row;
  GtkRange *distance;
  GtkRange *field_of_view;
  GtkRange *volume;
  GtkToggleButton *sound;

  SwServices *services;
  bool flat;
  gint64 last_sample_time;
};

G_DEFINE_FINAL_TYPE (SwMeadowOptions, sw_meadow_options, ADW_TYPE_BIN)

/* Dragging the volume plays a sample this often, in microseconds. */
#define SAMPLE_INTERVAL 180000

static void
play_sample (SwMeadowOptions *self)
{
  const gint64 now = g_get_monotonic_time ();

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || now - self->last_sample_time < SAMPLE_INTERVAL)
    return;

  self->last_sample_time = now;
  sw_sounds_play (sw_services_get (self->services, SW_TYPE_SOUNDS), SW_SOUND_EAT);
}

static void
sw_meadow_options_finalize (GObject *object)
{
  g_clear_object (&SW_MEADOW_OPTIONS (object)->services);

  G_OBJECT_CLASS (sw_meadow_options_parent_class)->finalize (object);
}

static void
sw_meadow_options_class_init (SwMeadowOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_meadow_options_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/meadow/options.ui");
  gtk_widget_class_bind_template_child (widget_class, SwMeadowOptions, camera_row);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowOptions, field_of_view_row);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowOptions, distance);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowOptions, field_of_view);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowOptions, volume);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowOptions, sound);
}

static void
sw_meadow_options_init (SwMeadowOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
bind_range (GSettings *settings, const char *key, GtkRange *range)
{
  g_settings_bind (settings, key, gtk_range_get_adjustment (range), "value",
                   G_SETTINGS_BIND_DEFAULT);
}

void
sw_meadow_options_bind (SwMeadowOptions *self, SwServices *services)
{
  GSettings *general = sw_services_get_settings (services, NULL);
  GSettings *own = sw_services_get_settings (services, "Meadow");
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) camera = g_settings_create_action (own, "camera");

  self->services = g_object_ref (services);
  g_action_map_add_action (G_ACTION_MAP (actions), camera);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "options", G_ACTION_GROUP (actions));

  bind_range (own, "distance", self->distance);
  bind_range (own, "field-of-view", self->field_of_view);
  bind_range (general, "volume", self->volume);
  g_settings_bind (general, "sound", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (general, "changed::volume", G_CALLBACK (play_sample), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
sw_meadow_options_set_flat (SwMeadowOptions *self, bool flat)
{
  self->flat = flat;
  gtk_widget_set_visible (self->camera_row, !flat);
  gtk_widget_set_visible (self->field_of_view_row, !flat);
}

SwMeadowLook
sw_meadow_options_get_look (SwMeadowOptions *self)
{
  GSettings *settings = sw_services_get_settings (self->services, "Meadow");
  g_autofree char *camera = g_settings_get_string (settings, "camera");
  gboolean animate;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animate,
                NULL);

  return (SwMeadowLook){
    .lens.overhead = self->flat || g_str_equal (camera, "overhead"),
    .lens.distance = g_settings_get_double (settings, "distance"),
    .lens.field_of_view = self->flat ? SW_MEADOW_DEFAULT_LENS.field_of_view
                                     : g_settings_get_double (settings, "field-of-view"),
    .twilight = adw_style_manager_get_dark (adw_style_manager_get_default ()),
    .calm = !animate,
  };
}
