#include "app/editor/actions.h"

#include "app/editor/commands.h"
#include "app/editor/saving.h"
#include "model/playlist.h"

static void
edit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwEditorPage *self = SW_EDITOR_PAGE (widget);

  /* The row or button that asked for these is about to go. */
  if (g_str_equal (name, "editor.fix") || g_str_equal (name, "editor.take-suggestion"))
    sw_editor_canvas_take_focus (self->canvas);

  sw_editor_commands_edit (name, parameter != NULL ? g_variant_get_int32 (parameter) : 0,
                           self->draft, self->judge);
}

static void
show_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwEditorPage *self = SW_EDITOR_PAGE (widget);
  const int index = g_variant_get_int32 (parameter);
  SwOverlay overlay = self->overlay;

  if (g_str_equal (name, "editor.show-order"))
    overlay = (SwOverlay){ true, index, overlay.warning };
  else
    overlay.warning = index != overlay.warning ? index : SW_NO_WARNING;

  sw_editor_page_set_overlay (self, overlay);
}

static void
suggest_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwEditorPage *self = SW_EDITOR_PAGE (widget);

  if (g_str_equal (name, "editor.dismiss"))
    {
      sw_editor_canvas_take_focus (self->canvas);
      sw_judge_dismiss_suggestions (self->judge);
      return;
    }

  gtk_stack_set_visible_child_name (sw_editor_views_get_stack (self->views), "checks");
  sw_judge_suggest (self->judge,
                    g_str_equal (name, "editor.harder") ? SW_AIM_HARDER : SW_AIM_EASIER);
}

static void
view_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_editor_views_enter (SW_EDITOR_PAGE (widget)->views, g_variant_get_string (parameter, NULL));
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwEditorPage *self = SW_EDITOR_PAGE (widget);

  sw_editor_views_commit (self->views);

  const SwLevel *level = sw_draft_get_level (self->draft);
  g_autoptr (SwPlaylist) playlist = sw_playlist_new_for_practice (level, NULL);

  /* A size that was only just taken in may have cut off the last apple. */
  if (level->n_apples > 0)
    sw_navigator_push (widget, "play", playlist);
}

static void
new_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwEditorPage *self = SW_EDITOR_PAGE (widget);

  sw_editor_page_switch_to (self, sw_drafts_open_blank (self->drafts, NULL));
}

static void
transfer_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwEditorPage *self = SW_EDITOR_PAGE (widget);
  SwDraft *draft = self->draft;

  sw_editor_views_commit (self->views);
  if (g_str_equal (name, "editor.save"))
    sw_saving_save (SW_PAGE (widget), draft);
  else if (g_str_equal (name, "editor.save-to-pack"))
    sw_saving_choose_pack (SW_PAGE (widget), draft);
  else if (g_str_equal (name, "editor.save-to-file"))
    sw_saving_choose_file (SW_PAGE (widget), draft);
  else if (g_str_equal (name, "editor.paste"))
    sw_saving_paste (SW_PAGE (widget), draft);
  else
    sw_saving_copy_map (SW_PAGE (widget), draft);
}

static const struct
{
  const char *name;
  GtkWidgetActionActivateFunc run;
  const char *parameter_type;
} ACTIONS[] = {
  { "editor.undo", edit_action },
  { "editor.redo", edit_action },
  { "editor.rotate-left", edit_action },
  { "editor.rotate-right", edit_action },
  { "editor.mirror", edit_action },
  { "editor.flip", edit_action },
  { "editor.slide", edit_action, "i" },
  { "editor.fix", edit_action, "i" },
  { "editor.take-suggestion", edit_action, "i" },
  { "editor.show-order", show_action, "i" },
  { "editor.show-warning", show_action, "i" },
  { "editor.harder", suggest_action },
  { "editor.easier", suggest_action },
  { "editor.dismiss", suggest_action },
  { "editor.view", view_action, "s" },
  { "editor.play", play_action },
  { "editor.new", new_action },
  { "editor.save", transfer_action },
  { "editor.save-to-pack", transfer_action },
  { "editor.save-to-file", transfer_action },
  { "editor.copy-map", transfer_action },
  { "editor.paste", transfer_action },
};

void
sw_editor_actions_install (GtkWidgetClass *page_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ACTIONS); i++)
    gtk_widget_class_install_action (page_class, ACTIONS[i].name, ACTIONS[i].parameter_type,
                                     ACTIONS[i].run);
}

void
sw_editor_actions_update (SwEditorPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const bool has_apples = sw_draft_get_level (self->draft)->n_apples > 0;

  gtk_widget_action_set_enabled (widget, "editor.undo", sw_draft_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.redo", sw_draft_can_redo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.play", has_apples);
  gtk_widget_action_set_enabled (widget, "editor.harder", has_apples);
  gtk_widget_action_set_enabled (widget, "editor.easier", has_apples);
}
