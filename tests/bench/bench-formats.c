/* Reading and writing large packs, and refusing hostile files. */
#include "bench/timing.h"
#include "core/random.h"
#include "formats/document.h"
#include "formats/write.h"
#include "support/random-levels.h"

#include <string.h>
#include <sys/resource.h>

#define RUNS 5
#define MIB (1024.0 * 1024.0)

static SwPack *
new_pack (int count, int side)
{
  SwRandom random = { 1 };
  SwPack *pack = sw_pack_new ();

  for (int i = 0; i < count; i++)
    {
      g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ side, side, false });

      level->id = g_strdup_printf ("level-%d", i);
      level->title = g_strdup_printf ("Level %d", i);
      sw_test_scatter_obstacles (level, &random, 20);
      sw_test_scatter_snake (level, &random, 4);
      sw_test_scatter_apples (level, &random, 5);
      sw_pack_add (pack, level);
    }

  return pack;
}

static double
time_reading (const char *text, bool is_good)
{
  double best = G_MAXDOUBLE;

  for (int run = 0; run < RUNS; run++)
    {
      const double start = sw_bench_cpu_ms ();
      g_autoptr (SwDocument) document = sw_document_read (text, -1, NULL, SW_READ_STRICT, NULL);

      best = MIN (best, sw_bench_cpu_ms () - start);
      g_assert_true ((document != NULL) == is_good);
    }

  return best;
}

static void
bench_pack (int count, int side, SwForm form, const char *target)
{
  g_autoptr (SwPack) pack = new_pack (count, side);
  const double start = sw_bench_cpu_ms ();
  g_autofree char *text = sw_write_pack (pack, form);
  const double writing = sw_bench_cpu_ms () - start;

  g_print ("%5d levels of %2d x %2d as %-11s %.1f MiB: written in %4.0f ms, read in %4.0f ms%s\n",
           count, side, side, form == SW_FORM_MAP ? "maps" : "coordinates",
           (double) strlen (text) / MIB, writing, time_reading (text, true), target);
}

/* A file of the largest size, which repeats `part` between `start` and `end`. */
static void
bench_refusal (const char *start, const char *part, const char *end)
{
  g_autoptr (GString) text = g_string_new (start);

  while (text->len + strlen (part) + strlen (end) <= SW_MAX_FILE_BYTES)
    g_string_append (text, part);
  g_string_append (text, end);
  g_print ("8 MiB of %s%s%s...: refused in %.1f ms\n", start, part, part,
           time_reading (text->str, false));
}

int
main (void)
{
  struct rusage usage;

  g_print ("The best of several runs. Times are of the CPU.\n");
  bench_pack (SW_MAX_PACK_LEVELS, 8, SW_FORM_MAP, " (target 300)");
  bench_pack (SW_MAX_PACK_LEVELS, 12, SW_FORM_MAP, " (target 300)");
  bench_pack (800, SW_MAX_SIDE, SW_FORM_MAP, "");
  bench_pack (SW_MAX_PACK_LEVELS, 8, SW_FORM_COORDINATES, "");
  bench_refusal ("[", "{},", "{}]");
  bench_refusal ("{\"walls\":[", "{},", "{}]}");
  bench_refusal ("", "[", "");
  bench_refusal ("", "#", "");

  getrusage (RUSAGE_SELF, &usage);
  g_print ("Peak memory over all of these: %ld MiB (target: far under 1024)\n",
           usage.ru_maxrss / 1024);
  return 0;
}
