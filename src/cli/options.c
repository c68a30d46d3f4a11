#include "cli/options.h"

#include "cli/output.h"
#include "config.h"
#include "formats/text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* A year, which also keeps the limit far from overflowing a count of microseconds. */
#define MAX_SECONDS (365.0 * 24 * 60 * 60)

SwExit
sw_cli_fail_usage (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: what was wrong, then the command's name. */
  return sw_cli_fail (_ ("%s (see “%s --help”)"), cause, g_get_prgname ());
}

int
sw_cli_choose (const char *option, const char *value, const char *const *words)
{
  g_autofree char *valid = g_utf8_make_valid (value != NULL ? value : "", -1);

  for (int i = 0; words[i] != NULL; i++)
    if (sw_text_is_word (valid, words[i]))
      return i;

  g_autofree char *list = g_strjoinv (", ", (char **) words);

  sw_cli_fail_usage (_ ("%s needs one of: %s"), option, list);
  return -1;
}

/* GLib's own reading follows the locale, where 0.5 may not be a number. */
static bool
read_seconds (char *text, double *seconds)
{
  char *end;

  *seconds = g_ascii_strtod (g_strdelimit (text, ",", '.'), &end);
  if (end == text || *end != '\0' || isnan (*seconds) || *seconds < 0)
    {
      sw_cli_fail_usage (_ ("--time-limit needs a number of seconds, or 0 for no limit"));
      return false;
    }

  *seconds = MIN (*seconds, MAX_SECONDS);
  return true;
}

static void
add_entry (GOptionContext *context, GOptionEntry entry)
{
  g_option_context_add_main_entries (context, (GOptionEntry[]){ entry, G_OPTION_ENTRY_NULL },
                                     GETTEXT_PACKAGE);
}

static GOptionContext *
new_context (const SwCliOptions *options, char **seconds, gboolean *json, gboolean *help,
             GStrv *files)
{
  GOptionContext *context = g_option_context_new (NULL);

  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, options->summary);
  /* GLib's own help exits on the spot, and loses every character that the locale lacks. */
  g_option_context_set_help_enabled (context, FALSE);

  if (options->entries != NULL)
    g_option_context_add_main_entries (context, options->entries, GETTEXT_PACKAGE);
  if (options->seconds != NULL)
    add_entry (context,
               (GOptionEntry){ "time-limit", 't', 0, G_OPTION_ARG_FILENAME, seconds,
                               N_ ("Give up on a level after S seconds; 0 never does"), "S" });
  add_entry (context, (GOptionEntry){ "json", 0, options->json != NULL ? 0 : G_OPTION_FLAG_HIDDEN,
                                      G_OPTION_ARG_NONE, json,
                                      N_ ("Print one JSON object per line"), NULL });
  add_entry (context, (GOptionEntry){ "help", 'h', 0, G_OPTION_ARG_NONE, help,
                                      N_ ("Show this help"), NULL });
  add_entry (context, (GOptionEntry){ G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, files,
                                      NULL, options->parameters });
  return context;
}

static bool
check_files (const SwCliOptions *options, GStrv files)
{
  const int count = (int) g_strv_length (files);

  if (count < options->min_files)
    sw_cli_fail_usage (_ ("Name a file, or - for standard input"));
  else if (count > options->max_files)
    sw_cli_fail_usage (_ ("“%s” is one argument too many"), files[options->max_files]);
  else
    return true;

  return false;
}

GStrv
sw_cli_parse (const SwCliOptions *options, int argc, char **argv, SwExit *status)
{
  g_autofree char *seconds = NULL;
  g_auto (GStrv) files = NULL;
  gboolean ignored = FALSE;
  gboolean help = FALSE;
  g_autoptr (GOptionContext) context = new_context (
      options, &seconds, options->json != NULL ? options->json : &ignored, &help, &files);
  g_autoptr (GError) error = NULL;

  *status = SW_EXIT_BAD_INPUT;
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      sw_cli_fail_usage ("%s", error->message);
      return NULL;
    }
  if (help)
    {
      g_autofree char *text = g_option_context_get_help (context, TRUE, NULL);

      sw_cli_print ("%s\n", g_strchomp (text));
      *status = SW_EXIT_DONE;
      return NULL;
    }

  if (files == NULL)
    files = g_new0 (char *, 1);
  if (!check_files (options, files)
      || (seconds != NULL && !read_seconds (seconds, options->seconds)))
    return NULL;

  *status = SW_EXIT_DONE;
  return g_steal_pointer (&files);
}
