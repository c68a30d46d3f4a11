/* Kills a player at 200 random moments. The player is this program again, on the game's own model
 * and store but with no window, so that many can run at once. tests/e2e/test_nothing_lost.py does
 * the same to the real window. */
#include "support/maps.h"
#include "support/profile.h"
#include "support/scratch.h"

#include <signal.h>

#define N_LANES 20
#define KILLS_PER_LANE 10
#define LONGEST_LIFE_MS 2000
#define MOVE_MS 40
#define MOVES_PER_WIN 5

#define RING "S..A/...."
#define ROUND "RDLU"
#define DASH "SA"

static SwLevel *
new_ring (void)
{
  SwLevel *level = sw_test_level_from_map (RING);

  level->max_steps = SW_MAX_STEPS;
  return level;
}

/* Goes round and round one level, wins another now and then, and reports each step with its time.
 */
static G_NORETURN void
play_until_killed (void)
{
  SwTestProfile *profile =
      &(SwTestProfile){ .progress = sw_services_get (sw_services_new (), SW_TYPE_PROGRESS) };
  SwGame *ring = sw_test_profile_open (profile, new_ring (), false);
  SwGame *dash = sw_test_profile_open (profile, sw_test_level_from_map (DASH), true);

  for (;;)
    {
      const int step = sw_game_get_state (ring)->steps;

      sw_test_run_script (ring, (const char[]){ ROUND[step % SW_N_DIRECTIONS], '\0' });
      if (step % MOVES_PER_WIN == 0)
        sw_test_run_script (dash, "Rr");

      g_print ("%d %" G_GINT64_FORMAT "\n", step + 1, g_get_monotonic_time ());
      g_usleep (MOVE_MS * G_TIME_SPAN_MILLISECOND);
    }
}

/* One data folder, and the players that use it one after another. */
typedef struct
{
  char *folder;
  GRand *random;
  int promised; /* the latest step that was made over a second before the kill */
  int reached;
  int kills_after_a_second;
} Lane;

static void
read_reports (Lane *lane, GDataInputStream *reports)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  char *line;

  while ((line = g_data_input_stream_read_line (reports, NULL, NULL, NULL)) != NULL)
    {
      char *rest;

      lane->reached = (int) g_ascii_strtoll (line, &rest, 10);
      g_array_append_vals (times, &(gint64){ g_ascii_strtoll (rest, NULL, 10) }, 1);
      g_free (line);
    }

  /* From the last report, which a busy machine delays as much as it does the saving. */
  for (guint back = 1; back < times->len; back++)
    if (g_array_index (times, gint64, times->len - 1)
            - g_array_index (times, gint64, times->len - 1 - back)
        > G_TIME_SPAN_SECOND)
      {
        lane->promised = lane->reached - (int) back;
        lane->kills_after_a_second++;
        return;
      }
}

static void
run_and_kill (Lane *lane)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", lane->folder, TRUE);

  g_autoptr (GSubprocess) player =
      g_subprocess_launcher_spawn (launcher, NULL, "/proc/self/exe", "--play", NULL);
  g_autoptr (GDataInputStream) reports =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (player));
  g_autofree char *first = g_data_input_stream_read_line (reports, NULL, NULL, NULL);

  /* Its first step shows where the game resumed. A step may have been saved and not reported. */
  g_assert_nonnull (first);

  const int resumed = (int) g_ascii_strtoll (first, NULL, 10) - 1;

  g_assert_cmpint (resumed, >=, lane->promised);
  g_assert_cmpint (resumed, <=, lane->reached + 1);
  lane->promised = resumed;
  lane->reached = resumed + 1;

  g_usleep ((gulong) g_rand_int_range (lane->random, 0, LONGEST_LIFE_MS * 1000));
  g_subprocess_force_exit (player);
  read_reports (lane, reports);
  g_assert_true (g_subprocess_wait (player, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (player), ==, SIGKILL);
}

static void
assert_nothing_set_aside (const Lane *lane, const char *folder)
{
  g_autofree char *path = g_build_filename (lane->folder, "snakewise", folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    g_assert_null (g_strrstr (name, ".damaged"));
}

/* One more player than kills, to see what the last kill left. */
static gpointer
run_lane (gpointer lane)
{
  for (int i = 0; i <= KILLS_PER_LANE; i++)
    run_and_kill (lane);

  return NULL;
}

static void
test_a_kill_loses_at_most_the_last_second (void)
{
  Lane lanes[N_LANES];
  GThread *threads[N_LANES];
  int kills_after_a_second = 0;

  for (int i = 0; i < N_LANES; i++)
    {
      lanes[i] = (Lane){ g_strdup_printf ("%s/%d", g_get_user_data_dir (), i),
                         g_rand_new_with_seed ((guint32) i) };
      threads[i] = g_thread_new ("lane", run_lane, &lanes[i]);
    }

  for (int i = 0; i < N_LANES; i++)
    {
      g_thread_join (threads[i]);
      assert_nothing_set_aside (&lanes[i], ".");
      assert_nothing_set_aside (&lanes[i], "records");
      assert_nothing_set_aside (&lanes[i], "replays");
      kills_after_a_second += lanes[i].kills_after_a_second;
      g_free (lanes[i].folder);
      g_rand_free (lanes[i].random);
    }

  g_assert_cmpint (kills_after_a_second, >, N_LANES);
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "--play") == 0)
    play_until_killed ();

  sw_test_scratch_open ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kills/last-second", test_a_kill_loses_at_most_the_last_second);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
