#include "app/meadow/meadow-page.h"

#include "app/meadow/controls.h"
#include "app/meadow/screens.h"
#include "model/sounds.h"
#include "widgets/meadow/hud.h"
#include "widgets/meadow/view.h"

#include <glib/gi18n.h>

struct _SwMeadowPage
{
  SwPage parent_instance;

  SwMeadowView *view;
  SwMeadowHud *hud;
  SwMeadowScreens *screens;
  GtkWidget *pause_button;

  SwMeadowSession *session;
  SwMeadowControls *controls;
  GCancellable *loading;
  SwMeadowSaves *saves; /* NULL until the title is first shown */

  /* The saved game that the new one takes the place of, while that can be taken back. */
  SwMeadow *replaced;
  AdwToast *replaced_toast; /* weak */

  bool away; /* the window has lost the focus, or the page is covered */
};

G_DEFINE_FINAL_TYPE (SwMeadowPage, sw_meadow_page, SW_TYPE_PAGE)

static GSettings *
get_settings (SwMeadowPage *self)
{
  return sw_services_get_settings (sw_page_get_services (SW_PAGE (self)), "Meadow");
}

static SwSounds *
get_sounds (SwMeadowPage *self)
{
  return sw_services_get (sw_page_get_services (SW_PAGE (self)), SW_TYPE_SOUNDS);
}

static SwMeadowPhase
get_phase (SwMeadowPage *self)
{
  return sw_meadow_session_get_phase (self->session);
}

static bool
is_in_play (SwMeadowPage *self)
{
  return get_phase (self) == SW_MEADOW_PHASE_READY || get_phase (self) == SW_MEADOW_PHASE_PLAYING;
}

static const SwMeadow *
get_saved (SwMeadowPage *self)
{
  const SwMeadowMode mode = g_settings_get_enum (get_settings (self), "mode");

  return self->saves != NULL ? sw_meadow_saves_get_game (self->saves, mode) : NULL;
}

static void
apply_settings (SwMeadowPage *self)
{
  SwMeadowLook look = sw_meadow_options_get_look (sw_meadow_screens_get_options (self->screens));

  look.preview = sw_meadow_screens_get_shown (self->screens) == SW_SCREEN_SETTINGS;
  sw_meadow_session_set_look (self->session, look);
  sw_meadow_controls_set_overhead (self->controls, look.lens.overhead);
  sw_meadow_screens_set_saved (self->screens, get_saved (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "meadow.continue", get_saved (self) != NULL);
}

static void
show_screen (SwMeadowPage *self, SwScreen screen)
{
  if (!sw_meadow_screens_show (self->screens, screen) && !self->away)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));

  apply_settings (self);
}

static void
continue_with (SwMeadowPage *self, const SwMeadow *saved)
{
  sw_meadow_session_continue (self->session, sw_meadow_copy (saved));
}

static void
take_back_new_game (SwMeadowPage *self)
{
  g_autoptr (SwMeadow) replaced = g_steal_pointer (&self->replaced);

  if (replaced == NULL)
    return;

  sw_meadow_saves_keep_game (self->saves, replaced);
  continue_with (self, replaced);
}

static void
offer_to_take_back (SwMeadowPage *self)
{
  AdwToast *toast = sw_navigator_toast (self, _ ("This game replaces your saved one"), _ ("Undo"));

  g_set_weak_pointer (&self->replaced_toast, toast);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (take_back_new_game), self,
                           G_CONNECT_SWAPPED);
}

static void
withdraw_offer (SwMeadowPage *self)
{
  if (self->replaced_toast != NULL)
    adw_toast_dismiss (self->replaced_toast);

  g_clear_weak_pointer (&self->replaced_toast);
  g_clear_pointer (&self->replaced, sw_meadow_free);
}

