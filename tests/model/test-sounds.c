/* Plays the effects to the null sink of a sound server of the test's own, and listens to it. */
#include "model/sounds.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdbool.h>

#define RATE 44100
#define CHUNK_SAMPLES 441
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

/* This much silence ends a sound, or shows that a busy machine made the game leave it out. */
#define GAP_SAMPLES (RATE / 2)

/* The peak of each effect at full volume. */
static const double PEAKS[] = {
  [SW_SOUND_EAT] = 0.45, [SW_SOUND_BUMP] = 0.55, [SW_SOUND_WIN] = 0.6, [SW_SOUND_LOSE] = 0.55
};

static const char *folder;

typedef struct
{
  GSubprocess *server;
  GSubprocess *recorder;
  SwServices *services;
  SwSounds *sounds;
  GSettings *settings;
} Fixture;

static void
stop (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  g_object_unref (process);
}

static bool
server_answers (void)
{
  g_autoptr (GSubprocess) query =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        "pactl", "info", NULL);

  return g_subprocess_wait_check (query, NULL, NULL);
}

static void
start_server (Fixture *fixture)
{
  g_autofree char *socket = g_build_filename (folder, "socket", NULL);
  g_autofree char *protocol =
      g_strdup_printf ("module-native-protocol-unix socket=%s auth-anonymous=1", socket);
  const gint64 deadline = g_get_monotonic_time () + PATIENCE;

  g_remove (socket);
  fixture->server = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "pulseaudio", "-n", "--daemonize=no",
      "--exit-idle-time=-1", "--use-pid-file=no", "-L",
      "module-null-sink sink_name=null rate=44100 channels=1 norewinds=1", "-L", protocol, NULL);
  g_assert_nonnull (fixture->server);

  while (!server_answers ())
    {
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
      g_usleep (10 * G_TIME_SPAN_MILLISECOND);
    }

  fixture->recorder = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "parec", "-d",
                                        "null.monitor", "--format=s16ne", "--rate=44100",
                                        "--channels=1", "--latency-msec=20", NULL);
  g_assert_nonnull (fixture->recorder);
}

static int
read_peak (Fixture *fixture)
{
  gint16 samples[CHUNK_SAMPLES];
  gsize size = 0;
  int peak = 0;

  g_input_stream_read_all (g_subprocess_get_stdout_pipe (fixture->recorder), samples,
                           sizeof samples, &size, NULL, NULL);
  g_assert_cmpuint (size, ==, sizeof samples);

  for (int i = 0; i < CHUNK_SAMPLES; i++)
    peak = MAX (peak, ABS (samples[i]));

  return peak;
}

/* The loudest sample from now until the next long silence, from 0 to 1. */
static double
listen_for_peak (Fixture *fixture)
{
  int loudest = 0;

  for (int silence = 0; silence < GAP_SAMPLES;)
    {
      const int peak = read_peak (fixture);

      silence = peak == 0 ? silence + CHUNK_SAMPLES : 0;
      loudest = MAX (loudest, peak);
    }

  return (double) loudest / G_MAXINT16;
}

/* Tries again if the effect was left out or broken up. */
static void
assert_heard (Fixture *fixture, SwSound sound, double amplitude)
{
  const gint64 deadline = g_get_monotonic_time () + PATIENCE;

  do
    {
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
      sw_sounds_play (fixture->sounds, sound);
    }
  while (fabs (listen_for_peak (fixture) - PEAKS[sound] * amplitude) > 0.005);
}

static void
open_game (Fixture *fixture)
{
  fixture->services = sw_services_new ();
  fixture->sounds = sw_services_get (fixture->services, SW_TYPE_SOUNDS);
  fixture->settings = sw_services_get_settings (fixture->services, NULL);
  g_settings_set_boolean (fixture->settings, "sound", TRUE);
  g_settings_set_double (fixture->settings, "volume", 1);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  start_server (fixture);
  read_peak (fixture);
  open_game (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->services);
  stop (fixture->recorder);
  stop (fixture->server);
}

static void
test_every_effect_is_heard (Fixture *fixture, gconstpointer data)
{
  for (SwSound sound = SW_SOUND_EAT; sound <= SW_SOUND_LOSE; sound++)
    assert_heard (fixture, sound, 1);
}

static void
test_volume_and_mute (Fixture *fixture, gconstpointer data)
{
  g_settings_set_double (fixture->settings, "volume", 0.5);
  assert_heard (fixture, SW_SOUND_EAT, 0.25);

  g_settings_set_double (fixture->settings, "volume", 0);
  sw_sounds_play (fixture->sounds, SW_SOUND_WIN);
  g_settings_set_double (fixture->settings, "volume", 1);
  g_settings_set_boolean (fixture->settings, "sound", FALSE);
  sw_sounds_play (fixture->sounds, SW_SOUND_WIN);
  g_assert_cmpfloat (listen_for_peak (fixture), ==, 0);
}

static void
test_no_device_prints_nothing (void)
{
  if (g_test_subprocess ())
    {
      Fixture fixture = { 0 };

      open_game (&fixture);
      sw_sounds_play (fixture.sounds, SW_SOUND_EAT);
      g_object_unref (fixture.services);
      return;
    }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stdout ("");
  g_test_trap_assert_stderr ("");
}

/* Neither the game nor the server may find the desktop's own devices, bus or settings. */
static void
isolate (void)
{
  folder = sw_test_scratch_open ();

  g_autofree char *address = g_strconcat ("unix:", folder, "/socket", NULL);

  g_setenv ("PULSE_SERVER", address, TRUE);
  g_setenv ("ALSA_CONFIG_PATH", "/dev/null", TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_unsetenv ("DISPLAY");
}

int
main (int argc, char **argv)
{
  isolate ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sounds/no-device-prints-nothing", test_no_device_prints_nothing);
  g_test_add ("/sounds/every-effect-is-heard", Fixture, NULL, set_up, test_every_effect_is_heard,
              tear_down);
  g_test_add ("/sounds/volume-and-mute", Fixture, NULL, set_up, test_volume_and_mute, tear_down);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
