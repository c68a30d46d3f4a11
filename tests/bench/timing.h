/* Clocks and waiting, for the benchmarks. Times are in milliseconds. */
#pragma once

#include <glib.h>

double sw_bench_wall_ms (void);

/* The CPU time of the whole process, and of the calling thread. */
double sw_bench_cpu_ms (void);
double sw_bench_thread_ms (void);

/* Orders doubles, for qsort() and g_array_sort(). */
int sw_bench_compare_times (const void *a, const void *b);

/* A callback that sets a bool. */
void sw_bench_raise_flag (gpointer flag);

/* Runs the main loop for that long. */
void sw_bench_idle_for (guint milliseconds);
