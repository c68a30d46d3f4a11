#include "arcade/meadow/noise.h"

SwRandom
sw_meadow_noise_cell (guint64 seed, int column, int row)
{
  SwRandom mixer = { (guint64) (guint32) column << 32 | (guint32) row };

  return (SwRandom){ seed ^ sw_random_next (&mixer) };
}

double
sw_meadow_ease (double amount)
{
  const double t = CLAMP (amount, 0, 1);

  return t * t * (3 - 2 * t);
}

static double
along_row (guint64 seed, int column, int row, double amount)
{
  SwRandom west = sw_meadow_noise_cell (seed, column, row);
  SwRandom east = sw_meadow_noise_cell (seed, column + 1, row);

  return sw_random_unit (&west) * (1 - amount) + sw_random_unit (&east) * amount;
}

double
sw_meadow_noise (guint64 seed, SwVec place, double span)
{
  const SwVec scaled = sw_vec_scale (place, 1 / span);
  const int column = (int) floor (scaled.x);
  const int row = (int) floor (scaled.y);
  const double east = sw_meadow_ease (scaled.x - column);
  const double south = sw_meadow_ease (scaled.y - row);

  return along_row (seed, column, row, east) * (1 - south)
         + along_row (seed, column, row + 1, east) * south;
}