static void
finish_run (SwMeadowPage *self, const SwMeadow *meadow)
{
  const int rank =
      sw_meadow_saves_finish_run (self->saves, meadow, g_get_real_time () / G_USEC_PER_SEC);

  sw_meadow_screens_set_result (self->screens, meadow->score, rank);
  sw_meadow_screens_set_scores (self->screens, sw_meadow_saves_get_scores (self->saves), rank);
  sw_sounds_play (get_sounds (self), rank != SW_MEADOW_NO_RANK ? SW_SOUND_WIN : SW_SOUND_LOSE);
}

static void
on_phase_changed (SwMeadowPage *self)
{
  static const SwScreen SCREENS[] = {
    [SW_MEADOW_PHASE_TITLE] = SW_SCREEN_TITLE,     [SW_MEADOW_PHASE_BUILDING] = SW_SCREEN_NONE,
    [SW_MEADOW_PHASE_OPENING] = SW_SCREEN_CAPTION, [SW_MEADOW_PHASE_READY] = SW_SCREEN_READY,
    [SW_MEADOW_PHASE_PLAYING] = SW_SCREEN_NONE,    [SW_MEADOW_PHASE_PAUSED] = SW_SCREEN_PAUSE,
    [SW_MEADOW_PHASE_OVER] = SW_SCREEN_RESULT,
  };
  const SwMeadowPhase phase = get_phase (self);
  const SwMeadow *meadow = sw_meadow_session_get_meadow (self->session);

  if (phase == SW_MEADOW_PHASE_PAUSED)
    sw_meadow_saves_keep_game (self->saves, meadow);
  else if (phase == SW_MEADOW_PHASE_OVER)
    finish_run (self, meadow);
  else if (phase == SW_MEADOW_PHASE_OPENING)
    g_settings_set_boolean (get_settings (self), "opening-seen", TRUE);

  if (!is_in_play (self))
    sw_meadow_controls_reset (self->controls);

  gtk_widget_set_visible (GTK_WIDGET (self->hud),
                          is_in_play (self) || phase == SW_MEADOW_PHASE_PAUSED);
  gtk_widget_set_visible (self->pause_button, is_in_play (self));
  show_screen (self, SCREENS[phase]);

  if (self->away)
    sw_meadow_session_pause (self->session);
}

static void
on_advanced (SwMeadowPage *self)
{
  const char *caption = sw_meadow_session_get_caption (self->session);

  if (caption != NULL)
    sw_meadow_screens_set_caption (self->screens, caption);
}

static void
on_hit (SwMeadowPage *self, int kind)
{
  sw_sounds_play (get_sounds (self), kind == SW_THING_APPLE ? SW_SOUND_EAT : SW_SOUND_BUMP);
}

static void
set_away (SwMeadowPage *self, bool away)
{
  self->away = away;
  sw_meadow_view_set_resting (self->view, away);
  if (away)
    sw_meadow_session_pause (self->session);
}

static void
on_window_activity (SwMeadowPage *self, GParamSpec *pspec, GtkWindow *window)
{
  set_away (self, !gtk_window_is_active (window));
}

/* The keys have gone to a menu or the like, so the snake cannot be steered. */
static void
on_view_focus_left (SwMeadowPage *self)
{
  if (self->session != NULL)
    sw_meadow_session_pause (self->session);
}

static void
on_view_mapped (SwMeadowPage *self)
{
  sw_meadow_options_set_flat (sw_meadow_screens_get_options (self->screens),
                              sw_meadow_view_is_flat (self->view));
  apply_settings (self);
}

static void
on_saves_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  SwMeadowPage *self = data;
  SwMeadowSaves *saves = sw_meadow_saves_load_finish (result);

  if (saves == NULL)
    return;

  self->saves = saves;
  sw_meadow_session_show_title (self->session);
}

