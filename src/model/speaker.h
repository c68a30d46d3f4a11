/* Plays sound files on a thread of its own, since GSound waits for the sound server in every call.
 * Failures are silent. One thread may use a speaker. */
#pragma once

#include <glib.h>

typedef struct SwSpeaker SwSpeaker;

/* Starts to open the device. */
SwSpeaker *sw_speaker_new (void);
void sw_speaker_free (SwSpeaker *self);

/* A file that cannot be started promptly is left out, since a late effect would mislead. */
void sw_speaker_play (SwSpeaker *self, const char *path, double decibels);
