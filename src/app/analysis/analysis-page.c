#include "app/analysis/analysis-page.h"

#include "app/analysis/commands.h"
#include "app/analysis/panel.h"
#include "app/replay/transport-keys.h"
#include "model/progress.h"
#include "model/puzzle-recording.h"
#include "widgets/split.h"

#include <glib/gi18n.h>

struct _SwAnalysisPage
{
  SwPage parent_instance;

  SwAnalysisStage *stage;
  SwAnalysisPanel *panel;

  SwReview *review;
};

G_DEFINE_FINAL_TYPE (SwAnalysisPage, sw_analysis_page, SW_TYPE_PAGE)

static void
begin (SwAnalysisPage *self, SwRecording *recording)
{
  SwPage *page = SW_PAGE (self);
  SwProgress *progress = sw_services_get (sw_page_get_services (page), SW_TYPE_PROGRESS);
  const SwReplay *replay = sw_recording_get_puzzle (recording);
  g_autofree char *title = sw_recording_dup_title (recording);
  g_autofree char *result = sw_recording_dup_result (recording);
  /* Translators: %s is how the game ended, such as "Solved in 10 steps". */
  g_autofree char *subtitle = g_strdup_printf (_ ("Analysis · %s"), result);

  sw_page_set_titles (page, title, subtitle);
  self->review = sw_review_new (replay, sw_progress_has_won (progress, replay->level));
  sw_analysis_commands_attach (GTK_WIDGET (self), self->stage, self->review, recording,
                               sw_progress_get_best (progress, replay->level));
  sw_analysis_stage_watch (self->stage, self->review, sw_page_get_settings (page), recording);
  sw_analysis_panel_watch (self->panel, self->review);
}

static void
sw_analysis_page_entered (SwPage *page)
{
  SwAnalysisPage *self = SW_ANALYSIS_PAGE (page);

  if (self->review == NULL)
    begin (self, sw_page_get_subject (page));

  gtk_widget_grab_focus (sw_analysis_stage_get_board (self->stage));
}

static void
sw_analysis_page_leaving (SwPage *page)
{
  sw_analysis_stage_finish_walk (SW_ANALYSIS_PAGE (page)->stage);
}

static const char *
get_action_for_key (SwAnalysisPage *self, const SwKey *key)
{
  const bool retrying = sw_review_get_retry (self->review) > 0;

  if (key->command == SW_COMMAND_RESTART)
    return "analysis.retry";
  if (key->command == SW_COMMAND_HINT)
    return retrying ? "analysis.reveal" : "analysis.suggest";
  if (key->keyval == GDK_KEY_Page_Down)
    return "analysis.next";
  if (key->keyval == GDK_KEY_Page_Up)
    return "analysis.previous";
  if (key->keyval == GDK_KEY_Escape && sw_review_is_on_side_line (self->review))
    return "analysis.return";

  return NULL;
}

static bool
sw_analysis_page_key_pressed (SwPage *page, const SwKey *key)
{
  SwAnalysisPage *self = SW_ANALYSIS_PAGE (page);
  SwTransport *transport = sw_analysis_stage_get_transport (self->stage);
  const char *action = get_action_for_key (self, key);
  const bool shifted = (key->modifiers & GDK_SHIFT_MASK) != 0;

  if (shifted && (key->keyval == GDK_KEY_Left || key->keyval == GDK_KEY_Right))
    gtk_widget_activate_action (
        GTK_WIDGET (transport),
        key->keyval == GDK_KEY_Left ? "transport.back" : "transport.forward", NULL);
  else if (sw_command_is_move (key->command))
    gtk_widget_activate_action (GTK_WIDGET (self), "analysis.move", "i", key->command);
  else if (key->keyval == GDK_KEY_Escape && sw_review_get_retry (self->review) > 0)
    sw_review_end_retry (self->review);
  else if (action != NULL && !(key->repeated && key->command == SW_COMMAND_HINT))
    gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
  else
    return sw_transport_keys_handle (transport, key);

  return true;
}

static void
add_command (SwPage *page, SwShortcuts *shortcuts, const char *title, SwCommand command)
{
  g_autofree char *keys = sw_keys_dup_accelerators (sw_page_get_settings (page), command);

  sw_shortcuts_add (shortcuts, title, keys);
}

static void
sw_analysis_page_list_shortcuts (SwPage *page, SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Analysis"));
  sw_shortcuts_add (shortcuts, _ ("Previous mistake"), "Page_Up");
  sw_shortcuts_add (shortcuts, _ ("Next mistake"), "Page_Down");
  add_command (page, shortcuts, _ ("Retry this mistake"), SW_COMMAND_RESTART);
  add_command (page, shortcuts, _ ("Show or hide the best line"), SW_COMMAND_HINT);
  sw_shortcuts_add (shortcuts, _ ("Leave a retry or a side line"), "Escape");
  sw_shortcuts_add (shortcuts, _ ("Practice from here"), "<Control>p");
  sw_shortcuts_add (shortcuts, _ ("Copy the moves"), "<Control>c");
  sw_shortcuts_add (shortcuts, _ ("Export the replay"), "<Control>s");

  sw_shortcuts_add_group (shortcuts, _ ("Stepping Through the Game"));
  sw_transport_keys_list (shortcuts, "<Shift>Left comma", "<Shift>Right period");

  sw_shortcuts_add_group (shortcuts, _ ("Trying Other Moves"));
  sw_shortcuts_add_commands (shortcuts, SW_COMMAND_UP, SW_COMMAND_LEFT);
}

static void
sw_analysis_page_dispose (GObject *object)
{
  SwAnalysisPage *self = SW_ANALYSIS_PAGE (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "analysis", NULL);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (sw_analysis_page_parent_class)->dispose (object);
}

static void
sw_analysis_page_class_init (SwAnalysisPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_analysis_page_dispose;
  page_class->entered = sw_analysis_page_entered;
  page_class->leaving = sw_analysis_page_leaving;
  page_class->key_pressed = sw_analysis_page_key_pressed;
  page_class->list_shortcuts = sw_analysis_page_list_shortcuts;

  g_type_ensure (SW_TYPE_ANALYSIS_PANEL);
  g_type_ensure (SW_TYPE_ANALYSIS_STAGE);
  g_type_ensure (SW_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/snakewise/Snakewise/analysis/analysis-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwAnalysisPage, stage);
  gtk_widget_class_bind_template_child (widget_class, SwAnalysisPage, panel);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK,
                                       "analysis.practice", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "analysis.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "analysis.export",
                                       NULL);
}

static void
sw_analysis_page_init (SwAnalysisPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
