#include "model/meadow/session.h"

#include "arcade/meadow/pilot.h"
#include "model/meadow/worlds.h"
#include "render/meadow/story.h"
#include "render/timing.h"

#define NO_TIME G_MININT64

/* After a longer stall the game loses time, rather than run on unseen. */
#define MAX_GAP (G_USEC_PER_SEC / 4)

/* A boost widens the view by this share, a part of the way at each tick. */
#define RUSH_WIDENING 0.14
#define RUSH_RESPONSE 0.09

#define READY_SECONDS 1.3
#define OVER_SWING_SECONDS 2.5

struct _SwMeadowSession
{
  GObject parent_instance;

  SwMeadow *meadow;
  SwMeadowPhase phase;
  SwMeadowLook look;
  SwMeadowInput input;
  SwMeadowBursts bursts;

  GCancellable *building;
  SwMeadowPhase after_building;
  SwMeadowPhase shown; /* the last phase that moved, whose picture the others keep */
  bool opening_leads_to_play;

  gint64 last_time;
  gint64 owed;  /* millionths of a tick; a whole number, so that no rounding builds up */
  gint64 ticks; /* with this world; one is as long as a step */
  gint64 phase_start;
  int last_strides;
  double rush; /* follows the boost smoothly, from 0 to 1 */
};

G_DEFINE_FINAL_TYPE (SwMeadowSession, sw_meadow_session, G_TYPE_OBJECT)

