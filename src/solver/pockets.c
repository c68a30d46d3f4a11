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
  SwCell viewer;                   /* a neighbour of the root, whose block is no pocket */
  gint16 depth[SW_MAX_CELLS];      /* 0 until visited */
  SwCell unassigned[SW_MAX_CELLS]; /* visited, in order, and not in a block yet */
  int n_unassigned;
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
  if (pocket.apples == 0 || pocket.cycle >= sw_board_get_length (self->board, 0))
    return;

  /* Doors in a row give the same apples again, and the innermost, found first, is the tightest. */
  for (int i = 0; i < self->n_pockets; i++)
    if (self->pockets[i].apples == pocket.apples)
      return;

  self->pockets[self->n_pockets++] = pocket;
}

static void
close_pocket (Survey *survey, Region *region, SwCell door, SwCell block)
{
  const int door_depth = survey->depth[door];
  SwBlockCell *cells = survey->pockets->cells;
  bool holds_viewer = false;

  for (SwCell cell = SW_NO_CELL; cell != block;)
    {
      cell = survey->unassigned[--survey->n_unassigned];
      cells[cell] = (SwBlockCell){ region->apples, door, block };
      holds_viewer |= cell == survey->viewer;
    }

  region->cycle = MAX (region->cycle, longest_fit (survey, region->block, door_depth));
  region->block = (Tally){ 0 };
  if (region->cycle == 0)
    region->room = (Tally){ 0 };

  const int room = longest_fit (survey, region->room, door_depth);

  if (!holds_viewer)
    add_pocket (survey->pockets, (SwPocket){ region->apples, region->cycle, room, door, block });
}

/* Tarjan's search for articulation points, which are the doors. */
static Region
explore (Survey *survey, SwCell cell, int depth)
{
  const SwSquare *square = &survey->pockets->board->squares[cell];
  Region region = { .apples = square->apple >= 0 ? SW_APPLE_BIT (square->apple) : 0,
                    .highest = depth };

  survey->depth[cell] = (gint16) depth;
  survey->unassigned[survey->n_unassigned++] = cell;
  region.block.of_colour[depth % 2] = region.room.of_colour[depth % 2] = 1;

  SW_FOR_EACH_DIRECTION_IN (move, square->open_sides)
    {
      const SwCell next = square->next[move];

      if (survey->depth[next] != 0)
        {
          region.highest = MIN (region.highest, survey->depth[next]);
          continue;
        }

      Region below = explore (survey, next, depth + 1);

      if (below.highest >= depth)
        close_pocket (survey, &below, cell, next);

      region.apples |= below.apples;
      region.highest = MIN (region.highest, below.highest);
      region.cycle = MAX (region.cycle, below.cycle);
      add_tally (&region.block, below.block);
      add_tally (&region.room, below.room);
    }

  return region;
}

static SwPockets *
survey_from (const SwBoard *board, SwCell root, SwCell viewer)
{
  const SwGrid *grid = &board->level->grid;
  SwPockets *self = g_malloc (sizeof *self + (gsize) board->n_cells * sizeof (SwBlockCell));
  Survey survey = {
    .pockets = self,
    .is_chequered = !grid->wrap || (grid->cols % 2 == 0 && grid->rows % 2 == 0),
    .viewer = viewer,
  };

  self->board = board;
  self->n_pockets = 0;
  self->cells[root] = (SwBlockCell){ 0, SW_NO_CELL, SW_NO_CELL };
  self->reachable = explore (&survey, root, 1).apples;
  return self;
}

SwPockets *
sw_pockets_new (const SwBoard *board)
{
  return survey_from (board, board->level->snake[0], SW_NO_CELL);
}

SwPockets *
sw_pockets_new_from_block (const SwPockets *others, SwCell block)
{
  return survey_from (others->board, others->cells[block].door, block);
}
