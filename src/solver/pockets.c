#include "solver/pockets.h"

/* Cells, counted by the colour they would have on a chessboard. */
typedef struct
{
  int of_colour[2];
} Tally;

/* What lies below a cell in the depth-first tree. */
typedef struct
{
  SwAppleSet apples;
  int highest; /* the least depth that any of it touches */
  Tally block; /* the cells that share a cycle with the cell's parent */
  Tally room;  /* the cells from which the snake can come back */
  int cycle;   /* no cycle behind a door further down is longer */
} Region;

typedef struct
{
  SwPockets *pockets;
  bool is_chequered;
  gint16 depth[SW_MAX_CELLS]; /* 0 until visited */
} Survey;

static void
add_tally (Tally *sum, Tally part)
{
  sum->of_colour[0] += part.of_colour[0];
  sum->of_colour[1] += part.of_colour[1];
}

/* The longest snake that can lie on `cells` and the door, about to step onto the door. Its cells
 * alternate in colour, unless the board wraps round an odd side. */
static int
longest_fit (const Survey *survey, Tally cells, int door_depth)
{
  cells.of_colour[door_depth % 2]++;

  const int total = cells.of_colour[0] + cells.of_colour[1];

  if (total <= 2)
    return 0;

  return survey->is_chequered ? 2 * MIN (cells.of_colour[0], cells.of_colour[1]) : total;
}

static void
add_pocket (SwPockets *self, SwPocket pocket)
{
  if (pocket.apples == 0 || pocket.deadline >= sw_board_get_length (self->board, 0))
    return;

  /* Doors in a row give the same apples again, and the innermost has the earliest deadline. */
  for (int i = 0; i < self->n_pockets; i++)
    if (self->pockets[i].apples == pocket.apples)
      return;

  int place = self->n_pockets++;

  for (; place > 0 && self->pockets[place - 1].deadline > pocket.deadline; place--)
    self->pockets[place] = self->pockets[place - 1];
  self->pockets[place] = pocket;
}

/* To get back to the door the snake must fit inside, and it must have closed a cycle inside, after
 * which only the pocket's own apples can have made it longer. */
static void
close_pocket (Survey *survey, Region *region, int door_depth)
{
  region->cycle = MAX (region->cycle, longest_fit (survey, region->block, door_depth));
  region->block = (Tally){ 0 };
  if (region->cycle == 0)
    region->room = (Tally){ 0 };

  const int deadline = MIN (longest_fit (survey, region->room, door_depth),
                            region->cycle + sw_apple_set_count (region->apples));

  add_pocket (survey->pockets, (SwPocket){ region->apples, deadline });
}

/* Tarjan's search for articulation points, which are the doors. */
static Region
explore (Survey *survey, SwCell cell, int depth)
{
  const SwSquare *square = &survey->pockets->board->squares[cell];
  Region region = { .apples = square->apple >= 0 ? SW_APPLE_BIT (square->apple) : 0,
                    .highest = depth };

  survey->depth[cell] = (gint16) depth;
  region.block.of_colour[depth % 2] = region.room.of_colour[depth % 2] = 1;

  SW_FOR_EACH_DIRECTION (move)
    {
      const SwCell next = square->next[move];

      if (next == SW_NO_CELL)
        continue;
      if (survey->depth[next] != 0)
        {
          region.highest = MIN (region.highest, survey->depth[next]);
          continue;
        }

      Region below = explore (survey, next, depth + 1);

      if (below.highest >= depth)
        close_pocket (survey, &below, depth);

      region.apples |= below.apples;
      region.highest = MIN (region.highest, below.highest);
      region.cycle = MAX (region.cycle, below.cycle);
      add_tally (&region.block, below.block);
      add_tally (&region.room, below.room);
    }

  return region;
}

void
sw_pockets_init (SwPockets *self, const SwBoard *board)
{
  const SwGrid *grid = &board->level->grid;
  Survey survey = {
    .pockets = self,
    .is_chequered = !grid->wrap || (grid->cols % 2 == 0 && grid->rows % 2 == 0),
  };

  self->board = board;
  self->n_pockets = 0;
  self->reachable = explore (&survey, board->level->snake[0], 1).apples;
}

/* The apples that can come next if `last` is to be last. Eating by earliest deadline meets them all
 * if any order does, and a deadline with nothing to spare allows no other apple before it. */
static SwAppleSet
schedule (const SwPockets *self, SwAppleSet apples, SwAppleSet last)
{
  const int length = sw_board_get_length (self->board, apples);
  SwAppleSet first = apples;
  SwAppleSet due = 0;

  for (int i = 0; i < self->n_pockets; i++)
    {
      const SwPocket *pocket = &self->pockets[i];

      if ((pocket->apples & apples) == 0 || (pocket->apples & last) != 0)
        continue;

      due |= pocket->apples & apples;

      const int spare = pocket->deadline - length - sw_apple_set_count (due);

      if (spare < 0)
        return 0;
      if (spare == 0)
        first &= due;
    }

  return first;
}

SwTourEnds
sw_pockets_get_ends (const SwPockets *self, SwAppleSet apples)
{
  SwTourEnds ends = { 0 };

  if ((apples & ~self->reachable) != 0)
    return ends;
  if (schedule (self, apples, 0) == apples)
    return (SwTourEnds){ apples, apples };

  SW_FOR_EACH_APPLE (last, apples)
    {
      const SwAppleSet first = schedule (self, apples, SW_APPLE_BIT (last));

      ends.first |= first;
      if (first != 0)
        ends.last |= SW_APPLE_BIT (last);
    }

  return ends;
}

static SwCell
get_any_cell (const SwPockets *self, SwAppleSet apples)
{
  return self->board->level->apples[__builtin_ctzll (apples)];
}

SwObstacle
sw_pockets_find_obstacle (const SwPockets *self, SwAppleSet apples)
{
  const SwAppleSet walled_off = apples & ~self->reachable;
  SwAppleSet last = apples;

  if (walled_off != 0)
    return (SwObstacle){ SW_OBSTACLE_WALLED_OFF, { get_any_cell (self, walled_off), SW_NO_CELL } };

  for (int i = 0; i < self->n_pockets; i++)
    {
      const SwAppleSet inside = self->pockets[i].apples & apples;

      if (inside == 0
          || sw_board_get_length (self->board, apples & ~inside) <= self->pockets[i].deadline)
        continue;
      if ((last & inside) == 0)
        return (SwObstacle){ SW_OBSTACLE_TWO_LAST,
                             { get_any_cell (self, last), get_any_cell (self, inside) } };

      last &= inside;
    }

  return (SwObstacle){ SW_OBSTACLE_NONE, { SW_NO_CELL, SW_NO_CELL } };
}
