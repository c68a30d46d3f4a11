/* The editor's verdict and suggestions, and the generator, on seeded levels. */
#include "bench/timing.h"
#include "design/check.h"
#include "design/generator.h"
#include "design/rating.h"
#include "design/suggest.h"
#include "support/campaign.h"
#include "support/random-levels.h"

typedef struct
{
  int side;
  int n_apples;
  int length;
  int wall_percent;
} Shape;

/* A random level that can be won. */
static SwLevel *
new_level (Shape shape, SwRandom *random)
{
  const SwSolverLimits limits = { .max_seconds = 1 };

  for (;;)
    {
      g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ shape.side, shape.side, false });

      sw_test_scatter_obstacles (level, random, shape.wall_percent);
      sw_test_scatter_snake (level, random, sw_random_between (random, 1, shape.length));
      sw_test_scatter_apples (level, random, shape.n_apples);

      g_autoptr (SwSolution) solution = sw_solve_level (level, &limits);

      if (solution->verdict != SW_VERDICT_UNSOLVABLE)
        return g_steal_pointer (&level);
    }
}

static void
run_verdict (const SwLevel *level)
{
  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);

  g_ptr_array_unref (sw_check_quick (level, solution));
}

static void
run_difficulty (const SwLevel *level)
{
  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);

  sw_difficulty_measure (level, sw_solution_to_par (solution), NULL);
}

static void
run_full_check (const SwLevel *level)
{
  const SwSolverLimits limits = { .max_seconds = 2 };
  g_autoptr (SwSolution) solution = sw_solve_level (level, &limits);
  SwRating *rating = sw_rating_new (level, sw_solution_to_par (solution), NULL);

  g_ptr_array_unref (sw_check_full (level, solution, NULL));
  g_clear_pointer (&rating, sw_rating_free);
}

static void
run_suggestions (const SwLevel *level)
{
  g_autoptr (SwSuggestions) suggestions = sw_suggestions_new (level, SW_AIM_HARDER, NULL);

  if (suggestions->n_tried < suggestions->n_edits)
    g_print ("  (gave up on %d of %d edits)\n", suggestions->n_edits - suggestions->n_tried,
             suggestions->n_edits);
}

static void
print_times (const char *name, GArray *times, const char *target)
{
  g_array_sort (times, sw_bench_compare_times);
  g_print ("%-46s median %8.2f ms, worst of %3u %8.2f ms  %s\n", name,
           g_array_index (times, double, times->len / 2), times->len,
           g_array_index (times, double, times->len - 1), target);
}

static void
add_time (GArray *times, void (*run) (const SwLevel *), const SwLevel *level)
{
  const double start = sw_bench_cpu_ms ();

  run (level);
  g_array_append_vals (times, &(double){ sw_bench_cpu_ms () - start }, 1);
}

static void
bench_levels (const char *job, void (*run) (const SwLevel *), Shape shape, int count,
              const char *target)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *name =
      g_strdup_printf ("%s, %d x %d, %d apples", job, shape.side, shape.side, shape.n_apples);
  SwRandom random = { 1 };

  for (int i = 0; i < count; i++)
    {
      g_autoptr (SwLevel) level = new_level (shape, &random);

      add_time (times, run, level);
    }

  print_times (name, times, target);
}

static void
bench_campaign (const char *name, void (*run) (const SwLevel *), const char *target)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GPtrArray) packs = sw_test_load_campaign ();

  for (guint i = 0; i < packs->len; i++)
    for (int k = 0; k < sw_pack_get_size (packs->pdata[i]); k++)
      add_time (times, run, sw_pack_get_level (packs->pdata[i], k));

  print_times (name, times, target);
}

static void
bench_generator (const char *kind, SwGeneratorRequest request, int count, const char *target)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *name =
      g_strdup_printf ("Generating one level, %s%s", sw_band_get_keyword (request.band), kind);

  for (int i = 0; i < count; i++, request.seed++)
    {
      const double start = sw_bench_cpu_ms ();
      g_autoptr (SwLevel) level = sw_generate_level (&request, NULL, NULL);

      g_assert_nonnull (level);
      g_array_append_vals (times, &(double){ sw_bench_cpu_ms () - start }, 1);
    }

  print_times (name, times, target);
}

static const struct
{
  const char *kind;
  SwGeneratorRequest request;
} SIZED[] = {
  { ", 7 x 7", { 1000, SW_BAND_HARD, 7, 7 } },
  { ", 8 x 8", { 1000, SW_BAND_HARD, 8, 8 } },
  { ", 12 x 12", { 1000, SW_BAND_HARD, 12, 12 } },
  { ", 12 x 12, 2 apples", { 1000, SW_BAND_HARD, 12, 12, .n_apples = 2 } },
  { ", 12 x 12, wrap", { 1000, SW_BAND_HARD, 12, 12, .wrap = true } },
};

int
main (void)
{
  const Shape small = { 8, 4, 4, 15 };
  const Shape crowded = { 8, 8, 8, 15 };
  const Shape large = { 12, 12, 8, 15 };

  g_print ("CPU time, on the campaign and on random levels that can be won\n");
  bench_campaign ("Verdict, shipped levels", run_verdict, "(target 5 ms)");
  bench_campaign ("Difficulty, shipped levels", run_difficulty, "");
  bench_levels ("Verdict", run_verdict, small, 200, "(target 16 ms)");
  bench_levels ("Verdict", run_verdict, large, 200, "(target 16 ms)");
  bench_levels ("Difficulty", run_difficulty, small, 200, "");
  bench_levels ("Checks and rating", run_full_check, small, 200, "");
  bench_levels ("Checks and rating", run_full_check, large, 20, "");
  bench_levels ("Checks and rating", run_full_check, (Shape){ 64, 12, 20, 10 }, 2, "");
  bench_levels ("Suggestions", run_suggestions, small, 20, "(target 500 ms)");
  bench_levels ("Suggestions", run_suggestions, crowded, 20, "(target 500 ms)");
  bench_generator ("", (SwGeneratorRequest){ 1000, SW_BAND_EASY }, 20, "");
  bench_generator ("", (SwGeneratorRequest){ 1000, SW_BAND_MEDIUM }, 20, "");
  bench_generator ("", (SwGeneratorRequest){ 1000, SW_BAND_HARD }, 50, "(target 1000 ms)");
  for (gsize i = 0; i < G_N_ELEMENTS (SIZED); i++)
    bench_generator (SIZED[i].kind, SIZED[i].request, 20, "(target 1000 ms)");
  return 0;
}
