/* What an analysis says about particular games. */
#include "solver/analysis/words.h"
#include "support/maps.h"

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
  { "dead-end", "S.A#/.###/..../A...", "R",
    "No room to turn round after this apple, and others are left." },
  { "shuts-off", "A..###/.##.../S...#./######", "R", "This shuts off the apple at the top left." },
  { "tangle", "v<#./>>SA/AAA.", "D",
    "From here the snake gets stuck on every route before the last apple." },
  { "wrong-apple", "..../.v.A/A>SA", "U", "The wrong apple first: 2 more steps." },
  { "long-way", "..../.S.A/....", "U", "The long way round: 2 more steps." },
  { "wrong-side", ">S...#/^<A#AT", "R",
    "This comes at the apple from the wrong side: 4 more steps." },
  { "own-way", ".A..A../..S..../>>^.A../.#.#.../#.#A...", "U",
    "The snake will be in its own way: 4 more steps." },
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
  g_autofree char *sentence = sw_reason_describe (reason, &level->grid);

  g_assert_cmpstr (sentence, ==, example->sentence);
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
  g_test_add_func ("/grades/ties-are-all-best", test_ties_are_all_best);
  g_test_add_func ("/grades/summary", test_summary);
  return g_test_run ();
}
