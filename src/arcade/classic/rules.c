#include "arcade/classic/rules.h"

#define WORD_BITS 64

static guint64
cell_bit (SwCell cell)
{
  return (guint64) 1 << (cell % WORD_BITS);
}

static bool
is_taken (const SwClassicState *state, SwCell cell)
{
  return (state->taken[cell / WORD_BITS] & cell_bit (cell)) != 0;
}

static void
take (SwClassicState *state, SwCell cell)
{
  state->taken[cell / WORD_BITS] |= cell_bit (cell);
}

static void
release (SwClassicState *state, SwCell cell)
{
  state->taken[cell / WORD_BITS] &= ~cell_bit (cell);
}

/* Counts free cells in reading order. Drawing cells until one is free would take longer and longer
 * as the board fills. */
static SwCell
find_free_cell (const SwClassicState *state, int index)
{
  int word = 0;

  for (; __builtin_popcountll (~state->taken[word]) <= index; word++)
    index -= __builtin_popcountll (~state->taken[word]);

  guint64 free_cells = ~state->taken[word];

  for (; index > 0; index--)
    free_cells &= free_cells - 1;

  return (SwCell) (word * WORD_BITS + __builtin_ctzll (free_cells));
}

static void
add_food (SwClassicState *state)
{
  const int n_free = sw_grid_size (&state->options.grid) - state->length - state->n_foods;

  if (n_free == 0)
    return;

  const SwCell cell = find_free_cell (state, sw_random_below (&state->random, n_free));

  state->foods[state->n_foods++] = cell;
  take (state, cell);
}

/* Returns whether there was food on `cell`. */
static bool
remove_food (SwClassicState *state, SwCell cell)
{
  for (int i = 0; i < state->n_foods; i++)
    if (state->foods[i] == cell)
      {
        state->foods[i] = state->foods[--state->n_foods];
        return true;
      }

  return false;
}

void
sw_classic_start (const SwClassicOptions *options, guint64 seed, SwClassicState *state)
{
  const SwGrid *grid = &options->grid;

  g_assert (MIN (grid->cols, grid->rows) >= SW_CLASSIC_MIN_SIDE);
  g_assert (MAX (grid->cols, grid->rows) <= SW_CLASSIC_MAX_SIDE);
  g_assert (options->n_foods >= 1 && options->n_foods <= SW_CLASSIC_MAX_FOODS);

  *state = (SwClassicState){
    .options = *options, .random = { seed }, .facing = SW_RIGHT, .length = SW_CLASSIC_START_LENGTH
  };

  for (int i = 0; i < state->length; i++)
    {
      state->snake[i] = sw_grid_cell (grid, grid->rows / 2, grid->cols / 2 - i);
      take (state, state->snake[i]);
    }

  for (int i = 0; i < options->n_foods; i++)
    add_food (state);
}

/* The body is searched only when something is on the cell ahead, which keeps long games quick. */
static SwOutcome
probe (const SwClassicState *state, SwDirection move, SwCell *target)
{
  const SwGrid *grid = &state->options.grid;
  const SwSnake head = { state->snake, 1, state->facing };
  const SwOutcome outcome = sw_snake_probe (grid, head, move, target);

  if (outcome != SW_OUTCOME_MOVED || !is_taken (state, *target))
    return outcome;

  return sw_snake_probe (grid, sw_classic_get_snake (state), move, target);
}

static SwOutcome
advance (SwClassicState *state, SwDirection move, SwCell target)
{
  const bool eats = remove_food (state, target);

  if (!eats)
    release (state, state->snake[state->length - 1]);
  take (state, target);

  state->length = sw_snake_advance (sw_classic_get_snake (state), target, eats, state->snake);
  state->facing = move;

  if (eats)
    add_food (state);

  return eats ? SW_OUTCOME_ATE : SW_OUTCOME_MOVED;
}

static SwClassicStatus
judge (const SwClassicState *state, SwOutcome outcome)
{
  if (outcome == SW_OUTCOME_HIT_EDGE)
    return SW_CLASSIC_HIT_EDGE;
  if (outcome == SW_OUTCOME_HIT_BODY)
    return SW_CLASSIC_HIT_BODY;
  if (state->length == sw_grid_size (&state->options.grid))
    return SW_CLASSIC_WON;

  return state->steps == SW_CLASSIC_MAX_STEPS ? SW_CLASSIC_OUT_OF_STEPS : SW_CLASSIC_PLAYING;
}

SwOutcome
sw_classic_step (SwClassicState *state, SwDirection move)
{
  if (state->status != SW_CLASSIC_PLAYING)
    return SW_OUTCOME_OVER;

  SwCell target = SW_NO_CELL;
  SwOutcome outcome = probe (state, move, &target);

  if (outcome == SW_OUTCOME_REVERSED)
    return outcome;
  if (outcome == SW_OUTCOME_MOVED)
    outcome = advance (state, move, target);

  state->steps++;
  state->status = judge (state, outcome);
  return outcome;
}
