#include "app/preferences.h"

#include "app/keys.h"
#include "config.h"
#include "model/sounds.h"

#include <glib/gi18n.h>

/* A dragged slider is heard once it has rested this long. */
#define SAMPLE_DELAY_MS 120

struct _SwPreferences
{
  AdwWindow parent_instance;

  GtkSwitch *animations;
  GtkSwitch *show_pad;
  GtkSwitch *number_segments;
  GtkWidget *sound_group;
  GtkSwitch *sound;
  GtkWidget *volume_row;
  GtkAdjustment *volume;
  AdwPreferencesGroup *key_group;

  SwServices *services;
  GSettings *settings;
  GtkButton *key_buttons[SW_N_COMMANDS];
  SwCommand awaited; /* the command that the next key is for */
  guint sample_source;
};

G_DEFINE_FINAL_TYPE (SwPreferences, sw_preferences, ADW_TYPE_WINDOW)

static void
await_key (SwPreferences *self, SwCommand awaited)
{
  self->awaited = awaited;

  for (SwCommand command = 0; command < SW_N_COMMANDS; command++)
    {
      g_autofree char *accelerator = sw_keys_dup_own_accelerator (self->settings, command);
      guint keyval = 0;

      gtk_accelerator_parse (accelerator, &keyval, NULL);

      g_autofree char *key = gtk_accelerator_get_label (keyval, 0);
      const char *label = command == awaited ? _ ("Press a letter or sign…") : key;
      /* Translators: a command and its key, such as "Undo: Z". */
      g_autofree char *name = g_strdup_printf (_ ("%s: %s"), sw_keys_get_title (command), label);

      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->key_buttons[command])), label);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->key_buttons[command]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }
}

static void
change_key_action (GtkWidget *widget, const char *name, GVariant *command)
{
  await_key (SW_PREFERENCES (widget), (SwCommand) g_variant_get_int32 (command));
}

static void
reset_keys_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwPreferences *self = SW_PREFERENCES (widget);

  sw_keys_reset (self->settings);
  await_key (self, SW_COMMAND_NONE);
}

/* A key that cannot be bound, such as Escape, ends the wait and changes nothing. */
static gboolean
on_key_pressed (SwPreferences *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (self->awaited == SW_COMMAND_NONE)
    return GDK_EVENT_PROPAGATE;

  sw_keys_bind (self->settings, self->awaited, keyval, keycode);
  await_key (self, SW_COMMAND_NONE);
  return GDK_EVENT_STOP;
}

static void
play_sample (gpointer data)
{
  SwPreferences *self = data;

  self->sample_source = 0;
  sw_sounds_play (sw_services_get (self->services, SW_TYPE_SOUNDS), SW_SOUND_EAT);
}

static void
on_volume_changed (SwPreferences *self)
{
  g_clear_handle_id (&self->sample_source, g_source_remove);
  self->sample_source = g_timeout_add_once (SAMPLE_DELAY_MS, play_sample, self);
}

static void
sw_preferences_dispose (GObject *object)
{
  SwPreferences *self = SW_PREFERENCES (object);

  g_clear_handle_id (&self->sample_source, g_source_remove);
  g_clear_object (&self->services);

  G_OBJECT_CLASS (sw_preferences_parent_class)->dispose (object);
}

static void
sw_preferences_class_init (SwPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_preferences_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, SwPreferences, animations);
  gtk_widget_class_bind_template_child (widget_class, SwPreferences, show_pad);
  gtk_widget_class_bind_template_child (widget_class, SwPreferences, number_segments);
  gtk_widget_class_bind_template_child (widget_class, SwPreferences, sound_group);
  gtk_widget_class_bind_template_child (widget_class, SwPreferences, sound);
  gtk_widget_class_bind_template_child (widget_class, SwPreferences, volume_row);
  gtk_widget_class_bind_template_child (widget_class, SwPreferences, volume);
  gtk_widget_class_bind_template_child (widget_class, SwPreferences, key_group);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_install_action (widget_class, "keys.change", "i", change_key_action);
  gtk_widget_class_install_action (widget_class, "keys.reset", NULL, reset_keys_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sw_preferences_init (SwPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->sound_group, SW_HAVE_SOUND);

  for (SwCommand command = 0; command < SW_N_COMMANDS; command++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (NULL), "valign", GTK_ALIGN_CENTER,
                        "width-request", 48, "action-target", g_variant_new_int32 (command),
                        "action-name", "keys.change", NULL);
      GtkWidget *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "title", sw_keys_get_title (command), NULL);

      adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
      adw_preferences_group_add (self->key_group, row);
      self->key_buttons[command] = GTK_BUTTON (button);
    }
}

SwPreferences *
sw_preferences_new (GtkWindow *parent, SwServices *services)
{
  SwPreferences *self = g_object_new (SW_TYPE_PREFERENCES, "transient-for", parent, NULL);
  GSettings *settings = sw_services_get_settings (services, NULL);
  const GSettingsBindFlags both_ways = G_SETTINGS_BIND_DEFAULT;
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) color_scheme = g_settings_create_action (settings, "color-scheme");

  self->services = g_object_ref (services);
  self->settings = settings;

  g_action_map_add_action (G_ACTION_MAP (actions), color_scheme);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  g_settings_bind (settings, "animations", self->animations, "active", both_ways);
  g_settings_bind (settings, "show-pad", self->show_pad, "active", both_ways);
  g_settings_bind (settings, "number-segments", self->number_segments, "active", both_ways);
  g_settings_bind (settings, "sound", self->sound, "active", both_ways);
  g_settings_bind (settings, "sound", self->volume_row, "sensitive", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "volume", self->volume, "value", both_ways);
  g_signal_connect_object (self->volume, "value-changed", G_CALLBACK (on_volume_changed), self,
                           G_CONNECT_SWAPPED);
  await_key (self, SW_COMMAND_NONE);
  return self;
}
