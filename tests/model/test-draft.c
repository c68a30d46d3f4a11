#include "design/transform.h"
#include "formats/document.h"
#include "formats/write.h"
#include "model/editor/pen.h"
#include "support/maps.h"
#include "support/random-levels.h"

#define N_SESSIONS 60
#define EDITS_PER_SESSION 60

static SwDraft *
draft_new (const char *map)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);

  return sw_draft_new (level);
}

static void
assert_level (SwDraft *draft, const char *map)
{
  g_autoptr (SwLevel) expected = sw_test_level_from_map (map);

  g_assert_true (sw_level_plays_alike (sw_draft_get_level (draft), expected));
}

static void
scribble (SwDraft *draft, SwRandom *random)
{
  g_autoptr (SwDraftPen) pen = sw_draft_pen_new (draft);
  const SwGrid grid = sw_draft_get_level (draft)->grid;
  SwCell cell = (SwCell) sw_random_below (random, sw_grid_size (&grid));

  sw_draft_pen_press (pen, (SwTool) sw_random_below (random, SW_N_TOOLS), cell);
  for (int left = sw_random_below (random, 9); left > 0; left--)
    {
      const SwCell next =
          sw_grid_neighbour (&grid, cell, (SwDirection) sw_random_below (random, SW_N_DIRECTIONS));

      if (next != SW_NO_CELL)
        sw_draft_pen_drag (pen, cell = next);
    }

  sw_draft_pen_release (pen);
}

static SwLevel *
change_whole (const SwLevel *level, SwRandom *random)
{
  const int choice = sw_random_below (random, 8);

  switch (sw_random_below (random, 6))
    {
    case 0:
      return sw_level_with_size (level, choice + 1, sw_random_between (random, 1, 8));
    case 1:
      return sw_level_transform (level, (SwSymmetry) choice);
    case 2:
      return sw_level_with_wrap (level, !level->grid.wrap);
    case 3:
      return sw_level_slide (level, (SwDirection) (choice % SW_N_DIRECTIONS));
    case 4:
      return sw_level_with_limit (level, choice);
    default:
      return sw_level_with_field (level, (SwField) (choice % SW_N_FIELDS),
                                  choice % 2 == 0 ? " <b>\"é\\ " : " ");
    }
}

static void
retype (SwDraft *draft, SwRandom *random)
{
  g_autoptr (SwLevel) other = sw_test_random_level (random);
  g_autofree char *text = sw_write_level (other, SW_FORM_COORDINATES);

  if (sw_random_below (random, 2) == 0)
    text[20] = '\0';

  sw_draft_end_run (draft);
  sw_draft_type (draft, text);
}

static void
edit_at_random (SwDraft *draft, SwRandom *random)
{
  const int kind = sw_random_below (random, 10);

  if (kind < 6)
    scribble (draft, random);
  else if (kind < 9)
    sw_draft_edit (draft, change_whole (sw_draft_get_level (draft), random), SW_RUN_NONE);
  else
    retype (draft, random);
}

/* The reader refuses every kind of broken level, so this also proves that the level is sound. */
static void
assert_survives_a_file (const SwLevel *level, SwForm form)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = sw_write_level (level, form);
  g_autoptr (SwDocument) document = sw_document_read (text, -1, NULL, SW_READ_DRAFT, &error);

  g_assert_no_error (error);
  g_assert_true (sw_level_equal (sw_document_get_level (document), level));
}

static void
test_undoing_every_edit_restores_the_original (void)
{
  SwRandom random = { 1 };

  for (int session = 0; session < N_SESSIONS; session++)
    {
      g_autoptr (SwLevel) original = sw_test_random_level (&random);
      g_autoptr (SwLevel) reference = sw_level_copy (original);
      g_autoptr (SwDraft) draft = sw_draft_new (original);
      int n_undone = 0;

      for (int i = 0; i < EDITS_PER_SESSION; i++)
        {
          edit_at_random (draft, &random);
          assert_survives_a_file (sw_draft_get_level (draft), SW_FORM_MAP);
          assert_survives_a_file (sw_draft_get_level (draft), SW_FORM_COORDINATES);
        }

      g_autoptr (SwLevel) last = sw_level_copy (sw_draft_get_level (draft));

      for (; sw_draft_can_undo (draft); n_undone++)
        sw_draft_undo (draft);
      g_assert_cmpint (n_undone, >, 0);
      g_assert_cmpint (n_undone, <=, EDITS_PER_SESSION);
      g_assert_true (sw_level_equal (sw_draft_get_level (draft), reference));
      g_assert_false (sw_draft_is_modified (draft));

      while (sw_draft_can_redo (draft))
        sw_draft_redo (draft);
      g_assert_true (sw_level_equal (sw_draft_get_level (draft), last));
    }
}

static void
test_undo_across_a_resize (void)
{
  g_autoptr (SwDraft) draft = draft_new ("A.../.#.T/.>>S");

  sw_draft_edit (draft, sw_level_with_size (sw_draft_get_level (draft), 2, 1), SW_RUN_NONE);
  g_assert_cmpint (sw_draft_get_level (draft)->length, ==, 1);
  sw_draft_undo (draft);
  assert_level (draft, "A.../.#.T/.>>S");
}

