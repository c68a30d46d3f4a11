#include "core/stars.h"

SwPar
sw_par_after_win (SwPar par, int steps)
{
  if (par.kind == SW_PAR_UNKNOWN || (par.kind == SW_PAR_BEST_KNOWN && steps < par.steps))
    return (SwPar){ SW_PAR_BEST_KNOWN, steps };

  return par;
}

static int
default_limit (SwPar par)
{
  return MIN (par.steps + SW_DEFAULT_SLACK, SW_MAX_STEPS);
}

int
sw_limit_for_level (const SwLevel *level, SwPar par)
{
  if (level->max_steps == SW_NO_LIMIT && par.kind == SW_PAR_PROVED)
    return default_limit (par);

  return level->max_steps;
}

bool
sw_limit_is_under_par (int limit, SwPar par)
{
  return par.kind == SW_PAR_PROVED && limit != SW_NO_LIMIT && limit < par.steps;
}

int
sw_limit_made_fair (int limit, SwPar par)
{
  return sw_limit_is_under_par (limit, par) ? default_limit (par) : limit;
}

static int
most_steps (SwPar par, int limit, int stars)
{
  const int cap = limit == SW_NO_LIMIT ? SW_MAX_STEPS : limit;

  if (stars == 1)
    return cap;
  if (stars > SW_MAX_STARS || !sw_par_has_steps (par))
    return 0;

  return MIN (par.steps + (stars == 2 ? SW_TWO_STAR_SLACK : 0), cap);
}

int
sw_stars_threshold (SwPar par, int limit, int stars)
{
  g_assert (stars >= 1 && stars <= SW_MAX_STARS);

  if (par.kind == SW_PAR_UNSOLVABLE || sw_limit_is_under_par (limit, par))
    return 0;

  const int steps = most_steps (par, limit, stars);

  return steps > most_steps (par, limit, stars + 1) ? steps : 0;
}

bool
sw_help_caps_stars (SwHelp help)
{
  return help.undos > SW_FREE_UNDOS || help.hints > SW_FREE_HINTS;
}

int
sw_stars_award (SwPar par, int limit, int steps, SwHelp help)
{
  int stars = sw_help_caps_stars (help) ? SW_MAX_STARS - 1 : SW_MAX_STARS;

  while (stars > 0 && steps > most_steps (par, limit, stars))
    stars--;

  return stars;
}
