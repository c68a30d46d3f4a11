/* Meadow's two files. A save that is accepted comes back the same once it is written, and can be
 * played on. */
#include "formats/meadow/save-json.h"
#include "formats/meadow/scores-json.h"
#include "fuzz/fuzz.h"
#include "support/meadow-games.h"

#define STEPS 200

static void
check_save (SwJsonValue root)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwMeadow) meadow = sw_meadow_read_json (root, &error);

  if (meadow == NULL)
    {
      sw_fuzz_check_error (error);
      return;
    }

  g_autofree char *text = sw_meadow_write (meadow);
  g_autoptr (SwMeadow) again = sw_test_meadow_read (text, -1, &error);

  g_assert_no_error (error);
  sw_test_meadow_play (meadow, STEPS);
  sw_test_meadow_play (again, STEPS);
  sw_test_meadow_assert_equal (meadow, again);
  g_assert_true (sw_meadow_clears_fence (meadow));
}

static void
check_scores (SwJsonValue root)
{
  g_autoptr (GError) error = NULL;
  SwMeadowScores scores, again;

  if (!sw_meadow_scores_read_json (root, &scores, &error))
    {
      sw_fuzz_check_error (error);
      return;
    }

  g_autoptr (JsonNode) node = sw_meadow_scores_to_json (&scores);
  g_autoptr (SwJson) json = sw_json_new_for_node (node);

  g_assert_true (sw_meadow_scores_read_json (sw_json_root (json), &again, NULL));
  g_assert_cmpint (again.count, ==, scores.count);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (SwJson) json = sw_json_new ((const char *) data, (gssize) size, NULL);

  if (json != NULL)
    {
      check_save (sw_json_root (json));
      check_scores (sw_json_root (json));
    }

  return 0;
}
