#include "model/narration.h"

#include <glib/gi18n.h>

static const char *
name_direction (SwDirection direction)
{
  static const char *const NAMES[SW_N_DIRECTIONS] = { NC_ ("direction", "up"),
                                                      NC_ ("direction", "right"),
                                                      NC_ ("direction", "down"),
                                                      NC_ ("direction", "left") };

  return g_dpgettext2 (NULL, "direction", NAMES[direction]);
}

char *
sw_narrate_both (const char *first, const char *second)
{
  if (first == NULL || second == NULL)
    return g_strdup (first != NULL ? first : second);

  /* Translators: two whole sentences. Drop the space if your script has none between them. */
  return g_strdup_printf (C_ ("sentences", "%s %s"), first, second);
}

char *
sw_narrate_directions (const char *moves)
{
  GString *text = g_string_new (NULL);

  for (const char *move = moves; *move != '\0'; move++)
    {
      if (move != moves)
        /* Translators: between the items of a list, as in "up, up, left". */
        g_string_append (text, C_ ("list", ", "));
      g_string_append (text, name_direction (sw_direction_of_move (*move)));
    }

  return g_string_free (text, FALSE);
}

char *
sw_narrate_move (int number, SwDirection direction, SwOutcome outcome)
{
  const char *name = name_direction (direction);

  if (outcome == SW_OUTCOME_ATE)
    return g_strdup_printf (_ ("Move %d: %s, eating an apple"), number, name);
  if (outcome == SW_OUTCOME_SPIKED)
    return g_strdup_printf (_ ("Move %d: %s, onto a spike"), number, name);

  return g_strdup_printf (_ ("Move %d: %s"), number, name);
}

const char *
sw_narrate_refusal (SwOutcome outcome)
{
  switch (outcome)
    {
    case SW_OUTCOME_REVERSED:
      return _ ("The snake cannot reverse.");
    case SW_OUTCOME_HIT_EDGE:
      return _ ("That is the edge of the board.");
    case SW_OUTCOME_HIT_WALL:
      return _ ("A wall is in the way.");
    case SW_OUTCOME_HIT_BODY:
      return _ ("The snake’s own body is in the way.");
    default:
      g_return_val_if_reached (NULL);
    }
}

const char *
sw_narrate_loss_title (SwStatus status)
{
  if (status == SW_STATUS_SPIKED)
    return _ ("Spiked");

  return status == SW_STATUS_STUCK ? _ ("Boxed In") : _ ("Out of Steps");
}

char *
sw_narrate_loss (SwStatus status, const SwState *state)
{
  const int left = sw_apple_set_count (state->apples);

  if (status == SW_STATUS_SPIKED)
    return g_strdup (_ ("The snake stepped on a spike."));
  if (status == SW_STATUS_STUCK)
    return g_strdup (_ ("The snake has no move left."));

  return g_strdup_printf (ngettext ("The steps ran out with %d apple left.",
                                    "The steps ran out with %d apples left.", (unsigned long) left),
                          left);
}

char *
sw_narrate_win (int steps, int stars)
{
  g_autofree char *earned =
      g_strdup_printf (ngettext ("%d star", "%d stars", (unsigned long) stars), stars);

  /* Translators: %s is a number of stars, such as "3 stars". */
  return g_strdup_printf (
      ngettext ("Solved in %d step, %s", "Solved in %d steps, %s", (unsigned long) steps), steps,
      earned);
}

static char *
compare_with_par (SwPar par, int steps)
{
  const unsigned long count = (unsigned long) steps;

  if (!sw_par_has_steps (par))
    return g_strdup_printf (ngettext ("%d step. The solver is still looking for par.",
                                      "%d steps. The solver is still looking for par.", count),
                            steps);
  if (par.kind == SW_PAR_BEST_KNOWN)
    return g_strdup_printf (
        ngettext ("%d step. The best known is %d.", "%d steps. The best known is %d.", count),
        steps, par.steps);
  if (steps == par.steps)
    return g_strdup_printf (
        ngettext ("%d step: there is no shorter way.", "%d steps: there is no shorter way.", count),
        steps);

  return g_strdup_printf (
      ngettext ("%d step. Three stars take %d.", "%d steps. Three stars take %d.", count), steps,
      par.steps);
}

char *
sw_narrate_stars (SwPar par, int limit, int steps, SwHelp help, int stars)
{
  if (stars > sw_stars_award (par, limit, steps, help))
    return g_strdup_printf (
        ngettext ("%d step. The solver has since found a win in %d, but your stars stay.",
                  "%d steps. The solver has since found a win in %d, but your stars stay.",
                  (unsigned long) steps),
        steps, par.steps);

  g_autofree char *comparison = compare_with_par (par, steps);
  const char *cap = NULL;

  if (stars < sw_stars_award (par, limit, steps, (SwHelp){ 0 }))
    cap = help.hints > SW_FREE_HINTS ? _ ("More than one hint caps it at two stars.")
                                     : _ ("More than three undos cap it at two stars.");

  return sw_narrate_both (comparison, cap);
}

static const char *
name_content (const SwLevel *level, const SwState *state, SwCell cell)
{
  if (cell == SW_NO_CELL)
    return C_ ("cell", "edge");

  const int segment = sw_snake_find (sw_state_get_snake (state), cell);

  if (segment == 0)
    return C_ ("cell", "head");
  if (segment > 0)
    return segment == state->length - 1 ? C_ ("cell", "tail") : C_ ("cell", "body");
  if (level->tiles[cell] == SW_TILE_WALL)
    return C_ ("cell", "wall");
  if (level->tiles[cell] == SW_TILE_SPIKE)
    return C_ ("cell", "spike");

  return sw_state_has_apple (level, state, cell) ? C_ ("cell", "apple") : C_ ("cell", "floor");
}

char *
sw_narrate_cell (const SwLevel *level, const SwState *state, SwCell cell)
{
  return g_strdup_printf (_ ("Row %d, column %d: %s."), sw_grid_y (&level->grid, cell) + 1,
                          sw_grid_x (&level->grid, cell) + 1, name_content (level, state, cell));
}

static char *
narrate_counts (const SwState *state, int limit)
{
  const int left = sw_apple_set_count (state->apples);

  if (limit == SW_NO_LIMIT)
    return g_strdup_printf (
        ngettext ("Step %d, %d apple left.", "Step %d, %d apples left.", (unsigned long) left),
        state->steps, left);

  return g_strdup_printf (ngettext ("Step %d of %d, %d apple left.",
                                    "Step %d of %d, %d apples left.", (unsigned long) left),
                          state->steps, limit, left);
}

char *
sw_narrate_position (const SwLevel *level, const SwState *state, int limit)
{
  const SwCell head = state->snake[0];
  const char *around[SW_N_DIRECTIONS];

  SW_FOR_EACH_DIRECTION (direction)
    around[direction] =
        name_content (level, state, sw_grid_neighbour (&level->grid, head, direction));

  g_autofree char *counts = narrate_counts (state, limit);
  g_autofree char *place = g_strdup_printf (
      _ ("Head at row %d, column %d, facing %s. Up: %s. Right: %s. Down: %s. Left: %s."),
      sw_grid_y (&level->grid, head) + 1, sw_grid_x (&level->grid, head) + 1,
      name_direction (state->facing), around[SW_UP], around[SW_RIGHT], around[SW_DOWN],
      around[SW_LEFT]);

  return sw_narrate_both (counts, place);
}
