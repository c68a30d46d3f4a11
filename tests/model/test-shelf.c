/* The library of replays: what it lists, its filters and orders, and undoing a deletion. */
#include "model/classic/records.h"
#include "model/puzzle-recording.h"
#include "model/shelf/shelf.h"
#include "support/classic-games.h"
#include "support/maps.h"
#include "support/profile.h"
#include "support/scratch.h"

#define CLASSIC_STEPS 30

static SwLevel *
level_new (const char *map, const char *title)
{
  SwLevel *level = sw_test_level_from_map (map);

  level->title = g_strdup (title);
  return level;
}

static SwTestProfile *
profile_new (void)
{
  sw_test_scratch_empty ();
  return sw_test_profile_new ();
}

static SwShelf *
wait_for_shelf (SwShelf *shelf)
{
  while (sw_shelf_is_loading (shelf))
    g_main_context_iteration (NULL, TRUE);

  return shelf;
}

/* Every replay has a length of its own, which names it: a best win of 3, a failure of 2, an import
 * of 1 and a game of Classic. */
static SwShelf *
shelf_new (SwTestProfile *profile)
{
  g_autoptr (SwLevel) played = level_new ("S..A/....", "Étude 10");
  g_autoptr (SwLevel) other = level_new ("S.A/...", "étude 9");
  g_autoptr (GDateTime) date = g_date_time_new_utc (2001, 1, 1, 0, 0, 0);
  g_autoptr (SwReplay) replay = sw_replay_new (other, 6, "D", (SwHelp){ 0 }, date);
  g_autoptr (SwRecording) imported = sw_puzzle_recording_new (replay);
  const SwClassicOptions options = sw_test_classic_options (10, 10);
  g_autoptr (SwClassicReplay) game = sw_test_classic_play_cycle (&options, 1, CLASSIC_STEPS);
  g_autoptr (SwRecording) classic = sw_classic_recording_new (game);

  sw_test_profile_play (profile, played, "DRrRRR");
  g_assert_true (sw_shelf_keep (profile->services, imported));
  g_assert_false (sw_shelf_keep (profile->services, imported));
  g_assert_true (sw_shelf_keep (profile->services, classic));
  g_assert_false (sw_shelf_keep (profile->services, classic));
  g_assert_false (sw_progress_has_won (profile->progress, other));
  sw_test_profile_restart (profile);

  SwShelf *shelf = sw_shelf_new (profile->services, NULL);

  sw_shelf_refresh (shelf);
  return wait_for_shelf (shelf);
}

static int
compare (gconstpointer a, gconstpointer b, gpointer order)
{
  return sw_shelf_item_compare (*(SwShelfItem **) a, *(SwShelfItem **) b, *(SwShelfOrder *) order);
}

static GPtrArray *
list (SwShelf *shelf, SwShelfFilter filter, const char *search, SwShelfOrder order)
{
  GListModel *model = sw_shelf_get_items (shelf);
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *query = sw_shelf_fold (search);

  for (guint i = 0; i < g_list_model_get_n_items (model); i++)
    {
      g_autoptr (SwShelfItem) item = g_list_model_get_item (model, i);

      if (sw_shelf_item_matches (item, filter, query))
        g_ptr_array_add (items, g_object_ref (item));
    }

  g_ptr_array_sort_with_data (items, compare, &order);
  return items;
}

static void
assert_lengths (GPtrArray *items, const char *expected)
{
  g_autoptr (GString) lengths = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    g_string_append_printf (
        lengths, i > 0 ? " %d" : "%d",
        sw_recording_get_length (sw_shelf_item_get_recording (items->pdata[i])));

  g_assert_cmpstr (lengths->str, ==, expected);
  g_ptr_array_unref (items);
}

static void
test_filters_and_orders (void)
{
  g_autoptr (SwTestProfile) profile = profile_new ();
  g_autoptr (SwShelf) shelf = shelf_new (profile);

  assert_lengths (list (shelf, SW_SHELF_ALL, "", SW_SHELF_BY_STEPS), "1 2 3 30");
  assert_lengths (list (shelf, SW_SHELF_WINS, "", SW_SHELF_NEWEST), "3");
  assert_lengths (list (shelf, SW_SHELF_BEST, "", SW_SHELF_NEWEST), "3");
  assert_lengths (list (shelf, SW_SHELF_IMPORTED, "", SW_SHELF_NEWEST), "1");
  assert_lengths (list (shelf, SW_SHELF_CLASSIC, "", SW_SHELF_NEWEST), "30");
  assert_lengths (list (shelf, SW_SHELF_FAILURES, "", SW_SHELF_NEWEST), "2 1");
  assert_lengths (list (shelf, SW_SHELF_FAILURES, "", SW_SHELF_OLDEST), "1 2");
  assert_lengths (list (shelf, SW_SHELF_FAILURES, "", SW_SHELF_BY_TITLE), "1 2");
  assert_lengths (list (shelf, SW_SHELF_ALL, " E\u0301TUDE 1", SW_SHELF_BY_STEPS), "2 3");
}

static void
test_deletions_are_undone_in_turn (void)
{
  g_autoptr (SwTestProfile) profile = profile_new ();
  g_autoptr (SwShelf) shelf = shelf_new (profile);
  g_autoptr (GPtrArray) items = list (shelf, SW_SHELF_ALL, "", SW_SHELF_BY_STEPS);

  sw_shelf_remove (shelf, items->pdata[1]);
  sw_shelf_remove (shelf, items->pdata[3]);
  sw_shelf_refresh (shelf);
  assert_lengths (list (wait_for_shelf (shelf), SW_SHELF_ALL, "", SW_SHELF_BY_STEPS), "1 3");

  g_assert_true (sw_shelf_restore (shelf));
  assert_lengths (list (wait_for_shelf (shelf), SW_SHELF_ALL, "", SW_SHELF_BY_STEPS), "1 3 30");
  g_assert_true (sw_shelf_restore (shelf));
  assert_lengths (list (shelf, SW_SHELF_ALL, "", SW_SHELF_BY_STEPS), "1 2 3 30");
  g_assert_false (sw_shelf_restore (shelf));
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shelf/filters-and-orders", test_filters_and_orders);
  g_test_add_func ("/shelf/deletions-are-undone-in-turn", test_deletions_are_undone_in_turn);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
