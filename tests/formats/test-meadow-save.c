#include "formats/error.h"
#include "formats/json-write.h"
#include "formats/meadow/save-json.h"
#include "formats/meadow/scores-json.h"
#include "support/meadow-games.h"

static SwMeadow *
read_save (const char *text)
{
  g_autoptr (GError) error = NULL;
  SwMeadow *meadow = sw_test_meadow_read (text, -1, &error);

  g_assert_no_error (error);
  return meadow;
}

/* Broken off again and again, in turns, in boosts and while growing. */
static void
test_resumes_exactly (void)
{
  static const guint64 SEEDS[] = { 0, 1, G_MAXUINT64 };

  for (gsize i = 0; i < G_N_ELEMENTS (SEEDS); i++)
    {
      g_autoptr (SwMeadow) unbroken = sw_meadow_new (i % 2, SEEDS[i], 1);
      g_autoptr (SwMeadow) resumed = sw_meadow_copy (unbroken);

      for (int round = 0; round < 20; round++)
        {
          g_autofree char *text = sw_meadow_write (resumed);

          sw_meadow_free (resumed);
          resumed = read_save (text);
          sw_test_meadow_play (unbroken, 337);
          sw_test_meadow_play (resumed, 337);
          sw_test_meadow_assert_equal (unbroken, resumed);
        }

      g_assert_cmpint (resumed->length, >, SW_MEADOW_START_LENGTH);
    }
}

static void
test_longest_snake (void)
{
  g_autoptr (SwMeadow) meadow = sw_test_meadow_grow (1, SW_MEADOW_MAX_LENGTH);
  g_autofree char *text = sw_meadow_write (meadow);
  g_autoptr (SwMeadow) resumed = read_save (text);

  sw_test_meadow_assert_equal (meadow, resumed);
}

/* Steering that is let go, or that has found its aim, dies away through ever smaller numbers. */
static void
test_resumes_after_steady_input (void)
{
  static const SwMeadowInput INPUTS[] = { { .steer = 0 }, { .aim = { 0, -1 } } };

  for (gsize i = 0; i < G_N_ELEMENTS (INPUTS); i++)
    {
      g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, 1, 1);

      sw_meadow_step (meadow, (SwMeadowInput){ .steer = 1 });
      for (int steps = 1; steps <= 4096; steps *= 2)
        {
          while (meadow->steps < steps)
            sw_meadow_step (meadow, INPUTS[i]);

          g_autofree char *text = sw_meadow_write (meadow);
          g_autoptr (SwMeadow) resumed = read_save (text);

          sw_test_meadow_assert_equal (meadow, resumed);
        }
    }
}

static void
test_lists_only_what_moved (void)
{
  g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, 1, 1);

  sw_test_meadow_put_ahead (meadow, SW_THING_OAK, 4);

  g_autofree char *text = sw_meadow_write (meadow);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonArray *moved = json_object_get_array_member (json_node_get_object (root), "moved");

  g_assert_cmpuint (json_array_get_length (moved), ==, 1);
}

/* A save holds only the seed of its world, so a change to these figures needs a new format. */
static void
test_world_is_stable (void)
{
  g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, 1, 1);

  sw_test_meadow_play (meadow, 20000);

  g_autofree char *state = g_strdup_printf ("%d %d %" G_GUINT64_FORMAT, meadow->score,
                                            meadow->length, meadow->random.state);

  g_assert_cmpstr (state, ==, "0 103 4563930710706685646");
}

static char *
dup_with_member (const char *text, const char *key, const char *value)
{
  g_autoptr (JsonNode) root = json_from_string (text, NULL);

  json_object_set_member (json_node_get_object (root), key, json_from_string (value, NULL));
  return sw_json_write (root);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *key, *value, *cause;
  } CASES[] = {
    { "seed", "null", "seed" },
    { "kind", "\"puzzle\"", "kind" },
    { "mode", "\"fast\"", "mode" },
    { "score", "-1", "score" },
    { "steps", "7200", "steps" },
    { "length", "2501", "length" },
    { "boostSteps", "120", "boostSteps" },
    { "turn", "1.5", "turn" },
    { "heading", "{\"x\": 0, \"y\": 0}", "length of 1" },
    { "moved", "[{\"id\": 1800, \"x\": 0, \"y\": 0}]", "id" },
    { "moved", "[{\"id\": 1, \"x\": 140, \"y\": 140}]", "outside the fence" },
    { "moved", "[{\"id\": 1, \"x\": 0, \"y\": 0}, {\"id\": 1, \"x\": 9, \"y\": 0}]", "twice" },
    { "trail", "[{\"x\": 0, \"y\": 0}]", "shorter" },
  };
  g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_TIMED, 1, 1);
  g_autofree char *text = sw_meadow_write (meadow);

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *bad = dup_with_member (text, CASES[i].key, CASES[i].value);
      g_autoptr (GError) error = NULL;

      g_assert_null (sw_test_meadow_read (bad, -1, &error));
      g_assert_nonnull (strstr (error->message, CASES[i].cause));
    }
}

