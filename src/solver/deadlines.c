#include "solver/deadlines.h"

/* Unless one of them is last, `apples` must all be among the next `n_meals` that are eaten. */
typedef struct
{
  SwAppleSet apples;
  int n_meals;
} Deadline;

typedef struct
{
  Deadline items[2 * SW_MAX_POCKETS]; /* earliest first */
  int count;
} Deadlines;

/* To get back to the door the snake must fit inside. It must also close a cycle inside, and after
 * that only `growing`, the pocket's own apples, can make it longer. */
static void
add_deadlines (Deadlines *self, const SwPockets *pockets, SwAppleSet apples, SwAppleSet growing)
{
  const int length = sw_board_get_length (pockets->board, apples);

  for (int i = 0; i < pockets->n_pockets; i++)
    {
      const SwPocket *pocket = &pockets->pockets[i];
      const int longest =
          MIN (pocket->room, pocket->cycle + sw_apple_set_count (pocket->apples & growing));
      const Deadline deadline = { pocket->apples & apples, longest - length };

      if (deadline.apples == 0)
        continue;

      int place = self->count++;

      for (; place > 0 && self->items[place - 1].n_meals > deadline.n_meals; place--)
        self->items[place] = self->items[place - 1];
      self->items[place] = deadline;
    }
}

/* A head that may be inside may have turned already, and eaten on its way out since. */
static void
list_deadlines (Deadlines *self, const SwOutlook *outlook)
{
  self->count = 0;
  add_deadlines (self, outlook->from_start, outlook->apples, G_MAXUINT64);
  if (outlook->from_head != NULL)
    add_deadlines (self, outlook->from_head, outlook->apples, outlook->apples);
}

/* The apples that can come next if `last` is to be last. Eating by earliest deadline meets them all
 * if any order does, and a deadline with nothing to spare allows no other apple before it. */
static SwAppleSet
schedule (const Deadlines *self, SwAppleSet apples, SwAppleSet last)
{
  SwAppleSet first = apples;
  SwAppleSet due = 0;

  for (const Deadline *deadline = self->items; deadline < self->items + self->count; deadline++)
    {
      if ((deadline->apples & last) != 0)
        continue;

      due |= deadline->apples;

      const int spare = deadline->n_meals - sw_apple_set_count (due);

      if (spare < 0)
        return 0;
      if (spare == 0)
        first &= due;
    }

  return first;
}

SwTourEnds
sw_outlook_find_ends (const SwOutlook *self)
{
  SwTourEnds ends = { 0 };
  Deadlines deadlines;

  if ((self->apples & ~self->from_start->reachable) != 0)
    return ends;

  list_deadlines (&deadlines, self);
  if (schedule (&deadlines, self->apples, 0) == self->apples)
    return (SwTourEnds){ self->apples, self->apples };

  SW_FOR_EACH_APPLE (last, self->apples)
    {
      const SwAppleSet first = schedule (&deadlines, self->apples, SW_APPLE_BIT (last));

      ends.first |= first;
      if (first != 0)
        ends.last |= SW_APPLE_BIT (last);
    }

  return ends;
}

const SwPocket *
sw_outlook_find_outgrown (const SwOutlook *self, int max_cycle)
{
  const SwPockets *pockets = self->from_head;
  const int length = sw_board_get_length (self->from_start->board, self->apples);
  const SwPocket *largest = NULL;

  /* A pocket is listed after those that it contains. */
  for (int i = 0; pockets != NULL && i < pockets->n_pockets; i++)
    {
      const SwPocket *pocket = &pockets->pockets[i];

      if ((self->apples & pocket->apples) != 0 && (self->apples & ~pocket->apples) != 0
          && pocket->cycle < length && pocket->cycle <= max_cycle)
        largest = pocket;
    }

  return largest;
}

static SwCell
get_any_cell (const SwOutlook *self, SwAppleSet apples)
{
  return self->from_start->board->level->apples[__builtin_ctzll (apples)];
}

static SwObstacle
name_two_last (SwCell a, SwCell b)
{
  return (SwObstacle){ SW_OBSTACLE_TWO_LAST, { MIN (a, b), MAX (a, b) } };
}

SwObstacle
sw_outlook_find_obstacle (const SwOutlook *self)
{
  const SwAppleSet walled_off = self->apples & ~self->from_start->reachable;
  SwAppleSet last = self->apples;
  Deadlines deadlines;

  if (walled_off != 0)
    return (SwObstacle){ SW_OBSTACLE_WALLED_OFF, { get_any_cell (self, walled_off), SW_NO_CELL } };

  list_deadlines (&deadlines, self);
  for (int i = 0; i < deadlines.count; i++)
    {
      const SwAppleSet inside = deadlines.items[i].apples;

      if (sw_apple_set_count (inside) <= deadlines.items[i].n_meals)
        continue;
      if ((last & inside) == 0)
        return name_two_last (get_any_cell (self, last), get_any_cell (self, inside));

      last &= inside;
    }

  return (SwObstacle){ SW_OBSTACLE_NONE, { SW_NO_CELL, SW_NO_CELL } };
}
