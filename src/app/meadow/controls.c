#include "app/meadow/controls.h"

#define MAX_HELD_KEYS 8

/* In pixels. A pointer that is only nudged does not take over from the keys. */
#define NUDGE 8.0

/* As shares of the picture's width: the tiller's slack in the middle, and its full throw. */
#define TILLER_SLACK 0.015
#define TILLER_THROW 0.3

typedef enum
{
  ROLE_NONE,
  ROLE_LEFT,
  ROLE_RIGHT,
  ROLE_BOOST,
} Role;

struct _SwMeadowControls
{
  GObject parent_instance;

  SwMeadowSession *session;
  GtkWidget *picture;
  bool overhead;

  /* By key code, since a modifier can change what a key means before it is released. */
  struct
  {
    guint keycode;
    Role role;
  } held[MAX_HELD_KEYS]; /* oldest first */
  int n_held;

  SwVec pointer; /* while it does not steer, where it came to rest */
  bool pointer_known;
  bool pointer_steers;
  bool button_down;
};

G_DEFINE_FINAL_TYPE (SwMeadowControls, sw_meadow_controls, G_TYPE_OBJECT)

static SwMeadowInput
read_pointer (const SwMeadowControls *self)
{
  const double width = gtk_widget_get_width (self->picture);
  const SwVec middle = { width / 2, gtk_widget_get_height (self->picture) / 2.0 };
  const SwVec offset = sw_vec_between (middle, self->pointer);

  if (self->overhead)
    return (SwMeadowInput){ .aim = offset };

  const double throw = MAX (0, fabs (offset.x) / MAX (width, 1) - TILLER_SLACK) / TILLER_THROW;

  return (SwMeadowInput){ .steer = copysign (throw, offset.x) };
}

static void
send_input (SwMeadowControls *self)
{
  SwMeadowInput input = self->pointer_steers ? read_pointer (self) : (SwMeadowInput){ 0 };

  input.boost = self->button_down;

  /* Of left and right together the later wins, so rolling from one to the other has no dead spot.
   */
  for (int i = 0; i < self->n_held; i++)
    if (self->held[i].role == ROLE_BOOST)
      input.boost = true;
    else
      input = (SwMeadowInput){ self->held[i].role == ROLE_LEFT ? -1 : 1, .boost = input.boost };

  sw_meadow_session_set_input (self->session, input, g_get_monotonic_time ());
}

static void
on_motion (SwMeadowControls *self, double x, double y)
{
  const SwVec place = { x, y };

  if (self->pointer_known && !self->pointer_steers
      && sw_vec_distance (place, self->pointer) < NUDGE)
    return;

  self->pointer_steers = self->pointer_known;
  self->pointer_known = true;
  self->pointer = place;
  send_input (self);
}

static void
on_leave (SwMeadowControls *self)
{
  self->pointer_steers = false;
  send_input (self);
}

static void
on_button_down (SwMeadowControls *self)
{
  /* The click that skips the opening is no boost. */
  self->button_down = sw_meadow_session_get_phase (self->session) != SW_MEADOW_PHASE_OPENING;
  sw_meadow_session_skip_opening (self->session);
  send_input (self);
}

static void
on_button_up (SwMeadowControls *self)
{
  self->button_down = false;
  send_input (self);
}

static void
sw_meadow_controls_finalize (GObject *object)
{
  g_object_unref (SW_MEADOW_CONTROLS (object)->session);

  G_OBJECT_CLASS (sw_meadow_controls_parent_class)->finalize (object);
}

static void
sw_meadow_controls_class_init (SwMeadowControlsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_meadow_controls_finalize;
}

static void
sw_meadow_controls_init (SwMeadowControls *self)
{
}

SwMeadowControls *
sw_meadow_controls_new (SwMeadowSession *session, GtkWidget *picture)
{
  SwMeadowControls *self = g_object_new (SW_TYPE_MEADOW_CONTROLS, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *button = gtk_gesture_drag_new ();

  self->session = g_object_ref (session);
  self->picture = picture;

  g_signal_connect_object (motion, "motion", G_CALLBACK (on_motion), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "leave", G_CALLBACK (on_leave), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (button, "begin", G_CALLBACK (on_button_down), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (button, "end", G_CALLBACK (on_button_up), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (picture, motion);
  gtk_widget_add_controller (picture, GTK_EVENT_CONTROLLER (button));
  return self;
}

void
sw_meadow_controls_set_overhead (SwMeadowControls *self, bool overhead)
{
  self->overhead = overhead;
}

static Role
get_role (const SwKey *key)
{
  if (key->command == SW_COMMAND_LEFT)
    return ROLE_LEFT;
  if (key->command == SW_COMMAND_RIGHT)
    return ROLE_RIGHT;

  return key->keyval == GDK_KEY_space ? ROLE_BOOST : ROLE_NONE;
}

static void
forget_key (SwMeadowControls *self, guint keycode)
{
  int kept = 0;

  for (int i = 0; i < self->n_held; i++)
    if (self->held[i].keycode != keycode)
      self->held[kept++] = self->held[i];

  self->n_held = kept;
}

bool
sw_meadow_controls_press (SwMeadowControls *self, const SwKey *key)
{
  const Role role = get_role (key);

  if (role == ROLE_NONE)
    return false;

  forget_key (self, key->keycode);
  if (self->n_held < MAX_HELD_KEYS)
    {
      self->held[self->n_held].keycode = key->keycode;
      self->held[self->n_held++].role = role;
    }

  if (role != ROLE_BOOST)
    self->pointer_steers = false;

  send_input (self);
  return true;
}

void
sw_meadow_controls_release (SwMeadowControls *self, const SwKey *key)
{
  forget_key (self, key->keycode);
  send_input (self);
}

bool
sw_meadow_controls_is_boost_key_down (SwMeadowControls *self)
{
  for (int i = 0; i < self->n_held; i++)
    if (self->held[i].role == ROLE_BOOST)
      return true;

  return false;
}

void
sw_meadow_controls_reset (SwMeadowControls *self)
{
  self->n_held = 0;
  self->button_down = false;
  self->pointer_steers = false;
  self->pointer_known = false;
  send_input (self);
}
