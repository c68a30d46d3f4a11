#include "app/meadow/meadow-page.h"

#include "app/meadow/controls.h"
#include "app/meadow/keymap.h"
#include "app/meadow/screens.h"
#include "model/meadow/keeper.h"
#include "model/meadow/records.h"
#include "model/progress.h"
#include "model/sounds.h"
#include "widgets/arcade/presence.h"
#include "widgets/focus.h"
#include "widgets/meadow/hud.h"
#include "widgets/meadow/view.h"
#include "widgets/measure.h"

struct _SwMeadowPage
{
  SwPage parent_instance;

  SwMeadowView *view;
  SwMeadowHud *hud;
  SwMeadowScreens *screens;
  GtkWidget *pause_button;

  SwMeadowSession *session;
  SwMeadowControls *controls;
  SwMeadowKeeper *keeper;
  SwPresence *presence;
};

G_DEFINE_FINAL_TYPE (SwMeadowPage, sw_meadow_page, SW_TYPE_PAGE)

static void
watch (SwMeadowPage *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static gpointer
get_service (SwMeadowPage *self, GType type)
{
  return sw_services_get (sw_page_get_services (SW_PAGE (self)), type);
}

static void
apply_settings (SwMeadowPage *self)
{
  const SwMeadow *saved = sw_meadow_keeper_get_saved (self->keeper);
  SwMeadowLook look = sw_meadow_options_get_look (sw_meadow_screens_get_options (self->screens));

  look.preview = sw_meadow_screens_get_shown (self->screens) == SW_SCREEN_SETTINGS;
  sw_meadow_session_set_look (self->session, look);
  sw_meadow_controls_set_overhead (self->controls, look.lens.overhead);
  sw_meadow_screens_set_saved (self->screens, saved);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "meadow.continue", saved != NULL);
}

static void
show_screen (SwMeadowPage *self, SwScreen screen)
{
  GtkWidget *button = sw_meadow_screens_show (self->screens, screen);

  /* The repeats of a Space that is still down would press the button. */
  if (!sw_focus_is_in_popup (self) && !sw_meadow_controls_is_boost_key_down (self->controls))
    gtk_widget_grab_focus (button != NULL ? button : GTK_WIDGET (self->view));

  apply_settings (self);
}

static void
list_scores (SwMeadowPage *self, int rank)
{
  const SwMeadowScores scores = sw_meadow_records_load (get_service (self, SW_TYPE_STORE));

  sw_meadow_screens_set_scores (self->screens, &scores, rank);
}

static void
reload_scores (SwMeadowPage *self)
{
  list_scores (self, SW_MEADOW_NO_RANK);
}

static void
report_run (SwMeadowPage *self)
{
  const int rank = sw_meadow_keeper_get_rank (self->keeper);

  sw_meadow_screens_set_result (self->screens, sw_meadow_session_get_meadow (self->session)->score,
                                rank);
  list_scores (self, rank);
  sw_sounds_play (get_service (self, SW_TYPE_SOUNDS),
                  rank != SW_MEADOW_NO_RANK ? SW_SOUND_WIN : SW_SOUND_LOSE);
}

/* Pausing also saves the game. */
static void
follow_presence (SwMeadowPage *self)
{
  sw_meadow_view_set_resting (self->view, sw_presence_is_away (self->presence));
  if (sw_presence_is_away (self->presence))
    sw_meadow_session_pause (self->session);
}

static void
on_phase_changed (SwMeadowPage *self)
{
  const bool in_play = sw_meadow_session_is_in_play (self->session);

  if (sw_meadow_session_get_phase (self->session) == SW_MEADOW_PHASE_OVER)
    report_run (self);

  gtk_widget_set_visible (GTK_WIDGET (self->hud), sw_meadow_session_is_under_way (self->session));
  gtk_widget_set_visible (self->pause_button, in_play);
  sw_meadow_screens_set_replacing (self->screens, sw_meadow_keeper_can_take_back (self->keeper));
  show_screen (self, sw_screen_for_session (self->session));

  if (!in_play)
    sw_meadow_controls_reset (self->controls);

  /* A world may be finished while the player is away. */
  follow_presence (self);
}

static void
on_advanced (SwMeadowPage *self)
{
  const char *caption = sw_meadow_session_get_caption (self->session);

  if (caption != NULL)
    sw_meadow_screens_set_caption (self->screens, caption);
  else if (sw_meadow_screens_get_shown (self->screens) == SW_SCREEN_HINT
           && sw_screen_for_session (self->session) == SW_SCREEN_NONE)
    sw_meadow_screens_show (self->screens, SW_SCREEN_NONE);
}

static void
on_hit (SwMeadowPage *self, int kind)
{
  sw_sounds_play (get_service (self, SW_TYPE_SOUNDS),
                  kind == SW_THING_APPLE ? SW_SOUND_EAT : SW_SOUND_BUMP);
}

static void
on_view_settled (SwMeadowPage *self)
{
  sw_meadow_options_set_flat (sw_meadow_screens_get_options (self->screens),
                              sw_meadow_view_is_flat (self->view));
  apply_settings (self);
}

/* GtkOverlay would make room for text that is wrapped as narrowly as can be, and so push the lower
 * edge of the screens out of the window. */