static void
test_broken_trail (void)
{
  g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, 1, 1);
  g_autoptr (GError) error = NULL;

  sw_meadow_trail_push (&meadow->trail, (SwVec){ 50, 50 }, meadow->trail.length);

  g_autofree char *text = sw_meadow_write (meadow);

  g_assert_null (sw_test_meadow_read (text, -1, &error));
  g_assert_nonnull (strstr (error->message, "broken"));
}

/* A snake that has come straight from the middle, and whose head is `gap` short of the fence. */
static SwMeadow *
read_near_fence (double gap, SwVec heading, GError **error)
{
  g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, 1, 1);
  const int length = meadow->trail.length;

  for (int age = length - 1; age >= 0; age--)
    sw_meadow_trail_push (&meadow->trail,
                          (SwVec){ SW_MEADOW_RADIUS - gap - age * SW_MEADOW_STRIDE, 0 }, length);
  meadow->heading = heading;

  g_autofree char *text = sw_meadow_write (meadow);

  return sw_test_meadow_read (text, -1, error);
}

static void
test_no_save_leads_through_the_fence (void)
{
  for (int quarters = 0; quarters <= 4 * SW_MEADOW_VERGE; quarters++)
    for (int degrees = 0; degrees < 360; degrees += 45)
      {
        const SwVec heading = { cos (degrees * G_PI / 180), sin (degrees * G_PI / 180) };
        g_autoptr (GError) error = NULL;
        g_autoptr (SwMeadow) meadow = read_near_fence (quarters / 4.0, heading, &error);

        if (meadow == NULL)
          {
            g_assert_cmpint (quarters, <, 4 * SW_MEADOW_VERGE);
            g_assert_nonnull (strstr (error->message, "fence"));
            continue;
          }

        for (int step = 0; step < 3 * SW_MEADOW_STEPS_PER_SECOND; step++)
          {
            sw_meadow_step (meadow, (SwMeadowInput){ .aim = { 1, 0 } });
            g_assert_cmpfloat (sw_vec_length (sw_meadow_trail_get (&meadow->trail, 0)), <,
                               SW_MEADOW_RADIUS);
          }
      }
}

static void
test_newer (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_test_meadow_read ("{\"format\": 2}", -1, &error));
  g_assert_error (error, SW_FORMAT_ERROR, SW_FORMAT_ERROR_NEWER);
}

static void
test_scores (void)
{
  const SwMeadowScores scores = { { { 30, 1600000000 }, { 30, 1700000000 }, { 4, 0 } }, 3 };
  g_autoptr (JsonNode) node = sw_meadow_scores_to_json (&scores);
  g_autoptr (SwJson) json = sw_json_new_for_node (node);
  g_autoptr (SwJson) bad = sw_json_new ("{\"scores\": [{\"points\": 3}]}", -1, NULL);
  SwMeadowScores read = { 0 };

  g_assert_true (sw_meadow_scores_read_json (sw_json_root (json), &read, NULL));
  g_assert_false (sw_meadow_scores_read_json (sw_json_root (bad), &read, NULL));
  g_assert_cmpint (read.count, ==, scores.count);
  for (int i = 0; i < scores.count; i++)
    {
      g_assert_cmpint (read.items[i].points, ==, scores.items[i].points);
      g_assert_cmpint (read.items[i].time, ==, scores.items[i].time);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/meadow-save/resumes-exactly", test_resumes_exactly);
  g_test_add_func ("/meadow-save/longest-snake", test_longest_snake);
  g_test_add_func ("/meadow-save/resumes-after-steady-input", test_resumes_after_steady_input);
  g_test_add_func ("/meadow-save/lists-only-what-moved", test_lists_only_what_moved);
  g_test_add_func ("/meadow-save/refusals", test_refusals);
  g_test_add_func ("/meadow-save/broken-trail", test_broken_trail);
  g_test_add_func ("/meadow-save/no-save-leads-through-the-fence",
                   test_no_save_leads_through_the_fence);
  g_test_add_func ("/meadow-save/newer", test_newer);
  g_test_add_func ("/meadow-save/scores", test_scores);
  g_test_add_func ("/meadow-save/world-is-stable", test_world_is_stable);
  return g_test_run ();
}