static void
test_sliding_loses_nothing_where_edges_wrap (void)
{
  g_autoptr (SwLevel) flat = sw_test_level_from_map ("A..#/.#.T/.>>S");
  g_autoptr (SwLevel) level = sw_level_with_wrap (flat, true);

  for (SwDirection direction = 0; direction < SW_N_DIRECTIONS; direction++)
    {
      g_autoptr (SwLevel) there = sw_level_slide (level, direction);
      g_autoptr (SwLevel) back = sw_level_slide (there, sw_direction_opposite (direction));

      g_assert_cmpint (there->snake[0], ==,
                       sw_grid_neighbour (&level->grid, level->snake[0], direction));
      g_assert_true (sw_level_equal (back, level));
    }
}

static void
test_one_stroke_is_one_undo (void)
{
  g_autoptr (SwDraft) draft = draft_new ("S....");
  g_autoptr (SwDraftPen) pen = sw_draft_pen_new (draft);

  sw_draft_pen_press (pen, SW_TOOL_WALL, 1);
  sw_draft_pen_drag (pen, 2);
  sw_draft_pen_release (pen);
  sw_draft_pen_press (pen, SW_TOOL_SPIKE, 3);
  sw_draft_pen_drag (pen, 4);
  assert_level (draft, "S##TT");

  /* An undo in mid-stroke ends the stroke. */
  sw_draft_undo (draft);
  sw_draft_pen_drag (pen, 3);
  sw_draft_pen_release (pen);
  assert_level (draft, "S##..");
  sw_draft_undo (draft);
  assert_level (draft, "S....");
  g_assert_false (sw_draft_can_undo (draft));
}

static void
test_stroke_that_changes_nothing (void)
{
  g_autoptr (SwDraft) draft = draft_new ("SA.");
  g_autoptr (SwDraftPen) pen = sw_draft_pen_new (draft);

  sw_draft_pen_press (pen, SW_TOOL_MOVE, 1);
  sw_draft_pen_drag (pen, 2);
  assert_level (draft, "S.A");
  sw_draft_pen_drag (pen, 1);
  sw_draft_pen_release (pen);
  assert_level (draft, "SA.");
  g_assert_false (sw_draft_can_undo (draft));
}

static void
test_fault_keeps_the_last_good_level (void)
{
  const char *broken = "{\n\"map\": [\"S.#A\"],\n\"maxSteps\": 8.5\n}";
  g_autoptr (SwDraft) draft = draft_new ("SA");

  sw_draft_type (draft, "{\"map\": [\"S..A\"], \"colour\": 1}");
  g_assert_nonnull (g_strrstr (sw_draft_get_warning (draft), "colour"));
  sw_draft_type (draft, broken);
  assert_level (draft, "S..A");
  g_assert_cmpint (sw_format_error_get_line (sw_draft_get_fault (draft)), ==, 3);

  sw_draft_undo (draft);
  assert_level (draft, "SA");
}

static void
set_limit (SwDraft *draft, int limit)
{
  sw_draft_edit (draft, sw_level_with_limit (sw_draft_get_level (draft), limit), SW_RUN_NONE);
}

static void
test_unfinished_text_outlasts_edits (void)
{
  const char *unfinished = "{\"note\": \"A long thought";
  g_autoptr (SwDraft) draft = draft_new ("SA");

  sw_draft_type (draft, unfinished);
  set_limit (draft, 5);
  g_assert_true (sw_draft_replace (draft, "S.A", NULL));
  g_assert_cmpstr (sw_draft_get_typed (draft), ==, unfinished);
  g_assert_nonnull (sw_draft_get_fault (draft));

  sw_draft_discard_typed (draft);
  g_assert_null (sw_draft_get_typed (draft));
  g_assert_null (sw_draft_get_fault (draft));
  assert_level (draft, "S.A");
  sw_draft_undo (draft);
  g_assert_cmpstr (sw_draft_get_typed (draft), ==, unfinished);

  /* A finished text is all in the level, so it gives way. */
  sw_draft_type (draft, "S..A");
  set_limit (draft, 6);
  g_assert_null (sw_draft_get_typed (draft));

  /* So does one with nothing in it. */
  sw_draft_type (draft, " \n");
  set_limit (draft, 7);
  g_assert_null (sw_draft_get_typed (draft));
}

static void
test_texts_that_are_not_one_level (void)
{
  g_autofree char *huge = g_strnfill (SW_MAX_DRAFT_TEXT_BYTES + 1, ' ');
  const char *const texts[] = { "", "[]", "[{\"map\": [\"SA\"]}, {\"map\": [\"SA\"]}]", huge };
  g_autoptr (SwDraft) draft = draft_new ("S.A");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      sw_draft_type (draft, texts[i]);
      g_assert_nonnull (sw_draft_get_fault (draft));
      assert_level (draft, "S.A");
    }

  sw_draft_type (draft, "> S #\n. . .\n");
  g_assert_null (sw_draft_get_fault (draft));
  assert_level (draft, ">S#/...");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/undoing-every-edit-restores-the-original",
                   test_undoing_every_edit_restores_the_original);
  g_test_add_func ("/draft/undo-across-a-resize", test_undo_across_a_resize);
  g_test_add_func ("/draft/one-stroke-is-one-undo", test_one_stroke_is_one_undo);
  g_test_add_func ("/draft/stroke-that-changes-nothing", test_stroke_that_changes_nothing);
  g_test_add_func ("/draft/fault-keeps-the-last-good-level", test_fault_keeps_the_last_good_level);
  g_test_add_func ("/draft/unfinished-text-outlasts-edits", test_unfinished_text_outlasts_edits);
  g_test_add_func ("/draft/texts-that-are-not-one-level", test_texts_that_are_not_one_level);
  g_test_add_func ("/draft/slide-with-wrap", test_sliding_loses_nothing_where_edges_wrap);
  return g_test_run ();
}
