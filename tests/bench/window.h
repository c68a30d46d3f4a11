/* The real game in its real window, for the benchmarks. */
#pragma once

#include <gtk/gtk.h>

/* Starts the game, calls `task` with its GtkWindow from the main loop, and quits. */
int sw_bench_run_game (void (*task) (GtkWindow *window));

/* Runs the main loop until a frame has been painted. */
void sw_bench_wait_for_frame (gpointer widget);

/* The first widget of that type, from `widget` down, or NULL. */
gpointer sw_bench_find_widget (gpointer widget, GType type);
