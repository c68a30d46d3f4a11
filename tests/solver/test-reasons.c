/* What an analysis says about particular games. */
#include "solver/analysis/approach.h"
#include "solver/analysis/words.h"
#include "support/level-families.h"
#include "support/maps.h"
#include "support/random-levels.h"

#include <string.h>

typedef struct
{
  const char *name;
  const char *map;
  const char *moves; /* the last is the mistake */
  const char *sentence;
} Example;

static const Example EXAMPLES[] = {
  { "unsolvable", "S.#A", "R", "This level cannot be won, whatever the first move." },
  { "spike", "ST./..A", "R", "This runs onto a spike." },
  { "no-room", "S..#/.###/..A.", "R", "No room to turn round." },
  { "last-meal", "S.A#/.###/..../A...", "R",
    "No room to turn round after this apple, and others are left." },
  { "shuts-off", "A..###/.##.../S...#./######", "R", "This shuts off the apple at the top left." },
  { "dead-end", "#AA../#>S#A/#..#./..A#A", "UR", "A dead end: the snake is stuck within 4 steps." },
  { "rivals", "v<#./>>SA/AAA.", "D", "Two apples now rule each other out: no route gets both." },
  { "too-soon", "AA.#A./A.A.../.A#.AA/##..>S/A...AA", "D",
    "This apple comes too soon: no route gets all the others." },
  { "wrong-apple", "..../.v.A/A>SA", "U", "The wrong apple first: 2 more steps." },
  { "long-way", "..../.S.A/....", "U", "The long way round: 2 more steps." },
  { "wrong-side", ">S...#/^<A#AT", "R",
    "This comes at the apple from the wrong side: 4 more steps." },
  { "no-side-to-the-last-apple", "#../>SA", "U", "The long way round: 2 more steps." },
  { "own-way", "A..../A..../>>>SA", "UR", "The snake will be in its own way: 2 more steps." },
  { "no-body-to-blame", "A....A/.#AA#./.#..#./.#..#./..S...", "U",
    "The long way round: 2 more steps." },
};

static SwAnalysis *
analyze (const SwLevel *level, const char *moves)
{
  g_autoptr (SwSolver) solver = sw_solver_new (level);
  SwAnalysis *analysis = sw_analysis_new (level, moves, 0);

  sw_analysis_complete (analysis, solver, NULL);
  return analysis;
}

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (SwLevel) level = sw_test_level_from_map (example->map);
  g_autoptr (SwAnalysis) analysis = analyze (level, example->moves);
  const SwReason reason = sw_analysis_explain (analysis, (int) strlen (example->moves),
                                               sw_analysis_get_limit (analysis));
  g_autofree char *sentence = sw_reason_describe (&reason, level);

  g_assert_cmpstr (sentence, ==, example->sentence);
}

/* Wherever the snake goes from `state`, it keeps to what the reason says of it. */
static void
assert_walk_bears_out (const SwLevel *level, SwState state, const SwReason *reason,
                       SwRandom *random)
{
  const bool trapped = reason->kind >= SW_REASON_NO_ROOM && reason->kind <= SW_REASON_SHUTS_OFF;
  SwState end = state;
  g_autofree char *moves = sw_test_random_walk (level, &end, random, 40);

  if (reason->kind == SW_REASON_SHUTS_OFF)
    g_assert_cmphex (end.apples & reason->apples, ==, reason->apples);
  if (reason->kind == SW_REASON_RIVALS)
    g_assert_cmphex (end.apples & reason->apples, !=, 0);

  for (int i = 0; trapped && moves[i] != '\0'; i++)
    if (sw_rules_step (level, &state, sw_direction_of_move (moves[i]), &state) != SW_OUTCOME_SPIKED)
      {
        g_assert_true (sw_region_has (&reason->trap, state.snake[0]));
        if (reason->kind == SW_REASON_DEAD_END)
          g_assert_cmpint (i, <, reason->steps);
      }
}

static void
test_reasons_for_a_loss_are_true (void)
{
  SwRandom random = { 2 };
  guint kinds = 0;

  for (int number = 0; number < 400; number++)
    {
      g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_CLOSETS, number);
      SwState state;

      sw_rules_start (level, &state);

      g_autofree char *moves = sw_test_random_walk (level, &state, &random, 20);
      g_autoptr (SwAnalysis) analysis = analyze (level, moves);
      const int move = sw_analysis_find_mistake (analysis, state.steps + 1, -1, SW_NO_LIMIT);

      if (move == 0)
        continue;

      const SwReason reason = sw_analysis_explain (analysis, move, SW_NO_LIMIT);

      kinds |= 1U << reason.kind;
      sw_track_seek (sw_analysis_get_track (analysis), move, &state);
      for (int walk = 0; walk < 30; walk++)
        assert_walk_bears_out (level, state, &reason, &random);
    }

  for (SwReasonKind kind = SW_REASON_NO_ROOM; kind <= SW_REASON_RIVALS; kind++)
    g_assert_cmphex (kinds & 1U << kind, !=, 0);
}

