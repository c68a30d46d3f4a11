#include "design/check.h"
#include "design/rating.h"
#include "design/transform.h"
#include "support/maps.h"
#include "support/random-levels.h"

#include <string.h>

static GPtrArray *
check (const SwLevel *level)
{
  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);

  return sw_check_full (level, solution, NULL);
}

static SwRating *
rate (const SwLevel *level)
{
  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);

  return sw_rating_new (level, sw_solution_to_par (solution), NULL);
}

/* As "kind cell cell; kind". */
static void
assert_findings (const GPtrArray *findings, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      const SwFinding *finding = findings->pdata[i];

      g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", sw_finding_get_keyword (finding));
      for (guint k = 0; k < finding->cells->len; k++)
        g_string_append_printf (text, " %d", g_array_index (finding->cells, SwCell, k));
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_check (const char *map, int limit, const char *expected)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);

  level->max_steps = limit;

  g_autoptr (GPtrArray) findings = check (level);

  assert_findings (findings, expected);
}

static void
test_unsolvable (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("A.S.A/##.##");
  const SwSolution two_last = { SW_VERDICT_UNSOLVABLE,
                                .obstacle = { SW_OBSTACLE_TWO_LAST, { 0, 4 } } };
  g_autoptr (GPtrArray) explained = sw_check_quick (level, &two_last);
  g_autoptr (GPtrArray) findings = check (level);

  assert_findings (explained, "unsolvable 0 4");
  g_assert_cmpuint (findings->len, ==, 1);
  g_assert_cmpint (((const SwFinding *) findings->pdata[0])->kind, ==, SW_FINDING_UNSOLVABLE);
  g_assert_true (sw_finding_is_error (findings->pdata[0]));
}

static void
test_limit_under_par (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S...A");

  level->max_steps = 3;

  g_autoptr (GPtrArray) findings = check (level);
  const SwFinding *finding = findings->pdata[0];
  g_autofree char *label = sw_finding_dup_fix_label (finding);
  g_autoptr (SwLevel) fixed = sw_finding_apply_fix (finding, level);

  assert_findings (findings, "limit-under-par");
  g_assert_true (sw_finding_is_error (finding));
  g_assert_cmpstr (finding->message, ==, "The level needs 4 steps but allows only 3.");
  g_assert_cmpstr (label, ==, "Allow 8 Steps");
  g_assert_cmpint (fixed->max_steps, ==, 8);
  assert_check ("S...A", 4, "");
}

static void
test_loose_limit (void)
{
  assert_check ("S...A", 8, "");
  assert_check ("S...A", 9, "loose-limit");
  /* The nearest apple is a trap here, so no limit spares the player the thought. */
  assert_check ("..SA/A..#", 500, "last-apple 3");
}

static void
test_last_apples (void)
{
  static const struct
  {
    const char *map;
    const char *expected;
  } CASES[] = {
    { "S.A/..#", "" },                      /* a lone apple is always last */
    { "S.AA/..##", "last-apple 3" },        /* the outer one leads on to the inner */
    { "SA.A./..###", "last-apple 3" },      /* the corridor past it leads nowhere */
    { "SA.A../..##..", "" },                /* there is room to turn past it */
    { "SA../##.A", "" },                    /* the snake starts behind it */
    { "S.A.A/..T.T/....T", "last-apple 4" } /* spikes close a way as walls do */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (SwLevel) level = sw_test_level_from_map (CASES[i].map);
      g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);
      g_autoptr (GPtrArray) findings = sw_check_quick (level, solution);

      assert_findings (findings, CASES[i].expected);
    }
}

static void
test_idle_obstacles (void)
{
  assert_check ("S.A./..../T..#", SW_NO_LIMIT, "idle-wall 11; idle-spike 8");
  assert_check ("S#A/...", SW_NO_LIMIT, "");
  assert_check ("S./#A", SW_NO_LIMIT, "");                     /* it rules out a second solution */
  assert_check ("S##A/....", SW_NO_LIMIT, "");                 /* so does each of these */
  assert_check ("SA##", SW_NO_LIMIT, "idle-wall 2");           /* the other touches no open cell */
  assert_check ("S##A/.##./....", SW_NO_LIMIT, "idle-wall 1"); /* then its neighbours are needed */
}

static void
test_removing_idle_obstacles_changes_nothing (void)
{
  SwRandom random = { 1 };
  int n_fixes = 0;

  for (int i = 0; i < 150; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);
      g_autoptr (GPtrArray) findings = check (level);
      g_autoptr (SwRating) before = rate (level);

      for (guint k = 0; k < findings->len; k++)
        if (((const SwFinding *) findings->pdata[k])->fix == SW_FIX_CLEAR_CELLS)
          {
            g_autoptr (SwLevel) unfixed = g_steal_pointer (&level);

            level = sw_finding_apply_fix (findings->pdata[k], unfixed);

            g_autoptr (SwRating) after = rate (level);

            g_assert_cmpint (after->par, ==, before->par);
            g_assert_cmpint (after->n_solutions, ==, before->n_solutions);
            n_fixes++;
          }
    }

  g_assert_cmpint (n_fixes, >, 20);
}

