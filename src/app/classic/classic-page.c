#include "app/classic/classic-page.h"

#include "app/classic/options-popover.h"
#include "app/classic/panel.h"
#include "app/classic/stage.h"
#include "model/classic/narration.h"
#include "model/progress.h"
#include "widgets/arcade/presence.h"
#include "widgets/split.h"

#include <glib/gi18n.h>

struct _SwClassicPage
{
  SwPage parent_instance;

  SwClassicStage *stage;
  SwClassicPanel *panel;
  SwClassicOptionsPopover *options;

  SwClassicSession *session;
  SwPresence *presence;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (SwClassicPage, sw_classic_page, SW_TYPE_PAGE)

static SwClassicGame *
get_game (SwClassicPage *self)
{
  return sw_classic_session_get_game (self->session);
}

static GSimpleAction *
get_action (SwClassicPage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
focus_stage (SwClassicPage *self)
{
  sw_classic_stage_take_focus (self->stage);
}

static void
on_changed (SwClassicPage *self)
{
  SwClassicGame *game = get_game (self);
  const SwPhase phase = sw_classic_game_get_phase (game);
  const bool on_autopilot = sw_classic_game_is_on_autopilot (game);
  g_autofree char *options =
      sw_narrate_classic_options (&sw_classic_game_get_state (game)->options);

  sw_page_set_titles (SW_PAGE (self), _ ("Classic"), options);
  g_simple_action_set_enabled (get_action (self, "steer"),
                               !on_autopilot
                                   && (phase == SW_PHASE_READY || phase == SW_PHASE_RUNNING));
  g_simple_action_set_enabled (get_action (self, "pause"),
                               phase == SW_PHASE_RUNNING || phase == SW_PHASE_PAUSED);
  g_simple_action_set_enabled (get_action (self, "restart"), phase != SW_PHASE_READY);
  g_simple_action_set_state (get_action (self, "autopilot"), g_variant_new_boolean (on_autopilot));
}

/* The focus goes along, or the space bar would press whichever button was left with it. */
static void
steer_action (GSimpleAction *action, GVariant *direction, gpointer self)
{
  sw_classic_game_press (get_game (self), (SwDirection) g_variant_get_int32 (direction));
  focus_stage (self);
}

static void
pause_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SwClassicGame *game = get_game (self);

  if (sw_classic_game_get_phase (game) == SW_PHASE_PAUSED)
    sw_classic_game_resume (game);
  else
    sw_classic_game_pause (game);
}

static void
restart_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_classic_session_restart (SW_CLASSIC_PAGE (self)->session);
  focus_stage (self);
}

static void
undo_restart_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_classic_session_undo_restart (SW_CLASSIC_PAGE (self)->session);
}

static void
watch_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (SwClassicReplay) replay = sw_classic_game_dup_replay (get_game (self));
  g_autoptr (SwRecording) recording = sw_classic_recording_new (replay);

  sw_navigator_push (self, "replay", recording);
}

static void
watch_score_action (GSimpleAction *action, GVariant *place, gpointer self)
{
  const GPtrArray *table = sw_classic_session_get_table (SW_CLASSIC_PAGE (self)->session);

  sw_navigator_push (self, "replay", g_ptr_array_index (table, g_variant_get_int32 (place) - 1));
}

static void
change_autopilot (GSimpleAction *action, GVariant *on, gpointer self)
{
  sw_classic_session_set_autopilot (SW_CLASSIC_PAGE (self)->session, g_variant_get_boolean (on));
}

static void
change_haste (GSimpleAction *action, GVariant *haste, gpointer self)
{
  sw_classic_session_set_haste (SW_CLASSIC_PAGE (self)->session, g_variant_get_int32 (haste));
  g_simple_action_set_state (action, haste);
}

static const GActionEntry ACTIONS[] = {
  { "steer", steer_action, "i" },
  { "pause", pause_action },
  { "restart", restart_action },
  { "undo-restart", undo_restart_action },
  { "watch", watch_action },
  { "watch-score", watch_score_action, "i" },
  { "autopilot", NULL, NULL, "false", change_autopilot },
  { "haste", NULL, "i", "1", change_haste },
};

/* Escape pauses before it leaves, and Restart lies so near the steering keys that it waits for a
 * pause too. A key that was meant to pause may come too late, and must not sweep the card away. */
