#include "model/editor/verdict.h"

#include <glib/gi18n.h>

static SwVerdictText
plain (SwStanding standing, const char *heading, const char *detail)
{
  return (SwVerdictText){ standing, g_strdup (heading), g_strdup (detail) };
}

static SwVerdictText
describe_win (const SwLevel *level, const SwSolution *solution)
{
  const int limit = sw_limit_for_level (level, sw_solution_to_par (solution));

  if (solution->verdict == SW_VERDICT_OPTIMAL)
    return (SwVerdictText){
      SW_STANDING_GOOD,
      g_strdup_printf (_ ("Par %d"), solution->steps),
      g_strdup_printf (ngettext ("Proved solvable, with a limit of %d step.",
                                 "Proved solvable, with a limit of %d steps.", limit),
                       limit),
    };

  return (SwVerdictText){
    SW_STANDING_DOUBTFUL,
    g_strdup_printf (_ ("Best Known %d"), solution->steps),
    g_strdup_printf (_ ("The search gave up before it proved par, which is at least %d."),
                     solution->lower_bound),
  };
}

SwVerdictText
sw_verdict_text_for (SwJudge *judge)
{
  const SwSolution *solution = sw_judge_get_solution (judge);
  const SwFinding *first = sw_judge_get_finding (judge, 0);

  if (sw_judge_get_phase (judge) == SW_JUDGE_NO_APPLES)
    return plain (SW_STANDING_EMPTY, _ ("No Apples Yet"),
                  _ ("Place an apple, and the solver checks every edit from then on."));
  if (solution == NULL)
    return plain (SW_STANDING_THINKING, _ ("Thinking…"), _ ("Looking for the shortest win."));

  if (first != NULL && sw_finding_is_error (first))
    {
      SwVerdictText text =
          plain (SW_STANDING_BAD,
                 first->kind == SW_FINDING_UNSOLVABLE ? _ ("Cannot Be Won") : _ ("Limit Under Par"),
                 first->message);

      text.error = first;
      return text;
    }

  if (solution->moves != NULL)
    return describe_win (sw_judge_get_level (judge), solution);

  return plain (SW_STANDING_DOUBTFUL, _ ("Undecided"),
                _ ("The search gave up before it could tell whether the level can be won."));
}

void
sw_verdict_text_clear (SwVerdictText *self)
{
  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->detail, g_free);
}

char *
sw_level_summarize (const SwLevel *level)
{
  /* Translators: the columns and rows of a board, and its apples. */
  return g_strdup_printf (ngettext ("%d × %d, %d apple", "%d × %d, %d apples", level->n_apples),
                          level->grid.cols, level->grid.rows, level->n_apples);
}
