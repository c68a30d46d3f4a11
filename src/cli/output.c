#include "cli/output.h"

#include "formats/json-write.h"
#include "formats/text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_DELAY (300 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

/* With line wrapping off, a narrow terminal cuts the line instead of scrolling. */
#define ERASE_LINE "\r\033[K"
#define WRAP_OFF "\033[?7l"
#define WRAP_ON "\033[?7h"

static int write_errno;
static bool progress_is_shown;

static void
clear_progress (void)
{
  if (progress_is_shown)
    (void) fputs (ERASE_LINE, stderr);
  progress_is_shown = false;
}

void
sw_cli_print_verbatim (const char *text)
{
  clear_progress ();
  /* Flushed at once, so that a pipe gets each result as it is found. */
  if ((fputs (text, stdout) == EOF || fflush (stdout) == EOF) && write_errno == 0)
    write_errno = errno;
}

void
sw_cli_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = lines[i];

      lines[i] = sw_text_dup_printable (line);
    }

  g_autofree char *printable = g_strjoinv ("\n", lines);

  sw_cli_print_verbatim (printable);
}

void
sw_cli_print_json (JsonObject *object)
{
  g_autoptr (JsonNode) node = sw_json_node_take (json_object_ref (object));
  g_autofree char *text = sw_json_write_line (node);
  g_autofree char *line = g_strconcat (text, "\n", NULL);

  sw_cli_print_verbatim (line);
}

void
sw_cli_set_text_or_null (JsonObject *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
  else
    json_object_set_null_member (object, key);
}

G_GNUC_PRINTF (3, 0)
static void
report (const char *before, const char *after, const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  g_autofree char *printable = sw_text_dup_printable (text);

  clear_progress ();
  (void) fprintf (stderr, "%s%s%s", before, printable, after);
}

void
sw_cli_warn (const char *format, ...)
{
  g_autofree char *before = g_strdup_printf ("snakewise-cli: %s: ", _ ("warning"));
  va_list arguments;

  va_start (arguments, format);
  report (before, "\n", format, arguments);
  va_end (arguments);
}

SwExit
sw_cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  report ("snakewise-cli: ", "\n", format, arguments);
  va_end (arguments);
  return SW_EXIT_BAD_INPUT;
}

void
sw_cli_progress (const char *format, ...)
{
  static gint64 next_time;
  const gint64 now = g_get_monotonic_time ();
  va_list arguments;

  if (next_time == 0)
    next_time = isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0
                    ? now + PROGRESS_DELAY
                    : G_MAXINT64;
  if (now < next_time)
    return;

  va_start (arguments, format);
  report (WRAP_OFF, WRAP_ON, format, arguments);
  va_end (arguments);
  progress_is_shown = true;
  next_time = now + PROGRESS_INTERVAL;
}

bool
sw_cli_output_failed (void)
{
  return write_errno != 0;
}

SwExit
sw_cli_finish (SwExit status)
{
  clear_progress ();
  /* A reader that has seen enough, such as head, is no news to the user. */
  if (write_errno != 0 && write_errno != EPIPE)
    sw_cli_fail (_ ("The output could not be written: %s"), g_strerror (write_errno));

  return write_errno != 0 ? SW_EXIT_BAD_INPUT : status;
}
