#include "arcade/autopilot/autopilot.h"
#include "arcade/autopilot/outlook.h"
#include "support/classic-games.h"

/* Returns the steps that it took. */
static int
assert_fills (const SwClassicOptions *options, guint64 seed)
{
  g_autoptr (SwAutopilot) autopilot = sw_autopilot_new (&options->grid);
  SwClassicState state;

  sw_classic_start (options, seed, &state);
  while (state.status == SW_CLASSIC_PLAYING)
    g_assert_true (
        sw_outcome_is_step (sw_classic_step (&state, sw_autopilot_steer (autopilot, &state))));

  g_assert_cmpint (state.status, ==, SW_CLASSIC_WON);
  return state.steps;
}

static void
assert_all_connected (const SwStreets *streets)
{
  const int size = sw_grid_size (&streets->grid);
  bool seen[SW_CLASSIC_MAX_CELLS] = { true };
  SwCell queue[SW_CLASSIC_MAX_CELLS] = { 0 };
  int n_seen = 1;

  for (int i = 0; i < n_seen; i++)
    for (int j = 0; j < 2; j++)
      if (!seen[streets->exits[queue[i]][j]])
        {
          queue[n_seen] = streets->exits[queue[i]][j];
          seen[queue[n_seen++]] = true;
        }

  g_assert_cmpint (n_seen, ==, size);
}

/* Cells that share one exit share all, and are as many as those exits. That makes each cell as easy
 * to enter as to leave, so with every cell in reach of one, each is in reach of all. */
static void
assert_cannot_trap (const SwStreets *streets)
{
  const int size = sw_grid_size (&streets->grid);
  int n_entrances[SW_CLASSIC_MAX_CELLS] = { 0 };
  SwCell partner[SW_CLASSIC_MAX_CELLS] = { 0 };

  for (int cell = 0; cell < size; cell++)
    for (int i = 0; i < 2; i++)
      {
        const SwCell next = streets->exits[cell][i];

        g_assert_true (sw_grid_direction (&streets->grid, (SwCell) cell, next, NULL));
        if (n_entrances[next]++ > 0)
          g_assert_cmpint (partner[next], ==, streets->exits[cell][1 - i]);
        partner[next] = streets->exits[cell][1 - i];
      }

  for (int cell = 0; cell < size; cell++)
    g_assert_cmpint (n_entrances[cell], ==, 2);
}

/* The premises of the proof, on every board that it speaks of. */
static void
test_streets_are_sound (void)
{
  for (int rows = SW_CLASSIC_MIN_SIDE; rows <= SW_CLASSIC_MAX_SIDE; rows++)
    for (int cols = SW_CLASSIC_MIN_SIDE; cols <= SW_CLASSIC_MAX_SIDE; cols++)
      {
        const SwClassicOptions options = sw_test_classic_options (cols, rows);
        SwClassicState state;
        SwStreets streets;

        sw_classic_start (&options, 0, &state);
        sw_streets_lay (&streets, &options.grid);
        assert_all_connected (&streets);
        if (rows % 2 == 0 || cols % 2 == 0)
          assert_cannot_trap (&streets);

        for (int i = 1; i < state.length; i++)
          g_assert_true (streets.exits[state.snake[i]][0] == state.snake[i - 1]
                         || streets.exits[state.snake[i]][1] == state.snake[i - 1]);
      }
}

/* The quickest course is what the proof falls back on, so it must win without the planner. */
static void
test_quickest_courses_alone_win (void)
{
  SwRandom random = { 11 };

  for (guint64 seed = 0; seed < 1500; seed++)
    {
      const int cols = sw_random_between (&random, 4, 9);
      const SwClassicOptions options =
          sw_test_classic_options (cols, sw_random_between (&random, 4, 9));
      SwClassicState state;
      SwStreets streets;

      sw_classic_start (&options, seed, &state);
      sw_streets_lay (&streets, &options.grid);

      while (state.status == SW_CLASSIC_PLAYING)
        {
          const int length = state.length;
          SwOutlook outlook;
          SwCourse course;
          SwDirection move;

          sw_outlook_init (&outlook, &streets, &state);
          sw_outlook_find_quickest (&outlook, &course);
          for (int i = 0; i < course.length; i++)
            {
              g_assert_true (
                  sw_grid_direction (&options.grid, state.snake[0], course.cells[i], &move));
              g_assert_true (sw_outcome_is_step (sw_classic_step (&state, move)));
            }

          g_assert_true (state.length > length || sw_grid_size (&options.grid) % 2 == 1);
        }

      g_assert_cmpint (state.status, ==, SW_CLASSIC_WON);
    }
}

static void
test_fills_small_boards (void)
{
  SwRandom random = { 12 };

  for (int rows = SW_CLASSIC_MIN_SIDE; rows <= 11; rows++)
    for (int cols = SW_CLASSIC_MIN_SIDE; cols <= 11; cols++)
      for (int game = 0; game < 20; game++)
        {
          SwClassicOptions options = sw_test_classic_options (cols, rows);

          options.grid.wrap = game % 3 == 0;
          options.n_foods = game % 2 == 0 ? 1 : sw_random_between (&random, 2, 10);
          assert_fills (&options, sw_random_next (&random));
        }
}

static void
test_fills_large_boards (void)
{
  static const int SIDES[][2] = { { 50, 4 }, { 5, 49 }, { 21, 21 }, { 50, 50 } };

  for (gsize i = 0; i < G_N_ELEMENTS (SIDES); i++)
    {
      const SwClassicOptions options = sw_test_classic_options (SIDES[i][0], SIDES[i][1]);

      assert_fills (&options, i);
    }
}

static void
test_takes_short_cuts (void)
{
  const SwClassicOptions options = sw_test_classic_options (30, 30);

  g_assert_cmpint (assert_fills (&options, 4321), <, 45000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/autopilot/streets-are-sound", test_streets_are_sound);
  g_test_add_func ("/autopilot/quickest-courses-alone-win", test_quickest_courses_alone_win);
  g_test_add_func ("/autopilot/fills-small-boards", test_fills_small_boards);
  g_test_add_func ("/autopilot/fills-large-boards", test_fills_large_boards);
  g_test_add_func ("/autopilot/takes-short-cuts", test_takes_short_cuts);
  return g_test_run ();
}
