/* Why a level cannot be won. */
#include "solver/solver.h"
#include "support/maps.h"

typedef struct
{
  const char *name;
  const char *map;
  SwObstacleKind kind;
  const char *sentence;
} Example;

#define STUCK "The snake gets stuck on every route before it has eaten all the apples."
#define TWO_LAST(first, second)                                                                    \
  "The apples at " first " and " second " both have to be last, because the snake cannot get "     \
  "back from either."

static const Example EXAMPLES[] = {
  { "walled-off", "S.A#./...#A", SW_OBSTACLE_WALLED_OFF, "The apple at (y 1, x 4) is walled off." },
  { "behind-spikes", "S.T./..TA", SW_OBSTACLE_WALLED_OFF,
    "The apple at (y 1, x 3) is walled off." },
  { "two-dead-ends", "A#.#A/..S../.....", SW_OBSTACLE_TWO_LAST,
    TWO_LAST ("(y 0, x 0)", "(y 0, x 4)") },
  { "two-small-rooms", "A.#.....#.A/...>>>>S.../###.....###", SW_OBSTACLE_TWO_LAST,
    TWO_LAST ("(y 0, x 0)", "(y 0, x 10)") },
  { "facing-away", "A.S..", SW_OBSTACLE_NONE, STUCK },
  { "shut-in", "v<<A/vS^./>^^.", SW_OBSTACLE_NONE, STUCK },
};

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (SwLevel) level = sw_test_level_from_map (example->map);
  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);
  g_autofree char *sentence = sw_obstacle_describe (&solution->obstacle, level);

  g_assert_cmpint (solution->verdict, ==, SW_VERDICT_UNSOLVABLE);
  g_assert_cmpint (sw_solution_to_par (solution).kind, ==, SW_PAR_UNSOLVABLE);
  g_assert_null (solution->moves);
  g_assert_cmpint (solution->obstacle.kind, ==, example->kind);
  g_assert_cmpstr (sentence, ==, example->sentence);
}

/* The same rooms hold no obstacle for a snake that is short enough to turn in one. */
static void
test_short_snake_turns (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("A.#.....#.A/.....>>S.../###.....###");
  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);

  g_assert_cmpint (solution->verdict, ==, SW_VERDICT_OPTIMAL);
  g_assert_cmpint (solution->obstacle.kind, ==, SW_OBSTACLE_NONE);
}

/* On a large board a win may exist that is longer than any game. */
static void
test_large_board_names_the_limit (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SW_MAX_SIDE, SW_MAX_SIDE });

  for (SwCell cell = 1; cell <= 3; cell++)
    sw_level_set_tile (level, cell, SW_TILE_APPLE);

  g_autofree char *sentence = sw_obstacle_describe (&(SwObstacle){ SW_OBSTACLE_NONE }, level);

  g_assert_nonnull (strstr (sentence, "or takes over 9,999 steps"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (EXAMPLES); i++)
    {
      g_autofree char *path = g_strconcat ("/obstacles/", EXAMPLES[i].name, NULL);

      g_test_add_data_func (path, &EXAMPLES[i], test_example);
    }
  g_test_add_func ("/obstacles/short-snake-turns", test_short_snake_turns);
  g_test_add_func ("/obstacles/large-board-names-the-limit", test_large_board_names_the_limit);
  return g_test_run ();
}
