/* snakewise-cli: the command line for level authors and their CI. */
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "config.h"
#include "core/paths.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *name;
  SwExit (*run) (int argc, char **argv);
  const char *summary;
} Command;

static const Command COMMANDS[] = {
  { "solve", sw_cli_solve, N_ ("Find the fewest steps that win each level") },
  { "analyze", sw_cli_analyze, N_ ("Grade every move of a replay") },
  { "check", sw_cli_check, N_ ("Report what is wrong with each level, and rate it") },
  { "generate", sw_cli_generate, N_ ("Search for new levels and print them as a pack") },
  { "convert", sw_cli_convert, N_ ("Print a level or pack as coordinates or as maps") },
  { "render", sw_cli_render, N_ ("Draw a level or pack as PNG or SVG") },
};

static SwExit
print_help (void)
{
  sw_cli_print ("%s\n  snakewise-cli %s\n\n%s\n", _ ("Usage:"), _ ("COMMAND [OPTION…] [FILE…]"),
                _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    sw_cli_print ("  %-10s %s\n", COMMANDS[i].name, _ (COMMANDS[i].summary));

  sw_cli_print ("\n%s\n", _ ("A FILE is a level, a map, a pack or a replay; - is standard input.\n"
                             "Each command has its own --help, and --version shows the version.\n"
                             "Exit status: 0 done, 1 check found an error, 2 bad input or usage."));
  return SW_EXIT_DONE;
}

static SwExit
run_command (int argc, char **argv)
{
  for (gsize i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    if (g_str_equal (argv[0], COMMANDS[i].name))
      {
        g_autofree char *name = g_strconcat ("snakewise-cli ", argv[0], NULL);

        g_set_prgname (name);
        return COMMANDS[i].run (argc, argv);
      }

  g_set_prgname ("snakewise-cli");
  return sw_cli_fail_usage (_ ("There is no command “%s”"), argv[0]);
}

static SwExit
run (int argc, char **argv)
{
  static const char *const HELP_WORDS[] = { "--help", "-h", "help", NULL };

  if (argc < 2)
    {
      g_set_prgname ("snakewise-cli");
      return sw_cli_fail_usage (_ ("Name a command"));
    }
  if (g_str_equal (argv[1], "--version"))
    {
      sw_cli_print ("snakewise-cli %s\n", SW_VERSION);
      return SW_EXIT_DONE;
    }
  if (!g_strv_contains (HELP_WORDS, argv[1]))
    return run_command (argc - 1, argv + 1);

  return argc > 2 ? run_command (2, (char *[]){ argv[2], (char *) "--help", NULL }) : print_help ();
}

int
main (int argc, char **argv)
{
  sw_paths_init_locale ();
  return sw_cli_finish (run (argc, argv));
}
