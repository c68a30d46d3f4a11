/* The graph of a review, with its cursor. A click, a drag or an arrow key takes the review to that
 * position of the game. Main thread only. */
#pragma once

#include "model/review/review.h"

#include <gtk/gtk.h>

#define SW_TYPE_GRAPH (sw_graph_get_type ())
G_DECLARE_FINAL_TYPE (SwGraph, sw_graph, SW, GRAPH, GtkWidget)

/* Call it once. */
void sw_graph_watch (SwGraph *self, SwReview *review);