static void
test_duplicates (void)
{
  g_autoptr (SwPack) pack = sw_pack_new ();
  g_autoptr (SwLevel) other = sw_test_level_from_map (">S./#.A");
  g_autoptr (SwLevel) level = sw_test_level_from_map (">SA/#..");

  level->title = g_strdup ("<First>");
  sw_pack_add (pack, other);
  for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (SwLevel) variant = sw_level_transform (level, symmetry);

      variant->max_steps = 10 + (int) symmetry;
      sw_pack_add (pack, variant);
    }

  g_autofree int *originals = sw_check_find_originals (pack);
  g_autoptr (SwFinding) finding = sw_check_describe_duplicate (level, 2);

  for (int i = 0; i < sw_pack_get_size (pack); i++)
    g_assert_cmpint (originals[i], ==, MIN (i, 1));
  g_assert_nonnull (strstr (finding->message, "level 2, “<First>”"));
  g_assert_false (sw_finding_is_error (finding));
}

static void
test_undecided_is_no_error (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S...A");
  const SwSolution gave_up = { .verdict = SW_VERDICT_UNKNOWN, .lower_bound = 3 };
  g_autoptr (GPtrArray) findings = sw_check_full (level, &gave_up, NULL);

  assert_findings (findings, "undecided");
  g_assert_false (sw_finding_is_error (findings->pdata[0]));
  g_assert_null (sw_rating_new (level, sw_solution_to_par (&gave_up), NULL));

  level->max_steps = 2;

  g_autoptr (GPtrArray) bounded = sw_check_quick (level, &gave_up);

  assert_findings (bounded, "limit-under-par; undecided");
}

static bool
always (gpointer data)
{
  return true;
}

static void
test_stopped_searches_say_so (void)
{
  const SwSolverLimits stop = { .should_stop = always };
  g_autoptr (SwLevel) level = sw_test_level_from_map ("..#../..#../A#.AA/>v>>S/#>^AA");

  level->max_steps = 99;

  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);
  g_autoptr (GPtrArray) findings = sw_check_full (level, solution, &stop);
  g_autoptr (SwRating) rating = sw_rating_new (level, sw_solution_to_par (solution), &stop);

  assert_findings (findings, "unfinished; unfinished");
  g_assert_cmpint (rating->n_solutions, ==, SW_RATING_UNKNOWN);
  g_assert_cmpint (rating->body_cost, ==, SW_RATING_UNKNOWN);
  g_assert_cmpint (rating->nearest, ==, SW_NEAREST_UNKNOWN);
  g_assert_cmpint (rating->difficulty, ==, SW_DIFFICULTY_UNKNOWN);
  g_assert_false (rating->has_every_order);
}

static void
test_counts_are_capped (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SW_MAX_SIDE, SW_MAX_SIDE, false });

  sw_level_set_tile (level, SW_MAX_CELLS - 1, SW_TILE_APPLE);

  g_autoptr (SwRating) rating = rate (level);
  g_auto (GStrv) lines = sw_rating_describe (rating);

  g_assert_cmpint (rating->n_solutions, ==, SW_MAX_COUNTED_SOLUTIONS);
  g_assert_cmpstr (lines[1], ==, "There are at least 1000 shortest solutions.");
  g_assert_cmpstr (lines[2], ==, "They all eat the apples in the same order.");
}

static void
test_difficulty_follows_the_limit (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("A...A/...../..S../...A./.....");
  g_autoptr (SwRating) rating = rate (level);
  const SwPar par = { SW_PAR_PROVED, rating->par };

  g_assert_cmpint (sw_difficulty_measure (level, par, NULL), ==, rating->difficulty);
  level->max_steps = par.steps - 1;
  g_assert_cmpint (sw_difficulty_measure (level, par, NULL), ==, rating->difficulty);
  level->max_steps = par.steps;
  g_assert_cmpint (sw_difficulty_measure (level, par, NULL), >, rating->difficulty);
  level->max_steps = SW_MAX_STEPS;
  g_assert_cmpint (sw_difficulty_measure (level, par, NULL), ==, 0);
}

static void
test_bands (void)
{
  for (SwBand band = SW_BAND_EASY; band < SW_N_BANDS; band++)
    {
      g_assert_cmpint (sw_difficulty_get_band (sw_band_get_floor (band)), ==, band);
      g_assert_cmpint (sw_difficulty_get_band (sw_band_get_floor (band) - 1), ==, band - 1);
    }

  g_assert_cmpstr (sw_band_get_name (SW_BAND_HARD), ==, "Hard");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/unsolvable", test_unsolvable);
  g_test_add_func ("/check/limit-under-par", test_limit_under_par);
  g_test_add_func ("/check/loose-limit", test_loose_limit);
  g_test_add_func ("/check/last-apples", test_last_apples);
  g_test_add_func ("/check/idle-obstacles", test_idle_obstacles);
  g_test_add_func ("/check/removing-idle-obstacles", test_removing_idle_obstacles_changes_nothing);
  g_test_add_func ("/check/duplicates", test_duplicates);
  g_test_add_func ("/check/undecided-is-no-error", test_undecided_is_no_error);
  g_test_add_func ("/check/stopped-searches-say-so", test_stopped_searches_say_so);
  g_test_add_func ("/rating/counts-are-capped", test_counts_are_capped);
  g_test_add_func ("/rating/difficulty-follows-the-limit", test_difficulty_follows_the_limit);
  g_test_add_func ("/rating/bands", test_bands);
  return g_test_run ();
}
