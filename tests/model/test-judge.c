#include "design/transform.h"
#include "model/editor/changes.h"
#include "model/editor/verdict.h"
#include "support/maps.h"
#include "support/random-levels.h"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static void
set_map (SwJudge *judge, const char *map, int limit)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);

  level->max_steps = limit;
  sw_judge_set_level (judge, level, NULL, -1);
}

static void
assert_verdict (SwJudge *judge, const char *heading, const char *detail)
{
  WAIT_UNTIL (sw_judge_get_phase (judge) != SW_JUDGE_SOLVING);

  g_auto (SwVerdictText) text = sw_verdict_text_for (judge);

  g_assert_cmpstr (text.heading, ==, heading);
  g_assert_nonnull (g_strrstr (text.detail, detail));
}

static bool
finds (SwJudge *judge, SwFindingKind kind)
{
  WAIT_UNTIL (sw_judge_get_phase (judge) == SW_JUDGE_DONE);
  for (int i = 0; sw_judge_get_finding (judge, i) != NULL; i++)
    if (sw_judge_get_finding (judge, i)->kind == kind)
      return true;

  return false;
}

static void
set_large_level (SwJudge *judge)
{
  SwRandom random = { 1 };
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SW_MAX_SIDE, SW_MAX_SIDE });

  level->length = SW_MAX_START_LENGTH;
  for (int i = 0; i < level->length; i++)
    level->snake[i] = (SwCell) (level->length - 1 - i);

  sw_test_scatter_apples (level, &random, SW_MAX_APPLES);
  sw_judge_set_level (judge, level, NULL, -1);
}

static void
test_verdicts (void)
{
  g_autoptr (SwJudge) judge = sw_judge_new ();

  set_map (judge, "S...", SW_NO_LIMIT);
  assert_verdict (judge, "No Apples Yet", "Place an apple");
  set_map (judge, "S..A", SW_NO_LIMIT);
  assert_verdict (judge, "Par 3", "limit of 7 steps");
  set_map (judge, "S..A", 2);
  assert_verdict (judge, "Limit Under Par", "needs 3 steps but allows only 2");
  g_assert_cmpint (sw_judge_get_finding (judge, 0)->limit, ==, 7);
  set_map (judge, "S.#A", SW_NO_LIMIT);
  assert_verdict (judge, "Cannot Be Won", "(y 0, x 3) is walled off");
}

static void
test_slower_checks_follow (void)
{
  g_autoptr (SwJudge) judge = sw_judge_new ();

  set_map (judge, "S..A/..../#...", SW_NO_LIMIT);
  g_assert_true (finds (judge, SW_FINDING_IDLE_WALL));
  g_assert_cmpint (sw_judge_get_rating (judge)->n_solutions, ==, 1);

  g_autoptr (SwLevel) titled =
      sw_level_with_field (sw_judge_get_level (judge), SW_FIELD_TITLE, "A");

  sw_judge_set_level (judge, titled, NULL, -1);
  g_assert_cmpint (sw_judge_get_phase (judge), ==, SW_JUDGE_DONE);
}

static void
test_duplicate (void)
{
  g_autoptr (SwJudge) judge = sw_judge_new ();
  g_autoptr (SwLevel) level = sw_test_level_from_map (">S.A/...A");
  g_autoptr (SwLevel) turned = sw_level_transform (level, SW_SYMMETRY_TURN_LEFT);
  g_autoptr (SwPack) pack = sw_pack_new ();

  sw_pack_add (pack, turned);
  sw_judge_set_level (judge, level, pack, -1);
  g_assert_true (finds (judge, SW_FINDING_DUPLICATE));
  sw_judge_set_level (judge, level, pack, 0);
  g_assert_false (finds (judge, SW_FINDING_DUPLICATE));
}

static void
assert_about_this_level (SwJudge *judge)
{
  if (sw_judge_get_solution (judge) != NULL)
    g_assert_cmpint (sw_judge_get_par (judge).steps, ==, sw_judge_get_level (judge)->apples[0]);
}

static void
test_stale_results_are_dropped (void)
{
  g_autoptr (SwJudge) judge = sw_judge_new ();

  g_signal_connect (judge, "changed", G_CALLBACK (assert_about_this_level), NULL);
  for (int edit = 0; edit < 200; edit++)
    {
      g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ 30, 1 });

      sw_level_set_tile (level, (SwCell) (1 + edit % 29), SW_TILE_APPLE);
      sw_judge_set_level (judge, level, NULL, -1);
      g_main_context_iteration (NULL, edit % 3 == 0);
    }

  assert_verdict (judge, "Par 26", "");
}

static void
note_thinking (SwJudge *judge, bool *thinking)
{
  g_auto (SwVerdictText) text = sw_verdict_text_for (judge);

  *thinking |= sw_judge_is_slow (judge) && text.standing == SW_STANDING_THINKING;
}

/* The main loop is held up, so the answer is late however quick the solver is. */
static void
test_late_answer (void)
{
  g_autoptr (SwJudge) judge = sw_judge_new ();
  bool thinking = false;

  g_signal_connect (judge, "changed", G_CALLBACK (note_thinking), &thinking);
  set_map (judge, "SA", SW_NO_LIMIT);
  g_assert_false (thinking);
  g_usleep (G_USEC_PER_SEC / 4);
  assert_verdict (judge, "Par 1", "");
  g_assert_true (thinking);
}

static void
test_freed_in_mid_search (void)
{
  SwJudge *judge = sw_judge_new ();

  set_large_level (judge);
  sw_judge_suggest (judge, SW_AIM_EASIER);
  g_assert_finalize_object (judge);

  /* The callbacks of both jobs still run. */
  g_main_context_iteration (NULL, TRUE);
}

static void
test_rest_and_resume (void)
{
  g_autoptr (SwJudge) judge = sw_judge_new ();

  set_map (judge, "S.A", SW_NO_LIMIT);
  sw_judge_rest (judge);
  set_map (judge, "S.A", SW_NO_LIMIT);
  assert_verdict (judge, "Par 2", "");
}

static void
test_suggestions (void)
{
  g_autoptr (SwJudge) judge = sw_judge_new ();

  set_map (judge, "S.#A", SW_NO_LIMIT);
  sw_judge_suggest (judge, SW_AIM_EASIER);
  WAIT_UNTIL (!sw_judge_is_suggesting (judge));
  g_assert_cmpint (sw_judge_get_suggestions (judge)->n_best, >, 0);
  set_map (judge, "S..A", SW_NO_LIMIT);
  g_assert_null (sw_judge_get_suggestions (judge));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/judge/freed-in-mid-search", test_freed_in_mid_search);
  g_test_add_func ("/judge/late-answer", test_late_answer);
  g_test_add_func ("/judge/verdicts", test_verdicts);
  g_test_add_func ("/judge/slower-checks-follow", test_slower_checks_follow);
  g_test_add_func ("/judge/duplicate", test_duplicate);
  g_test_add_func ("/judge/stale-results-are-dropped", test_stale_results_are_dropped);
  g_test_add_func ("/judge/rest-and-resume", test_rest_and_resume);
  g_test_add_func ("/judge/suggestions", test_suggestions);
  return g_test_run ();
}
