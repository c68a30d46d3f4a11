/* snakewise-cli check: each level's errors, warnings and rating. */
#include "design/check.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "design/rating.h"

#include <glib/gi18n.h>

#define MAX_SHOWN_CELLS 12

typedef struct
{
  gboolean json;
  double seconds;

  int n_levels;
  int n_errors;
  int n_warnings;
  bool had_bad_input;
} Run;

/* All that is said about one level. Only the first three are set for one that could not be read. */
typedef struct
{
  const SwDocument *document;
  const SwDocumentEntry *entry;
  char *name;
  GPtrArray *findings;
  SwRating *rating; /* NULL without a par */
} Report;

static bool
show_progress (gpointer name)
{
  sw_cli_progress (_ ("Checking %s"), (const char *) name);
  return false;
}

/* Solving, checking and rating share the level's time. */
static const SwSolverLimits *
with_time_left (SwSolverLimits *limits, const Run *run, gint64 start_time)
{
  const double elapsed = (double) (g_get_monotonic_time () - start_time) / G_TIME_SPAN_SECOND;

  if (run->seconds > 0)
    limits->max_seconds = MAX (run->seconds - elapsed, G_MINDOUBLE);

  return limits;
}

static void
examine (Report *report, const Run *run)
{
  const SwLevel *level = report->entry->level;
  const gint64 start_time = g_get_monotonic_time ();
  SwSolverLimits limits = { .should_stop = show_progress, .stop_data = report->name };

  show_progress (report->name);

  g_autoptr (SwSolution) solution =
      sw_solve_level (level, with_time_left (&limits, run, start_time));

  report->rating = sw_rating_new (level, sw_solution_to_par (solution),
                                  with_time_left (&limits, run, start_time));
  report->findings = sw_check_full (level, solution, with_time_left (&limits, run, start_time));
}

static const char *
get_read_warning (const Report *report, guint index)
{
  return g_ptr_array_index (report->document->warnings, report->entry->first_warning + index);
}

static JsonArray *
cells_to_json (const SwGrid *grid, const SwCell *cells, guint count)
{
  JsonArray *array = json_array_sized_new (count);

  for (guint i = 0; i < count; i++)
    {
      JsonObject *object = json_object_new ();

      json_object_set_int_member (object, "y", sw_grid_y (grid, cells[i]));
      json_object_set_int_member (object, "x", sw_grid_x (grid, cells[i]));
      json_array_add_object_element (array, object);
    }

  return array;
}

static JsonObject *
finding_to_json (const SwGrid *grid, const SwFinding *finding)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "kind", sw_finding_get_keyword (finding));
  json_object_set_array_member (
      object, "cells", cells_to_json (grid, (SwCell *) finding->cells->data, finding->cells->len));
  if (finding->fix == SW_FIX_SET_LIMIT)
    json_object_set_int_member (object, "maxSteps", finding->limit);

  return object;
}

static JsonArray *
orders_to_json (const SwGrid *grid, const GArray *orders)
{
  JsonArray *array = json_array_sized_new (orders->len);

  for (guint i = 0; i < orders->len; i++)
    {
      const SwAppleOrder *order = &g_array_index (orders, SwAppleOrder, i);
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "moves", order->moves);
      json_object_set_array_member (object, "apples",
                                    cells_to_json (grid, order->apples, (guint) order->n_apples));
      json_array_add_object_element (array, object);
    }

  return array;
}

/* Every measure that is unknown is negative. */
static void
set_measure (JsonObject *object, const char *key, int value)
{
  if (value >= 0)
    json_object_set_int_member (object, key, value);
  else
    json_object_set_null_member (object, key);
}

static JsonObject *
rating_to_json (const SwGrid *grid, const SwRating *rating)
{
  JsonObject *object = json_object_new ();
  const bool is_rated = rating->difficulty != SW_DIFFICULTY_UNKNOWN;

  json_object_set_int_member (object, "par", rating->par);
  json_object_set_int_member (object, "limit", rating->limit);
  set_measure (object, "solutions", rating->n_solutions);
  set_measure (object, "bodyCost", rating->body_cost);
  if (rating->nearest != SW_NEAREST_UNKNOWN)
    json_object_set_boolean_member (object, "nearestFails", rating->nearest == SW_NEAREST_FAILS);
  else
    json_object_set_null_member (object, "nearestFails");
  if (is_rated)
    json_object_set_double_member (object, "difficulty",
                                   sw_difficulty_to_number (rating->difficulty));
  else
    json_object_set_null_member (object, "difficulty");
  sw_cli_set_text_or_null (
      object, "band",
      is_rated ? sw_band_get_keyword (sw_difficulty_get_band (rating->difficulty)) : NULL);
  json_object_set_array_member (object, "orders", orders_to_json (grid, rating->orders));
  json_object_set_boolean_member (object, "allOrders", rating->has_every_order);
  return object;
}

