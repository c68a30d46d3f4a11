/* Writes the game's sound effects as WAV files into the folder that it is given. Each effect is a
 * few notes of one soft, wooden voice, so that they sound like a family. */
#include <glib.h>
#include <math.h>
#include <stdlib.h>

#define RATE 44100
#define MAX_NOTES 6

/* Short enough to feel instant, and long enough not to click. */
#define ATTACK_SECONDS 0.004

/* How far a note has died away, as a power of e, when it is faded out. */
#define DECAY 4.5

#define CONCERT_A_HERTZ 440.0
#define CONCERT_A_PITCH 69
#define SEMITONES 12

typedef struct
{
  double start;   /* in seconds */
  double seconds; /* 0 ends the list */
  double pitch;   /* in semitones, with 60 for middle C */
  double bend;    /* semitones that it slides by while it sounds */
} Note;

typedef struct
{
  const char *file;
  double peak; /* of full scale: what is heard often is quieter */
  Note notes[MAX_NOTES];
} Effect;

static const Effect EFFECTS[] = {
  { "eat.wav", 0.45, { { 0, 0.07, 74, 5 }, { 0.045, 0.13, 84, 0 } } },
  { "bump.wav", 0.55, { { 0, 0.13, 55, -12 } } },
  { "win.wav",
    0.6,
    { { 0, 0.3, 72, 0 },
      { 0.085, 0.3, 76, 0 },
      { 0.17, 0.3, 79, 0 },
      { 0.255, 0.65, 84, 0 },
      { 0.255, 0.65, 76, 0 } } },
  { "lose.wav", 0.55, { { 0, 0.22, 67, 0 }, { 0.13, 0.22, 63, 0 }, { 0.26, 0.5, 60, -2 } } },
};

/* As on a struck bar, the higher overtones are weaker and die away sooner. */
static const struct
{
  double ratio;
  double level;
  double damping;
} OVERTONES[] = { { 1, 1, 1 }, { 2, 0.28, 1.6 }, { 4, 0.1, 3.5 } };

static int
to_samples (double seconds)
{
  return (int) lround (seconds * RATE);
}

static void
add_note (GArray *wave, const Note *note)
{
  const int first = to_samples (note->start);
  const int count = to_samples (note->seconds);
  double phase = 0;

  g_array_set_size (wave, MAX (wave->len, (guint) (first + count)));

  for (int i = 0; i < count; i++)
    {
      const double progress = (double) i / count;
      const double pitch = note->pitch + note->bend * progress;
      const double envelope = fmin (i / (ATTACK_SECONDS * RATE), 1) * (1 - pow (progress, 4));

      phase += 2 * G_PI * CONCERT_A_HERTZ * exp2 ((pitch - CONCERT_A_PITCH) / SEMITONES) / RATE;
      for (gsize j = 0; j < G_N_ELEMENTS (OVERTONES); j++)
        g_array_index (wave, double, first + i) += envelope * OVERTONES[j].level
                                                   * exp (-DECAY * OVERTONES[j].damping * progress)
                                                   * sin (phase * OVERTONES[j].ratio);
    }
}

static void
append_number (GString *file, guint32 number, gsize n_bytes)
{
  const guint32 little_endian = GUINT32_TO_LE (number);

  g_string_append_len (file, (const char *) &little_endian, (gssize) n_bytes);
}

/* For one channel of 16-bit samples. */
static void
append_header (GString *file, guint32 n_samples)
{
  const guint32 sample_bytes = sizeof (gint16);
  const guint32 format_bytes = 16;
  const guint32 other_header_bytes = 20;
  const guint32 pcm = 1;
  const guint32 channels = 1;

  g_string_append (file, "RIFF");
  append_number (file, other_header_bytes + format_bytes + n_samples * sample_bytes, 4);
  g_string_append (file, "WAVEfmt ");
  append_number (file, format_bytes, 4);
  append_number (file, pcm, 2);
  append_number (file, channels, 2);
  append_number (file, RATE, 4);
  append_number (file, RATE * sample_bytes, 4);
  append_number (file, sample_bytes, 2);
  append_number (file, 8 * sample_bytes, 2);
  g_string_append (file, "data");
  append_number (file, n_samples * sample_bytes, 4);
}

static gboolean
write_effect (const Effect *effect, const char *folder, GError **error)
{
  g_autoptr (GArray) wave = g_array_new (FALSE, TRUE, sizeof (double));
  g_autoptr (GString) file = g_string_new (NULL);
  g_autofree char *path = g_build_filename (folder, effect->file, NULL);
  double loudest = 0;

  for (int i = 0; i < MAX_NOTES && effect->notes[i].seconds > 0; i++)
    add_note (wave, &effect->notes[i]);
  for (guint i = 0; i < wave->len; i++)
    loudest = fmax (loudest, fabs (g_array_index (wave, double, i)));

  append_header (file, wave->len);
  for (guint i = 0; i < wave->len; i++)
    {
      const double sample = g_array_index (wave, double, i) / loudest * effect->peak;

      append_number (file, (guint32) lround (sample * G_MAXINT16), sizeof (gint16));
    }

  return g_file_set_contents (path, file->str, (gssize) file->len, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc != 2)
    {
      g_printerr ("Usage: synthesize FOLDER\n");
      return EXIT_FAILURE;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (EFFECTS); i++)
    if (!write_effect (&EFFECTS[i], argv[1], &error))
      {
        g_printerr ("%s\n", error->message);
        return EXIT_FAILURE;
      }

  return EXIT_SUCCESS;
}
