/* snakewise-cli generate: a pack of new levels. */
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "design/generator.h"
#include "formats/write.h"

#include <glib/gi18n.h>
#include <string.h>

#define DECIMAL 10

/* The options as they were typed, NULL when absent. */
typedef struct
{
  char *seed;
  char *count;
  char *difficulty;
  char *size;
  char *apples;
  char *length;
  gboolean wrap;
} Texts;

static void
clear_texts (Texts *texts)
{
  g_free (texts->seed);
  g_free (texts->count);
  g_free (texts->difficulty);
  g_free (texts->size);
  g_free (texts->apples);
  g_free (texts->length);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Texts, clear_texts)

static bool
read_number (const char *option, const char *text, int low, int high, int *number)
{
  gint64 value = *number;

  if (text != NULL && !g_ascii_string_to_signed (text, DECIMAL, low, high, &value, NULL))
    {
      sw_cli_fail_usage (_ ("%s needs a whole number from %d to %d"), option, low, high);
      return false;
    }

  *number = (int) value;
  return true;
}

static bool
read_size (char *text, SwGeneratorRequest *request)
{
  if (text == NULL)
    return true;

  char *cross = strpbrk (text, "xX");

  if (cross != NULL)
    *cross = '\0';

  return read_number ("--size", text, SW_GENERATOR_MIN_SIDE, SW_GENERATOR_MAX_SIDE, &request->cols)
         && read_number ("--size", cross != NULL ? cross + 1 : text, SW_GENERATOR_MIN_SIDE,
                         SW_GENERATOR_MAX_SIDE, &request->rows);
}

/* A seed that is drawn at random ends up in the pack's id, so the run can be repeated. */
static bool
read_seed (const char *text, guint64 *seed)
{
  if (text == NULL)
    *seed = g_random_int ();
  else if (!g_ascii_string_to_unsigned (text, DECIMAL, 0, G_MAXUINT64, seed, NULL))
    {
      sw_cli_fail_usage (_ ("--seed needs a whole number, from 0 and below 2^64"));
      return false;
    }

  return true;
}

static bool
read_band (const char *text, SwBand *band)
{
  const char *const words[] = { sw_band_get_keyword (SW_BAND_EASY),
                                sw_band_get_keyword (SW_BAND_MEDIUM),
                                sw_band_get_keyword (SW_BAND_HARD), NULL };
  const int index = sw_cli_choose (
      "--difficulty", text != NULL ? text : sw_band_get_keyword (SW_BAND_MEDIUM), words);

  *band = (SwBand) (SW_BAND_EASY + index);
  return index >= 0;
}

static bool
read_request (const Texts *texts, SwGeneratorRequest *request, int *count)
{
  request->wrap = texts->wrap;
  return read_seed (texts->seed, &request->seed) && read_band (texts->difficulty, &request->band)
         && read_size (texts->size, request)
         && read_number ("--count", texts->count, 1, SW_MAX_PACK_LEVELS, count)
         && read_number ("--apples", texts->apples, 1, SW_GENERATOR_MAX_APPLES, &request->n_apples)
         && read_number ("--length", texts->length, 1, SW_GENERATOR_MAX_LENGTH, &request->length);
}

static void
show_progress (double fraction, gpointer data)
{
  sw_cli_progress (_ ("Searching for levels (%d %%)"), (int) (fraction * 100));
}

static SwExit
generate (const SwGeneratorRequest *request, int count)
{
  const SwGeneratorWatch watch = { .progress = show_progress };
  g_autoptr (GError) error = NULL;
  g_autoptr (SwPack) pack = sw_generate_pack (request, count, &watch, &error);

  if (pack == NULL)
    return sw_cli_fail ("%s", error->message);

  g_autofree char *text = sw_write_pack (pack, SW_FORM_MAP);

  sw_cli_print_verbatim (text);
  return SW_EXIT_DONE;
}

SwExit
sw_cli_generate (int argc, char **argv)
{
  g_auto (Texts) texts = { 0 };
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &texts.seed,
      N_ ("The same seed gives the same levels (default: a random one)"), "N" },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &texts.count, N_ ("How many levels (default: 1)"),
      "N" },
    { "difficulty", 0, 0, G_OPTION_ARG_FILENAME, &texts.difficulty,
      N_ ("How hard they are (default: medium)"), "easy|medium|hard" },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &texts.size, N_ ("Columns and rows, such as 6 or 7x5"),
      N_ ("SIZE") },
    { "apples", 0, 0, G_OPTION_ARG_FILENAME, &texts.apples, N_ ("Apples in each level"), "N" },
    { "length", 0, 0, G_OPTION_ARG_FILENAME, &texts.length,
      N_ ("Length of the starting snake, head included"), "N" },
    { "wrap", 0, 0, G_OPTION_ARG_NONE, &texts.wrap, N_ ("Join the edges"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  const SwCliOptions options = {
    .summary = N_ ("Searches for small, clean levels and prints them as a pack."),
    .entries = entries,
  };
  SwExit status;
  g_auto (GStrv) files = sw_cli_parse (&options, argc, argv, &status);
  SwGeneratorRequest request = { 0 };
  int count = 1;

  if (files == NULL)
    return status;

  return read_request (&texts, &request, &count) ? generate (&request, count) : SW_EXIT_BAD_INPUT;
}
