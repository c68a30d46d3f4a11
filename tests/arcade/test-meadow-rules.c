#include "arcade/meadow/scores.h"
#include "support/meadow-games.h"

#define STRAIGHT ((SwMeadowInput){ 0 })
#define BOOST ((SwMeadowInput){ .boost = true })
#define SECOND SW_MEADOW_STEPS_PER_SECOND
#define N_SEEDS 4

static SwVec
get_head (const SwMeadow *meadow)
{
  return sw_meadow_trail_get (&meadow->trail, 0);
}

/* Every thing is piled up outside the snake's reach. */
static SwMeadow *
new_empty_meadow (void)
{
  SwMeadow *meadow = sw_meadow_new (SW_MEADOW_ENDLESS, 1, 1);

  for (int id = 0; id < meadow->field->n_things; id++)
    {
      sw_meadow_field_move (meadow->field, id, (SwVec){ 0, SW_MEADOW_RADIUS });
      meadow->field->things[id].moved = false;
    }

  return meadow;
}

static void
run (SwMeadow *meadow, SwMeadowInput input, int steps)
{
  for (int i = 0; i < steps; i++)
    sw_meadow_step (meadow, input);
}

static void
assert_has_room (const SwMeadow *meadow, const SwThing *thing)
{
  const double spread = sw_thing_get_spread (thing);

  g_assert_cmpfloat (sw_vec_length (thing->place) + spread, <, meadow->field->radius);
  for (int id = 0; id < meadow->field->n_things; id++)
    if (id != thing->id)
      g_assert_cmpfloat (sw_vec_distance (thing->place, meadow->field->things[id].place), >=,
                         spread + sw_thing_get_spread (&meadow->field->things[id]));

  for (int age = 0; age < meadow->trail.length; age++)
    g_assert_cmpfloat (sw_vec_distance (thing->place, sw_meadow_trail_get (&meadow->trail, age)), >,
                       spread + SW_MEADOW_HEAD_RADIUS - 1e-6);
}

static void
test_scatter (void)
{
  for (guint64 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, seed, 1);
      int counts[SW_N_THING_KINDS] = { 0 };

      for (int id = 0; id < meadow->field->n_things; id++)
        {
          counts[meadow->field->things[id].kind]++;
          assert_has_room (meadow, &meadow->field->things[id]);
        }

      g_assert_cmpint (meadow->field->n_things - counts[SW_THING_APPLE], ==, 1000);
      for (int kind = 0; kind < SW_N_THING_KINDS; kind++)
        g_assert_cmpint (counts[kind], >, 100);
    }
}

/* On a grid, the places would be in step with a wave of the grid's period. */
static void
test_no_grid (void)
{
  g_autoptr (SwMeadowField) field = sw_meadow_field_new (1, 1);

  for (int tenths = 10; tenths <= 120; tenths++)
    {
      SwVec sum = { 0, 0 };

      for (int id = 0; id < field->n_things; id++)
        {
          const double phase = 2 * G_PI * field->things[id].place.x * 10 / tenths;

          sum = sw_vec_advance (sum, (SwVec){ cos (phase), sin (phase) }, 1.0 / field->n_things);
        }

      g_assert_cmpfloat (sw_vec_length (sum), <, 0.1);
    }
}

static void
test_nearby (void)
{
  g_autoptr (SwMeadow) meadow = sw_test_meadow_grow (3, 60);
  SwRandom random = { 1 };

  for (int round = 0; round < 200; round++)
    {
      const SwVec centre = { sw_random_between (&random, -170, 170), round - 100 };
      const double reach = 70 * sw_random_unit (&random);
      SwNearby nearby = sw_nearby_start (meadow->field, centre, reach);
      int expected = 0, found = 0;

      for (int id = 0; id < meadow->field->n_things; id++)
        if (sw_vec_distance (centre, meadow->field->things[id].place) <= reach)
          expected += id + 1;

      for (const SwThing *thing; (thing = sw_nearby_next (&nearby)) != NULL;)
        found += thing->id + 1;

      g_assert_cmpint (found, ==, expected);
    }
}