static void
new_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (widget);
  const guint64 seed = (guint64) g_random_int () << 32 | g_random_int ();

  withdraw_offer (self);
  if (get_saved (self) != NULL)
    {
      self->replaced = sw_meadow_copy (get_saved (self));
      offer_to_take_back (self);
    }

  sw_meadow_session_start (self->session, g_settings_get_enum (get_settings (self), "mode"), seed,
                           !g_settings_get_boolean (get_settings (self), "opening-seen"));
}

static void
continue_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  continue_with (SW_MEADOW_PAGE (widget), get_saved (SW_MEADOW_PAGE (widget)));
}

static void
pause_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_meadow_session_pause (SW_MEADOW_PAGE (widget)->session);
}

static void
resume_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_meadow_session_resume (SW_MEADOW_PAGE (widget)->session);
}

static void
opening_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_meadow_session_show_opening (SW_MEADOW_PAGE (widget)->session);
}

static void
settings_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_screen (SW_MEADOW_PAGE (widget), SW_SCREEN_SETTINGS);
}

static void
scores_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (widget);

  sw_meadow_screens_set_scores (self->screens, sw_meadow_saves_get_scores (self->saves),
                                SW_MEADOW_NO_RANK);
  show_screen (self, SW_SCREEN_SCORES);
}

static void
title_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (widget);

  withdraw_offer (self);
  if (get_phase (self) == SW_MEADOW_PHASE_TITLE)
    show_screen (self, SW_SCREEN_TITLE);
  else
    sw_meadow_session_show_title (self->session);
}

/* The action of Escape or Return on each screen, where the focused widget has no use for them. */
static const char *
get_key_action (SwMeadowPage *self, guint keyval)
{
  const SwScreen screen = sw_meadow_screens_get_shown (self->screens);

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    return screen == SW_SCREEN_TITLE || screen == SW_SCREEN_RESULT ? "meadow.new" : NULL;

  if (keyval != GDK_KEY_Escape && keyval != GDK_KEY_Pause)
    return NULL;
  if (is_in_play (self))
    return "meadow.pause";
  if (screen == SW_SCREEN_PAUSE)
    return "meadow.resume";

  return screen != SW_SCREEN_TITLE && screen != SW_SCREEN_NONE ? "meadow.title" : NULL;
}

static bool
sw_meadow_page_key_pressed (SwPage *page, const SwKey *key)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (page);
  const char *action = get_key_action (self, key->keyval);

  if (get_phase (self) == SW_MEADOW_PHASE_OPENING)
    {
      if (!key->repeated)
        sw_meadow_session_skip_opening (self->session);
      return true;
    }

  if (action != NULL)
    return key->repeated || gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);

  if (is_in_play (self))
    return sw_meadow_controls_press (self->controls, key) || sw_command_is_move (key->command);

  /* Steering that runs on past the end must not move the focus to a button. */
  return gtk_widget_is_focus (GTK_WIDGET (self->view))
         && (key->command == SW_COMMAND_LEFT || key->command == SW_COMMAND_RIGHT);
}

static void
sw_meadow_page_key_released (SwPage *page, const SwKey *key)
{
  sw_meadow_controls_release (SW_MEADOW_PAGE (page)->controls, key);
}

static void
sw_meadow_page_list_shortcuts (SwPage *page, SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Meadow"));
  sw_shortcuts_add_commands (shortcuts, SW_COMMAND_LEFT, SW_COMMAND_LEFT);
  sw_shortcuts_add_commands (shortcuts, SW_COMMAND_RIGHT, SW_COMMAND_RIGHT);
  sw_shortcuts_add (shortcuts, _ ("Boost"), "space");
  sw_shortcuts_add (shortcuts, _ ("Pause or resume"), "Escape");
  sw_shortcuts_add (shortcuts, _ ("New game, from the title screen"), "Return");
}

static void
sw_meadow_page_entered (SwPage *page)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (page);

  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self)), "notify::is-active",
                           G_CALLBACK (on_window_activity), self, G_CONNECT_SWAPPED);
  set_away (self, false);
  show_screen (self, sw_meadow_screens_get_shown (self->screens));
  sw_sounds_prepare (get_sounds (self));
}

