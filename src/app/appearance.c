#include "app/appearance.h"

#include "app/tooltips.h"

#include <adwaita.h>
#include <glob.h>

#define STYLE_FOLDER "/org/snakewise/Snakewise/style/"

static bool
has_gpu (void)
{
  glob_t found;
  const int status = glob ("/dev/{dri/renderD*,nvidiactl,dxg}", GLOB_BRACE, NULL, &found);

  globfree (&found);
  return status == 0;
}

/* GTK 4.8 draws through OpenGL even when that is emulated, at a few frames a second. Asking OpenGL
 * what it runs on would load the emulator, so look for a device instead. A GtkGLArea works with
 * either renderer. */
void
sw_appearance_choose_renderer (void)
{
  if (!has_gpu ())
    g_setenv ("GSK_RENDERER", "cairo", FALSE);
}

static void
load_style_sheets (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (STYLE_FOLDER, 0, NULL);

  for (int i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
      g_autofree char *path = g_strconcat (STYLE_FOLDER, names[i], NULL);

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void
apply_color_scheme (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "color-scheme");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (name, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (name, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

/* The player can turn animation off, but not on against the desktop's setting. */
static void
apply_animations (GSettings *settings)
{
  if (g_settings_get_boolean (settings, "animations"))
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
  else
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

void
sw_appearance_apply (GSettings *settings)
{
  load_style_sheets ();
  sw_tooltips_widen ();

  g_signal_connect (settings, "changed::color-scheme", G_CALLBACK (apply_color_scheme), NULL);
  g_signal_connect (settings, "changed::animations", G_CALLBACK (apply_animations), NULL);
  apply_color_scheme (settings);
  if (!g_settings_get_boolean (settings, "animations"))
    apply_animations (settings);
}
