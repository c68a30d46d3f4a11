#include "design/check.h"
#include "design/suggest.h"
#include "formats/document.h"
#include "formats/write.h"
#include "support/maps.h"
#include "support/random-levels.h"

static const char MIDDLING[] = "A.v<./#.v../..S.#/.A#A./.....";

static SwDifficulty
measure (const SwLevel *level, int *par)
{
  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);

  *par = solution->steps;
  return sw_difficulty_measure (level, sw_solution_to_par (solution), NULL);
}

/* The reader refuses whatever is no valid level. */
static void
test_every_edit_leaves_a_new_valid_level (void)
{
  SwRandom random = { 1 };
  guint kinds = 0;

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);
      g_autoptr (GArray) edits = sw_edit_list_all (level);
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      g_hash_table_add (seen, sw_write_level (level, SW_FORM_COORDINATES));
      for (guint k = 0; k < edits->len; k++)
        {
          const SwEdit *edit = &g_array_index (edits, SwEdit, k);
          g_autoptr (SwLevel) edited = sw_level_copy (level);

          sw_edit_apply (edit, edited);

          char *text = sw_write_level (edited, SW_FORM_COORDINATES);
          g_autoptr (SwDocument) read = sw_document_read (text, -1, NULL, SW_READ_STRICT, NULL);

          g_assert_nonnull (read);
          g_assert_true (g_hash_table_add (seen, text));
          kinds |= 1U << edit->kind;
        }
    }

  g_assert_cmphex (kinds, ==, (1U << SW_N_EDIT_KINDS) - 1);
}

static void
test_edits_are_described (void)
{
  const SwGrid grid = { 4, 3, false };
  g_autofree char *move = sw_edit_describe (&(SwEdit){ SW_EDIT_MOVE_APPLE, 11, 1 }, &grid);
  g_autofree char *turn = sw_edit_describe (&(SwEdit){ SW_EDIT_TURN_HEAD, 0, 0, SW_LEFT }, &grid);

  g_assert_cmpstr (move, ==, "Move the apple at (y 0, x 1) to (y 2, x 3)");
  g_assert_cmpstr (turn, ==, "Turn the head to face left");
}

static void
test_suggestions_hold (gconstpointer data)
{
  const SwAim aim = *(const SwAim *) data;
  g_autoptr (SwLevel) level = sw_test_level_from_map (MIDDLING);
  int par;

  measure (level, &par);
  level->max_steps = par + 2;

  g_autoptr (SwSuggestions) suggestions = sw_suggestions_new (level, aim, NULL);

  g_assert_cmpint (suggestions->difficulty, ==, measure (level, &par));
  g_assert_cmpint (suggestions->n_tried, ==, suggestions->n_edits);
  g_assert_cmpint (suggestions->n_best, >=, 2);
  g_assert_cmpint (suggestions->best[0].edit.kind, !=, suggestions->best[1].edit.kind);

  for (int i = 0; i < suggestions->n_best; i++)
    {
      const SwSuggestion *best = &suggestions->best[i];
      g_autoptr (SwLevel) edited = sw_level_copy (level);

      sw_edit_apply (&best->edit, edited);
      g_assert_cmpstr (sw_level_fingerprint (edited).text, ==,
                       sw_level_fingerprint (best->level).text);
      g_assert_cmpint (best->difficulty, ==, measure (best->level, &par));
      g_assert_cmpint (best->par, ==, par);
      g_assert_cmpint (best->level->max_steps, ==, par + 2);
      g_assert_cmpint (best->difficulty > suggestions->difficulty, ==, aim == SW_AIM_HARDER);
    }
}

static void
test_unsolvable_level_can_be_made_easier (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (">S#A");
  g_autoptr (SwSuggestions) easier = sw_suggestions_new (level, SW_AIM_EASIER, NULL);
  g_autoptr (SwSuggestions) harder = sw_suggestions_new (level, SW_AIM_HARDER, NULL);

  g_assert_cmpint (easier->difficulty, ==, SW_DIFFICULTY_UNKNOWN);
  g_assert_cmpint (easier->n_best, ==, 1);
  g_assert_cmpint (easier->best[0].edit.kind, ==, SW_EDIT_REMOVE_WALL);
  g_assert_cmpint (harder->n_best, ==, 0);
}