static void
sw_meadow_page_leaving (SwPage *page)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (page);

  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (GTK_WIDGET (self)), on_window_activity,
                                        self);
  withdraw_offer (self);
  set_away (self, true);
}

static void
watch (SwMeadowPage *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
sw_meadow_page_constructed (GObject *object)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (object);
  SwServices *services = sw_page_get_services (SW_PAGE (self));
  g_autoptr (GSimpleActionGroup) choices = g_simple_action_group_new ();
  g_autoptr (GAction) mode = g_settings_create_action (get_settings (self), "mode");

  G_OBJECT_CLASS (sw_meadow_page_parent_class)->constructed (object);

  g_action_map_add_action (G_ACTION_MAP (choices), mode);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "choice", G_ACTION_GROUP (choices));
  sw_meadow_options_bind (sw_meadow_screens_get_options (self->screens), services);

  watch (self, self->session, "phase-changed", G_CALLBACK (on_phase_changed));
  watch (self, self->session, "advanced", G_CALLBACK (on_advanced));
  watch (self, self->session, "hit", G_CALLBACK (on_hit));
  watch (self, get_settings (self), "changed", G_CALLBACK (apply_settings));
  watch (self, adw_style_manager_get_default (), "notify::dark", G_CALLBACK (apply_settings));
  watch (self, gtk_settings_get_default (), "notify::gtk-enable-animations",
         G_CALLBACK (apply_settings));

  sw_meadow_saves_load_async (sw_services_get (services, SW_TYPE_STORE), self->loading,
                              on_saves_loaded, self);
}

static void
sw_meadow_page_dispose (GObject *object)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->controls);
  g_clear_object (&self->session);
  g_clear_pointer (&self->saves, sw_meadow_saves_free);
  withdraw_offer (self);

  G_OBJECT_CLASS (sw_meadow_page_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "meadow.new", NULL, new_action);
  gtk_widget_class_install_action (widget_class, "meadow.continue", NULL, continue_action);
  gtk_widget_class_install_action (widget_class, "meadow.pause", NULL, pause_action);
  gtk_widget_class_install_action (widget_class, "meadow.resume", NULL, resume_action);
  gtk_widget_class_install_action (widget_class, "meadow.opening", NULL, opening_action);
  gtk_widget_class_install_action (widget_class, "meadow.settings", NULL, settings_action);
  gtk_widget_class_install_action (widget_class, "meadow.scores", NULL, scores_action);
  gtk_widget_class_install_action (widget_class, "meadow.title", NULL, title_action);
}

static void
sw_meadow_page_class_init (SwMeadowPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_meadow_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = sw_meadow_page_dispose;
  page_class->entered = sw_meadow_page_entered;
  page_class->leaving = sw_meadow_page_leaving;
  page_class->key_pressed = sw_meadow_page_key_pressed;
  page_class->key_released = sw_meadow_page_key_released;
  page_class->list_shortcuts = sw_meadow_page_list_shortcuts;
  install_actions (widget_class);

  g_type_ensure (SW_TYPE_MEADOW_VIEW);
  g_type_ensure (SW_TYPE_MEADOW_HUD);
  g_type_ensure (SW_TYPE_MEADOW_SCREENS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/meadow/meadow-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwMeadowPage, view);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowPage, hud);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowPage, screens);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowPage, pause_button);
  gtk_widget_class_bind_template_callback (widget_class, on_view_focus_left);
  gtk_widget_class_bind_template_callback (widget_class, on_view_mapped);
}

static void
sw_meadow_page_init (SwMeadowPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->loading = g_cancellable_new ();
  self->session = sw_meadow_session_new ();
  self->controls = sw_meadow_controls_new (self->session, GTK_WIDGET (self->view));
  sw_meadow_view_set_session (self->view, self->session);
  sw_meadow_hud_set_session (self->hud, self->session);
}
