#include "app/replay/replay-page.h"

#include "app/replay/panel.h"
#include "app/replay/sharing.h"
#include "app/replay/transport-keys.h"
#include "model/narration.h"
#include "model/pars.h"
#include "model/playlist.h"
#include "model/puzzle-recording.h"
#include "widgets/replay/still.h"
#include "widgets/replay/timeline.h"
#include "widgets/split.h"

#include <glib/gi18n.h>

struct _SwReplayPage
{
  SwPage parent_instance;

  SwBoard *board;
  SwTimeline *timeline;
  SwTransport *transport;
  SwReplayPanel *panel;

  SwRecording *recording;
  SwPars *pars;
  int position;
};

G_DEFINE_FINAL_TYPE (SwReplayPage, sw_replay_page, SW_TYPE_PAGE)

static bool
is_at_end (SwReplayPage *self)
{
  return self->position == sw_recording_get_length (self->recording);
}

static char *
describe_position (SwReplayPage *self)
{
  const SwReplay *puzzle = sw_recording_get_puzzle (self->recording);
  SwState state;

  if (is_at_end (self))
    return sw_recording_dup_result (self->recording);
  if (puzzle == NULL)
    return g_strdup_printf (_ ("Step %d of %d."), self->position,
                            sw_recording_get_length (self->recording));

  sw_replay_seek (puzzle, self->position, &state);
  return sw_narrate_position (puzzle->level, &state, puzzle->level->max_steps);
}

static void
seek (SwReplayPage *self, int position, SwMotion motion)
{
  self->position = position;
  sw_transport_set_position (self->transport, position, sw_recording_get_length (self->recording));
  gtk_range_set_value (GTK_RANGE (self->timeline), position);
  sw_replay_panel_set_position (self->panel, self->recording, position);

  const SwScene scene = sw_scene_for_recording (self->recording, position);
  g_autofree char *description = describe_position (self);

  sw_board_show_scene (self->board, &scene, motion);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
on_par_found (gpointer owner, const SwLevel *level, const SwLevelFacts *facts)
{
  SwReplayPage *self = owner;

  sw_replay_panel_set_stars (self->panel, sw_recording_count_stars (self->recording, facts->par));
}

static void
watch (SwReplayPage *self, SwRecording *recording)
{
  static const char *const PUZZLE_ACTIONS[] = { "replay.analyze", "replay.practice", "replay.copy",
                                                "replay.paste" };
  const SwReplay *puzzle = sw_recording_get_puzzle (recording);
  g_autofree char *title = sw_recording_dup_title (recording);
  g_autofree char *date = sw_share_format_date (sw_recording_get_date (recording));
  /* Translators: %s is a date and time. */
  g_autofree char *subtitle = date != NULL ? g_strdup_printf (_ ("Replay · %s"), date) : NULL;

  g_set_object (&self->recording, recording);
  sw_page_set_titles (SW_PAGE (self), title, subtitle != NULL ? subtitle : _ ("Replay"));
  for (gsize i = 0; i < G_N_ELEMENTS (PUZZLE_ACTIONS); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), PUZZLE_ACTIONS[i], puzzle != NULL);

  sw_board_set_level (self->board, sw_recording_get_level (recording));
  sw_transport_attach (self->transport, self->board, recording);
  sw_timeline_set_course (self->timeline, sw_recording_get_length (recording),
                          sw_recording_get_meals (recording));
  sw_replay_panel_set_recording (self->panel, recording);
  seek (self, 0, SW_MOTION_JUMP);

  if (puzzle != NULL && sw_recording_get_ending (recording) == SW_ENDING_WON)
    sw_pars_request (self->pars, puzzle->level, on_par_found, self);
}

static void
seek_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwReplayPage *self = SW_REPLAY_PAGE (widget);
  const int position = g_variant_get_int32 (parameter);

  if (position != self->position)
    seek (self, position, abs (position - self->position) == 1 ? SW_MOTION_GLIDE : SW_MOTION_JUMP);
}

static void
seek_meal (SwReplayPage *self, bool next)
{
  const GArray *meals = sw_recording_get_meals (self->recording);
  const int index = next ? sw_recording_count_meals (self->recording, self->position)
                         : sw_recording_count_meals (self->recording, self->position - 1) - 1;
  int position = next ? sw_recording_get_length (self->recording) : 0;

  if (index >= 0 && index < (int) meals->len)
    position = g_array_index (meals, int, index);
  gtk_widget_activate_action (GTK_WIDGET (self), "replay.seek", "i", position);
}

static void
on_pasted (gpointer owner, const SwReplay *replay)
{
  g_autoptr (SwRecording) recording = sw_puzzle_recording_new (replay);

  sw_navigator_push (owner, "replay", recording);
}

/* A game that is over is taken up just before its last move. */
static void
practice (SwReplayPage *self, const SwReplay *puzzle)
{
  const bool over =
      is_at_end (self) && sw_recording_get_ending (self->recording) != SW_ENDING_UNFINISHED;
  g_autofree char *opening = g_strndup (puzzle->moves, (gsize) MAX (self->position - over, 0));
  g_autoptr (SwPlaylist) playlist = sw_playlist_new_for_practice (puzzle->level, opening);

  sw_navigator_push (self, "play", playlist);
}

