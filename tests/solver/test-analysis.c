/* Holds every value and grade of an analysis equal to breadth-first search over the real rules. */
#include "solver/analysis/choices.h"
#include "solver/analysis/words.h"
#include "support/random-levels.h"
#include "support/reference-search.h"

#define N_GAMES 500
#define MAX_MOVES 24
#define MAX_STATES 4000

typedef struct
{
  SwLevel *level;
  GString *moves;
  int remaining[MAX_MOVES + 1];
} Game;

typedef void (*Check) (const Game *game, SwRandom *random);

/* A best move two times in three, chosen among ties at random, and otherwise any move. */
static bool
choose_move (const Game *game, SwState *state, SwRandom *random)
{
  const int remaining = game->remaining[game->moves->len];
  const bool careful = remaining > 0 && sw_random_below (random, 3) > 0;
  const int first = sw_random_below (random, SW_N_DIRECTIONS);

  SW_FOR_EACH_DIRECTION (offset)
    {
      const SwDirection move = sw_direction_turn (offset, first);
      SwState next;

      if (!sw_outcome_is_step (sw_rules_step (game->level, state, move, &next))
          || (careful && sw_reference_search (game->level, &next, MAX_STATES) != remaining - 1))
        continue;

      *state = next;
      g_string_append_c (game->moves, sw_direction_to_letter (move));
      return true;
    }

  return false;
}

static int
fair_limit (const Game *game)
{
  const int par = game->remaining[0];
  const int limit = game->level->max_steps;

  return limit == SW_NO_LIMIT || limit < par ? par + 4 : limit;
}

/* False when the reference search gave up. */
static bool
play (Game *game, SwRandom *random)
{
  SwState state;

  sw_rules_start (game->level, &state);
  do
    {
      game->remaining[state.steps] = sw_reference_search (game->level, &state, MAX_STATES);
      if (game->remaining[state.steps] == SW_REFERENCE_GAVE_UP)
        return false;
    }
  while (state.steps < MAX_MOVES && state.steps < fair_limit (game)
         && sw_rules_status (game->level, &state, game->level->max_steps) == SW_STATUS_PLAYING
         && choose_move (game, &state, random));

  return true;
}

static void
for_random_games (gconstpointer data)
{
  const Check *check = data;
  SwRandom random = { 5 };

  for (int n_checked = 0; n_checked < N_GAMES;)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);
      g_autoptr (GString) moves = g_string_new (NULL);
      Game game = { level, moves };

      level->max_steps = sw_random_below (&random, MAX_MOVES);
      if (!play (&game, &random))
        continue;

      (*check) (&game, &random);
      n_checked++;
    }
}

static bool
fits (const Game *game, int position)
{
  return game->remaining[position] >= 0
         && position + game->remaining[position] <= fair_limit (game);
}

/* Straight from the definition. */
static SwGrade
expected_grade (const Game *game, int move)
{
  for (int earlier = 1; earlier < move; earlier++)
    if (!fits (game, earlier))
      return SW_GRADE_NONE;

  if (!fits (game, move))
    return SW_GRADE_LOSING;

  return game->remaining[move] == game->remaining[move - 1] - 1 ? SW_GRADE_BEST : SW_GRADE_DETOUR;
}

static int
expected_finish (const Game *game, int position)
{
  return game->remaining[position] < 0 ? SW_NEVER : position + game->remaining[position];
}

static void
assert_line_wins (const SwAnalysis *analysis, int position)
{
  const SwTrack *track = sw_analysis_get_track (analysis);
  g_autofree char *line = sw_analysis_dup_best_line (analysis, position);
  SwState state;

  sw_track_seek (track, position, &state);
  sw_rules_play (track->level, &state, line, -1, SW_NO_LIMIT);
  g_assert_cmphex (state.apples, ==, 0);
  g_assert_cmpint (state.steps, ==, sw_analysis_get_finish (analysis, position).high);
}

/* Whatever is claimed at any stage is true. */
static void
assert_sound (const Game *game, const SwAnalysis *analysis)
{
  const int limit = sw_analysis_get_limit (analysis);

  for (int i = 0; i <= (int) game->moves->len; i++)
    {
      const SwFinish finish = sw_analysis_get_finish (analysis, i);
      const SwGrade grade = i > 0 ? sw_analysis_judge (analysis, i, limit).grade : SW_GRADE_PENDING;

      g_assert_cmpint (finish.low, <=, expected_finish (game, i));
      g_assert_cmpint (finish.high, >=, expected_finish (game, i));
      if (finish.high != SW_NEVER)
        assert_line_wins (analysis, i);
      if (grade == SW_GRADE_PENDING || grade == SW_GRADE_UNKNOWN)
        continue;

      const SwReason why = sw_analysis_explain (analysis, i, limit);
      g_autofree char *reason = sw_reason_describe (&why, game->level);

      g_assert_cmpint (reason != NULL, ==, sw_grade_is_mistake (grade));

      /* Until par is proved, a level without a limit of its own has none. */
      if (limit != SW_NO_LIMIT || sw_finish_is_exact (sw_analysis_get_finish (analysis, 0)))
        g_assert_cmpint (grade, ==, expected_grade (game, i));
    }
}

static void
assert_exact (const Game *game, const SwAnalysis *analysis, int from)
{
  const int limit = sw_analysis_get_limit (analysis);

  assert_sound (game, analysis);
  for (int i = from; i <= (int) game->moves->len; i++)
    {
      g_assert_true (sw_finish_is_exact (sw_analysis_get_finish (analysis, i)));
      if (i > from)
        g_assert_cmpint (sw_analysis_judge (analysis, i, limit).grade, ==,
                         expected_grade (game, i));
    }
}