static const char *
get_action_for_key (const SwKey *key, SwClassicGame *game)
{
  const SwPhase phase = sw_classic_game_get_phase (game);
  const bool running = phase == SW_PHASE_RUNNING;
  const guint keyval = gdk_keyval_to_lower (key->keyval);

  if (sw_command_is_move (key->command))
    return "classic.steer";
  if (key->command == SW_COMMAND_RESTART)
    return running ? NULL : "classic.restart";
  if (key->modifiers != 0)
    return NULL;
  if (keyval == GDK_KEY_space || keyval == GDK_KEY_p || keyval == GDK_KEY_Pause)
    return "classic.pause";
  if ((keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) && !running)
    return phase == SW_PHASE_ENDED ? "classic.restart" : "classic.pause";

  return keyval == GDK_KEY_Escape
                 && (running || sw_classic_game_has_just_ended (game, g_get_monotonic_time ()))
             ? "classic.pause"
             : NULL;
}

/* A key is used even where it has no effect, or an arrow would carry the focus away. */
static bool
sw_classic_page_key_pressed (SwPage *page, const SwKey *key)
{
  const char *action = get_action_for_key (key, get_game (SW_CLASSIC_PAGE (page)));

  if (action != NULL && !key->repeated)
    gtk_widget_activate_action (GTK_WIDGET (page), action,
                                sw_command_is_move (key->command) ? "i" : NULL, key->command);

  return action != NULL;
}

static void
sw_classic_page_list_shortcuts (SwPage *page, SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Classic"));
  sw_shortcuts_add_commands (shortcuts, SW_COMMAND_UP, SW_COMMAND_LEFT);
  sw_shortcuts_add (shortcuts, _ ("Pause or resume"), "space p");
  sw_shortcuts_add (shortcuts, _ ("Play again"), "Return");
  sw_shortcuts_add_commands (shortcuts, SW_COMMAND_RESTART, SW_COMMAND_RESTART);
}

/* The autopilot needs no keys. */
static void
on_presence_changed (SwClassicPage *self)
{
  if (sw_presence_is_away (self->presence) && !sw_classic_game_is_on_autopilot (get_game (self)))
    sw_classic_game_pause (get_game (self));
}

static void
open_session (SwClassicPage *self)
{
  SwServices *services = sw_page_get_services (SW_PAGE (self));

  self->session = sw_classic_session_new (services);

  g_signal_connect_object (self->presence, "changed", G_CALLBACK (on_presence_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sw_services_get (services, SW_TYPE_PROGRESS), "imported",
                           G_CALLBACK (sw_classic_session_reload_table), self->session,
                           G_CONNECT_SWAPPED);
  on_changed (self);
  sw_classic_stage_watch (self->stage, self->session, services);
  sw_classic_panel_watch (self->panel, self->session);
  sw_classic_options_popover_bind (self->options, sw_services_get_settings (services, "Classic"));
}

static void
sw_classic_page_entered (SwPage *page)
{
  SwClassicPage *self = SW_CLASSIC_PAGE (page);

  if (self->session == NULL)
    open_session (self);
  else
    sw_classic_session_reload_table (self->session);

  focus_stage (self);
  sw_presence_enter (self->presence, GTK_WIDGET (page));
}

/* Pausing also saves the game. */
static void
sw_classic_page_leaving (SwPage *page)
{
  sw_presence_leave (SW_CLASSIC_PAGE (page)->presence, GTK_WIDGET (page));
  sw_classic_game_pause (get_game (SW_CLASSIC_PAGE (page)));
}

static void
sw_classic_page_dispose (GObject *object)
{
  SwClassicPage *self = SW_CLASSIC_PAGE (object);

  g_clear_object (&self->session);
  g_clear_object (&self->presence);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (sw_classic_page_parent_class)->dispose (object);
}

static void
sw_classic_page_class_init (SwClassicPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_classic_page_dispose;
  page_class->entered = sw_classic_page_entered;
  page_class->leaving = sw_classic_page_leaving;
  page_class->key_pressed = sw_classic_page_key_pressed;
  page_class->list_shortcuts = sw_classic_page_list_shortcuts;

  g_type_ensure (SW_TYPE_CLASSIC_OPTIONS_POPOVER);
  g_type_ensure (SW_TYPE_CLASSIC_PANEL);
  g_type_ensure (SW_TYPE_CLASSIC_STAGE);
  g_type_ensure (SW_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/classic/classic-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwClassicPage, stage);
  gtk_widget_class_bind_template_child (widget_class, SwClassicPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SwClassicPage, options);
  gtk_widget_class_bind_template_callback (widget_class, focus_stage);
}

static void
sw_classic_page_init (SwClassicPage *self)
{
  self->presence = sw_presence_new ();
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), ACTIONS, G_N_ELEMENTS (ACTIONS),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "classic", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
}

SwClassicSession *
sw_classic_page_get_session (SwClassicPage *self)
{
  return self->session;
}