static void
print_json (const Report *report)
{
  const SwDocumentEntry *entry = report->entry;
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *errors = json_array_new ();
  JsonArray *warnings = json_array_new ();
  JsonArray *findings = json_array_new ();

  if (entry->error != NULL)
    json_array_add_string_element (errors, entry->error);
  for (guint i = 0; i < entry->n_warnings; i++)
    json_array_add_string_element (warnings, get_read_warning (report, i));
  for (guint i = 0; report->findings != NULL && i < report->findings->len; i++)
    {
      const SwFinding *finding = g_ptr_array_index (report->findings, i);

      json_array_add_string_element (sw_finding_is_error (finding) ? errors : warnings,
                                     finding->message);
      json_array_add_object_element (findings, finding_to_json (&entry->level->grid, finding));
    }

  sw_cli_set_text_or_null (object, "id", entry->id);
  json_object_set_array_member (object, "errors", errors);
  json_object_set_array_member (object, "warnings", warnings);
  json_object_set_array_member (object, "findings", findings);
  if (report->rating != NULL)
    json_object_set_object_member (object, "rating",
                                   rating_to_json (&entry->level->grid, report->rating));
  else
    json_object_set_null_member (object, "rating");
  sw_cli_print_json (object);
}

static void
print_cells (const SwGrid *grid, const GArray *cells)
{
  sw_cli_print ("   ");
  for (guint i = 0; i < MIN (cells->len, MAX_SHOWN_CELLS); i++)
    {
      const SwCell cell = g_array_index (cells, SwCell, i);

      /* Translators: y is the row and x the column, as in level files. */
      sw_cli_print (_ (" (y %d, x %d)"), sw_grid_y (grid, cell), sw_grid_x (grid, cell));
    }

  sw_cli_print ("%s\n", cells->len > MAX_SHOWN_CELLS ? " …" : "");
}

static void
print_finding (const SwGrid *grid, const SwFinding *finding)
{
  sw_cli_print (sw_finding_is_error (finding) ? _ ("  error: %s\n") : _ ("  warning: %s\n"),
                finding->message);
  if (finding->fix == SW_FIX_SET_LIMIT)
    sw_cli_print (_ ("    Set maxSteps to %d, or remove it.\n"), finding->limit);
  if (finding->fix == SW_FIX_CLEAR_CELLS && finding->cells->len > 1)
    print_cells (grid, finding->cells);
}

static void
print_report (const Report *report)
{
  const SwDocumentEntry *entry = report->entry;

  sw_cli_print ("%s\n", report->name);
  for (guint i = 0; i < report->findings->len; i++)
    print_finding (&entry->level->grid, g_ptr_array_index (report->findings, i));
  for (guint i = 0; i < entry->n_warnings; i++)
    sw_cli_print (_ ("  warning: %s\n"), get_read_warning (report, i));

  if (report->rating == NULL)
    return;

  g_auto (GStrv) lines = sw_rating_describe (report->rating);

  for (int i = 0; lines[i] != NULL; i++)
    sw_cli_print ("  %s\n", lines[i]);
}

static void
count_report (Run *run, const Report *report)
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

/* `original` is the entry that this one repeats, or its own index. */
static void
check_entry (Run *run, const char *path, const SwDocument *document, int index, int original)
{
  const SwDocumentEntry *entries = (SwDocumentEntry *) document->entries->data;
  Report report = { document, &entries[index], sw_cli_dup_level_name (path, document, index) };

  if (report.entry->level != NULL)
    examine (&report, run);
  else
    sw_cli_fail ("%s", report.entry->error);
  if (original != index)
    g_ptr_array_add (report.findings,
                     sw_check_describe_duplicate (entries[original].level, original + 1));

  count_report (run, &report);
  if (run->json)
    print_json (&report);
  else if (report.entry->level != NULL)
    print_report (&report);

  g_free (report.name);
  g_clear_pointer (&report.findings, g_ptr_array_unref);
  g_clear_pointer (&report.rating, sw_rating_free);
}

/* The pack leaves out the levels that could not be read, so its indexes are not the file's. */
static void
check_document (Run *run, const char *path, const SwDocument *document)
{
  g_autofree int *originals = sw_check_find_originals (document->pack);
  g_autofree int *places = g_new (int, sw_pack_get_size (document->pack));
  int n_good = 0;

  for (int i = 0; i < (int) document->entries->len && !sw_cli_output_failed (); i++)
    if (g_array_index (document->entries, SwDocumentEntry, i).level != NULL)
      {
        places[n_good] = i;
        check_entry (run, path, document, i, places[originals[n_good++]]);
      }
    else
      check_entry (run, path, document, i, i);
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
