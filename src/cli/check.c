/* snakewise-cli check: each level's errors, warnings and rating. */
#include "design/check.h"
#include "cli/batch.h"
#include "cli/check-print.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean json;
  double seconds;

  int n_levels;
  int n_errors;
  int n_warnings;
  bool had_bad_input;
} Run;

/* A file's levels. Each report is a worker's until the batch says that it is done. */
typedef struct
{
  double seconds;
  SwCheckReport *reports;
} Work;

/* Solving, checking and rating share the level's time. */
static const SwSolverLimits *
with_time_left (SwSolverLimits *limits, double seconds, gint64 start_time)
{
  const double elapsed = (double) (g_get_monotonic_time () - start_time) / G_TIME_SPAN_SECOND;

  if (seconds > 0)
    limits->max_seconds = MAX (seconds - elapsed, G_MINDOUBLE);

  return limits;
}

static void
examine (SwBatch *batch, int index, gpointer data)
{
  const Work *work = data;
  SwCheckReport *report = &work->reports[index];
  const SwLevel *level = report->entry->level;
  const gint64 start_time = g_get_monotonic_time ();
  SwSolverLimits limits = {
    .max_bytes = SW_SOLVER_DEFAULT_BYTES / (gsize) sw_batch_count_workers (batch),
    .should_stop = sw_batch_is_cancelled,
    .stop_data = batch,
  };

  if (level == NULL)
    return;

  g_autoptr (SwSolution) solution =
      sw_solve_level (level, with_time_left (&limits, work->seconds, start_time));

  report->rating = sw_rating_new (level, sw_solution_to_par (solution),
                                  with_time_left (&limits, work->seconds, start_time));
  report->findings =
      sw_check_full (level, solution, with_time_left (&limits, work->seconds, start_time));
}

static void
count_report (Run *run, const SwCheckReport *report)
{
  run->n_levels++;
  run->n_errors += report->entry->error != NULL;
  run->n_warnings += (int) report->entry->n_warnings;
  for (guint i = 0; report->findings != NULL && i < report->findings->len; i++)
    if (sw_finding_is_error (g_ptr_array_index (report->findings, i)))
      run->n_errors++;
    else
      run->n_warnings++;
}

static void
print_report (Run *run, const SwCheckReport *report)
{
  count_report (run, report);
  if (report->entry->level == NULL)
    sw_cli_fail ("%s", report->entry->error);
  if (run->json)
    sw_cli_print_check_json (report);
  else if (report->entry->level != NULL)
    sw_cli_print_check_text (report);
}

/* The pack leaves out the levels that could not be read, so its indexes are not the file's. */
static void
check_levels (Run *run, const SwDocument *document, SwCheckReport *reports)
{
  const int count = (int) document->entries->len;
  Work work = { run->seconds, reports };
  g_autoptr (SwBatch) batch = sw_batch_new (count, examine, &work);
  g_autofree int *originals = sw_check_find_originals (document->pack);
  g_autofree int *places = g_new (int, sw_pack_get_size (document->pack));

  for (int i = 0, n_good = 0; i < count && !sw_cli_output_failed (); i++)
    {
      do
        sw_cli_progress (_ ("Checking %s"), reports[i].name);
      while (!sw_batch_wait (batch, i));

      if (reports[i].entry->level != NULL)
        {
          places[n_good] = i;

          const int first = places[originals[n_good++]];

          if (first != i)
            g_ptr_array_add (reports[i].findings,
                             sw_check_describe_duplicate (reports[first].entry->level, first + 1));
        }

      print_report (run, &reports[i]);
    }
}

static void
check_document (Run *run, const char *path, const SwDocument *document)
{
  const int count = (int) document->entries->len;
  g_autofree SwCheckReport *reports = g_new0 (SwCheckReport, count);

  for (int i = 0; i < count; i++)
    {
      const SwDocumentEntry *entry = &g_array_index (document->entries, SwDocumentEntry, i);

      reports[i].entry = entry;
      reports[i].name = sw_cli_dup_level_name (path, document, i);
      if (entry->n_warnings > 0)
        reports[i].read_warnings = (char **) &document->warnings->pdata[entry->first_warning];
    }

  check_levels (run, document, reports);
  for (int i = 0; i < count; i++)
    {
      g_free (reports[i].name);
      g_clear_pointer (&reports[i].findings, g_ptr_array_unref);
      g_clear_pointer (&reports[i].rating, sw_rating_free);
    }
}

static void
check_file (Run *run, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwDocument) document = sw_cli_read (path, SW_READ_SKIP_BAD_LEVELS, &error);

  run->had_bad_input |= document == NULL || document->errors->len > 0;
  if (document == NULL)
    {
      sw_cli_fail ("%s", error->message);
      return;
    }

  guint n_general = document->warnings->len;

  for (guint i = 0; i < document->entries->len; i++)
    n_general -= g_array_index (document->entries, SwDocumentEntry, i).n_warnings;
  for (guint i = 0; i < n_general; i++)
    sw_cli_warn ("%s", (const char *) g_ptr_array_index (document->warnings, i));

  run->n_warnings += (int) n_general;
  check_document (run, path, document);
}

SwExit
sw_cli_check (int argc, char **argv)
{
  Run run = { .seconds = SW_CLI_DEFAULT_SECONDS };
  const SwCliOptions options = {
    .parameters = N_ ("FILE…"),
    .summary = N_ ("Reports each level's errors and warnings, and rates it."),
    .min_files = 1,
    .max_files = G_MAXINT,
    .json = &run.json,
    .seconds = &run.seconds,
  };
  SwExit status;
  g_auto (GStrv) files = sw_cli_parse (&options, argc, argv, &status);

  if (files == NULL)
    return status;

  for (int i = 0; files[i] != NULL; i++)
    check_file (&run, files[i]);

  if (!run.json && run.n_levels > 0)
    sw_cli_print (_ ("Levels: %d. Errors: %d. Warnings: %d.\n"), run.n_levels, run.n_errors,
                  run.n_warnings);
  if (run.had_bad_input)
    return SW_EXIT_BAD_INPUT;

  return run.n_errors > 0 ? SW_EXIT_FOUND_ERRORS : SW_EXIT_DONE;
}
