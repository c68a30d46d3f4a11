#include "model/review/side-lines.h"

#define SECONDS_PER_LINE 10.0

struct SwSideLines
{
  SwLine *game;
  SwAnalyst *analyst;
  GListStore *lines;
};

SwSideLines *
sw_side_lines_new (SwLine *game)
{
  SwSideLines *self = g_new (SwSideLines, 1);

  self->game = game;
  self->analyst = sw_analyst_new (sw_line_get_track (game)->level);
  self->lines = g_list_store_new (SW_TYPE_LINE);
  return self;
}

void
sw_side_lines_free (SwSideLines *self)
{
  g_object_unref (self->lines);
  g_object_unref (self->analyst);
  g_free (self);
}

GListModel *
sw_side_lines_get_model (SwSideLines *self)
{
  return G_LIST_MODEL (self->lines);
}

SwAnalyst *
sw_side_lines_get_analyst (SwSideLines *self)
{
  return self->analyst;
}

static bool
begins_with (SwLine *line, const char *moves)
{
  return g_str_has_prefix (sw_line_get_track (line)->moves, moves);
}

SwLine *
sw_side_lines_find (SwSideLines *self, SwLine *present, const char *moves)
{
  GListModel *lines = G_LIST_MODEL (self->lines);

  if (begins_with (self->game, moves))
    return self->game;
  if (begins_with (present, moves))
    return present;

  for (guint i = 0; i < g_list_model_get_n_items (lines); i++)
    {
      g_autoptr (SwLine) line = g_list_model_get_item (lines, i);

      if (begins_with (line, moves))
        return line;
    }

  return NULL;
}

static SwAnalysis *
branch_off (SwLine *parent, int fork, const char *moves)
{
  return sw_analysis_new_branch (sw_line_get_analysis (parent), fork, moves + fork,
                                 SECONDS_PER_LINE);
}

SwLine *
sw_side_lines_add (SwSideLines *self, SwLine *present, const char *moves)
{
  const SwTrack *track = sw_line_get_track (present);
  const int fork = sw_moves_count_shared (sw_line_get_track (self->game)->moves, moves);
  const int shared = sw_moves_count_shared (track->moves, moves);
  SwAnalysis *analysis = branch_off (shared > fork ? present : self->game, fork, moves);

  if (present != self->game && shared == track->length)
    {
      sw_line_replace_analysis (present, analysis);
      return present;
    }

  g_autoptr (SwLine) line = sw_line_new (self->analyst, analysis, fork);

  g_list_store_append (self->lines, line);
  return line;
}

void
sw_side_lines_remove (SwSideLines *self, SwLine *line)
{
  guint index;

  if (g_list_store_find (self->lines, line, &index))
    g_list_store_remove (self->lines, index);
}

static bool
knows_more (SwLine *line, SwLine *other, int position)
{
  return sw_finish_is_exact (sw_analysis_get_finish (sw_line_get_analysis (line), position))
         && !sw_finish_is_exact (sw_analysis_get_finish (sw_line_get_analysis (other), position));
}

/* A side line's grades rest on par and on its fork, as the game knew them when the line began. */
void
sw_side_lines_catch_up (SwSideLines *self)
{
  GListModel *lines = G_LIST_MODEL (self->lines);

  for (guint i = 0; i < g_list_model_get_n_items (lines); i++)
    {
      g_autoptr (SwLine) line = g_list_model_get_item (lines, i);
      const int fork = sw_line_get_fork (line);

      if (knows_more (self->game, line, 0) || knows_more (self->game, line, fork))
        sw_line_replace_analysis (line,
                                  branch_off (self->game, fork, sw_line_get_track (line)->moves));
    }
}
