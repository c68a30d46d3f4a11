#include "arcade/autopilot/outlook.h"

#include <string.h>

#define NEVER G_MAXUINT16

/* A breadth-first search from the head, in which a cell is entered only once it is open.
 *
 * It reaches every cell. Since the snake cannot be trapped, free cells lead to the tail. The search
 * is there at step 1 or later, so at the segment before the tail at step 2 or later, which is just
 * when that opens, and so on along the whole body. Every other cell lies behind some segment, with
 * only free cells between. */
typedef struct
{
  struct
  {
    SwCell cell;
    guint16 step;
    guint16 before; /* an index into `visits` */
  } visits[SW_CLASSIC_MAX_CELLS + 1];
  int n_visits;
} Flood;

/* Uses `opens` up. Each visit is written before it is known to count, which saves a branch that no
 * processor could predict. Returns the sum of the steps to the free cells. */
static int
spread (Flood *flood, const SwStreets *streets, SwCell head, guint16 *opens)
{
  int n_visits = 1;
  int sum = 0;

  flood->visits[0].cell = head;
  flood->visits[0].step = 0;
  opens[head] = NEVER;

  for (int i = 0; i < n_visits; i++)
    {
      const SwCell *exits = streets->exits[flood->visits[i].cell];
      const int step = flood->visits[i].step + 1;

      for (int j = 0; j < 2; j++)
        {
          const int opening = opens[exits[j]];
          const bool enters = opening <= step;

          flood->visits[n_visits].cell = exits[j];
          flood->visits[n_visits].step = (guint16) step;
          flood->visits[n_visits].before = (guint16) i;
          n_visits += enters;
          opens[exits[j]] = (guint16) (opening | enters * NEVER);
          sum += (opening == 0) * step;
        }
    }

  flood->n_visits = n_visits;
  return sum;
}

static bool
has_food (const SwClassicState *state, SwCell cell)
{
  return sw_snake_find ((SwSnake){ state->foods, state->n_foods }, cell) >= 0;
}

void
sw_outlook_init (SwOutlook *outlook, const SwStreets *streets, const SwClassicState *state)
{
  const int size = sw_grid_size (&streets->grid);

  outlook->streets = streets;
  outlook->state = state;
  memset (outlook->opens, 0, (gsize) size * sizeof *outlook->opens);

  for (int i = 0; i < state->length; i++)
    outlook->opens[state->snake[i]] = (guint16) (state->length - i);

  /* Eating on one twin while the tail is on the other would leave the body across the only way out.
   * That does not matter for the last food of all. */
  for (int i = 0; i < 2 && state->length < size - 1; i++)
    if (has_food (state, streets->twins[i]) && !has_food (state, streets->twins[1 - i])
        && outlook->opens[streets->twins[1 - i]] > 0)
      outlook->opens[streets->twins[i]] = outlook->opens[streets->twins[1 - i]] + 1;
}

static int
choose_goal (const SwOutlook *outlook, const Flood *flood)
{
  for (int i = 1; i < flood->n_visits; i++)
    if (has_food (outlook->state, flood->visits[i].cell))
      return i;

  /* Always taking the nearest cell could go round the same few positions for ever. */
  SwRandom random = { (guint64) outlook->state->steps };
  int goal = 0;
  int n_free = 0;

  for (int i = 1; i < flood->n_visits; i++)
    if (outlook->opens[flood->visits[i].cell] == 0 && sw_random_below (&random, ++n_free) == 0)
      goal = i;

  g_assert (n_free > 0);
  return goal;
}

void
sw_outlook_find_quickest (const SwOutlook *outlook, SwCourse *course)
{
  guint16 opens[SW_CLASSIC_MAX_CELLS];
  Flood flood;

  memcpy (opens, outlook->opens, sizeof opens);
  spread (&flood, outlook->streets, outlook->state->snake[0], opens);

  const int goal = choose_goal (outlook, &flood);

  course->length = flood.visits[goal].step;
  for (int i = goal; i > 0; i = flood.visits[i].before)
    course->cells[flood.visits[i].step - 1] = flood.visits[i].cell;
}

double
sw_outlook_rate (const SwOutlook *outlook, const SwCourse *course)
{
  const int size = sw_grid_size (&outlook->streets->grid);
  const int length = outlook->state->length + 1;
  const int n_vacated = course->length - 1;
  guint16 opens[SW_CLASSIC_MAX_CELLS];
  Flood flood;

  if (length == size)
    return 0;

  for (int cell = 0; cell < size; cell++)
    opens[cell] = (guint16) MAX (outlook->opens[cell] - n_vacated, 0);
  for (int i = 0; i < course->length; i++)
    opens[course->cells[i]] = (guint16) MAX (length - n_vacated + i, 0);

  return (double) spread (&flood, outlook->streets, course->cells[n_vacated], opens)
         / (size - length);
}