static void
check_stages (const Game *game, SwRandom *random)
{
  g_autoptr (SwSolver) solver = sw_solver_new (game->level);
  g_autoptr (SwAnalysis) analysis = sw_analysis_new (game->level, game->moves->str, 0);

  do
    assert_sound (game, analysis);
  while (sw_analysis_advance (analysis, solver, NULL));

  g_autoptr (SwAnalysis) copy = sw_analysis_copy (analysis);

  g_clear_pointer (&analysis, sw_analysis_free);
  assert_exact (game, copy, 0);
}

/* The game is analysed as a side line of another, which may itself be only partly analysed. */
static void
check_branch (const Game *game, SwRandom *random)
{
  const int position = sw_random_between (random, 0, (int) game->moves->len);
  SwState state;

  sw_rules_start (game->level, &state);
  sw_rules_play (game->level, &state, game->moves->str, position, SW_NO_LIMIT);

  g_autofree char *other = sw_test_random_walk (game->level, &state, random, 4);
  g_autofree char *moves = g_strdup_printf ("%.*s%s", position, game->moves->str, other);
  g_autoptr (SwSolver) solver = sw_solver_new (game->level);
  g_autoptr (SwAnalysis) parent = sw_analysis_new (game->level, moves, 0);

  for (int searches = sw_random_below (random, 6); searches > 0; searches--)
    sw_analysis_advance (parent, solver, NULL);

  g_autoptr (SwAnalysis) branch =
      sw_analysis_new_branch (parent, position, game->moves->str + position, 0);

  sw_analysis_complete (branch, solver, NULL);
  assert_exact (game, branch, position);
}

static void
check_giving_up (const Game *game, SwRandom *random)
{
  const SwSolverLimits limits = { .max_work = (guint64) sw_random_between (random, 1, 40) };
  g_autoptr (SwSolver) solver = sw_solver_new (game->level);
  g_autoptr (SwAnalysis) analysis =
      sw_analysis_new (game->level, game->moves->str, sw_random_below (random, 2) * 3600);

  sw_analysis_complete (analysis, solver, &limits);
  assert_sound (game, analysis);
  g_assert_cmpint (sw_analysis_summarize (analysis, (SwHelp){ 0 }).counts[SW_GRADE_PENDING], ==, 0);

  sw_analysis_reopen (analysis, 0);
  sw_analysis_complete (analysis, solver, NULL);
  assert_exact (game, analysis, 0);
}

static void
assert_choice (const Game *game, const SwState *next, SwJudgement judgement)
{
  const int before = game->remaining[next->steps - 1];
  const int after = sw_reference_search (game->level, next, MAX_STATES);

  if (before < 0 || after == SW_REFERENCE_GAVE_UP)
    return;

  const bool loses =
      after < 0 || (fits (game, next->steps - 1) && next->steps + after > fair_limit (game));

  g_assert_cmpint (judgement.cost, ==, after < 0 ? 0 : after + 1 - before);
  g_assert_cmpint (judgement.grade, ==,
                   loses            ? SW_GRADE_LOSING
                   : after < before ? SW_GRADE_BEST
                                    : SW_GRADE_DETOUR);
}

static void
check_choices (const Game *game, SwRandom *random)
{
  const int position = sw_random_between (random, 0, (int) game->moves->len);
  g_autoptr (SwSolver) solver = sw_solver_new (game->level);
  g_autoptr (SwAnalysis) analysis = sw_analysis_new (game->level, game->moves->str, 0);
  SwState state, next;

  sw_analysis_complete (analysis, solver, NULL);
  sw_track_seek (sw_analysis_get_track (analysis), position, &state);

  const SwChoices choices = sw_analysis_weigh_choices (
      analysis, position, sw_analysis_get_limit (analysis), solver, &(SwSolverLimits){ 0 });

  SW_FOR_EACH_DIRECTION (move)
    {
      g_assert_cmpint (choices.moves[move].legal, ==,
                       sw_outcome_is_step (sw_rules_step (game->level, &state, move, &next)));
      if (choices.moves[move].legal)
        assert_choice (game, &next, choices.moves[move].judgement);
    }
}

static bool
stop_at_once (gpointer data)
{
  return true;
}

static void
check_resuming (const Game *game, SwRandom *random)
{
  const SwSolverLimits stopped = { .should_stop = stop_at_once };
  g_autoptr (SwSolver) solver = sw_solver_new (game->level);
  g_autoptr (SwAnalysis) analysis = sw_analysis_new (game->level, game->moves->str, 0);

  do
    sw_analysis_complete (analysis, solver, &stopped);
  while (sw_analysis_advance (analysis, solver, NULL));

  assert_exact (game, analysis, 0);
}

int
main (int argc, char **argv)
{
  static const Check CHECKS[] = { check_stages, check_branch, check_giving_up, check_resuming,
                                  check_choices };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/analysis/equals-the-reference", &CHECKS[0], for_random_games);
  g_test_add_data_func ("/analysis/side-lines", &CHECKS[1], for_random_games);
  g_test_add_data_func ("/analysis/never-guesses", &CHECKS[2], for_random_games);
  g_test_add_data_func ("/analysis/resumes-after-a-stop", &CHECKS[3], for_random_games);
  g_test_add_data_func ("/analysis/costs-of-other-moves", &CHECKS[4], for_random_games);
  return g_test_run ();
}