static void
test_steering (void)
{
  for (int side = -1; side <= 1; side += 2)
    {
      g_autoptr (SwMeadow) meadow = new_empty_meadow ();
      g_autoptr (SwMeadow) aimed = sw_meadow_copy (meadow);
      double last_turn = 0;

      for (int i = 0; i < SECOND / 2; i++)
        {
          sw_meadow_step (meadow, (SwMeadowInput){ side * 100 });
          g_assert_cmpfloat (fabs (meadow->turn - last_turn), <, 0.25);
          last_turn = meadow->turn;
        }

      g_assert_cmpfloat (side * meadow->heading.x, >, 0.7);

      run (aimed, (SwMeadowInput){ .aim = { side * 5, 0 } }, 3 * SECOND);
      g_assert_cmpfloat_with_epsilon (aimed->heading.x, side, 1e-3);
    }
}

static void
test_boost (void)
{
  g_autoptr (SwMeadow) meadow = new_empty_meadow ();
  const SwVec start = get_head (meadow);

  meadow->score = 2;
  run (meadow, STRAIGHT, SECOND);

  const SwVec middle = get_head (meadow);

  run (meadow, BOOST, SECOND);
  g_assert_cmpfloat_with_epsilon (sw_vec_distance (middle, get_head (meadow)),
                                  2 * sw_vec_distance (start, middle), 1e-9);

  /* The second second is spent a step at a time. */
  for (int press = 1; press <= SECOND; press++)
    {
      run (meadow, STRAIGHT, 1);
      g_assert_cmpint (sw_meadow_step (meadow, BOOST).paid_for_boost, ==, press == SECOND);
      g_assert_cmpint (meadow->score, ==, press == SECOND ? 1 : 2);
    }

  run (meadow, (SwMeadowInput){ 1, .boost = true }, 6 * SECOND);
  g_assert_cmpint (meadow->score, ==, 0);
}

static void
test_hits (void)
{
  for (SwThingKind kind = 0; kind < SW_N_THING_KINDS; kind++)
    for (int score = 0; score <= 1; score++)
      {
        g_autoptr (SwMeadow) meadow = new_empty_meadow ();
        const SwThing *thing = sw_test_meadow_put_ahead (meadow, kind, 0.5);
        const bool apple = kind == SW_THING_APPLE;

        meadow->score = score;

        const SwMeadowEvents events = sw_meadow_step (meadow, BOOST);

        g_assert_cmpint (events.n_hits, ==, 1);
        g_assert_cmpint (events.hits[0].id, ==, thing->id);
        g_assert_cmpint (meadow->score, ==, apple ? score + 1 : 0);
        g_assert_cmpint (meadow->length, ==, SW_MEADOW_START_LENGTH + apple);
        assert_has_room (meadow, thing);
      }
}

static void
test_moved_things_have_room (void)
{
  g_autoptr (SwMeadow) meadow = sw_test_meadow_grow (5, 900);
  int hits = 0;

  while (hits < 300)
    {
      const SwMeadowEvents events = sw_meadow_step (meadow, sw_test_meadow_wander (meadow->steps));

      hits += events.n_hits;
      if (events.n_hits == 1 && events.strides == 1)
        assert_has_room (meadow, &meadow->field->things[events.hits[0].id]);
    }
}

static void
test_body (void)
{
  const double spacing = SW_MEADOW_STRIDES_PER_BLOCK * SW_MEADOW_STRIDE;
  g_autoptr (SwMeadow) meadow = sw_test_meadow_grow (1, 40);

  for (int step = 0; step < 1500; step++)
    {
      sw_test_meadow_play (meadow, 1);
      for (int index = 1; index < 40; index++)
        {
          const double lag = (step % 9) / 4.0;
          const SwMeadowPose block = sw_meadow_get_block (meadow, index, lag);
          const SwVec link =
              sw_vec_between (block.place, sw_meadow_get_block (meadow, index - 1, lag).place);

          g_assert_cmpfloat_with_epsilon (sw_vec_length (link), spacing, 0.01);
          g_assert_cmpfloat (sw_vec_dot (block.facing, sw_vec_unit (link)), >, 0.98);
        }
    }
}

static void
test_crossing_itself (void)
{
  g_autoptr (SwMeadow) meadow = new_empty_meadow ();

  meadow->length = 60;
  meadow->score = 5;
  run (meadow, (SwMeadowInput){ 1 }, 10 * SECOND);

  double nearest = INFINITY;

  for (int index = 10; index < meadow->length; index++)
    nearest = MIN (
        nearest, sw_vec_distance (get_head (meadow), sw_meadow_get_block (meadow, index, 0).place));

  g_assert_cmpfloat (nearest, <, SW_MEADOW_HEAD_RADIUS);
  g_assert_cmpint (meadow->score, ==, 5);
  g_assert_cmpint (meadow->length, ==, 60);
}