/* What a new author does first: a few apples on the blank board, then the first suggestion again
 * and again. */
static void
test_simple_boards_can_be_made_harder (void)
{
  static const char *const BOARDS[] = {
    ">>SA../....../....../....../....../......",
    ">>S.../....../....../...A../....../......",
    ">>S.../....../.A..A./....../....../...A..",
    ">>S.../A...../....../..A..A/....../.A....",
  };
  const int max_rounds = 12;

  for (gsize i = 0; i < G_N_ELEMENTS (BOARDS); i++)
    {
      g_autoptr (SwLevel) level = sw_test_level_from_map (BOARDS[i]);
      SwDifficulty reached = 0;

      for (int round = 0; reached < sw_band_get_floor (SW_BAND_MEDIUM); round++)
        {
          g_autoptr (SwSuggestions) suggestions = sw_suggestions_new (level, SW_AIM_HARDER, NULL);

          g_assert_cmpint (round, <, max_rounds);
          g_assert_cmpint (suggestions->n_best, >=, 2);
          for (int k = 0; k < suggestions->n_best; k++)
            g_assert_cmpint (suggestions->best[k].difficulty, >=, suggestions->difficulty);

          reached = suggestions->best[0].difficulty;
          sw_level_unref (level);
          level = sw_level_copy (suggestions->best[0].level);
        }
    }
}

/* A wall at (y 0, x 4) would make this a little harder, and get a warning at once. */
static void
test_idle_wall_is_a_last_resort (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("....../....../..S<AA/A>>^##/A^..../A#...A");
  g_autoptr (SwSuggestions) harder = sw_suggestions_new (level, SW_AIM_HARDER, NULL);
  g_autoptr (SwSolution) solution = sw_solve_level (harder->best[0].level, NULL);
  g_autoptr (GPtrArray) findings = sw_check_full (harder->best[0].level, solution, NULL);

  for (guint i = 0; i < findings->len; i++)
    g_assert_cmpint (((SwFinding *) findings->pdata[i])->kind, !=, SW_FINDING_IDLE_WALL);
}

static void
test_trivial_board_is_built_up_and_never_easier (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S..A");
  g_autoptr (SwSuggestions) harder = sw_suggestions_new (level, SW_AIM_HARDER, NULL);
  g_autoptr (SwSuggestions) easier = sw_suggestions_new (level, SW_AIM_EASIER, NULL);

  g_assert_cmpint (harder->n_best, >, 0);
  g_assert_cmpint (harder->best[0].edit.kind, ==, SW_EDIT_ADD_APPLE);
  g_assert_cmpint (easier->n_best, ==, 0);
}

static bool
after_a_while (gpointer calls_left)
{
  return --*(int *) calls_left < 0;
}

static void
test_stopping_says_that_edits_are_left (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (MIDDLING);
  int calls_left = 20;
  const SwSolverLimits limits = { .should_stop = after_a_while, .stop_data = &calls_left };
  g_autoptr (SwSuggestions) suggestions = sw_suggestions_new (level, SW_AIM_HARDER, &limits);

  g_assert_cmpint (suggestions->n_tried, <, suggestions->n_edits);
  g_assert_cmpint (calls_left, ==, -1);
}

int
main (int argc, char **argv)
{
  static const SwAim HARDER = SW_AIM_HARDER;
  static const SwAim EASIER = SW_AIM_EASIER;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/every-edit-is-valid", test_every_edit_leaves_a_new_valid_level);
  g_test_add_func ("/edit/described", test_edits_are_described);
  g_test_add_data_func ("/suggest/harder", &HARDER, test_suggestions_hold);
  g_test_add_data_func ("/suggest/easier", &EASIER, test_suggestions_hold);
  g_test_add_func ("/suggest/unsolvable", test_unsolvable_level_can_be_made_easier);
  g_test_add_func ("/suggest/simple-boards", test_simple_boards_can_be_made_harder);
  g_test_add_func ("/suggest/idle-wall-is-a-last-resort", test_idle_wall_is_a_last_resort);
  g_test_add_func ("/suggest/trivial-board", test_trivial_board_is_built_up_and_never_easier);
  g_test_add_func ("/suggest/stopping", test_stopping_says_that_edits_are_left);
  return g_test_run ();
}
