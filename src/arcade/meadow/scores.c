#include "arcade/meadow/scores.h"

int
sw_meadow_scores_add (SwMeadowScores *self, SwMeadowScore score)
{
  int rank = 0;

  while (rank < self->count && self->items[rank].points >= score.points)
    rank++;

  if (score.points <= 0 || rank == SW_MEADOW_MAX_SCORES)
    return SW_MEADOW_NO_RANK;

  self->count = MIN (self->count + 1, SW_MEADOW_MAX_SCORES);
  for (int i = self->count - 1; i > rank; i--)
    self->items[i] = self->items[i - 1];

  self->items[rank] = score;
  return rank;
}
