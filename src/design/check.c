#include "design/check.h"

#include "design/search/parts.h"
#include "design/transform.h"

#include <glib/gi18n.h>

static SwFinding *
add_finding (GPtrArray *findings, SwFindingKind kind, char *message)
{
  SwFinding *finding = sw_finding_new (kind, message);

  g_ptr_array_add (findings, finding);
  return finding;
}

static void
offer_default_limit (SwFinding *finding, int par)
{
  finding->fix = SW_FIX_SET_LIMIT;
  finding->limit = MIN (par + SW_DEFAULT_SLACK, SW_MAX_STEPS);
}

static void
report_unsolvable (const SwLevel *level, const SwObstacle *obstacle, GPtrArray *findings)
{
  SwFinding *finding =
      add_finding (findings, SW_FINDING_UNSOLVABLE, sw_obstacle_describe (obstacle, level));

  if (obstacle->kind != SW_OBSTACLE_NONE)
    g_array_append_val (finding->cells, obstacle->cells[0]);
  if (obstacle->kind == SW_OBSTACLE_TWO_LAST)
    g_array_append_val (finding->cells, obstacle->cells[1]);
}

static void
check_limit_fits (const SwLevel *level, const SwSolution *solution, GPtrArray *findings)
{
  const int limit = level->max_steps == SW_NO_LIMIT ? SW_MAX_STEPS : level->max_steps;
  const int par = solution->steps;

  if (solution->verdict == SW_VERDICT_OPTIMAL && limit < par)
    {
      SwFinding *finding = add_finding (
          findings, SW_FINDING_LIMIT_UNDER_PAR,
          g_strdup_printf (ngettext ("The level needs %d step but allows only %d.",
                                     "The level needs %d steps but allows only %d.", par),
                           par, limit));

      if (par <= SW_MAX_STEPS)
        offer_default_limit (finding, par);
    }
  else if (solution->verdict == SW_VERDICT_UNKNOWN && limit < solution->lower_bound)
    add_finding (findings, SW_FINDING_LIMIT_UNDER_PAR,
                 g_strdup_printf (ngettext ("The level needs at least %d step but allows only %d.",
                                            "The level needs at least %d steps but allows only %d.",
                                            solution->lower_bound),
                                  solution->lower_bound, limit));
}

static void
report_undecided (const SwSolution *solution, GPtrArray *findings)
{
  const char *message =
      solution->moves != NULL
          ? _ ("The level can be won, but the search gave up before it proved par.")
          : _ ("The search gave up before it could tell whether the level can be won.");

  add_finding (findings, SW_FINDING_UNDECIDED, g_strdup (message));
}

static void
check_last_apples (const SwLevel *level, GPtrArray *findings)
{
  SW_FOR_EACH_APPLE (apple, sw_parts_find_last_apples (level))
    {
      const SwCell cell = level->apples[apple];
      /* Translators: y is the row and x the column, as in level files. */
      char *message = g_strdup_printf (
          _ ("The apple at (y %d, x %d) leaves no way on, so it can only be eaten last."),
          sw_grid_y (&level->grid, cell), sw_grid_x (&level->grid, cell));

      g_array_append_val (add_finding (findings, SW_FINDING_LAST_APPLE, message)->cells, cell);
    }
}

GPtrArray *
sw_check_quick (const SwLevel *level, const SwSolution *solution)
{
  GPtrArray *findings = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_finding_free);

  if (solution->verdict == SW_VERDICT_UNSOLVABLE)
    {
      report_unsolvable (level, &solution->obstacle, findings);
      return findings;
    }

  check_limit_fits (level, solution, findings);
  if (solution->verdict == SW_VERDICT_UNKNOWN)
    report_undecided (solution, findings);

  check_last_apples (level, findings);
  return findings;
}

/* Each of the slower checks returns whether it came to an end. */
static bool
check_limit_bites (SwStudy *study, GPtrArray *findings)
{
  if (study->limit <= study->par + SW_DEFAULT_SLACK)
    return true;

  const int steps = sw_study_nearest_apple_steps (study);

  if (steps >= 0)
    {
      char *message = g_strdup_printf (
          ngettext ("With %d step allowed and a par of %d, always going to the nearest apple wins.",
                    "With %d steps allowed and a par of %d, always going to the nearest apple "
                    "wins.",
                    study->limit),
          study->limit, study->par);

      offer_default_limit (add_finding (findings, SW_FINDING_LOOSE_LIMIT, message), study->par);
    }

  return steps != SW_WAY_UNKNOWN;
}

