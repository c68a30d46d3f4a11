#include "design/search/study.h"

SwStudy *
sw_study_new (const SwLevel *level, guint64 allowance, SwEffort *effort)
{
  SwStudy *self = g_new0 (SwStudy, 1);

  self->level = sw_level_ref (level);
  self->effort = effort;
  self->allowance = allowance;
  self->course = sw_course_new (level, effort);
  self->start = sw_position_at_start (self->course, level);
  self->win = g_string_new (NULL);
  return self;
}

void
sw_study_free (SwStudy *self)
{
  sw_level_unref (self->level);
  sw_course_free (self->course);
  g_string_free (self->win, TRUE);
  g_free (self);
}

static SwEffort *
renew_effort (SwStudy *self)
{
  sw_effort_allow (self->effort, self->allowance);
  return self->effort;
}

void
sw_study_set_par (SwStudy *self, int par, const char *win)
{
  const SwPar proved = { SW_PAR_PROVED, par };

  self->par = par;
  self->limit = sw_limit_made_fair (sw_limit_for_level (self->level, proved), proved);
  if (win != NULL)
    g_string_assign (self->win, win);
}

static int
find_win (SwStudy *self, int min_steps, int max_steps)
{
  const SwQuest quest = { SW_GOAL_WIN, min_steps, max_steps };
  SwPosition position = self->start;

  return sw_shortest_way (self->course, &position, quest, renew_effort (self), self->win);
}

int
sw_study_find_par (SwStudy *self, int max_par)
{
  const int par = find_win (self, 0, max_par);

  if (par >= 0)
    sw_study_set_par (self, par, NULL);

  return par;
}

gint64
sw_study_count_solutions (SwStudy *self, gint64 cap)
{
  return sw_wins_count (self->course, &self->start, self->par, cap, renew_effort (self));
}

bool
sw_study_list_orders (SwStudy *self, guint max_orders, GPtrArray *wins)
{
  return sw_wins_list_orders (self->course, &self->start, self->par, max_orders,
                              renew_effort (self), wins);
}

int
sw_study_body_cost (SwStudy *self)
{
  /* A head alone can go where the snake went, so only shorter ways need looking for. */
  const SwQuest quest = { SW_GOAL_WIN, .max_steps = self->par - 1 };
  SwPosition head = sw_position_without_body (&self->start);
  const int steps = sw_shortest_way (self->course, &head, quest, renew_effort (self), NULL);

  if (steps == SW_WAY_UNKNOWN)
    return SW_WAY_UNKNOWN;

  return steps == SW_NO_WAY ? 0 : self->par - steps;
}

int
sw_study_nearest_apple_steps (SwStudy *self)
{
  return sw_nearest_apple_steps (self->course, &self->start, self->limit, renew_effort (self));
}

SwDifficulty
sw_study_difficulty (SwStudy *self, int width)
{
  if (self->win->len == 0 && find_win (self, self->par, self->par) < 0)
    return SW_DIFFICULTY_UNKNOWN;

  const SwNoisyRun run = { self->limit, self->win->str, width };
  const double chance = sw_noisy_win_chance (self->course, &self->start, run, renew_effort (self));

  return chance < 0 ? SW_DIFFICULTY_UNKNOWN : sw_noisy_log_tries (chance);
}