enum
{
  PHASE_CHANGED,
  ADVANCED,
  HIT,
  BOOST_PAID,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static double
get_fraction (const SwMeadowSession *self)
{
  return (double) self->owed / G_USEC_PER_SEC;
}

static double
to_seconds (double ticks)
{
  return ticks / SW_MEADOW_STEPS_PER_SECOND;
}

static double
get_phase_seconds (const SwMeadowSession *self)
{
  return to_seconds ((double) (self->ticks - self->phase_start) + get_fraction (self));
}

static void
set_phase (SwMeadowSession *self, SwMeadowPhase phase)
{
  const bool resuming = self->phase == SW_MEADOW_PHASE_PAUSED && phase == self->shown;

  self->phase = phase;
  if (phase == SW_MEADOW_PHASE_BUILDING || phase == SW_MEADOW_PHASE_PAUSED)
    self->last_time = NO_TIME;
  else if (!resuming)
    {
      self->shown = phase;
      self->phase_start = self->ticks;
    }

  g_signal_emit (self, signals[PHASE_CHANGED], 0);
  g_signal_emit (self, signals[ADVANCED], 0);
}

static void
cancel_building (SwMeadowSession *self)
{
  g_cancellable_cancel (self->building);
  g_clear_object (&self->building);
}

static void
take_world (SwMeadowSession *self, SwMeadow *meadow, SwMeadowPhase phase)
{
  cancel_building (self);
  g_clear_pointer (&self->meadow, sw_meadow_free);
  self->meadow = meadow;
  self->bursts.count = 0;
  self->last_time = NO_TIME;
  self->owed = 0;
  self->ticks = 0;
  self->phase_start = 0;
  self->last_strides = 0;
  self->rush = 0;
  set_phase (self, phase);
}

static void
on_built (GObject *source, GAsyncResult *result, gpointer data)
{
  SwMeadowSession *self = data;
  SwMeadow *meadow = sw_meadow_build_finish (result);

  if (meadow != NULL)
    take_world (self, meadow, self->after_building);
}

static void
build (SwMeadowSession *self, SwMeadowOrder order, SwMeadowPhase then)
{
  cancel_building (self);
  self->building = g_cancellable_new ();
  self->after_building = then;
  sw_meadow_build_async (order, self->building, on_built, self);
  set_phase (self, SW_MEADOW_PHASE_BUILDING);
}

static void
step (SwMeadowSession *self, SwMeadowInput input)
{
  const SwMeadowEvents events = sw_meadow_step (self->meadow, input);

  self->last_strides = events.strides;
  for (int i = 0; i < events.n_hits; i++)
    {
      sw_meadow_bursts_add (&self->bursts, (SwMeadowBurst){ events.hits[i], self->meadow->heading,
                                                            to_seconds ((double) self->ticks) });
      if (self->phase == SW_MEADOW_PHASE_PLAYING)
        g_signal_emit (self, signals[HIT], 0, (int) events.hits[i].kind);
    }

  if (events.paid_for_boost)
    g_signal_emit (self, signals[BOOST_PAID], 0);
}

static void
end_opening (SwMeadowSession *self)
{
  if (self->opening_leads_to_play)
    set_phase (self, SW_MEADOW_PHASE_READY);
  else
    sw_meadow_session_show_title (self);
}

static void
tick (SwMeadowSession *self)
{
  const double seconds = to_seconds ((double) (++self->ticks - self->phase_start));

  self->last_strides = 0;
  self->rush = sw_lerp (self->rush, sw_meadow_session_is_boosting (self), RUSH_RESPONSE);
  if (self->phase == SW_MEADOW_PHASE_TITLE)
    step (self, sw_meadow_pilot_steer (self->meadow));
  else if (self->phase == SW_MEADOW_PHASE_OPENING && seconds >= SW_MEADOW_STORY_SECONDS)
    end_opening (self);
  else if (self->phase == SW_MEADOW_PHASE_READY && seconds >= READY_SECONDS)
    set_phase (self, SW_MEADOW_PHASE_PLAYING);
  else if (self->phase == SW_MEADOW_PHASE_PLAYING)
    {
      step (self, self->input);
      if (sw_meadow_is_over (self->meadow))
        set_phase (self, SW_MEADOW_PHASE_OVER);
    }
}

static void
sw_meadow_session_dispose (GObject *object)
{
  SwMeadowSession *self = SW_MEADOW_SESSION (object);

  cancel_building (self);
  g_clear_pointer (&self->meadow, sw_meadow_free);

  G_OBJECT_CLASS (sw_meadow_session_parent_class)->dispose (object);
}

static void
sw_meadow_session_class_init (SwMeadowSessionClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_meadow_session_dispose;

  signals[PHASE_CHANGED] =
      g_signal_new ("phase-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[ADVANCED] =
      g_signal_new ("advanced", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[HIT] = g_signal_new ("hit", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                               G_TYPE_INT);
  signals[BOOST_PAID] =
      g_signal_new ("boost-paid", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_meadow_session_init (SwMeadowSession *self)
{
  self->phase = SW_MEADOW_PHASE_BUILDING;
  self->look.lens = SW_MEADOW_DEFAULT_LENS;
  self->last_time = NO_TIME;
}

SwMeadowSession *
sw_meadow_session_new (void)
{
  return g_object_new (SW_TYPE_MEADOW_SESSION, NULL);
}

void
sw_meadow_session_show_title (SwMeadowSession *self)
{
  build (self, SW_MEADOW_TITLE_ORDER, SW_MEADOW_PHASE_TITLE);
}

void
sw_meadow_session_show_opening (SwMeadowSession *self)
{
  self->opening_leads_to_play = false;
  build (self, (SwMeadowOrder){ .seed = SW_MEADOW_TITLE_ORDER.seed }, SW_MEADOW_PHASE_OPENING);
}

void
sw_meadow_session_start (SwMeadowSession *self, SwMeadowMode mode, guint64 seed, bool with_opening)
{
  self->opening_leads_to_play = true;
  build (self, (SwMeadowOrder){ mode, seed },
         with_opening ? SW_MEADOW_PHASE_OPENING : SW_MEADOW_PHASE_READY);
}

void
sw_meadow_session_continue (SwMeadowSession *self, SwMeadow *meadow)
{
  take_world (self, meadow, SW_MEADOW_PHASE_READY);
}

void
sw_meadow_session_skip_opening (SwMeadowSession *self)
{
  if (self->phase == SW_MEADOW_PHASE_OPENING)
    end_opening (self);
}

void
sw_meadow_session_pause (SwMeadowSession *self)
{
  if (self->phase == SW_MEADOW_PHASE_READY || self->phase == SW_MEADOW_PHASE_PLAYING)
    set_phase (self, SW_MEADOW_PHASE_PAUSED);
}

void
sw_meadow_session_resume (SwMeadowSession *self)
{
  if (self->phase == SW_MEADOW_PHASE_PAUSED)
    set_phase (self, self->shown);
}

bool
sw_meadow_session_is_moving (SwMeadowSession *self)
{
  if (self->phase == SW_MEADOW_PHASE_TITLE || self->phase == SW_MEADOW_PHASE_OVER)
    return !self->look.calm;

  return self->phase != SW_MEADOW_PHASE_BUILDING && self->phase != SW_MEADOW_PHASE_PAUSED;
}

void
sw_meadow_session_advance (SwMeadowSession *self, gint64 now)
{
  if (!sw_meadow_session_is_moving (self))
    return;

  if (self->last_time != NO_TIME)
    self->owed += CLAMP (now - self->last_time, 0, MAX_GAP) * SW_MEADOW_STEPS_PER_SECOND;
  self->last_time = MAX (self->last_time, now);

  while (self->owed >= G_USEC_PER_SEC)
    {
      self->owed -= G_USEC_PER_SEC;
      tick (self);
    }

  g_signal_emit (self, signals[ADVANCED], 0);
}

void
sw_meadow_session_set_input (SwMeadowSession *self, SwMeadowInput input, gint64 now)
{
  if (self->phase == SW_MEADOW_PHASE_PLAYING)
    sw_meadow_session_advance (self, now);

  self->input = input;
}

bool
sw_meadow_session_is_boosting (SwMeadowSession *self)
{
  return self->phase == SW_MEADOW_PHASE_PLAYING && self->input.boost;
}

void
sw_meadow_session_set_look (SwMeadowSession *self, SwMeadowLook look)
{
  self->look = look;
  g_signal_emit (self, signals[ADVANCED], 0);
}

SwMeadowPhase
sw_meadow_session_get_phase (SwMeadowSession *self)
{
  return self->phase;
}

const SwMeadow *
sw_meadow_session_get_meadow (SwMeadowSession *self)
{
  return self->meadow;
}

/* Turns the camera of play into that of the phase. */
static void
direct (const SwMeadowSession *self, SwMeadowFrame *frame)
{
  const double seconds = get_phase_seconds (self);
  const SwMeadowCamera raised = sw_meadow_camera_raise (&frame->camera);

  if (self->shown == SW_MEADOW_PHASE_TITLE && !self->look.preview)
    frame->camera = sw_meadow_camera_roam (frame->meadow, frame->lag, seconds);
  else if (self->shown == SW_MEADOW_PHASE_OPENING)
    sw_meadow_story_direct (frame, frame->calm ? frame->camera : raised, seconds);
  else if (self->shown == SW_MEADOW_PHASE_READY && self->phase == self->shown && !frame->calm)
    frame->camera =
        sw_meadow_camera_mix (&raised, &frame->camera, sw_smooth_step (0, READY_SECONDS, seconds));
  else if (self->shown == SW_MEADOW_PHASE_OVER)
    frame->camera = sw_meadow_camera_mix (&frame->camera, &raised,
                                          sw_smooth_step (0, OVER_SWING_SECONDS, seconds));
}

bool
sw_meadow_session_get_frame (SwMeadowSession *self, SwMeadowFrame *frame)
{
  if (self->meadow == NULL)
    return false;

  *frame = sw_meadow_frame_for (self->meadow);
  frame->lag = self->last_strides * (1 - get_fraction (self));
  frame->time = to_seconds ((double) self->ticks + get_fraction (self));
  frame->camera = sw_meadow_camera_follow (self->meadow, frame->lag, self->look.lens);
  frame->bursts = self->bursts;
  frame->calm = self->look.calm;
  frame->daylight = self->look.twilight ? SW_MEADOW_TWILIGHT : SW_MEADOW_DAY;
  if (!frame->calm)
    frame->camera.field_of_view *= 1 + RUSH_WIDENING * self->rush;

  direct (self, frame);
  return true;
}

const char *
sw_meadow_session_get_caption (SwMeadowSession *self)
{
  if (self->phase != SW_MEADOW_PHASE_OPENING)
    return NULL;

  return sw_meadow_story_get_caption (get_phase_seconds (self));
}
