#include "support/meadow-games.h"

#include "arcade/meadow/pilot.h"
#include "formats/meadow/save-json.h"

#define STEPS_PER_WHIM 25

SwMeadow *
sw_test_meadow_grow (guint64 seed, int length)
{
  SwMeadow *meadow = sw_meadow_new (SW_MEADOW_ENDLESS, seed, 1);

  while (meadow->trail.length < sw_meadow_get_trail_limit (length))
    sw_meadow_step (meadow, sw_meadow_pilot_steer (meadow));

  return meadow;
}

SwMeadowInput
sw_test_meadow_wander (gint64 step)
{
  SwRandom random = { step / STEPS_PER_WHIM };
  const int steer = sw_random_between (&random, -2, 2);

  return (SwMeadowInput){ steer / 2.0, .boost = sw_random_below (&random, 3) == 0 };
}

void
sw_test_meadow_play (SwMeadow *meadow, int steps)
{
  for (int i = 0; i < steps; i++)
    sw_meadow_step (meadow, sw_test_meadow_wander (meadow->steps));
}

const SwThing *
sw_test_meadow_put_ahead (SwMeadow *meadow, SwThingKind kind, double distance)
{
  const SwThing *thing = meadow->field->things;
  const SwVec head = sw_meadow_trail_get (&meadow->trail, 0);

  while (thing->kind != kind || thing->moved)
    thing++;

  sw_meadow_field_move (meadow->field, thing->id, sw_vec_advance (head, meadow->heading, distance));
  return thing;
}

static void
assert_same_vec (SwVec a, SwVec b)
{
  g_assert_cmpfloat (a.x, ==, b.x);
  g_assert_cmpfloat (a.y, ==, b.y);
}

void
sw_test_meadow_assert_equal (const SwMeadow *a, const SwMeadow *b)
{
  g_assert_cmpint (a->mode, ==, b->mode);
  g_assert_cmpint (a->steps, ==, b->steps);
  g_assert_cmpint (a->score, ==, b->score);
  g_assert_cmpint (a->length, ==, b->length);
  g_assert_cmpint (a->boost_steps, ==, b->boost_steps);
  g_assert_cmpuint (a->random.state, ==, b->random.state);
  g_assert_cmpfloat (a->turn, ==, b->turn);
  assert_same_vec (a->heading, b->heading);

  g_assert_cmpint (a->trail.length, ==, b->trail.length);
  for (int age = 0; age < a->trail.length; age++)
    assert_same_vec (sw_meadow_trail_get (&a->trail, age), sw_meadow_trail_get (&b->trail, age));

  g_assert_cmpuint (a->field->seed, ==, b->field->seed);
  for (int id = 0; id < a->field->n_things; id++)
    {
      g_assert_cmpint (a->field->things[id].moved, ==, b->field->things[id].moved);
      assert_same_vec (a->field->things[id].place, b->field->things[id].place);
    }
}

SwMeadow *
sw_test_meadow_read (const char *text, gssize length, GError **error)
{
  g_autoptr (SwJson) json = sw_json_new (text, length, error);

  return json != NULL ? sw_meadow_read_json (sw_json_root (json), error) : NULL;
}