/* The solver's answer for one apple and a snake of one, which no body can hinder before it eats. */
static void
test_approaches_are_shortest (void)
{
  SwRandom random = { 3 };

  for (int number = 0; number < 500; number++)
    {
      const SwGrid grid = { sw_random_between (&random, 3, 9), sw_random_between (&random, 3, 9),
                            number % 2 == 0 };
      g_autoptr (SwLevel) level = sw_level_new (grid);
      SwState state;

      sw_test_scatter_obstacles (level, &random, 20);
      sw_test_scatter_snake (level, &random, 1);
      sw_test_scatter_apples (level, &random, 1);
      sw_rules_start (level, &state);

      g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);
      const int steps = sw_approach_measure (level, &state, level->apples[0], SW_ANY_SIDE);
      int least = G_MAXINT;

      g_assert_cmpint (steps, ==, solution->moves != NULL ? solution->steps : G_MAXINT);
      SW_FOR_EACH_DIRECTION (side)
        least = MIN (least, sw_approach_measure (level, &state, level->apples[0], 1U << side));
      g_assert_cmpint (least, ==, steps);
    }
}

static void
test_a_large_level_may_have_a_longer_win (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SW_MAX_SIDE, SW_MAX_SIDE });

  for (SwCell cell = 1; cell <= 3; cell++)
    sw_level_set_tile (level, cell, SW_TILE_APPLE);

  for (SwReasonKind kind = SW_REASON_TOO_SOON; kind <= SW_REASON_TANGLE; kind++)
    {
      g_autofree char *sentence = sw_reason_describe (&(SwReason){ kind }, level);

      g_assert_true (g_str_has_suffix (sentence, " within 9,999 steps."));
    }
}

static void
test_ties_are_all_best (void)
{
  static const char *const ROUTES[] = { "RRDD", "RDRD", "RDDR", "DRRD", "DRDR", "DDRR" };
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S../.../..A");

  for (gsize i = 0; i < G_N_ELEMENTS (ROUTES); i++)
    {
      g_autoptr (SwAnalysis) analysis = analyze (level, ROUTES[i]);
      const SwSummary summary = sw_analysis_summarize (analysis, (SwHelp){ 0 });

      g_assert_cmpint (summary.counts[SW_GRADE_BEST], ==, 4);
      g_assert_cmpint (summary.accuracy, ==, 100);
      g_assert_cmpint (summary.stars, ==, 3);
    }
}

static void
test_summary (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S...A/...../...../.....");
  g_autoptr (SwAnalysis) analysis = analyze (level, "RDRDDRUU");
  const SwSummary summary = sw_analysis_summarize (analysis, (SwHelp){ 0 });

  g_assert_cmpint (summary.par.steps, ==, 4);
  g_assert_cmpint (summary.limit, ==, 8);
  g_assert_cmpint (summary.status, ==, SW_STATUS_OUT_OF_STEPS);
  g_assert_cmpint (summary.star_lost_at[3], ==, 2);
  g_assert_cmpint (summary.star_lost_at[2], ==, 4);
  g_assert_cmpint (summary.star_lost_at[1], ==, 5);
  g_assert_cmpint (summary.wasted, ==, 6);
  g_assert_cmpint (summary.accuracy, ==, 40);
  g_assert_cmpint (sw_analysis_find_mistake (analysis, 2, 1, summary.limit), ==, 4);
  g_assert_cmpint (sw_analysis_find_mistake (analysis, 8, -1, summary.limit), ==, 5);
  g_assert_cmpint (sw_analysis_find_mistake (analysis, 5, 1, summary.limit), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (EXAMPLES); i++)
    {
      g_autofree char *path = g_strconcat ("/reasons/", EXAMPLES[i].name, NULL);

      g_test_add_data_func (path, &EXAMPLES[i], test_example);
    }
  g_test_add_func ("/reasons/for-a-loss-are-true", test_reasons_for_a_loss_are_true);
  g_test_add_func ("/reasons/approaches-are-shortest", test_approaches_are_shortest);
  g_test_add_func ("/reasons/large-level", test_a_large_level_may_have_a_longer_win);
  g_test_add_func ("/grades/ties-are-all-best", test_ties_are_all_best);
  g_test_add_func ("/grades/summary", test_summary);
  return g_test_run ();
}
