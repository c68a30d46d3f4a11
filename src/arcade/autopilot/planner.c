/* On the streets, a snake has blocks on one side and corners on the other, and each step brings it
 * to a new one of either. Coming to one that the body already touches closes a loop, and so makes a
 * pocket, unless the body itself left no choice. The search extends every walk that makes no
 * lasting pocket by one step at a time, keeping the best one for each cell, and rates those that
 * reach food.
 *
 * The constants were tuned on 30 x 30 boards, with other seeds than the benchmark's. */
#include "arcade/autopilot/planner.h"

#include <math.h>

#define WORD_BITS 64

/* Two full fronts, and the walk that is being copied. */
#define MAX_WALKS (SW_CLASSIC_MAX_CELLS + 1)

/* How much longer than the shortest a course may be. */
#define MAX_EXTRA_STEPS 16

/* A walk with few choices runs along the body, which keeps the free cells compact. In steps. */
#define COST_OF_CHOICE 2

/* The shape that a course leaves behind outlasts the next food, so its rating counts double. */
#define WEIGHT_OF_RATING 2

/* A pocket is harmless if it opens again within this many steps for each cell of width and height.
 */
#define POCKET_GRACE 1.3

typedef struct
{
  SwCell cell;
  int n_choices;
  int leaves_rim; /* the step at which the body no longer touches it */
  guint64 visited[SW_CLASSIC_CELL_WORDS];
  guint64 exits_taken[SW_CLASSIC_CELL_WORDS]; /* one bit for each step */
} Walk;

/* The walks of one length. They end on cells of one colour of a chessboard, so on half at most. */
typedef struct
{
  Walk *walks[SW_CLASSIC_MAX_CELLS / 2];
  int n_walks;
} Front;

struct SwPlanner
{
  const SwOutlook *outlook;
  int grace;
  int step;
  int last_step;
  Front fronts[2];

  /* Walks are large and most go on in one way only, so they are extended in place. */
  Walk walks[MAX_WALKS];
  Walk *spares[MAX_WALKS];
  int n_spares;

  /* For each cell. */
  struct
  {
    int to_food; /* with nothing in the way */
    int step;    /* the latest at which a walk ended here, and that walk's place in its front */
    int index;
  } cells[SW_CLASSIC_MAX_CELLS];

  SwCourse *best;
  double best_cost;
};

SwPlanner *
sw_planner_new (void)
{
  SwPlanner *self = g_new0 (SwPlanner, 1);

  for (int i = MAX_WALKS - 1; i >= 0; i--)
    self->spares[self->n_spares++] = &self->walks[i];

  return self;
}

void
sw_planner_free (SwPlanner *self)
{
  g_free (self);
}

static bool
get_bit (const guint64 *bits, guint index)
{
  return (bits[index / WORD_BITS] >> (index % WORD_BITS) & 1U) != 0;
}

static void
set_bit (guint64 *bits, guint index, bool value)
{
  bits[index / WORD_BITS] |= (guint64) value << (index % WORD_BITS);
}

static void
measure_cells (SwPlanner *self)
{
  const SwClassicState *state = self->outlook->state;
  const SwGrid *grid = &state->options.grid;

  for (int i = 0; i < state->n_foods; i++)
    {
      const int food_y = sw_grid_y (grid, state->foods[i]);
      const int food_x = sw_grid_x (grid, state->foods[i]);

      for (int y = 0, cell = 0; y < grid->rows; y++)
        for (int x = 0; x < grid->cols; x++, cell++)
          {
            const int distance = ABS (y - food_y) + ABS (x - food_x);

            self->cells[cell].step = 0;
            if (i == 0 || distance < self->cells[cell].to_food)
              self->cells[cell].to_food = distance;
          }
    }
}

static void
start_walk (const SwOutlook *outlook, Walk *walk)
{
  const SwClassicState *state = outlook->state;

  *walk = (Walk){ .cell = state->snake[0] };
  set_bit (walk->visited, walk->cell, true);

  for (int i = 0; i < state->length && walk->leaves_rim == 0; i++)
    if (outlook->streets->corner[state->snake[i]] == SW_RIM)
      walk->leaves_rim = state->length - i;
}

/* The step at which the body no longer touches a block or corner. */
static int
get_leaving_step (const SwPlanner *self, const Walk *walk, SwCell square)
{
  if (square == SW_RIM)
    return walk->leaves_rim;

  const guint cols = (guint) self->outlook->streets->grid.cols;
  const guint cells[] = { square, square + 1U, square + cols, square + cols + 1 };
  int latest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      if (get_bit (walk->visited, cells[i]))
        return self->step + self->outlook->state->length;

      latest = MAX (latest, self->outlook->opens[cells[i]]);
    }

  return latest;
}