static void
run_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwReplayPage *self = SW_REPLAY_PAGE (widget);
  const SwReplay *puzzle = sw_recording_get_puzzle (self->recording);

  if (g_str_equal (name, "replay.export"))
    sw_share_export (self, self->recording);
  else if (g_str_equal (name, "replay.keep"))
    sw_share_keep (self, sw_page_get_services (SW_PAGE (self)), self->recording);
  else if (g_str_equal (name, "replay.analyze"))
    sw_navigator_push (self, "analysis", self->recording);
  else if (g_str_equal (name, "replay.practice"))
    practice (self, puzzle);
  else if (g_str_equal (name, "replay.copy"))
    sw_share_copy_moves (self, puzzle->moves);
  else
    sw_share_paste_moves (self, puzzle->level, on_pasted);
}

static bool
sw_replay_page_key_pressed (SwPage *page, const SwKey *key)
{
  static const char *const DIRECTION_ACTIONS[SW_N_DIRECTIONS] = {
    "transport.faster", "transport.forward", "transport.slower", "transport.back"
  };
  SwReplayPage *self = SW_REPLAY_PAGE (page);

  if (sw_command_is_move (key->command))
    gtk_widget_activate_action (GTK_WIDGET (self->transport), DIRECTION_ACTIONS[key->command],
                                NULL);
  else if (key->keyval == GDK_KEY_Page_Down || key->keyval == GDK_KEY_Page_Up)
    seek_meal (self, key->keyval == GDK_KEY_Page_Down);
  else
    return sw_transport_keys_handle (self->transport, key);

  return true;
}

static void
sw_replay_page_list_shortcuts (SwPage *page, SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Replay"));
  sw_transport_keys_list (shortcuts, "Left comma", "Right period");
  sw_shortcuts_add (shortcuts, _ ("Previous apple"), "Page_Up");
  sw_shortcuts_add (shortcuts, _ ("Next apple"), "Page_Down");
  sw_shortcuts_add (shortcuts, _ ("Analyze"), "<Control>l");
  sw_shortcuts_add (shortcuts, _ ("Practice from here"), "<Control>p");
  sw_shortcuts_add (shortcuts, _ ("Copy the moves"), "<Control>c");
  sw_shortcuts_add (shortcuts, _ ("Paste moves"), "<Control><Shift>v");
  sw_shortcuts_add (shortcuts, _ ("Export the replay"), "<Control>s");
}

static void
sw_replay_page_entered (SwPage *page)
{
  SwReplayPage *self = SW_REPLAY_PAGE (page);

  if (self->recording == NULL)
    {
      self->pars = g_object_ref (sw_services_get (sw_page_get_services (page), SW_TYPE_PARS));
      watch (self, sw_page_get_subject (page));
    }

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
sw_replay_page_dispose (GObject *object)
{
  SwReplayPage *self = SW_REPLAY_PAGE (object);

  if (self->pars != NULL)
    sw_pars_cancel (self->pars, self);
  g_clear_object (&self->pars);
  g_clear_object (&self->recording);

  G_OBJECT_CLASS (sw_replay_page_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name;
    guint keyval;
    GdkModifierType modifiers;
  } ACTIONS[] = {
    { "replay.export", GDK_KEY_s },
    { "replay.analyze", GDK_KEY_l },
    { "replay.practice", GDK_KEY_p },
    { "replay.copy", GDK_KEY_c },
    { "replay.paste", GDK_KEY_v, GDK_SHIFT_MASK },
  };

  gtk_widget_class_install_action (widget_class, "replay.seek", "i", seek_action);
  gtk_widget_class_install_action (widget_class, "replay.keep", NULL, run_action);
  for (gsize i = 0; i < G_N_ELEMENTS (ACTIONS); i++)
    {
      gtk_widget_class_install_action (widget_class, ACTIONS[i].name, NULL, run_action);
      gtk_widget_class_add_binding_action (widget_class, ACTIONS[i].keyval,
                                           GDK_CONTROL_MASK | ACTIONS[i].modifiers, ACTIONS[i].name,
                                           NULL);
    }
}

static void
sw_replay_page_class_init (SwReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_replay_page_dispose;
  page_class->entered = sw_replay_page_entered;
  page_class->key_pressed = sw_replay_page_key_pressed;
  page_class->list_shortcuts = sw_replay_page_list_shortcuts;

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_REPLAY_PANEL);
  g_type_ensure (SW_TYPE_SPLIT);
  g_type_ensure (SW_TYPE_TIMELINE);
  g_type_ensure (SW_TYPE_TRANSPORT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/replay/replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwReplayPage, board);
  gtk_widget_class_bind_template_child (widget_class, SwReplayPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, SwReplayPage, transport);
  gtk_widget_class_bind_template_child (widget_class, SwReplayPage, panel);
  install_actions (widget_class);
}

static void
sw_replay_page_init (SwReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
