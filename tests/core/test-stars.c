#include "core/stars.h"

static const SwPar PAR = { SW_PAR_PROVED, 10 };

static void
assert_thresholds (SwPar par, int limit, int three, int two, int one)
{
  g_assert_cmpint (sw_stars_threshold (par, limit, 3), ==, three);
  g_assert_cmpint (sw_stars_threshold (par, limit, 2), ==, two);
  g_assert_cmpint (sw_stars_threshold (par, limit, 1), ==, one);
}

static void
test_thresholds (void)
{
  assert_thresholds (PAR, 14, 10, 12, 14);
  assert_thresholds (PAR, 12, 10, 12, 0);
  assert_thresholds (PAR, 11, 10, 11, 0);
  assert_thresholds (PAR, 10, 10, 0, 0);
  assert_thresholds (PAR, 9, 0, 0, 0);
  assert_thresholds ((SwPar){ SW_PAR_BEST_KNOWN, 10 }, SW_NO_LIMIT, 10, 12, SW_MAX_STEPS);
  assert_thresholds ((SwPar){ SW_PAR_PENDING }, 14, 0, 0, 14);
  assert_thresholds ((SwPar){ SW_PAR_UNSOLVABLE }, 14, 0, 0, 0);
}

static void
test_award_agrees_with_thresholds (void)
{
  for (int limit = PAR.steps; limit < 18; limit++)
    for (int steps = PAR.steps; steps <= limit + 1; steps++)
      {
        int expected = SW_MAX_STARS;

        while (expected > 0 && steps > sw_stars_threshold (PAR, limit, expected))
          expected--;
        g_assert_cmpint (sw_stars_award (PAR, limit, steps, (SwHelp){ 0 }), ==, expected);
      }
}

static void
test_help_caps_at_two (void)
{
  g_assert_cmpint (sw_stars_award (PAR, 14, 10, (SwHelp){ 3, 1 }), ==, 3);
  g_assert_cmpint (sw_stars_award (PAR, 14, 10, (SwHelp){ 4, 0 }), ==, 2);
  g_assert_cmpint (sw_stars_award (PAR, 10, 10, (SwHelp){ 0, 2 }), ==, 2);
  g_assert_cmpint (sw_stars_award (PAR, 14, 13, (SwHelp){ 9, 9 }), ==, 1);
}

static void
test_limits (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ 3, 3 });

  g_assert_cmpint (sw_limit_for_level (level, PAR), ==, 14);
  g_assert_cmpint (sw_limit_for_level (level, (SwPar){ SW_PAR_BEST_KNOWN, 10 }), ==, SW_NO_LIMIT);
  level->max_steps = 9;
  g_assert_cmpint (sw_limit_for_level (level, PAR), ==, 9);
  g_assert_cmpint (sw_limit_made_fair (9, PAR), ==, 14);
  g_assert_cmpint (sw_limit_made_fair (10, PAR), ==, 10);
}

static void
test_a_shorter_win_replaces_best_known (void)
{
  g_assert_cmpint (sw_par_after_win ((SwPar){ SW_PAR_BEST_KNOWN, 30 }, 28).steps, ==, 28);
  g_assert_cmpint (sw_par_after_win ((SwPar){ SW_PAR_BEST_KNOWN, 30 }, 32).steps, ==, 30);
  g_assert_cmpint (sw_par_after_win ((SwPar){ SW_PAR_UNKNOWN }, 32).kind, ==, SW_PAR_BEST_KNOWN);
  g_assert_cmpint (sw_par_after_win ((SwPar){ SW_PAR_PENDING }, 32).kind, ==, SW_PAR_PENDING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stars/thresholds", test_thresholds);
  g_test_add_func ("/stars/award-agrees-with-thresholds", test_award_agrees_with_thresholds);
  g_test_add_func ("/stars/help-caps-at-two", test_help_caps_at_two);
  g_test_add_func ("/stars/limits", test_limits);
  g_test_add_func ("/stars/best-known", test_a_shorter_win_replaces_best_known);
  return g_test_run ();
}
