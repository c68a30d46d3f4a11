#include "model/meadow/session.h"
#include "render/meadow/story.h"
#include "support/meadow-games.h"

#define SECOND ((gint64) G_USEC_PER_SEC)
#define SEED 4

/* Not a whole number of steps, nor of frames at any of the rates. */
#define INPUT_INTERVAL 173111

static void
assert_phase (SwMeadowSession *session, SwMeadowPhase phase)
{
  g_assert_cmpint (sw_meadow_session_get_phase (session), ==, phase);
}

static void
wait_for_world (SwMeadowSession *session)
{
  assert_phase (session, SW_MEADOW_PHASE_BUILDING);
  while (sw_meadow_session_get_phase (session) == SW_MEADOW_PHASE_BUILDING)
    g_main_context_iteration (NULL, TRUE);
}

static SwMeadowSession *
start (SwMeadowMode mode, bool with_opening)
{
  SwMeadowSession *session = sw_meadow_session_new ();

  sw_meadow_session_start (session, mode, SEED, with_opening);
  wait_for_world (session);
  return session;
}

static void
run (SwMeadowSession *session, gint64 from, gint64 to)
{
  for (gint64 now = from; now <= to; now += SECOND / 10)
    sw_meadow_session_advance (session, now);
}

static gint64
get_steps (SwMeadowSession *session)
{
  return sw_meadow_session_get_meadow (session)->steps;
}

/* The keys change at the same moments whatever the frame rate, which is mostly between frames. */
static SwMeadowSession *
play_at (int frames_per_second)
{
  SwMeadowSession *session = start (SW_MEADOW_ENDLESS, false);
  gint64 input_time = 2 * SECOND;

  for (int frame = 0; frame <= 40 * frames_per_second; frame++)
    {
      const gint64 now = frame * SECOND / frames_per_second;

      for (; input_time <= now; input_time += INPUT_INTERVAL)
        sw_meadow_session_set_input (session, sw_test_meadow_wander (input_time), input_time);
      sw_meadow_session_advance (session, now);
    }

  return session;
}

static void
test_frame_rates (void)
{
  static const int RATES[] = { 30, 144, 7 };
  g_autoptr (SwMeadowSession) reference = play_at (60);

  g_assert_cmpint (get_steps (reference), >, 38L * SW_MEADOW_STEPS_PER_SECOND);
  for (gsize i = 0; i < G_N_ELEMENTS (RATES); i++)
    {
      g_autoptr (SwMeadowSession) session = play_at (RATES[i]);

      sw_test_meadow_assert_equal (sw_meadow_session_get_meadow (session),
                                   sw_meadow_session_get_meadow (reference));
    }
}

static void
test_motion_is_even_between_steps (void)
{
  const double speed = SW_MEADOW_STRIDE * SW_MEADOW_STEPS_PER_SECOND;
  g_autoptr (SwMeadowSession) session = start (SW_MEADOW_ENDLESS, false);
  SwVec last = { 0, 0 };

  run (session, 0, 2 * SECOND);
  for (int i = 0; i < 144; i++)
    {
      SwMeadowFrame frame;

      sw_meadow_session_advance (session, 2 * SECOND + i * SECOND / 144);
      g_assert_true (sw_meadow_session_get_frame (session, &frame));

      const SwVec head = sw_meadow_get_block (frame.meadow, 0, frame.lag).place;

      if (i > 0)
        g_assert_cmpfloat_with_epsilon (sw_vec_distance (last, head), speed / 144, 1e-4);
      last = head;
    }
}

static void
test_pause_and_stall (void)
{
  g_autoptr (SwMeadowSession) session = start (SW_MEADOW_TIMED, false);

  run (session, 0, 3 * SECOND);

  const gint64 steps = get_steps (session);

  sw_meadow_session_pause (session);
  run (session, 3 * SECOND, 9 * SECOND);
  sw_meadow_session_resume (session);
  sw_meadow_session_advance (session, 60 * SECOND);
  assert_phase (session, SW_MEADOW_PHASE_PLAYING);
  g_assert_cmpint (get_steps (session), ==, steps);

  sw_meadow_session_advance (session, 600 * SECOND);
  g_assert_cmpint (get_steps (session), ==, steps + SW_MEADOW_STEPS_PER_SECOND / 4);
}

