#include "core/random.h"

guint64
sw_random_next (SwRandom *random)
{
  guint64 bits = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ bits >> 31;
}

int
sw_random_below (SwRandom *random, int bound)
{
  g_assert (bound > 0);

  return (int) ((sw_random_next (random) >> 32) * (guint64) bound >> 32);
}

int
sw_random_between (SwRandom *random, int low, int high)
{
  return low + sw_random_below (random, high - low + 1);
}

double
sw_random_unit (SwRandom *random)
{
  return (double) (sw_random_next (random) >> 11) * 0x1p-53;
}
