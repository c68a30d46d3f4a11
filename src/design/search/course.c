#include "design/search/course.h"

#include "solver/vector.h"

#include <string.h>

/* The tour's table doubles with each apple. When it cannot cover them all, a smaller one does. */
#define MAX_FULL_TOUR 16
#define PARTIAL_TOUR 12

/* Rows of whole vectors let the compiler take the minimum of eight sums at once. */
#define LANES 8

typedef gint16 Lanes
    __attribute__ ((vector_size (LANES * sizeof (gint16)), aligned (2), may_alias));

/* Filling in this many table cells takes about as long as looking at one position. */
#define CELLS_PER_WORK 32

static bool
is_open (const SwLevel *level, SwCell cell)
{
  return cell != SW_NO_CELL
         && (level->tiles[cell] == SW_TILE_FLOOR || level->tiles[cell] == SW_TILE_APPLE);
}

static void
join_cells (SwCourse *self, const SwLevel *level)
{
  const int size = sw_grid_size (&level->grid);

  self->n_poses = size * SW_N_DIRECTIONS;
  self->next = g_malloc_n (size, sizeof *self->next);
  for (int cell = 0; cell < size; cell++)
    SW_FOR_EACH_DIRECTION (move)
      {
        const SwCell target = sw_grid_neighbour (&level->grid, cell, move);

        self->next[cell][move] = is_open (level, target) ? target : SW_NO_CELL;
      }
}

static void
add_apple (SwCourse *self, SwCell cell)
{
  if (self->apple_on[cell] == 0)
    {
      self->apples[self->n_apples++] = cell;
      self->apple_on[cell] = (guint8) self->n_apples;
    }
}

/* A partial tour takes its apples from all over the board, which makes it longer. */
static void
number_apples (SwCourse *self, const SwLevel *level)
{
  self->apple_on = g_new0 (guint8, sw_grid_size (&level->grid));
  for (int i = 0; i < self->n_toured; i++)
    add_apple (self, level->apples[i * level->n_apples / self->n_toured]);
  for (int i = 0; i < level->n_apples; i++)
    add_apple (self, level->apples[i]);
}

static gint16 *
new_far_table (gsize size)
{
  gint16 *table = g_new (gint16, size);

  for (gsize i = 0; i < size; i++)
    table[i] = SW_FAR;

  return table;
}

static inline Lanes
load (const gint16 *row)
{
  return *(const Lanes *) row;
}

static inline Lanes
min_lanes (Lanes a, Lanes b)
{
  Lanes least;

  for (int lane = 0; lane < LANES; lane++)
    least[lane] = MIN (a[lane], b[lane]);

  return least;
}

static inline int
least_lane (Lanes lanes)
{
  gint16 least = SW_FAR;

  _Pragma ("GCC unroll 1") for (int lane = 0; lane < LANES; lane++) least =
      MIN (least, lanes[lane]);

  return least;
}

/* Lowers the distances from a cell's four poses, which lie `stride` apart, to what a step onto
 * one of the `onward` poses allows. Returns whether any fell. */
static bool
relax_cell (gint16 *here, const gint16 *const onward[SW_N_DIRECTIONS], gsize stride)
{
  Lanes change = { 0 };

  for (gsize i = 0; i < stride; i += LANES)
    {
      const Lanes ways[] = { load (onward[SW_UP] + i), load (onward[SW_RIGHT] + i),
                             load (onward[SW_DOWN] + i), load (onward[SW_LEFT] + i) };

      SW_FOR_EACH_SIDE (facing)
        {
          const Lanes aside =
              min_lanes (ways[sw_direction_turn (facing, -1)], ways[sw_direction_turn (facing, 1)]);
          Lanes *own = (Lanes *) (here + facing * stride + i);
          const Lanes least = min_lanes (*own, min_lanes (aside, ways[facing]) + 1);

          change = min_lanes (change, least - *own);
          *own = least;
        }
    }

  return least_lane (change) < 0;
}

/* Fills in the table, which has a 0 at each column's goals. All columns are relaxed at once, which
 * beats a search for each, and a cell is taken up again whenever a neighbour has changed. */
