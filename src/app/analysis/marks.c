#include "app/analysis/marks.h"

#include "core/route.h"
#include "model/narration.h"
#include "solver/analysis/words.h"
#include "widgets/grade-icon.h"

#include <glib/gi18n.h>

static void
add_mark (GArray *marks, SwMark mark)
{
  g_array_append_val (marks, mark);
}

static void
add_reason (GArray *marks, const SwLevel *level, const SwState *state, const SwReason *reason,
            SwTone tone)
{
  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    if (sw_region_has (&reason->trap, (SwCell) cell) && cell != state->snake[0])
      add_mark (marks, (SwMark){ SW_MARK_TINT, tone, (SwCell) cell });

  SW_FOR_EACH_APPLE (apple, reason->apples & state->apples)
    add_mark (marks, (SwMark){ SW_MARK_OUTLINE, tone, level->apples[apple] });
}

void
sw_marks_show_grade (SwBoard *board, SwReview *review, const SwReason *reason)
{
  const SwState *state = sw_review_get_state (review);
  const SwGrade grade = sw_advice_get_grade (review);
  const bool asking = sw_review_get_retry (review) > state->steps;
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SwMark));
  SwGlyph glyph;

  if (!asking && sw_grade_get_glyph (grade, &glyph)
      && (grade != SW_GRADE_BEST || sw_review_is_on_side_line (review)))
    {
      const SwTone tone = sw_glyph_get_tone (glyph);

      add_reason (marks, sw_review_get_replay (review)->level, state, reason, tone);
      add_mark (marks,
                (SwMark){ SW_MARK_GLYPH, tone, state->snake[0], .badge = true, .glyph = glyph });
    }

  sw_board_set_marks (board, SW_ANALYSIS_LAYER_GRADE, (const SwMark *) marks->data,
                      (int) marks->len);
}

void
sw_marks_show_suggestion (SwBoard *board, SwReview *review, const char *moves)
{
  const SwTrack *track = sw_line_get_track (sw_review_get_line (review));
  SwCell cells[SW_SUGGESTED_STEPS + 1];
  SwMark path = { SW_MARK_PATH, SW_TONE_ACCENT, .cells = cells };
  SwState origin;

  if (moves != NULL)
    {
      sw_track_seek (track, sw_advice_get_origin (review), &origin);
      path.n_cells = sw_route_trace (&track->level->grid, origin.snake[0], moves, cells);
    }

  sw_board_set_marks (board, SW_ANALYSIS_LAYER_SUGGESTION, &path, moves != NULL);
}

void
sw_marks_show_costs (SwBoard *board, SwReview *review, const SwChoices *choices)
{
  const SwLevel *level = sw_review_get_replay (review)->level;
  const SwState *state = sw_review_get_state (review);
  char labels[SW_N_DIRECTIONS][SW_MAX_LABEL_BYTES + 1];
  SwMark marks[2 * SW_N_DIRECTIONS];
  int count = 0;

  SW_FOR_EACH_DIRECTION (move)
    {
      const SwCell cell = sw_grid_neighbour (&level->grid, state->snake[0], move);
      SwGlyph glyph;

      if (choices == NULL || !sw_grade_get_glyph (choices->moves[move].judgement.grade, &glyph))
        continue;

      const int cost = choices->moves[move].judgement.cost;
      const SwTone tone = sw_glyph_get_tone (glyph);
      const bool covers =
          level->tiles[cell] == SW_TILE_SPIKE || sw_state_has_apple (level, state, cell);

      g_snprintf (labels[move], sizeof labels[move], "+%d", cost);
      if (glyph != SW_GLYPH_DETOUR)
        marks[count++] = (SwMark){ SW_MARK_GLYPH, tone, cell, covers, .glyph = glyph };
      if (glyph == SW_GLYPH_DETOUR || (cost > 0 && !covers))
        marks[count++] = (SwMark){ SW_MARK_LABEL, tone, cell, covers || glyph != SW_GLYPH_DETOUR,
                                   .text = labels[move] };
    }

  sw_board_set_marks (board, SW_ANALYSIS_LAYER_COSTS, marks, count);
}

char *
sw_marks_describe_suggestion (SwReview *review, const char *moves)
{
  if (moves == NULL)
    return NULL;

  g_autofree char *directions = sw_narrate_directions (moves);

  /* Translators: %s is a list of moves, such as "up, up, left". */
  return g_strdup_printf (sw_advice_get_origin (review) < sw_review_get_cursor (review)
                              ? _ ("Better was: %s.")
                              : _ ("Best from here: %s."),
                          directions);
}

char *
sw_marks_describe_costs (const SwChoices *choices)
{
  char *text = NULL;

  SW_FOR_EACH_DIRECTION (move)
    {
      if (choices == NULL || choices->moves[move].judgement.grade == SW_GRADE_NONE)
        continue;

      g_autofree char *earlier = text;
      g_autofree char *direction =
          sw_narrate_directions ((const char[]){ sw_direction_to_letter (move), '\0' });
      g_autofree char *grade = sw_judgement_describe (choices->moves[move].judgement);
      /* Translators: a direction and its grade, as in "Going left: Detour +2." */
      g_autofree char *sentence = g_strdup_printf (_ ("Going %s: %s."), direction, grade);

      text = sw_narrate_both (earlier, sentence);
    }

  return text;
}
