#include "app/application.h"
#include "core/paths.h"

int
main (int argc, char **argv)
{
  sw_paths_init_locale ();

  g_autoptr (SwApplication) application = sw_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
