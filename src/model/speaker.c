#include "model/speaker.h"

#include "config.h"

#if SW_HAVE_SOUND

#include <gsound.h>

#define MAX_LATENESS (300 * G_TIME_SPAN_MILLISECOND)

/* A device may be plugged in later, but looking for one at every effect would be wasteful. */
#define RETRY_INTERVAL (5 * G_TIME_SPAN_SECOND)

/* A sound server that has hung must not keep the game from quitting. */
#define MAX_CLOSING_TIME (300 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  char *path; /* NULL asks the thread to end */
  double decibels;
  gint64 time;
} Request;

/* Reference counted, because the thread may outlive its owner. */
struct SwSpeaker
{
  GAsyncQueue *requests;
  GAsyncQueue *farewell; /* gets one item when the thread has closed the device */
};

static void
request_free (Request *request)
{
  g_free (request->path);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

static void
clear_speaker (gpointer data)
{
  SwSpeaker *self = data;

  g_async_queue_unref (self->requests);
  g_async_queue_unref (self->farewell);
}

static GSoundContext *
open_device (void)
{
  GSoundContext *device = gsound_context_new (NULL, NULL);

  if (device != NULL && !gsound_context_open (device, NULL))
    g_clear_object (&device);

  return device;
}

static gboolean
play (GSoundContext *device, const Request *request)
{
  char volume[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (volume, sizeof volume, "%.2f", request->decibels);
  return gsound_context_play_simple (device, NULL, NULL, GSOUND_ATTR_MEDIA_FILENAME, request->path,
                                     GSOUND_ATTR_MEDIA_ROLE, "game", GSOUND_ATTR_CANBERRA_VOLUME,
                                     volume, NULL);
}

static gpointer
serve (gpointer data)
{
  SwSpeaker *self = data;
  GSoundContext *device = open_device ();
  gint64 last_attempt = g_get_monotonic_time ();

  for (;;)
    {
      g_autoptr (Request) request = g_async_queue_pop (self->requests);

      if (request->path == NULL)
        break;

      if (device == NULL && request->time - last_attempt > RETRY_INTERVAL)
        {
          device = open_device ();
          last_attempt = g_get_monotonic_time ();
        }

      if (device != NULL && g_get_monotonic_time () - request->time < MAX_LATENESS
          && !play (device, request))
        g_clear_object (&device);
    }

  g_clear_object (&device);
  g_async_queue_push (self->farewell, self);
  g_atomic_rc_box_release_full (self, clear_speaker);
  return NULL;
}

SwSpeaker *
sw_speaker_new (void)
{
  SwSpeaker *self = g_atomic_rc_box_new0 (SwSpeaker);

  self->requests = g_async_queue_new_full ((GDestroyNotify) request_free);
  self->farewell = g_async_queue_new ();
  g_thread_unref (g_thread_new ("speaker", serve, g_atomic_rc_box_acquire (self)));
  return self;
}

void
sw_speaker_free (SwSpeaker *self)
{
  g_async_queue_push_front (self->requests, g_new0 (Request, 1));
  g_async_queue_timeout_pop (self->farewell, MAX_CLOSING_TIME);
  g_atomic_rc_box_release_full (self, clear_speaker);
}

void
sw_speaker_play (SwSpeaker *self, const char *path, double decibels)
{
  const Request request = { g_strdup (path), decibels, g_get_monotonic_time () };

  g_async_queue_push (self->requests, g_memdup2 (&request, sizeof request));
}

#else

SwSpeaker *
sw_speaker_new (void)
{
  return NULL;
}

void
sw_speaker_free (SwSpeaker *self)
{
}

void
sw_speaker_play (SwSpeaker *self, const char *path, double decibels)
{
}

#endif
