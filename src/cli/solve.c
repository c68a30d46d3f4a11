/* snakewise-cli solve: the fewest steps that win each level. */
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "solver/solver.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean json;
  double seconds;
} Settings;

typedef struct
{
  const char *name;
  gint64 start_time;
} Search;

static bool
show_progress (gpointer data)
{
  const Search *search = data;
  const gint64 elapsed = g_get_monotonic_time () - search->start_time;

  /* Translators: the name of a level, and the seconds spent on it. */
  sw_cli_progress (_ ("Solving %s (%d s)"), search->name, (int) (elapsed / G_TIME_SPAN_SECOND));
  return false;
}

static int
limit_of (const SwLevel *level)
{
  return level->max_steps == SW_NO_LIMIT ? SW_MAX_STEPS : level->max_steps;
}

/* Null only while a win within the limit is neither found nor ruled out. */
static void
set_within_limit (JsonObject *object, const SwLevel *level, const SwSolution *solution)
{
  const bool fits = solution->moves != NULL && solution->steps <= limit_of (level);

  if (fits || solution->verdict != SW_VERDICT_UNKNOWN || solution->lower_bound > limit_of (level))
    json_object_set_boolean_member (object, "withinLimit", fits);
  else
    json_object_set_null_member (object, "withinLimit");
}

static void
print_json (const SwLevel *level, const SwSolution *solution, gint64 elapsed)
{
  static const char *const STATUSES[] = {
    [SW_VERDICT_UNKNOWN] = "unknown",
    [SW_VERDICT_OPTIMAL] = "optimal",
    [SW_VERDICT_UNSOLVABLE] = "unsolvable",
  };
  g_autoptr (JsonObject) object = json_object_new ();

  sw_cli_set_text_or_null (object, "id", level->id);
  json_object_set_string_member (object, "status", STATUSES[solution->verdict]);
  if (solution->moves != NULL)
    json_object_set_int_member (object, "steps", solution->steps);
  else
    json_object_set_null_member (object, "steps");
  sw_cli_set_text_or_null (object, "moves", solution->moves);
  if (solution->verdict != SW_VERDICT_UNSOLVABLE)
    json_object_set_int_member (object, "lowerBound", solution->lower_bound);
  else
    json_object_set_null_member (object, "lowerBound");
  set_within_limit (object, level, solution);
  json_object_set_double_member (object, "ms", (double) elapsed / G_TIME_SPAN_MILLISECOND);
  sw_cli_print_json (object);
}

static void
print_optimal (const char *name, const SwLevel *level, const SwSolution *solution)
{
  const SwPar par = sw_solution_to_par (solution);
  const int steps = solution->steps;

  sw_cli_print (
      ngettext ("%s: solved in %d step: %s\n", "%s: solved in %d steps: %s\n", (gulong) steps),
      name, steps, solution->moves);
  if (steps > SW_MAX_STEPS)
    sw_cli_print (_ ("  It cannot be played: no level may take more than %d steps.\n"),
                  SW_MAX_STEPS);
  else if (sw_limit_is_under_par (level->max_steps, par))
    sw_cli_print (
        ngettext ("  It needs %d step and allows %d, so it cannot be won. Set maxSteps to "
                  "at least %d, or remove it to allow %d.\n",
                  "  It needs %d steps and allows %d, so it cannot be won. Set maxSteps "
                  "to at least %d, or remove it to allow %d.\n",
                  (gulong) steps),
        steps, level->max_steps, steps, sw_limit_made_fair (level->max_steps, par));
}

static void
print_unknown (const char *name, const SwLevel *level, const SwSolution *solution, bool timed_out)
{
  const int bound = solution->lower_bound;

  sw_cli_print (timed_out
                    ? _ ("%s: gave up at the time limit. A longer --time-limit may settle it.\n")
                    : _ ("%s: gave up at the memory limit.\n"),
                name);
  if (solution->moves != NULL)
    sw_cli_print (ngettext ("  The best win found takes %d step: %s\n",
                            "  The best win found takes %d steps: %s\n", (gulong) solution->steps),
                  solution->steps, solution->moves);
  else
    sw_cli_print (_ ("  No win was found, but one may exist.\n"));

  sw_cli_print (ngettext ("  No win takes fewer than %d step.\n",
                          "  No win takes fewer than %d steps.\n", (gulong) bound),
                bound);
  if (bound > limit_of (level))
    sw_cli_print (_ ("  It allows %d, so it cannot be won. Raise maxSteps or remove it.\n"),
                  limit_of (level));
}

static void
solve_level (const Settings *settings, const char *name, const SwLevel *level)
{
  Search search = { name, g_get_monotonic_time () };
  const SwSolverLimits limits = { .max_seconds = settings->seconds,
                                  .should_stop = show_progress,
                                  .stop_data = &search };

  show_progress (&search);

  g_autoptr (SwSolution) solution = sw_solve_level (level, &limits);
  const gint64 elapsed = g_get_monotonic_time () - search.start_time;

  if (settings->json)
    print_json (level, solution, elapsed);
  else if (solution->verdict == SW_VERDICT_OPTIMAL)
    print_optimal (name, level, solution);
  else if (solution->verdict == SW_VERDICT_UNKNOWN)
    print_unknown (name, level, solution,
                   settings->seconds > 0
                       && (double) elapsed >= settings->seconds * G_TIME_SPAN_SECOND);
  else
    {
      g_autofree char *reason = sw_obstacle_describe (&solution->obstacle, level);

      /* Translators: the name of a level, and a sentence that says why. */
      sw_cli_print (_ ("%s: unsolvable. %s\n"), name, reason);
    }
}

static bool
solve_file (const Settings *settings, const char *path)
{
  g_autoptr (SwDocument) document = sw_cli_load (path);

  if (document == NULL)
    return false;

  for (int i = 0; i < sw_pack_get_size (document->pack) && !sw_cli_output_failed (); i++)
    {
      g_autofree char *name = sw_cli_dup_level_name (path, document, i);

      solve_level (settings, name, sw_pack_get_level (document->pack, i));
    }

  return true;
}

SwExit
sw_cli_solve (int argc, char **argv)
{
  Settings settings = { .seconds = SW_CLI_DEFAULT_SECONDS };
  const SwCliOptions options = {
    .parameters = N_ ("FILE…"),
    .summary = N_ ("Finds the fewest steps that win each level, whatever its maxSteps."),
    .min_files = 1,
    .max_files = G_MAXINT,
    .json = &settings.json,
    .seconds = &settings.seconds,
  };
  SwExit status;
  g_auto (GStrv) files = sw_cli_parse (&options, argc, argv, &status);

  for (int i = 0; files != NULL && files[i] != NULL; i++)
    if (!solve_file (&settings, files[i]))
      status = SW_EXIT_BAD_INPUT;

  return status;
}