static void
spread_distances (SwCourse *self)
{
  gint16 *table = self->distances;
  const gsize stride = self->n_columns;
  const guint size = (guint) self->n_poses / SW_N_DIRECTIONS;
  g_autofree gint16 *blocked = new_far_table (stride);
  SwCell queue[SW_MAX_CELLS]; /* a ring */
  bool is_queued[SW_MAX_CELLS];
  guint end = 0;

  memset (is_queued, false, size);
  for (int apple = 0; apple < self->n_apples; apple++)
    {
      queue[end++] = self->apples[apple];
      is_queued[self->apples[apple]] = true;
    }

  for (guint i = 0; i < end; i++)
    {
      const SwCell cell = queue[i % SW_MAX_CELLS];
      const SwCell *targets = self->next[cell];
      const gint16 *onward[SW_N_DIRECTIONS];

      SW_FOR_EACH_DIRECTION (move)
        onward[move] =
            targets[move] != SW_NO_CELL ? table + sw_pose (targets[move], move) * stride : blocked;

      is_queued[cell] = false;
      if (relax_cell (table + sw_pose (cell, SW_UP) * stride, onward, stride)
          || i < (guint) self->n_apples)
        SW_FOR_EACH_DIRECTION (move)
          if (targets[move] != SW_NO_CELL && !is_queued[targets[move]])
            {
              queue[end++ % SW_MAX_CELLS] = targets[move];
              is_queued[targets[move]] = true;
            }
    }
}

static void
measure_distances (SwCourse *self)
{
  self->distances = new_far_table ((gsize) self->n_poses * self->n_columns);
  for (int apple = 0; apple < self->n_apples; apple++)
    SW_FOR_EACH_DIRECTION (facing)
      {
        gint16 *row = self->distances + sw_pose (self->apples[apple], facing) * self->n_columns;

        row[self->n_entries + apple] = 0;
        if (apple < self->n_toured)
          row[apple * SW_N_DIRECTIONS + facing] = 0;
      }

  spread_distances (self);
}

/* Exact for a head with no body: it enters one of the apples first, and goes on from there. */
static inline int
tour (const SwCourse *self, SwPose pose, SwAppleSet toured)
{
  if (toured == 0)
    return 0;

  const gint16 *to = self->distances + pose * self->n_columns;
  const gint16 *from = self->from_entry + toured * self->n_entries;
  Lanes least = (Lanes){ 0 } + SW_FAR;

  for (int i = 0; i < self->n_entries; i += LANES)
    least = min_lanes (least, load (to + i) + load (from + i));

  return least_lane (least);
}

/* Held and Karp's recurrence: each set builds on smaller ones. */
static void
measure_tours (SwCourse *self)
{
  const SwAppleSet n_sets = SW_APPLE_BIT (self->n_toured);

  self->from_entry = new_far_table (n_sets * self->n_entries);
  for (SwAppleSet set = 1; set < n_sets; set++)
    SW_FOR_EACH_APPLE (apple, set)
      SW_FOR_EACH_DIRECTION (facing)
        self->from_entry[set * self->n_entries + apple * SW_N_DIRECTIONS + facing] =
            (gint16) tour (self, sw_pose (self->apples[apple], facing), set ^ SW_APPLE_BIT (apple));
}

static int
round_up_to_lanes (int count)
{
  return (count + LANES - 1) / LANES * LANES;
}

static SwCourse *
new_course (const SwLevel *level, int n_toured)
{
  SwCourse *self = g_new0 (SwCourse, 1);

  self->n_toured = n_toured;
  self->n_entries = round_up_to_lanes (n_toured * SW_N_DIRECTIONS);
  self->n_columns = self->n_entries + round_up_to_lanes (level->n_apples);
  join_cells (self, level);
  number_apples (self, level);
  measure_distances (self);
  measure_tours (self);
  return self;
}

SwCourse *
sw_course_new (const SwLevel *level, SwEffort *effort)
{
  SwCourse *self =
      new_course (level, level->n_apples <= MAX_FULL_TOUR ? level->n_apples : PARTIAL_TOUR);
  const guint64 n_cells = (guint64) self->n_poses * (self->n_apples + self->n_entries)
                          + SW_APPLE_BIT (self->n_toured) * self->n_entries;

  sw_effort_spend (effort, n_cells / CELLS_PER_WORK);
  return self;
}

SwCourse *
sw_course_new_untoured (const SwLevel *level)
{
  return new_course (level, 0);
}

void
sw_course_free (SwCourse *self)
{
  g_free (self->next);
  g_free (self->apple_on);
  g_free (self->distances);
  g_free (self->from_entry);
  g_free (self);
}

int
sw_course_nearest (const SwCourse *self, SwPose pose, SwAppleSet apples)
{
  const gint16 *distances = sw_course_get_distances (self, pose);
  int least = SW_FAR;

  SW_FOR_EACH_APPLE (apple, apples)
    least = MIN (least, distances[apple]);

  return least;
}

int
sw_course_bound (const SwCourse *self, SwPose pose, SwAppleSet apples)
{
  const SwAppleSet toured = apples & (SW_APPLE_BIT (self->n_toured) - 1);
  const int steps = tour (self, pose, toured);

  if (toured == apples)
    return steps;

  /* After the nearest apple, each of the others takes at least one more step. */
  const int one_by_one = sw_course_nearest (self, pose, apples) + sw_apple_set_count (apples) - 1;

  return MAX (steps, one_by_one);
}
