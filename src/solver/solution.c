/* What callers do with the solver's answers. */
#include "solver/solver.h"

#include <glib/gi18n.h>

void
sw_solution_free (SwSolution *solution)
{
  g_free (solution->moves);
  g_free (solution);
}

SwPar
sw_solution_to_par (const SwSolution *solution)
{
  if (solution->verdict == SW_VERDICT_OPTIMAL)
    return (SwPar){ SW_PAR_PROVED, solution->steps };
  if (solution->verdict == SW_VERDICT_UNSOLVABLE)
    return (SwPar){ SW_PAR_UNSOLVABLE, 0 };
  if (solution->moves != NULL)
    return (SwPar){ SW_PAR_BEST_KNOWN, solution->steps };

  return (SwPar){ SW_PAR_UNKNOWN, 0 };
}

/* A walk over the whole board for each apple would pass the limit. */
bool
sw_solver_may_miss_long_wins (const SwLevel *level)
{
  return sw_grid_size (&level->grid) * level->n_apples > SW_MAX_STEPS;
}

char *
sw_obstacle_describe (const SwObstacle *obstacle, const SwLevel *level)
{
  const SwGrid *grid = &level->grid;
  const SwCell *cells = obstacle->cells;

  switch (obstacle->kind)
    {
    case SW_OBSTACLE_WALLED_OFF:
      /* Translators: y is the row and x the column, as in level files. */
      return g_strdup_printf (_ ("The apple at (y %d, x %d) is walled off."),
                              sw_grid_y (grid, cells[0]), sw_grid_x (grid, cells[0]));
    case SW_OBSTACLE_TWO_LAST:
      /* Translators: y is the row and x the column, as in level files. */
      return g_strdup_printf (
          _ ("The apples at (y %d, x %d) and (y %d, x %d) both have to be last, "
             "because the snake cannot get back from either."),
          sw_grid_y (grid, cells[0]), sw_grid_x (grid, cells[0]), sw_grid_y (grid, cells[1]),
          sw_grid_x (grid, cells[1]));
    case SW_OBSTACLE_NONE:
    default:
      if (sw_solver_may_miss_long_wins (level))
        return g_strdup (_ (
            "Every route gets the snake stuck, or takes over 9,999 steps, before the last apple."));

      return g_strdup (
          _ ("The snake gets stuck on every route before it has eaten all the apples."));
    }
}