static char *
describe_idle (const SwGrid *grid, SwTile tile, const GArray *cells)
{
  const int y = sw_grid_y (grid, g_array_index (cells, SwCell, 0));
  const int x = sw_grid_x (grid, g_array_index (cells, SwCell, 0));

  if (cells->len == 1)
    return g_strdup_printf (
        tile == SW_TILE_WALL
            /* Translators: y is the row and x the column, as in level files. */
            ? _ ("The wall at (y %d, x %d) changes neither par nor the shortest solutions.")
            /* Translators: y is the row and x the column, as in level files. */
            : _ ("The spike at (y %d, x %d) changes neither par nor the shortest solutions."),
        y, x);

  return g_strdup_printf (
      tile == SW_TILE_WALL
          ? ngettext ("%u wall changes neither par nor the shortest solutions.",
                      "%u walls change neither par nor the shortest solutions.", cells->len)
          : ngettext ("%u spike changes neither par nor the shortest solutions.",
                      "%u spikes change neither par nor the shortest solutions.", cells->len),
      cells->len);
}

static void
report_idle (const SwLevel *level, const SwLevel *stripped, SwTile tile, GPtrArray *findings)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (SwCell));

  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    if (level->tiles[cell] == tile && stripped->tiles[cell] != tile)
      g_array_append_vals (cells, &(SwCell){ cell }, 1);

  if (cells->len == 0)
    return;

  SwFinding *finding =
      add_finding (findings, tile == SW_TILE_WALL ? SW_FINDING_IDLE_WALL : SW_FINDING_IDLE_SPIKE,
                   describe_idle (&level->grid, tile, cells));

  finding->fix = SW_FIX_CLEAR_CELLS;
  g_array_append_vals (finding->cells, cells->data, cells->len);
}

static bool
check_obstacles (SwStudy *study, GPtrArray *findings)
{
  g_autoptr (SwLevel) stripped = sw_level_copy (study->level);
  const bool finished = sw_parts_strip_idle (study, stripped);

  report_idle (study->level, stripped, SW_TILE_WALL, findings);
  report_idle (study->level, stripped, SW_TILE_SPIKE, findings);
  return finished;
}

GPtrArray *
sw_check_full (const SwLevel *level, const SwSolution *solution, const SwSolverLimits *limits)
{
  GPtrArray *findings = sw_check_quick (level, solution);

  if (solution->verdict != SW_VERDICT_OPTIMAL || solution->steps > SW_MAX_STEPS)
    return findings;

  SwEffort effort = sw_effort_begin (limits);
  g_autoptr (SwStudy) study = sw_study_new (level, SW_STUDY_PATIENT, &effort);

  sw_study_set_par (study, solution->steps, NULL);
  if (!check_limit_bites (study, findings))
    add_finding (findings, SW_FINDING_UNFINISHED,
                 g_strdup (_ ("The search gave up on whether the limit is too loose.")));
  if (!check_obstacles (study, findings))
    add_finding (findings, SW_FINDING_UNFINISHED,
                 g_strdup (_ ("The search gave up before it had tried every wall and spike.")));

  return findings;
}

int *
sw_check_find_originals (const SwPack *pack)
{
  const int size = sw_pack_get_size (pack);
  g_autoptr (GHashTable) firsts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int *originals = g_new (int, size);

  for (int i = 0; i < size; i++)
    {
      const SwFingerprint board = sw_level_canonical_fingerprint (sw_pack_get_level (pack, i));
      const int *first = g_hash_table_lookup (firsts, board.text);

      originals[i] = first != NULL ? *first : i;
      if (first == NULL)
        g_hash_table_insert (firsts, g_strdup (board.text), &originals[i]);
    }

  return originals;
}

SwFinding *
sw_check_describe_duplicate (const SwLevel *original, int number)
{
  const char *title = original->title;

  return sw_finding_new (
      SW_FINDING_DUPLICATE,
      title != NULL
          ? g_strdup_printf (_ ("This board is the same as level %d, “%s”, or is that one turned "
                                "or mirrored."),
                             number, title)
          : g_strdup_printf (_ ("This board is the same as level %d, or is that one turned or "
                                "mirrored."),
                             number));
}
