/* Whole analyses and hints on fresh levels, each with a new solver. */
#include "bench/timing.h"
#include "solver/analysis/words.h"
#include "solver/hint.h"
#include "support/random-levels.h"

#define SECONDS 10.0
#define OBSTACLE_PERCENT 12
#define START_LENGTH 3
#define FRAME_MS 16.7

/* Games are made with the solver's help, and one that it finds this hard is made less carefully. */
#define PLAYER_SECONDS 0.5

typedef struct
{
  int side;
  int apples;
  int moves;
  int games;
  double target_ms;
} Size;

static const Size SIZES[] = { { 12, 12, 60, 501, 50 }, { 20, 25, 150, 201, 1000 } };

static SwLevel *
level_new (const Size *size, SwRandom *random)
{
  SwLevel *level = sw_level_new ((SwGrid){ size->side, size->side });

  sw_test_scatter_obstacles (level, random, OBSTACLE_PERCENT);
  sw_test_scatter_snake (level, random, START_LENGTH);
  sw_test_scatter_apples (level, random, size->apples);
  level->max_steps = 2 * size->moves;
  return level;
}

/* Follows a best line, but makes a random move `stray_percent` times in a hundred. It gives NULL
 * for a game that is over too soon, or has become hopeless, which would be quick to analyse. */
static char *
play (const SwLevel *level, int length, int stray_percent, SwRandom *random)
{
  const SwSolverLimits limits = { .max_seconds = PLAYER_SECONDS };
  g_autoptr (SwSolver) solver = sw_solver_new (level);
  g_autoptr (GString) moves = g_string_new (NULL);
  SwState state;

  sw_rules_start (level, &state);
  while (state.steps < length)
    {
      g_autoptr (SwSolution) solution = sw_solver_solve (solver, &state, &limits);
      int count = 0;

      if (solution->moves == NULL || solution->steps == 0)
        return NULL;

      while (count < solution->steps && sw_random_below (random, 100) >= stray_percent)
        count++;
      g_string_append_len (moves, solution->moves, count);
      sw_rules_play (level, &state, solution->moves, count, SW_NO_LIMIT);

      g_autofree char *stray = sw_test_random_walk (level, &state, random, 1);

      g_string_append (moves, stray);
      if (count == 0 && stray[0] == '\0')
        return NULL;
    }

  return g_strndup (moves->str, (gsize) length);
}

typedef struct
{
  GArray *analyses;
  GArray *hints;
  int mistakes;
  int unknown;
} Results;

static void
time_analysis (const SwLevel *level, const char *moves, Results *results)
{
  const double began = sw_bench_cpu_ms ();
  g_autoptr (SwSolver) solver = sw_solver_new (level);
  g_autoptr (SwAnalysis) analysis = sw_analysis_new (level, moves, SECONDS);

  sw_analysis_complete (analysis, solver, NULL);

  const SwSummary summary = sw_analysis_summarize (analysis, (SwHelp){ 0 });

  for (int move = 0; (move = sw_analysis_find_mistake (analysis, move, 1, summary.limit)) > 0;)
    {
      const SwReason reason = sw_analysis_explain (analysis, move, summary.limit);

      g_free (sw_reason_describe (&reason, level));
    }

  g_array_append_vals (results->analyses, &(double){ sw_bench_cpu_ms () - began }, 1);
  results->mistakes += summary.counts[SW_GRADE_DETOUR] + summary.counts[SW_GRADE_LOSING];
  results->unknown += summary.counts[SW_GRADE_UNKNOWN];
}

static void
time_hint (const SwLevel *level, const char *moves, int cursor, Results *results)
{
  g_autofree char *played = g_strndup (moves, (gsize) cursor);
  const double began = sw_bench_cpu_ms ();
  g_autoptr (SwSolver) solver = sw_solver_new (level);

  sw_hint_find (solver, played, level->max_steps, &(SwSolverLimits){ .max_seconds = SECONDS });
  g_array_append_vals (results->hints, &(double){ sw_bench_cpu_ms () - began }, 1);
}

static void
print_times (const char *name, GArray *times, double target_ms)
{
  g_array_sort (times, sw_bench_compare_times);
  g_print ("  %-9s median %7.2f ms (target %g), nine in ten within %7.2f, slowest %7.2f\n", name,
           g_array_index (times, double, times->len / 2), target_ms,
           g_array_index (times, double, times->len * 9 / 10),
           g_array_index (times, double, times->len - 1));
}

static void
measure (const Size *size, int stray_percent, SwRandom *random)
{
  g_autoptr (GArray) analyses = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) hints = g_array_new (FALSE, FALSE, sizeof (double));
  Results results = { analyses, hints };

  while ((int) analyses->len < size->games)
    {
      g_autoptr (SwLevel) level = level_new (size, random);
      g_autofree char *moves = play (level, size->moves, stray_percent, random);

      if (moves == NULL)
        continue;

      time_analysis (level, moves, &results);
      for (int cursor = 0; cursor < size->moves; cursor += size->moves / 5)
        time_hint (level, moves, cursor, &results);
    }

  g_print ("%d x %d, %d apples, %d moves, %d%% at random: %d games, %.1f mistakes each, %d moves "
           "ungraded\n",
           size->side, size->side, size->apples, size->moves, stray_percent, size->games,
           (double) results.mistakes / size->games, results.unknown);
  print_times ("analysis", analyses, size->target_ms);
  print_times ("hint", hints, FRAME_MS);
}

int
main (int argc, char **argv)
{
  SwRandom random = { argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : g_random_int () };

  g_print ("CPU time, seed %" G_GUINT64_FORMAT " (pass it to run the same games again)\n",
           random.state);
  for (gsize i = 0; i < G_N_ELEMENTS (SIZES); i++)
    {
      measure (&SIZES[i], 25, &random);
      measure (&SIZES[i], 60, &random);
    }

  return 0;
}
