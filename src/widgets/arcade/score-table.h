/* A list of high scores, best first, in a vertical GtkBox. Main thread only. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct
{
  int place; /* from 1 */
  int points;
  GDateTime *date;          /* may be NULL */
  bool latest;              /* it is the game that has just ended */
  const char *watch_action; /* if not NULL, the row is a button that activates it with the place */
} SwScoreRow;

void sw_score_table_clear (GtkBox *table);
void sw_score_table_append (GtkBox *table, const SwScoreRow *row);

/* Translated, such as "57 points". */
char *sw_dup_points (int points);
