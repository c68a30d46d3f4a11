#include "model/sounds.h"

#include "config.h"
#include "core/paths.h"
#include "model/speaker.h"

#include <math.h>

/* The amplitude is the square of the setting, which makes a slider's travel sound even. */
#define DECIBELS_PER_DECADE 40

static const char *const FILES[] = {
  [SW_SOUND_EAT] = "eat.wav",
  [SW_SOUND_BUMP] = "bump.wav",
  [SW_SOUND_WIN] = "win.wav",
  [SW_SOUND_LOSE] = "lose.wav",
};

struct _SwSounds
{
  SwService parent_instance;

  GSettings *settings;

  /* Both are NULL until something is to be heard. */
  char *folder;
  SwSpeaker *speaker;
};

G_DEFINE_FINAL_TYPE (SwSounds, sw_sounds, SW_TYPE_SERVICE)

static void
sw_sounds_start (SwService *service, SwServices *services)
{
  g_set_object (&SW_SOUNDS (service)->settings, sw_services_get_settings (services, NULL));
}

static void
sw_sounds_finalize (GObject *object)
{
  SwSounds *self = SW_SOUNDS (object);

  g_clear_pointer (&self->speaker, sw_speaker_free);
  g_free (self->folder);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (sw_sounds_parent_class)->finalize (object);
}

static void
sw_sounds_class_init (SwSoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_sounds_finalize;
  SW_SERVICE_CLASS (klass)->start = sw_sounds_start;
}

static void
sw_sounds_init (SwSounds *self)
{
}

static double
get_volume (SwSounds *self)
{
  return g_settings_get_boolean (self->settings, "sound")
             ? g_settings_get_double (self->settings, "volume")
             : 0;
}

void
sw_sounds_prepare (SwSounds *self)
{
  if (self->folder != NULL || get_volume (self) <= 0)
    return;

  self->folder = sw_paths_dup ("data/sounds", SW_DATA_DIR "/" GETTEXT_PACKAGE "/sounds");
  self->speaker = sw_speaker_new ();
}

void
sw_sounds_play (SwSounds *self, SwSound sound)
{
  const double volume = get_volume (self);

  if (volume <= 0)
    return;

  sw_sounds_prepare (self);

  g_autofree char *path = g_build_filename (self->folder, FILES[sound], NULL);

  sw_speaker_play (self->speaker, path, DECIBELS_PER_DECADE * log10 (volume));
}