static void
test_opening (void)
{
  g_autoptr (SwMeadowSession) watched = start (SW_MEADOW_ENDLESS, true);
  g_autoptr (SwMeadowSession) skipped = start (SW_MEADOW_ENDLESS, true);
  const char *first_caption = sw_meadow_session_get_caption (watched);
  const gint64 end = (gint64) SW_MEADOW_STORY_SECONDS * SECOND;

  run (watched, 0, end - SECOND);
  assert_phase (watched, SW_MEADOW_PHASE_OPENING);
  g_assert_cmpstr (sw_meadow_session_get_caption (watched), !=, first_caption);
  run (watched, end - SECOND, end);
  assert_phase (watched, SW_MEADOW_PHASE_READY);

  sw_meadow_session_skip_opening (skipped);
  assert_phase (skipped, SW_MEADOW_PHASE_READY);
  sw_test_meadow_assert_equal (sw_meadow_session_get_meadow (watched),
                               sw_meadow_session_get_meadow (skipped));

  sw_meadow_session_show_opening (watched);
  wait_for_world (watched);
  sw_meadow_session_skip_opening (watched);
  wait_for_world (watched);
  assert_phase (watched, SW_MEADOW_PHASE_TITLE);
}

static void
note_hit (SwMeadowSession *session, int kind, GString *kinds)
{
  g_string_append_c (kinds, kind == SW_THING_APPLE ? 'a' : 'o');
}

/* The page plays its sounds by these. */
static void
test_hits_are_told (void)
{
  g_autoptr (SwMeadowSession) session = sw_meadow_session_new ();
  g_autoptr (GString) kinds = g_string_new (NULL);
  SwMeadow *meadow = sw_meadow_new (SW_MEADOW_ENDLESS, SEED, 1);

  g_signal_connect (session, "hit", G_CALLBACK (note_hit), kinds);
  sw_meadow_session_show_title (session);
  wait_for_world (session);
  run (session, 0, 20 * SECOND);

  sw_test_meadow_put_ahead (meadow, SW_THING_APPLE, 2);
  sw_test_meadow_put_ahead (meadow, SW_THING_ROCK, 5);
  sw_meadow_session_continue (session, meadow);
  run (session, 0, 2 * SECOND);
  g_assert_cmpstr (kinds->str, ==, "ao");
}

static void
test_run_ends (void)
{
  g_autoptr (SwMeadowSession) session = start (SW_MEADOW_TIMED, false);

  run (session, 0, 121 * SECOND);
  assert_phase (session, SW_MEADOW_PHASE_PLAYING);
  run (session, 121 * SECOND, 125 * SECOND);
  sw_meadow_session_pause (session);
  assert_phase (session, SW_MEADOW_PHASE_OVER);
  g_assert_cmpint (get_steps (session), ==, SW_MEADOW_RUN_STEPS);
}

static void
test_stale_worlds_are_dropped (void)
{
  g_autoptr (SwMeadowSession) session = sw_meadow_session_new ();
  SwMeadowSession *closed = sw_meadow_session_new ();

  sw_meadow_session_show_title (closed);
  g_assert_finalize_object (closed);

  for (guint64 seed = 0; seed <= SEED; seed++)
    sw_meadow_session_start (session, SW_MEADOW_ENDLESS, seed, false);

  wait_for_world (session);
  g_assert_cmpuint (sw_meadow_session_get_meadow (session)->field->seed, ==, SEED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/meadow-session/stale-worlds-are-dropped", test_stale_worlds_are_dropped);
  g_test_add_func ("/meadow-session/frame-rates", test_frame_rates);
  g_test_add_func ("/meadow-session/motion-is-even", test_motion_is_even_between_steps);
  g_test_add_func ("/meadow-session/pause-and-stall", test_pause_and_stall);
  g_test_add_func ("/meadow-session/opening", test_opening);
  g_test_add_func ("/meadow-session/hits-are-told", test_hits_are_told);
  g_test_add_func ("/meadow-session/run-ends", test_run_ends);
  return g_test_run ();
}
