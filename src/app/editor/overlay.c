#include "app/editor/overlay.h"

#include "core/route.h"
#include "design/edit.h"

#include <string.h>

typedef enum
{
  LAYER_SOLUTION,
  LAYER_FINDINGS,
  LAYER_SUGGESTIONS,
} Layer;

static void
add_mark (GArray *marks, SwMark mark)
{
  g_array_append_val (marks, mark);
}

/* Leaves `marks` empty for the next layer. */
static void
flush (GArray *marks, SwBoard *board, Layer layer)
{
  sw_board_set_marks (board, (int) layer, (const SwMark *) marks->data, (int) marks->len);
  g_array_set_size (marks, 0);
}

static const char *
get_moves (const SwOverlay *overlay, SwJudge *judge)
{
  const SwSolution *solution = sw_judge_get_solution (judge);
  const SwRating *rating = sw_judge_get_rating (judge);

  if (!overlay->solution || solution == NULL)
    return NULL;
  if (rating != NULL && (guint) overlay->order < rating->orders->len)
    return g_array_index (rating->orders, SwAppleOrder, overlay->order).moves;

  return solution->moves;
}

/* The marks borrow the cells that this returns. */
static SwCell *
mark_solution (const SwLevel *level, const char *moves, GArray *marks)
{
  SwCell *cells = g_new (SwCell, strlen (moves) + 1);
  const int n_cells = sw_route_trace (&level->grid, level->snake[0], moves, cells);
  SwAppleSet eaten = 0;

  add_mark (marks, (SwMark){ SW_MARK_PATH, SW_TONE_ACCENT, .cells = cells, .n_cells = n_cells });
  for (int i = 1; i < n_cells; i++)
    {
      const int apple = sw_level_find_apple (level, cells[i]);

      if (apple < 0 || (eaten & SW_APPLE_BIT (apple)) != 0)
        continue;

      eaten |= SW_APPLE_BIT (apple);
      add_mark (marks, (SwMark){ SW_MARK_STEP, SW_TONE_NEUTRAL, cells[i], .badge = true,
                                 .number = sw_apple_set_count (eaten) });
    }

  return cells;
}

static void
mark_findings (const SwOverlay *overlay, SwJudge *judge, GArray *marks)
{
  const SwFinding *finding;

  for (int i = 0; (finding = sw_judge_get_finding (judge, i)) != NULL; i++)
    {
      const bool is_error = sw_finding_is_error (finding);

      for (guint k = 0; (is_error || i == overlay->warning) && k < finding->cells->len; k++)
        add_mark (marks, (SwMark){ SW_MARK_OUTLINE, is_error ? SW_TONE_BAD : SW_TONE_WARNING,
                                   g_array_index (finding->cells, SwCell, k) });
    }
}

/* The numbers of the suggestions for one cell, such as "2 3". */
typedef struct
{
  char text[2 * SW_MAX_SUGGESTIONS];
} Numbers;

static Numbers
list_numbers (const SwSuggestions *suggestions, SwCell cell)
{
  Numbers numbers = { "" };
  int length = 0;

  for (int i = 0; i < suggestions->n_best; i++)
    if (suggestions->best[i].edit.cell == cell)
      {
        if (length > 0)
          numbers.text[length++] = ' ';
        numbers.text[length++] = (char) ('1' + i);
      }

  return numbers;
}

static void
show_suggestions (const SwLevel *level, const SwSuggestions *suggestions, GArray *marks,
                  SwBoard *board)
{
  Numbers numbers[SW_MAX_SUGGESTIONS];

  for (int i = 0; suggestions != NULL && i < suggestions->n_best; i++)
    {
      const SwEdit *edit = &suggestions->best[i].edit;

      numbers[i] = list_numbers (suggestions, edit->cell);

      const bool shared = strlen (numbers[i].text) > 1;

      add_mark (marks, (SwMark){ SW_MARK_OUTLINE, SW_TONE_ACCENT, edit->cell });
      add_mark (marks,
                (SwMark){ shared ? SW_MARK_LABEL : SW_MARK_STEP, SW_TONE_ACCENT, edit->cell,
                          !sw_edit_cell_is_free (level, edit->cell), i + 1, numbers[i].text });
    }

  flush (marks, board, LAYER_SUGGESTIONS);
}

void
sw_overlay_show (const SwOverlay *overlay, SwJudge *judge, SwBoard *board)
{
  const SwLevel *level = sw_judge_get_level (judge);
  const char *moves = get_moves (overlay, judge);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SwMark));
  G_GNUC_UNUSED g_autofree SwCell *path =
      moves != NULL ? mark_solution (level, moves, marks) : NULL;

  flush (marks, board, LAYER_SOLUTION);
  mark_findings (overlay, judge, marks);
  flush (marks, board, LAYER_FINDINGS);
  show_suggestions (level, sw_judge_get_suggestions (judge), marks, board);
}
