#include "solver/analysis/prospects.h"

#include <string.h>

/* A snake with more positions than this ahead of it is not trapped in any way a player can see. */
#define MAX_POSITIONS 1500

#define ENDLESS G_MAXINT

typedef struct
{
  SwState state; /* with no steps counted, so that equal positions compare equal */
  int steps_left;
} Position;

typedef struct
{
  const SwLevel *level;
  GHashTable *seen;
  SwAppleSet always_left;
  bool overflowed;
} Survey;

static guint
hash_position (gconstpointer data)
{
  const SwState *state = data;
  guint hash = g_int64_hash (&state->apples) + state->facing;

  for (int i = 0; i < state->length; i++)
    hash = hash * 1000003 + state->snake[i];

  return hash;
}

static gboolean
equal_positions (gconstpointer a, gconstpointer b)
{
  return sw_state_equal (a, b);
}

/* The most steps that can be made from `state`. A position counts as endless while it is being
 * explored, because coming back to it means that the snake can circle for ever. */
static int
explore (Survey *survey, SwState *state)
{
  state->steps = 0;

  const Position *known = g_hash_table_lookup (survey->seen, state);

  if (known != NULL)
    return known->steps_left;

  survey->overflowed |= g_hash_table_size (survey->seen) >= MAX_POSITIONS;
  if (survey->overflowed)
    return ENDLESS;

  Position *position = g_new (Position, 1);
  int most = 0;

  *position = (Position){ *state, ENDLESS };
  g_hash_table_add (survey->seen, position);
  survey->always_left &= state->apples;
  SW_FOR_EACH_DIRECTION (move)
    if (sw_rules_step (survey->level, &position->state, move, state) <= SW_OUTCOME_ATE)
      {
        const int rest = explore (survey, state);

        most = MAX (most, rest == ENDLESS ? ENDLESS : rest + 1);
      }

  position->steps_left = most;
  return most;
}

SwProspects
sw_prospects_survey (const SwLevel *level, const SwState *state)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (hash_position, equal_positions, g_free, NULL);
  Survey survey = { level, seen, state->apples };
  SwState scratch = *state;
  const int steps_left = explore (&survey, &scratch);

  return (SwProspects){ .complete = !survey.overflowed,
                        .reachable = state->apples & ~survey.always_left,
                        .doomed = steps_left != ENDLESS,
                        .steps_left = steps_left };
}

int
sw_prospects_distance (const SwLevel *level, const SwState *state, SwCell target)
{
  typedef struct
  {
    SwCell cell;
    SwDirection facing;
    int steps;
  } Visit;

  const int size = sw_grid_size (&level->grid);
  g_autofree Visit *queue = g_new (Visit, size * SW_N_DIRECTIONS + 1);
  g_autofree guint8 *entered = g_new0 (guint8, size); /* a bit for each direction */
  int end = 0;

  queue[end++] = (Visit){ state->snake[0], state->facing, 0 };
  for (const Visit *at = queue; at < queue + end; at++)
    {
      if (at->cell == target)
        return at->steps;

      SW_FOR_EACH_DIRECTION (move)
        {
          const SwCell to = sw_grid_neighbour (&level->grid, at->cell, move);

          if (move == sw_direction_opposite (at->facing) || to == SW_NO_CELL
              || level->tiles[to] == SW_TILE_WALL || level->tiles[to] == SW_TILE_SPIKE
              || (entered[to] & (1U << move)) != 0)
            continue;

          entered[to] |= 1U << move;
          queue[end++] = (Visit){ to, move, at->steps + 1 };
        }
    }

  return -1;
}
