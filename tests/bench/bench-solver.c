/* The solver on seeded levels of each family, beside the tests' breadth-first search.
 *
 * Times are processor time with set-up. An argument sets the number of levels in a family. */
#include "bench/timing.h"
#include "solver/solver.h"
#include "support/level-families.h"
#include "support/reference-search.h"

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>

#define DEFAULT_LEVELS 100
#define SECONDS_PER_LEVEL 1
#define LEVELS_AT_THE_LIMITS 10

/* Breadth-first search gets only the first levels, and positions for about a third of a second. */
#define REFERENCE_LEVELS 10
#define REFERENCE_STATES 1000000

static SwSolution *
solve (const SwLevel *level, const SwSolverLimits *limits, double *ms)
{
  const double began = sw_bench_thread_ms ();
  SwSolution *solution = sw_solve_level (level, limits);

  *ms = sw_bench_thread_ms () - began;
  return solution;
}

/* Ends a family's line with how the first levels go for breadth-first search. */
static void
compare_with_reference (SwFamily family)
{
  double log_ratios = 0;
  int n_decided = 0;

  for (int number = 0; number < REFERENCE_LEVELS; number++)
    {
      g_autoptr (SwLevel) level = sw_family_make_level (family, number);
      double ms;
      g_autoptr (SwSolution) solution = solve (level, NULL, &ms);
      const double began = sw_bench_thread_ms ();
      const int steps = sw_reference_search (level, NULL, REFERENCE_STATES);

      if (steps == SW_REFERENCE_GAVE_UP)
        continue;

      log_ratios += log ((sw_bench_thread_ms () - began) / ms);
      n_decided++;
      g_assert_cmpint (solution->moves != NULL ? solution->steps : SW_REFERENCE_UNSOLVABLE, ==,
                       steps);
    }

  g_print ("   %2d of %d", n_decided, REFERENCE_LEVELS);
  if (n_decided > 0)
    g_print (" %9.1fx", exp (log_ratios / n_decided));
  g_print ("\n");
}

static void
measure_family (SwFamily family, int n_levels)
{
  const SwSolverLimits limits = { .max_seconds = SECONDS_PER_LEVEL };
  g_autofree double *times = g_new (double, n_levels);
  int n_decided = 0;

  for (int number = 0; number < n_levels; number++)
    {
      g_autoptr (SwLevel) level = sw_family_make_level (family, number);
      g_autoptr (SwSolution) solution = solve (level, &limits, &times[number]);

      n_decided += solution->verdict != SW_VERDICT_UNKNOWN;
    }

  qsort (times, (gsize) n_levels, sizeof *times, sw_bench_compare_times);
  g_print ("%-8s %4d of %-4d %9.3f %9.3f %9.3f", sw_family_get_name (family), n_decided, n_levels,
           times[n_levels / 2], times[n_levels * 9 / 10], times[n_levels - 1]);
  compare_with_reference (family);
}

static void
measure_limits (SwFamily family)
{
  const SwSolverLimits limits = { .max_seconds = SECONDS_PER_LEVEL };
  int n_decided = 0;
  int n_won = 0;
  double widest = 0;

  for (int number = 0; number < LEVELS_AT_THE_LIMITS; number++)
    {
      g_autoptr (SwLevel) level = sw_family_make_level (family, number);
      g_autoptr (SwSolution) solution = sw_solve_level (level, &limits);

      n_decided += solution->verdict != SW_VERDICT_UNKNOWN;
      n_won += solution->verdict == SW_VERDICT_UNKNOWN && solution->moves != NULL;
      if (solution->moves != NULL)
        widest = MAX (widest, (double) solution->steps / solution->lower_bound - 1);
    }

  g_print (
      "%-10s %d decided, %d with a win at most %.0f%% over the bound, %d with none (target 0)\n",
      sw_family_get_name (family), n_decided, n_won, 100 * widest,
      LEVELS_AT_THE_LIMITS - n_decided - n_won);
}

typedef struct
{
  double last_ms;
  double longest_ms;
} Watch;

static bool
note_poll (gpointer data)
{
  Watch *watch = data;
  const double now = sw_bench_thread_ms ();

  watch->longest_ms = MAX (watch->longest_ms, now - watch->last_ms);
  watch->last_ms = now;
  return false;
}

/* A cancel waits for the next poll, and then for the solver to return. */
static void
measure_full_memory (void)
{
  g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_LABYRINTH, 0);
  Watch watch = { sw_bench_thread_ms () };
  const SwSolverLimits limits = { .should_stop = note_poll, .stop_data = &watch };
  const double began = watch.last_ms;
  g_autoptr (SwSolution) solution = sw_solve_level (level, &limits);
  const double return_ms = sw_bench_thread_ms () - watch.last_ms;
  struct rusage usage;

  g_assert_cmpint (solution->verdict, ==, SW_VERDICT_UNKNOWN);
  getrusage (RUSAGE_SELF, &usage);
  g_print ("With no time limit it stopped after %.1f s, at a peak of %ld MiB (target under 512)\n",
           (watch.last_ms - began) / 1e3, usage.ru_maxrss / 1024);
  g_print ("Longest wait for a cancel: %.1f ms (target 20)\n", watch.longest_ms + return_ms);
}

int
main (int argc, char **argv)
{
  gint64 n_levels = DEFAULT_LEVELS;

  if (argc > 1 && !g_ascii_string_to_signed (argv[1], 10, 1, G_MAXINT / 10, &n_levels, NULL))
    {
      g_printerr ("Usage: %s [LEVELS]\n", argv[0]);
      return EXIT_FAILURE;
    }

  measure_full_memory ();

  g_print ("\nTargets: all decided within 1 s; small and medium under 0.3 ms\n");
  g_print (
      "family     decided    median ms    90%% ms  worst ms   breadth-first: decided, slower by\n");
  for (SwFamily family = SW_FAMILY_SMALL; family <= SW_FAMILY_TRAPS; family++)
    measure_family (family, (int) n_levels);

  g_print ("\nAt the limits (64 apples, a body of 64), %d levels for 1 s each\n",
           LEVELS_AT_THE_LIMITS);
  measure_limits (SW_FAMILY_LIMITS);
  measure_limits (SW_FAMILY_LABYRINTH);
  return EXIT_SUCCESS;
}
