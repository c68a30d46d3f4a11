#include "solver/analysis/words.h"

#include <glib/gi18n.h>

#define N_BANDS 3

static const char *
describe_shut_off (const SwGrid *grid, SwCell cell)
{
  static const char *const SENTENCES[N_BANDS][N_BANDS] = {
    { N_ ("This shuts off the apple at the top left."), N_ ("This shuts off the apple at the top."),
      N_ ("This shuts off the apple at the top right.") },
    { N_ ("This shuts off the apple on the left."), N_ ("This shuts off the apple in the middle."),
      N_ ("This shuts off the apple on the right.") },
    { N_ ("This shuts off the apple at the bottom left."),
      N_ ("This shuts off the apple at the bottom."),
      N_ ("This shuts off the apple at the bottom right.") },
  };

  /* By the cell's centre, so that the bands are symmetrical. */
  const int row = (2 * sw_grid_y (grid, cell) + 1) * N_BANDS / (2 * grid->rows);
  const int column = (2 * sw_grid_x (grid, cell) + 1) * N_BANDS / (2 * grid->cols);

  return _ (SENTENCES[row][column]);
}

static char *
describe_detour (SwReasonKind kind, int cost)
{
  const gulong n = (gulong) cost;

  switch (kind)
    {
    case SW_REASON_WRONG_APPLE:
      return g_strdup_printf (ngettext ("The wrong apple first: %d more step.",
                                        "The wrong apple first: %d more steps.", n),
                              cost);
    case SW_REASON_LONG_WAY:
      return g_strdup_printf (
          ngettext ("The long way round: %d more step.", "The long way round: %d more steps.", n),
          cost);
    case SW_REASON_WRONG_SIDE:
      return g_strdup_printf (
          ngettext ("This comes at the apple from the wrong side: %d more step.",
                    "This comes at the apple from the wrong side: %d more steps.", n),
          cost);
    default:
      return g_strdup_printf (ngettext ("The snake will be in its own way: %d more step.",
                                        "The snake will be in its own way: %d more steps.", n),
                              cost);
    }
}

/* These two rest on the solver's verdict alone. */
static const char *
describe_no_route (SwReasonKind kind, const SwLevel *level)
{
  if (sw_solver_may_miss_long_wins (level))
    return kind == SW_REASON_TOO_SOON
               ? _ ("This apple comes too soon: no route gets all the others within 9,999 steps.")
               : _ ("After this no route gets all the apples within 9,999 steps.");

  return kind == SW_REASON_TOO_SOON ? _ ("This apple comes too soon: no route gets all the others.")
                                    : _ ("After this no route gets all the apples.");
}

char *
sw_reason_describe (const SwReason *reason, const SwLevel *level)
{
  switch (reason->kind)
    {
    case SW_REASON_NONE:
      return NULL;
    case SW_REASON_UNSOLVABLE:
      return g_strdup (_ ("This level cannot be won, whatever the first move."));
    case SW_REASON_SPIKE:
      return g_strdup (_ ("This runs onto a spike."));
    case SW_REASON_NO_ROOM:
      return g_strdup (_ ("No room to turn round."));
    case SW_REASON_LAST_MEAL:
      return g_strdup (_ ("No room to turn round after this apple, and others are left."));
    case SW_REASON_DEAD_END:
      return g_strdup_printf (ngettext ("A dead end: the snake is stuck within %d step.",
                                        "A dead end: the snake is stuck within %d steps.",
                                        (gulong) reason->steps),
                              reason->steps);
    case SW_REASON_SHUTS_OFF:
      return g_strdup (
          describe_shut_off (&level->grid, level->apples[__builtin_ctzll (reason->apples)]));
    case SW_REASON_RIVALS:
      return g_strdup (_ ("Two apples now rule each other out: no route gets both."));
    case SW_REASON_TOO_SOON:
    case SW_REASON_TANGLE:
      return g_strdup (describe_no_route (reason->kind, level));
    case SW_REASON_TOO_SLOW:
      return g_strdup (_ ("Too few steps are left after this."));
    default:
      return describe_detour (reason->kind, reason->steps);
    }
}

const char *
sw_grade_get_name (SwGrade grade)
{
  static const char *const NAMES[SW_N_GRADES] = {
    [SW_GRADE_NONE] = NC_ ("grade", "Already lost"),
    [SW_GRADE_PENDING] = NC_ ("grade", "Thinking…"),
    [SW_GRADE_UNKNOWN] = NC_ ("grade", "Unknown"),
    [SW_GRADE_BEST] = NC_ ("grade", "Best"),
    [SW_GRADE_DETOUR] = NC_ ("grade", "Detour"),
    [SW_GRADE_LOSING] = NC_ ("grade", "Losing"),
  };

  return g_dpgettext2 (NULL, "grade", NAMES[grade]);
}

char *
sw_judgement_describe (SwJudgement judgement)
{
  const char *name = sw_grade_get_name (judgement.grade);

  if (judgement.cost == 0)
    return g_strdup (name);

  /* Translators: a move's grade and the steps that it costs, as in "Detour +2". */
  return g_strdup_printf (C_ ("grade", "%s +%d"), name, judgement.cost);
}

char *
sw_star_loss_describe (int stars, int move)
{
  if (stars == 1)
    return g_strdup_printf (_ ("The win was lost at move %d."), move);
  if (stars == 2)
    return g_strdup_printf (_ ("The second star was lost at move %d."), move);

  return g_strdup_printf (_ ("The third star was lost at move %d."), move);
}

char *
sw_summary_describe_doubts (const SwSummary *summary)
{
  const int unknown = summary->counts[SW_GRADE_UNKNOWN];

  if (summary->par.kind == SW_PAR_UNSOLVABLE)
    return g_strdup (_ ("This level cannot be won."));
  if (unknown > 0 && summary->par.kind == SW_PAR_BEST_KNOWN)
    return g_strdup_printf (
        ngettext ("The solver gave up on %d move, and stars go by the best known win.",
                  "The solver gave up on %d moves, and stars go by the best known win.",
                  (gulong) unknown),
        unknown);
  if (unknown > 0)
    return g_strdup_printf (ngettext ("The solver gave up on %d move, which is left ungraded.",
                                      "The solver gave up on %d moves, which are left ungraded.",
                                      (gulong) unknown),
                            unknown);
  if (sw_limit_is_under_par (summary->limit, summary->par))
    return g_strdup_printf (_ ("The limit of %d is under par, so grades use a limit of %d."),
                            summary->limit, sw_limit_made_fair (summary->limit, summary->par));

  return NULL;
}
