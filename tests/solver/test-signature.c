/* Shows whether a change altered the search.
 *
 * The answers must never change. The work is the same on every machine and instruction set, and
 * changes only with the search itself: then put in the new figures, if the benchmark likes them. */
#include "solver/solver.h"
#include "support/level-families.h"

#define N_LEVELS 7

typedef struct
{
  SwFamily family;
  guint answers; /* a hash of all their moves */
  guint64 work;
} Signature;

static const Signature SIGNATURES[] = {
  { SW_FAMILY_SMALL, 0x32ebb320, 207 },   { SW_FAMILY_MEDIUM, 0x5ff49b34, 1575 },
  { SW_FAMILY_WRAP, 0x683da58f, 8151 },   { SW_FAMILY_COILED, 0xaa83eb21, 3515 },
  { SW_FAMILY_MAZE, 0x6c85fe68, 17085 },  { SW_FAMILY_ROOMS, 0x8ba5d6b6, 88114 },
  { SW_FAMILY_DENSE, 0xa232a3a3, 40006 }, { SW_FAMILY_LARGE, 0x4468ccd1, 12141 },
  { SW_FAMILY_HUGE, 0x0e3df610, 318372 }, { SW_FAMILY_TRAPS, 0xa22006f4, 3789 },
};

static void
test_signature (gconstpointer data)
{
  const Signature *expected = data;
  g_autoptr (GString) answers = g_string_new (NULL);
  guint64 work = 0;

  for (int number = 0; number < N_LEVELS; number++)
    {
      g_autoptr (SwLevel) level = sw_family_make_level (expected->family, number);
      g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);

      g_assert_cmpint (solution->verdict, !=, SW_VERDICT_UNKNOWN);
      g_string_append_printf (answers, "%s,", solution->moves != NULL ? solution->moves : "");
      work += solution->work;
    }

  g_test_message ("answers 0x%08x, work %" G_GUINT64_FORMAT, g_str_hash (answers->str), work);
  g_assert_cmphex (g_str_hash (answers->str), ==, expected->answers);
  g_assert_cmpuint (work, ==, expected->work);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (SIGNATURES); i++)
    {
      g_autofree char *path =
          g_strconcat ("/signature/", sw_family_get_name (SIGNATURES[i].family), NULL);

      g_test_add_data_func (path, &SIGNATURES[i], test_signature);
    }
  return g_test_run ();
}
