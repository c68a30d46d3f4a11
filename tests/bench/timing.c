#include "bench/timing.h"

#include <stdbool.h>
#include <time.h>

static double
read_clock (clockid_t id)
{
  struct timespec now;

  clock_gettime (id, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

double
sw_bench_wall_ms (void)
{
  return read_clock (CLOCK_MONOTONIC);
}

double
sw_bench_cpu_ms (void)
{
  return read_clock (CLOCK_PROCESS_CPUTIME_ID);
}

double
sw_bench_thread_ms (void)
{
  return read_clock (CLOCK_THREAD_CPUTIME_ID);
}

int
sw_bench_compare_times (const void *a, const void *b)
{
  const double first = *(const double *) a, second = *(const double *) b;

  return (first > second) - (first < second);
}

void
sw_bench_raise_flag (gpointer flag)
{
  *(bool *) flag = true;
}

void
sw_bench_idle_for (guint milliseconds)
{
  bool done = false;

  g_timeout_add_once (milliseconds, sw_bench_raise_flag, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}
