#include "render/glide.h"

#include <string.h>

static double
share_left (const SwGlide *glide)
{
  return glide->timer.running ? 1 - sw_ease (glide->easing, glide->timer.progress) : 0;
}

double
sw_glide_get_head (const SwGlide *glide)
{
  return glide->head_lag * share_left (glide);
}

double
sw_glide_get_tail (const SwGlide *glide)
{
  const double tail = glide->length - 1 + glide->tail_lag * share_left (glide);

  return MAX (tail, sw_glide_get_head (glide));
}

/* Whether the two snakes agree wherever they overlap, once `snake` is moved `shift` places on. */
static bool
overlaps (const SwGlide *glide, SwSnake snake, int shift)
{
  for (int i = MAX (shift, 0); i < snake.length && i - shift < glide->length; i++)
    if (snake.cells[i] != sw_glide_get_cell (glide, i - shift)->cell)
      return false;

  return true;
}

static SwChange
find_change (const SwGlide *glide, const SwGrid *grid, SwSnake snake)
{
  const SwCell head = sw_glide_get_cell (glide, 0)->cell;
  const int growth = snake.length - glide->length;

  if (glide->length == 0 || snake.length == 0)
    return SW_CHANGE_JUMP;
  if (growth == 0 && snake.facing == glide->facing && overlaps (glide, snake, 0))
    return SW_CHANGE_NONE;
  if ((growth == 0 || growth == 1) && overlaps (glide, snake, 1)
      && sw_grid_neighbour (grid, head, snake.facing) == snake.cells[0])
    return SW_CHANGE_FORWARD;
  if ((growth == 0 || growth == -1) && overlaps (glide, snake, -1)
      && sw_grid_neighbour (grid, snake.cells[0], glide->facing) == head)
    return SW_CHANGE_BACK;

  return SW_CHANGE_JUMP;
}

static SwTrackCell
make_track_cell (const SwGrid *grid, SwSnake snake, int place)
{
  /* Nothing tells how the tail's cell was entered, so it continues the segment ahead. */
  const int from = MIN (place + 1, snake.length - 1);
  SwTrackCell cell = { .cell = snake.cells[place], .entered = snake.facing };

  if (from > 0)
    sw_grid_direction (grid, snake.cells[from], snake.cells[from - 1], &cell.entered);

  return cell;
}

static void
step_forward (SwGlide *glide, const SwGrid *grid, SwSnake snake, double *head, double *tail)
{
  SwTrackCell *first = &glide->track[SW_GLIDE_SLACK];

  memmove (glide->track + 1, glide->track,
           (gsize) (snake.length + 2 * SW_GLIDE_SLACK - 1) * sizeof *first);
  *head += 1;
  *tail += 1;

  /* After an undo the head may still be on its way back from some other cell. */
  if (first->cell != snake.cells[0])
    *head = MAX (*head, 1);

  *first = make_track_cell (grid, snake, 0);
  first->bulges = snake.length > glide->length;
}

static void
step_back (SwGlide *glide, const SwGrid *grid, SwSnake snake, double *head, double *tail)
{
  const int place = snake.length - 1;
  SwTrackCell *last = &glide->track[SW_GLIDE_SLACK + place];
  const bool tail_moves = snake.length == glide->length;

  memmove (glide->track, glide->track + 1,
           (gsize) (glide->length + 2 * SW_GLIDE_SLACK - 1) * sizeof *last);
  *head -= 1;
  *tail -= 1;

  /* Unless the tail is still leaving that very cell, the track behind it is unknown. */
  if (tail_moves && (*tail <= place - 1 || last->cell != snake.cells[place]))
    {
      *tail = MIN (*tail, place - 1);
      *last = make_track_cell (grid, snake, place);
    }

  /* How the old tail's cell was entered may have been a guess until now. */
  if (place > 0)
    last[-1].entered = make_track_cell (grid, snake, place - 1).entered;
  else
    last->entered = snake.facing;
}

SwChange
sw_glide_move (SwGlide *glide, const SwGrid *grid, SwSnake snake, SwMotion motion, int duration_ms,
               SwEasing easing)
{
  g_assert (snake.length <= SW_MAX_CELLS);

  const SwChange change = find_change (glide, grid, snake);
  const bool glides = motion == SW_MOTION_GLIDE && change != SW_CHANGE_JUMP;
  double head = sw_glide_get_head (glide);
  double tail = sw_glide_get_tail (glide);

  if (glides && change == SW_CHANGE_NONE)
    return change;

  if (change == SW_CHANGE_FORWARD)
    step_forward (glide, grid, snake, &head, &tail);
  else if (change == SW_CHANGE_BACK)
    step_back (glide, grid, snake, &head, &tail);
  else if (change == SW_CHANGE_JUMP)
    for (int i = 0; i < snake.length; i++)
      glide->track[SW_GLIDE_SLACK + i] = make_track_cell (grid, snake, i);

  glide->length = snake.length;
  glide->facing = snake.facing;
  glide->head_lag = CLAMP (head, -SW_GLIDE_MAX_LAG, SW_GLIDE_MAX_LAG);
  glide->tail_lag = CLAMP (tail - (snake.length - 1), -SW_GLIDE_MAX_LAG, SW_GLIDE_MAX_LAG);
  glide->easing = easing;
  glide->timer = sw_timer_start (glides ? duration_ms : 0);
  return glides ? change : SW_CHANGE_JUMP;
}
