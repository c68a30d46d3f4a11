#include "arcade/autopilot/autopilot.h"

#include "arcade/autopilot/planner.h"

G_STATIC_ASSERT (SW_CLASSIC_MAX_CELLS <= SW_CLASSIC_MAX_STEPS / SW_CLASSIC_MAX_CELLS);

struct SwAutopilot
{
  SwStreets streets;
  SwPlanner *planner;
  SwCourse course;
  int n_followed;
};

SwAutopilot *
sw_autopilot_new (const SwGrid *grid)
{
  SwAutopilot *self = g_new0 (SwAutopilot, 1);

  sw_streets_lay (&self->streets, grid);
  self->planner = sw_planner_new ();
  return self;
}

void
sw_autopilot_free (SwAutopilot *self)
{
  sw_planner_free (self->planner);
  g_free (self);
}

/* Nothing unforeseen happens until the snake eats, so one plan lasts that long. */
static void
plan (SwAutopilot *self, const SwClassicState *state)
{
  SwOutlook outlook;

  sw_outlook_init (&outlook, &self->streets, state);
  if (!sw_planner_find (self->planner, &outlook, &self->course))
    sw_outlook_find_quickest (&outlook, &self->course);

  self->n_followed = 0;
}

SwDirection
sw_autopilot_steer (SwAutopilot *self, const SwClassicState *state)
{
  SwDirection move = state->facing;

  if (self->n_followed == self->course.length)
    plan (self, state);

  if (!sw_grid_direction (&self->streets.grid, state->snake[0],
                          self->course.cells[self->n_followed++], &move))
    g_assert_not_reached ();

  return move;
}