static bool
makes_pocket (const SwPlanner *self, const Walk *walk, SwCell next)
{
  const SwStreets *streets = self->outlook->streets;
  const bool same_block = streets->block[next] == streets->block[walk->cell];

  if (same_block && streets->corner[next] == streets->corner[walk->cell])
    return false;

  return get_leaving_step (self, walk, same_block ? streets->corner[next] : streets->block[next])
         > self->step + self->cells[next].to_food + self->grace;
}

static void
rate_arrival (SwPlanner *self, const Walk *walk, SwCell food)
{
  const SwOutlook *outlook = self->outlook;
  SwCell cell = outlook->state->snake[0];
  SwCourse course;

  for (course.length = 0; course.length < self->step - 1; course.length++)
    {
      cell = outlook->streets->exits[cell][get_bit (walk->exits_taken, (guint) course.length)];
      course.cells[course.length] = cell;
    }
  course.cells[course.length++] = food;

  const double cost = course.length + COST_OF_CHOICE * walk->n_choices
                      + WEIGHT_OF_RATING * sw_outlook_rate (outlook, &course);

  self->last_step = MIN (self->last_step, self->step + MAX_EXTRA_STEPS);
  if (cost < self->best_cost)
    {
      self->best_cost = cost;
      *self->best = course;
    }
}

static bool
is_best_so_far (const SwPlanner *self, SwCell cell, int n_choices)
{
  return self->cells[cell].step != self->step
         || n_choices < self->fronts[self->step % 2].walks[self->cells[cell].index]->n_choices;
}

/* Moves the walk on, and into the next front in place of any other that ends on that cell. */
static void
take_exit (SwPlanner *self, Walk *walk, bool second)
{
  const SwStreets *streets = self->outlook->streets;
  const SwCell next = streets->exits[walk->cell][second];
  Front *front = &self->fronts[self->step % 2];

  if (self->cells[next].step == self->step)
    self->spares[self->n_spares++] = front->walks[self->cells[next].index];
  else
    self->cells[next].index = front->n_walks++;

  self->cells[next].step = self->step;
  front->walks[self->cells[next].index] = walk;

  walk->cell = next;
  set_bit (walk->visited, next, true);
  set_bit (walk->exits_taken, (guint) self->step - 1, second);
  if (streets->corner[next] == SW_RIM)
    walk->leaves_rim = self->step + self->outlook->state->length;
}

static bool
is_open (const SwPlanner *self, const Walk *walk, SwCell cell)
{
  return self->outlook->opens[cell] <= self->step && !get_bit (walk->visited, cell);
}

/* Uses the walk up. */
static void
extend (SwPlanner *self, Walk *walk)
{
  const SwCell *exits = self->outlook->streets->exits[walk->cell];
  const bool open[] = { is_open (self, walk, exits[0]),
                        exits[1] != exits[0] && is_open (self, walk, exits[1]) };
  const bool is_choice = open[0] && open[1];
  bool goes[] = { false, false };

  walk->n_choices += is_choice;

  for (int i = 0; i < 2; i++)
    {
      const int to_food = self->cells[exits[i]].to_food;

      if (!open[i] || self->step + to_food > self->last_step
          || (is_choice && makes_pocket (self, walk, exits[i])))
        continue;

      if (to_food == 0)
        rate_arrival (self, walk, exits[i]);
      else
        goes[i] = is_best_so_far (self, exits[i], walk->n_choices);
    }

  if (goes[0] && goes[1])
    {
      Walk *fork = self->spares[--self->n_spares];

      *fork = *walk;
      take_exit (self, fork, false);
    }

  if (goes[0] || goes[1])
    take_exit (self, walk, goes[1]);
  else
    self->spares[self->n_spares++] = walk;
}

bool
sw_planner_find (SwPlanner *self, const SwOutlook *outlook, SwCourse *course)
{
  const SwGrid *grid = &outlook->streets->grid;

  self->outlook = outlook;
  self->grace = (int) (POCKET_GRACE * (grid->cols + grid->rows));
  self->last_step = sw_grid_size (grid) - 1;
  self->best = course;
  self->best_cost = INFINITY;
  measure_cells (self);

  self->fronts[0].n_walks = 1;
  self->fronts[0].walks[0] = self->spares[--self->n_spares];
  start_walk (outlook, self->fronts[0].walks[0]);

  for (self->step = 1; self->fronts[(self->step - 1) % 2].n_walks > 0; self->step++)
    {
      const Front *front = &self->fronts[(self->step - 1) % 2];

      self->fronts[self->step % 2].n_walks = 0;
      for (int i = 0; i < front->n_walks; i++)
        extend (self, front->walks[i]);
    }

  return isfinite (self->best_cost);
}
