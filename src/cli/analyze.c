/* snakewise-cli analyze: grades every move of a game. */
#include "cli/analyze-print.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "formats/moves.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean json;
  double seconds;
  char *moves;
} Settings;

static bool
show_progress (gpointer data)
{
  const gint64 elapsed = g_get_monotonic_time () - *(const gint64 *) data;

  sw_cli_progress (_ ("Analyzing (%d s)"), (int) (elapsed / G_TIME_SPAN_SECOND));
  return false;
}

static SwAnalysis *
analyze (const Settings *settings, const SwLevel *level, const char *moves)
{
  gint64 start_time = g_get_monotonic_time ();
  const SwSolverLimits limits = { .should_stop = show_progress, .stop_data = &start_time };
  g_autoptr (SwSolver) solver = sw_solver_new (level);
  SwAnalysis *analysis = sw_analysis_new (level, moves, settings->seconds);

  sw_analysis_complete (analysis, solver, &limits);
  return analysis;
}

static SwExit
report (const Settings *settings, const SwAnalysis *analysis, SwHelp help)
{
  const SwSummary summary = sw_analysis_summarize (analysis, help);

  if (settings->json)
    sw_cli_print_analysis_json (analysis, &summary);
  else
    sw_cli_print_analysis_table (analysis, &summary);

  return SW_EXIT_DONE;
}

static SwExit
analyze_moves (const Settings *settings, const SwLevel *level)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *moves = sw_moves_read (settings->moves, level, level->max_steps, &error);

  if (moves == NULL)
    return sw_cli_fail ("--moves: %s", error->message);

  g_autoptr (SwAnalysis) analysis = analyze (settings, level, moves);

  /* A level without a limit of its own has one now that par is known. */
  g_free (sw_moves_read (moves, level, sw_limit_for_level (level, sw_analysis_get_par (analysis)),
                         &error));
  if (error != NULL)
    return sw_cli_fail ("--moves: %s", error->message);

  return report (settings, analysis, (SwHelp){ 0 });
}

static SwExit
analyze_file (const Settings *settings, const char *path)
{
  g_autoptr (SwDocument) document = sw_cli_load (path);
  g_autofree char *name = sw_cli_dup_input_name (path);

  if (document == NULL)
    return SW_EXIT_BAD_INPUT;
  if (sw_pack_get_size (document->pack) != 1)
    return sw_cli_fail (_ ("%s: This is a pack. Name a replay or a single level"), name);
  if (settings->moves != NULL)
    return analyze_moves (settings, sw_document_get_level (document));
  if (document->replay == NULL)
    return sw_cli_fail_usage (_ ("%s is a level, so it needs --moves"), name);

  g_autoptr (SwAnalysis) analysis =
      analyze (settings, document->replay->level, document->replay->moves);

  return report (settings, analysis, document->replay->help);
}

SwExit
sw_cli_analyze (int argc, char **argv)
{
  Settings settings = { .seconds = SW_CLI_DEFAULT_SECONDS };
  const GOptionEntry entries[] = {
    { "moves", 0, 0, G_OPTION_ARG_FILENAME, &settings.moves,
      N_ ("The moves to grade, such as DDRR"), N_ ("MOVES") },
    G_OPTION_ENTRY_NULL,
  };
  const SwCliOptions options = {
    .parameters = N_ ("FILE"),
    .summary = N_ ("Grades every move of a replay, or of --moves on a level."),
    .entries = entries,
    .min_files = 1,
    .max_files = 1,
    .json = &settings.json,
    .seconds = &settings.seconds,
  };
  SwExit status;
  g_auto (GStrv) files = sw_cli_parse (&options, argc, argv, &status);

  if (files != NULL)
    status = analyze_file (&settings, files[0]);

  g_free (settings.moves);
  return status;
}