static gboolean
place_overlay (GtkWidget *overlay, GtkWidget *child, GdkRectangle *area)
{
  const int width = MAX (gtk_widget_get_width (overlay),
                         sw_measure (child, GTK_ORIENTATION_HORIZONTAL, -1).minimum);
  const int height = MAX (gtk_widget_get_height (overlay),
                          sw_measure (child, GTK_ORIENTATION_VERTICAL, width).minimum);

  *area = (GdkRectangle){ 0, 0, width, height };
  return TRUE;
}

static void
new_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_meadow_keeper_start_game (SW_MEADOW_PAGE (widget)->keeper);
}

static void
continue_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_meadow_keeper_continue (SW_MEADOW_PAGE (widget)->keeper);
}

static void
take_back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_meadow_keeper_take_back (SW_MEADOW_PAGE (widget)->keeper);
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

  reload_scores (self);
  show_screen (self, SW_SCREEN_SCORES);
}

static void
title_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (widget);

  if (sw_meadow_session_get_phase (self->session) == SW_MEADOW_PHASE_TITLE)
    show_screen (self, SW_SCREEN_TITLE);
  else
    sw_meadow_session_show_title (self->session);
}

static bool
sw_meadow_page_key_pressed (SwPage *page, const SwKey *key)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (page);
  const bool in_play = sw_meadow_session_is_in_play (self->session);
  const char *action =
      sw_meadow_keymap_lookup (key, sw_meadow_screens_get_shown (self->screens), in_play);

  if (sw_meadow_session_get_phase (self->session) == SW_MEADOW_PHASE_OPENING
      && key->modifiers != GDK_CONTROL_MASK)
    {
      if (!key->repeated)
        sw_meadow_session_skip_opening (self->session);
      return true;
    }

  if (action != NULL)
    return key->repeated || gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);

  if (in_play)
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
  sw_meadow_keymap_list (shortcuts);
}

static void
sw_meadow_page_entered (SwPage *page)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (page);

  sw_presence_enter (self->presence, GTK_WIDGET (page));
  show_screen (self, sw_meadow_screens_get_shown (self->screens));
  sw_sounds_prepare (get_service (self, SW_TYPE_SOUNDS));
}

static void
sw_meadow_page_leaving (SwPage *page)
{
  sw_presence_leave (SW_MEADOW_PAGE (page)->presence, GTK_WIDGET (page));
}

static void
sw_meadow_page_constructed (GObject *object)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (object);
  SwServices *services = sw_page_get_services (SW_PAGE (self));
  GSettings *settings = sw_services_get_settings (services, "Meadow");
  g_autoptr (GSimpleActionGroup) choices = g_simple_action_group_new ();
  g_autoptr (GAction) mode = g_settings_create_action (settings, "mode");

  G_OBJECT_CLASS (sw_meadow_page_parent_class)->constructed (object);

  g_action_map_add_action (G_ACTION_MAP (choices), mode);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "choice", G_ACTION_GROUP (choices));
  sw_meadow_options_bind (sw_meadow_screens_get_options (self->screens), services);

  self->keeper = sw_meadow_keeper_new (services, self->session);
  watch (self, self->presence, "changed", G_CALLBACK (follow_presence));
  watch (self, self->session, "phase-changed", G_CALLBACK (on_phase_changed));
  watch (self, self->session, "advanced", G_CALLBACK (on_advanced));
  watch (self, self->session, "hit", G_CALLBACK (on_hit));
  watch (self, get_service (self, SW_TYPE_PROGRESS), "imported", G_CALLBACK (reload_scores));
  watch (self, settings, "changed", G_CALLBACK (apply_settings));
  watch (self, adw_style_manager_get_default (), "notify::dark", G_CALLBACK (apply_settings));
  watch (self, gtk_settings_get_default (), "notify::gtk-enable-animations",
         G_CALLBACK (apply_settings));
}

static void
sw_meadow_page_dispose (GObject *object)
{
  SwMeadowPage *self = SW_MEADOW_PAGE (object);

  g_clear_object (&self->presence);
  g_clear_object (&self->keeper);
  g_clear_object (&self->controls);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sw_meadow_page_parent_class)->dispose (object);
}

static const struct
{
  const char *name;
  GtkWidgetActionActivateFunc activate;
} ACTIONS[] = {
  { "meadow.new", new_action },
  { "meadow.continue", continue_action },
  { "meadow.take-back", take_back_action },
  { "meadow.pause", pause_action },
  { "meadow.resume", resume_action },
  { "meadow.opening", opening_action },
  { "meadow.settings", settings_action },
  { "meadow.scores", scores_action },
  { "meadow.title", title_action },
};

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
  for (gsize i = 0; i < G_N_ELEMENTS (ACTIONS); i++)
    gtk_widget_class_install_action (widget_class, ACTIONS[i].name, NULL, ACTIONS[i].activate);

  g_type_ensure (SW_TYPE_MEADOW_VIEW);
  g_type_ensure (SW_TYPE_MEADOW_HUD);
  g_type_ensure (SW_TYPE_MEADOW_SCREENS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/meadow/meadow-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwMeadowPage, view);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowPage, hud);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowPage, screens);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowPage, pause_button);
  gtk_widget_class_bind_template_callback (widget_class, on_view_settled);
  gtk_widget_class_bind_template_callback (widget_class, place_overlay);
}

static void
sw_meadow_page_init (SwMeadowPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->session = sw_meadow_session_new ();
  self->presence = sw_presence_new ();
  self->controls = sw_meadow_controls_new (self->session, GTK_WIDGET (self->view));
  sw_meadow_view_set_session (self->view, self->session);
  sw_meadow_hud_set_session (self->hud, self->session);
}
