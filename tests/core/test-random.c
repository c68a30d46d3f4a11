#include "core/random.h"

/* The published SplitMix64 sequence for seed 0. */
static void
test_sequence_is_fixed (void)
{
  SwRandom random = { 0 };

  g_assert_cmphex (sw_random_next (&random), ==, 0xe220a8397b1dcdaf);
  g_assert_cmphex (sw_random_next (&random), ==, 0x6e789e6aa1b965f4);
}

static void
test_ranges_are_covered (void)
{
  SwRandom random = { 7 };
  guint seen = 0;

  for (int i = 0; i < 1000; i++)
    {
      const double unit = sw_random_unit (&random);

      g_assert_true (unit >= 0 && unit < 1);
      seen |= 1U << sw_random_between (&random, 2, 5);
    }

  g_assert_cmphex (seen, ==, 0x3c);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/sequence-is-fixed", test_sequence_is_fixed);
  g_test_add_func ("/random/ranges-are-covered", test_ranges_are_covered);
  return g_test_run ();
}
