#include "app/application.h"

#include "app/appearance.h"
#include "app/navigator.h"
#include "app/opener.h"
#include "app/window.h"
#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>

/* What handle_local_options returns to let the launch go on. */
#define KEEP_GOING (-1)

struct _SwApplication
{
  AdwApplication parent_instance;

  SwServices *services;
  SwWindow *window; /* weak */
};

G_DEFINE_FINAL_TYPE (SwApplication, sw_application, ADW_TYPE_APPLICATION)

/* Each is an option, and the name of the page that it opens. */
static const struct
{
  const char *name;
  const char *description;
} MODES[] = {
  { "classic", N_ ("Start in Classic mode") },
  { "meadow", N_ ("Start in Meadow mode") },
};

static const struct
{
  const char *action;
  const char *keys[3];
} ACCELERATORS[] = {
  { "app.quit", { "<Control>q", "<Control>w" } },
  { "win.back", { "<Alt>Left", "Back" } },
  { "win.open", { "<Control>o" } },
  { "win.fullscreen", { "F11" } },
  { "win.preferences", { "<Control>comma" } },
  { "win.show('help')", { "F1" } },
  { "win.shortcuts", { "<Control>question" } },
};

/* Through the window, so that the visible page gets to save. */
static gboolean
quit (gpointer data)
{
  const SwApplication *self = data;

  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
  g_application_quit (data);
  return G_SOURCE_CONTINUE;
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  quit (self);
}

static void
sw_application_startup (GApplication *application)
{
  static const GActionEntry ACTIONS[] = { { "quit", quit_action } };
  SwApplication *self = SW_APPLICATION (application);

  G_APPLICATION_CLASS (sw_application_parent_class)->startup (application);

  self->services = sw_services_new ();
  sw_appearance_apply (sw_services_get_settings (self->services, NULL));
  gtk_window_set_default_icon_name (SW_APP_ID);

  g_action_map_add_action_entries (G_ACTION_MAP (self), ACTIONS, G_N_ELEMENTS (ACTIONS), self);
  for (gsize i = 0; i < G_N_ELEMENTS (ACCELERATORS); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), ACCELERATORS[i].action,
                                           ACCELERATORS[i].keys);

  g_unix_signal_add (SIGTERM, quit, self);
  g_unix_signal_add (SIGINT, quit, self);
  g_unix_signal_add (SIGHUP, quit, self);
}

static void
sw_application_shutdown (GApplication *application)
{
  SwApplication *self = SW_APPLICATION (application);

  g_clear_weak_pointer (&self->window);
  g_object_run_dispose (G_OBJECT (self->services));
  g_clear_object (&self->services);
  g_settings_sync ();

  G_APPLICATION_CLASS (sw_application_parent_class)->shutdown (application);
}

/* Returns whether the window is new. */
static bool
ensure_window (SwApplication *self)
{
  if (self->window != NULL)
    return false;

  g_set_weak_pointer (&self->window, sw_window_new (GTK_APPLICATION (self), self->services));
  sw_navigator_push (self->window, "home", NULL);
  return true;
}

static void
sw_application_activate (GApplication *application)
{
  SwApplication *self = SW_APPLICATION (application);

  if (ensure_window (self))
    sw_opener_greet (GTK_WINDOW (self->window), self->services);

  gtk_window_present (GTK_WINDOW (self->window));
}

static int
sw_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  SwApplication *self = SW_APPLICATION (application);
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **paths = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (MODES); i++)
    if (g_variant_dict_contains (options, MODES[i].name))
      {
        ensure_window (self);
        sw_window_go_home (self->window);
        sw_navigator_push (self->window, MODES[i].name, NULL);
      }

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths);
  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      g_autoptr (GFile) file =
          g_application_command_line_create_file_for_arg (command_line, paths[i]);

      ensure_window (self);
      sw_opener_open_file (GTK_WINDOW (self->window), self->services, file);
    }

  g_application_activate (application);
  return EXIT_SUCCESS;
}

static int
sw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return KEEP_GOING;

  g_print ("snakewise %s\n", SW_VERSION);
  return EXIT_SUCCESS;
}

static void
sw_application_class_init (SwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = sw_application_startup;
  application_class->shutdown = sw_application_shutdown;
  application_class->activate = sw_application_activate;
  application_class->command_line = sw_application_command_line;
  application_class->handle_local_options = sw_application_handle_local_options;
}

static void
sw_application_init (SwApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  for (gsize i = 0; i < G_N_ELEMENTS (MODES); i++)
    g_application_add_main_option (application, MODES[i].name, 0, 0, G_OPTION_ARG_NONE,
                                   _ (MODES[i].description), NULL);

  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  g_application_add_main_option (application, G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                 "", _ ("[FILE]"));
  g_application_set_option_context_summary (
      application, _ ("Snake as a turn-based puzzle. FILE is a level, a pack or a replay."));
}

SwApplication *
sw_application_new (void)
{
  sw_appearance_choose_renderer ();
  g_set_application_name (_ ("Snakewise"));

  return g_object_new (SW_TYPE_APPLICATION, "application-id", SW_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
