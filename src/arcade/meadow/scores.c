#include "arcade/meadow/scores.h"

/* Negative when `a` ranks above `b`. */
static gint64
compare (SwMeadowScore a, SwMeadowScore b)
{
  return a.points != b.points ? b.points - a.points : a.time - b.time;
}

int
sw_meadow_scores_add (SwMeadowScores *self, SwMeadowScore score)
{
  int rank = 0;

  while (rank < self->count && compare (self->items[rank], score) < 0)
    rank++;

  if (score.points <= 0 || rank == SW_MEADOW_MAX_SCORES
      || (rank < self->count && compare (self->items[rank], score) == 0))
    return SW_MEADOW_NO_RANK;

  self->count = MIN (self->count + 1, SW_MEADOW_MAX_SCORES);
  for (int i = self->count - 1; i > rank; i--)
    self->items[i] = self->items[i - 1];

  self->items[rank] = score;
  return rank;
}
