#include "model/meadow/session.h"

#include "arcade/meadow/pilot.h"
#include "model/meadow/worlds.h"
#include "render/meadow/story.h"

#define NO_TIME G_MININT64

/* After a longer stall the game loses time, rather than run on unseen. */
#define MAX_GAP (G_USEC_PER_SEC / 4)

struct _SwMeadowSession
{
  GObject parent_instance;

  SwMeadow *meadow;
  SwMeadowInput input;
  SwMeadowDirector director;

  SwMeadowPhase phase;
  SwMeadowPhase next; /* what follows BUILDING or PAUSED */
  GCancellable *building;
  bool opening_leads_to_play;

  gint64 last_time;
  gint64 owed; /* millionths of a tick; a whole number, so that no rounding builds up */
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

static void
set_phase (SwMeadowSession *self, SwMeadowPhase phase)
{
  self->phase = phase;
  g_signal_emit (self, signals[PHASE_CHANGED], 0);
  g_signal_emit (self, signals[ADVANCED], 0);
}

/* Goes into a phase in which time passes. */
static void
begin (SwMeadowSession *self, SwMeadowPhase phase)
{
  static const SwMeadowShot SHOTS[] = {
    [SW_MEADOW_PHASE_TITLE] = SW_MEADOW_SHOT_ROAM,
    [SW_MEADOW_PHASE_OPENING] = SW_MEADOW_SHOT_STORY,
    [SW_MEADOW_PHASE_READY] = SW_MEADOW_SHOT_DESCENT,
    [SW_MEADOW_PHASE_PLAYING] = SW_MEADOW_SHOT_PLAY,
    [SW_MEADOW_PHASE_OVER] = SW_MEADOW_SHOT_ASCENT,
  };

  sw_meadow_director_cut (&self->director, SHOTS[phase]);
  set_phase (self, phase);
}

/* Goes into one in which it does not. The shot stays as it is. */
static void
halt (SwMeadowSession *self, SwMeadowPhase phase, SwMeadowPhase next)
{
  self->next = next;
  self->last_time = NO_TIME;
  set_phase (self, phase);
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
  self->director = (SwMeadowDirector){ self->director.look };
  self->last_time = NO_TIME;
  self->owed = 0;
  begin (self, phase);
}

static void
on_built (GObject *source, GAsyncResult *result, gpointer data)
{
  SwMeadowSession *self = data;
  SwMeadow *meadow = sw_meadow_build_finish (result);

  if (meadow != NULL)
    take_world (self, meadow, self->next);
}

static void
build (SwMeadowSession *self, SwMeadowOrder order, SwMeadowPhase then)
{
  cancel_building (self);
  self->building = g_cancellable_new ();
  sw_meadow_build_async (order, self->building, on_built, self);
  halt (self, SW_MEADOW_PHASE_BUILDING, then);
}

static void
step (SwMeadowSession *self, SwMeadowInput input)
{
  const SwMeadowEvents events = sw_meadow_step (self->meadow, input);

  sw_meadow_director_note_step (&self->director, self->meadow, &events);
  for (int i = 0; i < events.n_hits && self->phase == SW_MEADOW_PHASE_PLAYING; i++)
    g_signal_emit (self, signals[HIT], 0, (int) events.hits[i].kind);

  if (events.paid_for_boost)
    g_signal_emit (self, signals[BOOST_PAID], 0);
}

static void
end_opening (SwMeadowSession *self)
{
  if (self->opening_leads_to_play)
    begin (self, SW_MEADOW_PHASE_READY);
  else
    sw_meadow_session_show_title (self);
}

static void
tick (SwMeadowSession *self)
{
  sw_meadow_director_tick (&self->director, sw_meadow_session_is_boosting (self));

  const double seconds = sw_meadow_director_get_shot_seconds (&self->director, 0);

  if (self->phase == SW_MEADOW_PHASE_TITLE)
    step (self, sw_meadow_pilot_steer (self->meadow));
  else if (self->phase == SW_MEADOW_PHASE_OPENING && seconds >= SW_MEADOW_STORY_SECONDS)
    end_opening (self);
  else if (self->phase == SW_MEADOW_PHASE_READY && seconds >= SW_MEADOW_DESCENT_SECONDS)
    begin (self, SW_MEADOW_PHASE_PLAYING);
  else if (self->phase == SW_MEADOW_PHASE_PLAYING)
    {
      step (self, self->input);
      if (sw_meadow_is_over (self->meadow))
        begin (self, SW_MEADOW_PHASE_OVER);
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
  self->director.look.lens = SW_MEADOW_DEFAULT_LENS;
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
  if (!sw_meadow_session_is_in_play (self))
    return;

  /* The pause screen sets the lens, so it has to show the camera of play. */
  self->director.shot = SW_MEADOW_SHOT_PLAY;
  halt (self, SW_MEADOW_PHASE_PAUSED, self->phase);
}

void
sw_meadow_session_resume (SwMeadowSession *self)
{
  if (self->phase == SW_MEADOW_PHASE_PAUSED)
    set_phase (self, self->next);
}

bool
sw_meadow_session_is_in_play (SwMeadowSession *self)
{
  return self->phase == SW_MEADOW_PHASE_READY || self->phase == SW_MEADOW_PHASE_PLAYING;
}

bool
sw_meadow_session_is_under_way (SwMeadowSession *self)
{
  return sw_meadow_session_is_in_play (self) || self->phase == SW_MEADOW_PHASE_PAUSED;
}

bool
sw_meadow_session_is_moving (SwMeadowSession *self)
{
  if (self->phase == SW_MEADOW_PHASE_TITLE || self->phase == SW_MEADOW_PHASE_OVER)
    return !self->director.look.calm;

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
  self->director.look = look;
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

bool
sw_meadow_session_get_frame (SwMeadowSession *self, SwMeadowFrame *frame)
{
  if (self->meadow == NULL)
    return false;

  *frame = sw_meadow_director_get_frame (&self->director, self->meadow, get_fraction (self));
  return true;
}

const char *
sw_meadow_session_get_caption (SwMeadowSession *self)
{
  if (self->phase != SW_MEADOW_PHASE_OPENING)
    return NULL;

  return sw_meadow_story_get_caption (
      sw_meadow_director_get_shot_seconds (&self->director, get_fraction (self)));
}