/* The player does all that can be done to get out, at every angle and both speeds. */
static void
test_fence (void)
{
  for (int round = 0; round < 14; round++)
    {
      g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, 1, 1);
      double furthest = 0;

      for (int step = 0; step < 50 * SECOND; step++)
        {
          const SwVec out = get_head (meadow);
          const int slant = round / 2 - 3;

          sw_meadow_step (meadow, (SwMeadowInput){
                                      .aim = sw_vec_advance (out, sw_vec_right (out), slant * 0.6),
                                      .boost = round % 2 == 1,
                                  });
          furthest = MAX (furthest, sw_vec_length (get_head (meadow)));
          g_assert_true (sw_meadow_clears_fence (meadow));
        }

      g_assert_cmpfloat (furthest, >, SW_MEADOW_RADIUS - SW_MEADOW_VERGE);
      g_assert_cmpfloat (furthest, <, SW_MEADOW_RADIUS - SW_MEADOW_HEAD_RADIUS);
    }
}

static void
test_modes (void)
{
  g_autoptr (SwMeadow) timed = sw_meadow_new (SW_MEADOW_TIMED, 1, 1);
  g_autoptr (SwMeadow) endless = sw_meadow_new (SW_MEADOW_ENDLESS, 1, 1);

  g_assert_cmpint (sw_meadow_get_seconds_left (timed), ==, 120);
  sw_test_meadow_play (timed, 120 * SECOND - 1);
  g_assert_false (sw_meadow_is_over (timed));
  g_assert_cmpint (sw_meadow_get_seconds_left (timed), ==, 1);
  sw_test_meadow_play (timed, 1);
  g_assert_true (sw_meadow_is_over (timed));

  g_autoptr (SwMeadow) ended = sw_meadow_copy (timed);

  sw_test_meadow_play (timed, SECOND);
  sw_test_meadow_assert_equal (timed, ended);

  sw_test_meadow_play (endless, 130 * SECOND);
  g_assert_cmpint (endless->steps, ==, 130L * SECOND);
}

static void
test_longest_snake (void)
{
  g_autoptr (SwMeadow) meadow = sw_test_meadow_grow (2, SW_MEADOW_MAX_LENGTH);
  const int score = meadow->score;

  sw_test_meadow_put_ahead (meadow, SW_THING_APPLE, 0.2);
  sw_meadow_step (meadow, STRAIGHT);
  g_assert_cmpint (meadow->score, ==, score + 1);
  g_assert_cmpint (meadow->length, ==, SW_MEADOW_MAX_LENGTH);
}

static void
test_scores (void)
{
  SwMeadowScores scores = { 0 };

  g_assert_cmpint (sw_meadow_scores_add (&scores, (SwMeadowScore){ 0 }), ==, SW_MEADOW_NO_RANK);
  for (int points = 1; points <= SW_MEADOW_MAX_SCORES; points++)
    g_assert_cmpint (sw_meadow_scores_add (&scores, (SwMeadowScore){ points }), ==, 0);

  g_assert_cmpint (sw_meadow_scores_add (&scores, (SwMeadowScore){ 1, 99 }), ==, SW_MEADOW_NO_RANK);
  g_assert_cmpint (sw_meadow_scores_add (&scores, (SwMeadowScore){ 10, 99 }), ==, 1);
  g_assert_cmpint (scores.count, ==, SW_MEADOW_MAX_SCORES);
  g_assert_cmpint (scores.items[0].time, ==, 0);
  g_assert_cmpint (scores.items[SW_MEADOW_MAX_SCORES - 1].points, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/meadow/field/scatter", test_scatter);
  g_test_add_func ("/meadow/field/no-grid", test_no_grid);
  g_test_add_func ("/meadow/field/nearby", test_nearby);
  g_test_add_func ("/meadow/steering", test_steering);
  g_test_add_func ("/meadow/boost", test_boost);
  g_test_add_func ("/meadow/hits", test_hits);
  g_test_add_func ("/meadow/moved-things-have-room", test_moved_things_have_room);
  g_test_add_func ("/meadow/body", test_body);
  g_test_add_func ("/meadow/crossing-itself", test_crossing_itself);
  g_test_add_func ("/meadow/fence", test_fence);
  g_test_add_func ("/meadow/modes", test_modes);
  g_test_add_func ("/meadow/longest-snake", test_longest_snake);
  g_test_add_func ("/meadow/scores", test_scores);
  return g_test_run ();
}
