#include "design/search/course.h"

/* The tour's table doubles with each apple. When it cannot cover them all, a smaller one does. */
#define MAX_FULL_TOUR 16
#define PARTIAL_TOUR 12

/* Rows of whole vectors let the compiler take the minimum of eight sums at once. */
#define LANES 8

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

/* Breadth-first search backwards from `n_goals` poses in a row, into one column of a table. */
static void
measure_to (const SwCourse *self, SwPose goal, int n_goals, gint16 *column, gsize stride,
            SwPose *queue)
{
  int n_queued = 0;

  for (SwPose pose = goal; pose < goal + n_goals; pose++)
    {
      column[pose * stride] = 0;
      queue[n_queued++] = pose;
    }

  for (int i = 0; i < n_queued; i++)
    {
      const SwDirection back = sw_direction_opposite (queue[i] % SW_N_DIRECTIONS);
      const SwCell from = self->next[queue[i] / SW_N_DIRECTIONS][back];
      const gint16 distance = (gint16) (column[queue[i] * stride] + 1);

      if (from == SW_NO_CELL)
        continue;

      SW_FOR_EACH_DIRECTION (facing)
        if (facing != back && distance < column[sw_pose (from, facing) * stride])
          {
            column[sw_pose (from, facing) * stride] = distance;
            queue[n_queued++] = sw_pose (from, facing);
          }
    }
}

static void
measure_distances (SwCourse *self)
{
  g_autofree SwPose *queue = g_new (SwPose, self->n_poses);

  self->to_apple = new_far_table ((gsize) self->n_poses * self->n_apples);
  for (int apple = 0; apple < self->n_apples; apple++)
    measure_to (self, sw_pose (self->apples[apple], SW_UP), SW_N_DIRECTIONS, self->to_apple + apple,
                self->n_apples, queue);

  self->to_entry = new_far_table ((gsize) self->n_poses * self->n_entries);
  for (int apple = 0; apple < self->n_toured; apple++)
    SW_FOR_EACH_DIRECTION (facing)
      measure_to (self, sw_pose (self->apples[apple], facing), 1,
                  self->to_entry + (gsize) apple * SW_N_DIRECTIONS + facing, self->n_entries,
                  queue);
}

/* Exact for a head with no body: it enters one of the apples first, and goes on from there. */
static int
tour (const SwCourse *self, SwPose pose, SwAppleSet toured)
{
  if (toured == 0)
    return 0;

  const gint16 *to = self->to_entry + (gsize) pose * self->n_entries;
  const gint16 *from = self->from_entry + toured * self->n_entries;
  gint16 least[LANES];
  gint16 result = SW_FAR;

  for (int lane = 0; lane < LANES; lane++)
    least[lane] = SW_FAR;

  for (int i = 0; i < self->n_entries; i += LANES)
    for (int lane = 0; lane < LANES; lane++)
      least[lane] = MIN (least[lane], (gint16) (to[i + lane] + from[i + lane]));

  for (int lane = 0; lane < LANES; lane++)
    result = MIN (result, least[lane]);

  return result;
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

static SwCourse *
new_course (const SwLevel *level, int n_toured)
{
  SwCourse *self = g_new0 (SwCourse, 1);

  self->n_toured = n_toured;
  self->n_entries = (n_toured * SW_N_DIRECTIONS + LANES - 1) / LANES * LANES;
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
  g_free (self->to_apple);
  g_free (self->to_entry);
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
