#include "app/editor/editor-page.h"

#include "app/editor/canvas.h"
#include "app/editor/checks-view.h"
#include "app/editor/commands.h"
#include "app/editor/details-view.h"
#include "app/editor/drafts-popover.h"
#include "app/editor/saving.h"
#include "app/editor/source-view.h"
#include "app/editor/verdict-card.h"
#include "model/playlist.h"
#include "widgets/split.h"

#include <glib/gi18n.h>

#define NO_WARNING (-1)

struct _SwEditorPage
{
  SwPage parent_instance;

  SwDraftsPopover *popover;
  SwEditorCanvas *canvas;
  SwVerdictCard *verdict;
  GtkStack *views;
  SwChecksView *checks;
  SwDetailsView *details;
  SwSourceView *source;

  SwDrafts *drafts;
  SwDraft *draft;
  SwJudge *judge;
  SwOverlay overlay;
};

G_DEFINE_FINAL_TYPE (SwEditorPage, sw_editor_page, SW_TYPE_PAGE)

enum
{
  PROP_SOLUTION = 1,
};

static void
update_actions (SwEditorPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const bool has_apples = sw_draft_get_level (self->draft)->n_apples > 0;

  gtk_widget_action_set_enabled (widget, "editor.undo", sw_draft_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.redo", sw_draft_can_redo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.play", has_apples);
  gtk_widget_action_set_enabled (widget, "editor.harder", has_apples);
  gtk_widget_action_set_enabled (widget, "editor.easier", has_apples);
}

static char *
describe_place (SwEditorPage *self, SwPackEntry *entry, int index)
{
  if (sw_draft_get_fault (self->draft) != NULL)
    return g_strdup (_ ("The JSON has an error"));
  if (entry == NULL)
    return g_strdup (_ ("Draft"));
  if (index < 0 || sw_draft_is_modified (self->draft))
    return g_strdup_printf (_ ("Not yet saved to “%s”"), sw_pack_entry_get_title (entry));

  return g_strdup_printf (_ ("Level %d of “%s”"), index + 1, sw_pack_entry_get_title (entry));
}

static void
on_edited (SwEditorPage *self)
{
  const SwLevel *level = sw_draft_get_level (self->draft);
  SwPackEntry *entry = sw_drafts_find_pack (self->drafts, self->draft);
  const int index = sw_drafts_find_index (self->drafts, self->draft);
  g_autofree char *place = describe_place (self, entry, index);

  sw_judge_set_level (self->judge, level, entry != NULL ? sw_pack_entry_get_pack (entry) : NULL,
                      index);
  sw_page_set_titles (SW_PAGE (self), sw_level_get_shown_title (level), place);
  update_actions (self);
}

static void
set_overlay (SwEditorPage *self, SwOverlay overlay)
{
  self->overlay = overlay;
  sw_editor_canvas_set_overlay (self->canvas, overlay);
  g_object_notify (G_OBJECT (self), "solution");
}

/* The numbers of orders and warnings mean nothing for the next level. */
static void
on_judged (SwEditorPage *self)
{
  if (sw_judge_get_solution (self->judge) == NULL)
    set_overlay (self, (SwOverlay){ self->overlay.solution, 0, NO_WARNING });
}

static void
switch_to (SwEditorPage *self, SwDraft *draft)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  sw_navigator_pop (window);
  sw_navigator_push (window, "editor", draft);
}

static void
edit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwEditorPage *self = SW_EDITOR_PAGE (widget);

  /* The row or button that asked for these is about to go. */
  if (g_str_equal (name, "editor.fix") || g_str_equal (name, "editor.take-suggestion"))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));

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
    overlay.warning = index != overlay.warning ? index : NO_WARNING;

  set_overlay (self, overlay);
}

static void
suggest_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwEditorPage *self = SW_EDITOR_PAGE (widget);

  if (g_str_equal (name, "editor.dismiss"))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
      sw_judge_dismiss_suggestions (self->judge);
      return;
    }

  gtk_stack_set_visible_child (self->views, GTK_WIDGET (self->checks));
  sw_judge_suggest (self->judge,
                    g_str_equal (name, "editor.harder") ? SW_AIM_HARDER : SW_AIM_EASIER);
}

static void
view_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwEditorPage *self = SW_EDITOR_PAGE (widget);

  gtk_stack_set_visible_child_name (self->views, g_variant_get_string (parameter, NULL));

  GtkWidget *view = gtk_stack_get_visible_child (self->views);

  /* Tab goes by place, and so may come to the button over the JSON before the text. */
  if (SW_IS_SOURCE_VIEW (view))
    gtk_widget_grab_focus (view);
  else if (gtk_widget_get_focus_child (view) == NULL)
    gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwEditorPage *self = SW_EDITOR_PAGE (widget);

  sw_details_view_commit (self->details);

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

  switch_to (self, sw_drafts_open_blank (self->drafts, NULL));
}

static void
transfer_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwDraft *draft = SW_EDITOR_PAGE (widget)->draft;

  sw_details_view_commit (SW_EDITOR_PAGE (widget)->details);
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

/* Escape leaves the panel, then the suggestions, and only then the page. */
static bool
escape (SwEditorPage *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->views)) != NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (self->canvas));

  return (sw_judge_is_suggesting (self->judge) || sw_judge_get_suggestions (self->judge) != NULL)
         && gtk_widget_activate_action (GTK_WIDGET (self), "editor.dismiss", NULL);
}

static bool
sw_editor_page_key_pressed (SwPage *page, const SwKey *key)
{
  SwEditorPage *self = SW_EDITOR_PAGE (page);

  if (key->command == SW_COMMAND_UNDO || key->command == SW_COMMAND_REDO)
    {
      (key->command == SW_COMMAND_UNDO ? sw_draft_undo : sw_draft_redo) (self->draft);
      return true;
    }

  return key->keyval == GDK_KEY_Escape ? escape (self)
                                       : sw_editor_canvas_press_key (self->canvas, key);
}

static void
sw_editor_page_key_released (SwPage *page, const SwKey *key)
{
  sw_editor_canvas_release_key (SW_EDITOR_PAGE (page)->canvas, key);
}

static void
sw_editor_page_list_shortcuts (SwPage *page, SwShortcuts *shortcuts)
{
  sw_editor_commands_list_keys (shortcuts);
}

static SwDraft *
open_subject (SwDrafts *drafts, gpointer subject)
{
  if (SW_IS_DRAFT (subject))
    return subject;
  if (SW_IS_PACK_ENTRY (subject))
    return sw_drafts_open_blank (drafts, subject);
  if (SW_IS_PLAYLIST (subject))
    return sw_drafts_open_level (drafts, sw_playlist_get_pack (subject),
                                 sw_playlist_get_index (subject));

  return sw_drafts_open_latest (drafts);
}

static void
sw_editor_page_constructed (GObject *object)
{
  SwEditorPage *self = SW_EDITOR_PAGE (object);
  SwServices *services = sw_page_get_services (SW_PAGE (self));

  G_OBJECT_CLASS (sw_editor_page_parent_class)->constructed (object);

  self->drafts = g_object_ref (sw_services_get (services, SW_TYPE_DRAFTS));
  self->draft = g_object_ref (open_subject (self->drafts, sw_page_get_subject (SW_PAGE (self))));
  self->judge = sw_judge_new ();

  /* Connected first, so that the judge has each new level before any view looks at the two. */
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  on_edited (self);

  sw_editor_canvas_bind (self->canvas, self->draft, self->judge);
  sw_verdict_card_watch (self->verdict, self->judge);
  sw_checks_view_watch (self->checks, self->judge);
  sw_details_view_bind (self->details, self->draft, self->judge);
  sw_source_view_bind (self->source, self->draft);
  sw_drafts_popover_bind (self->popover, services, self->draft);
  g_signal_connect_swapped (self->popover, "draft-chosen", G_CALLBACK (switch_to), self);
  g_signal_connect_object (self->judge, "changed", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  set_overlay (self, (SwOverlay){ .warning = NO_WARNING });
}

/* While it was covered, its pack may have changed, or its draft been discarded on another page. */
static void
sw_editor_page_entered (SwPage *page)
{
  SwEditorPage *self = SW_EDITOR_PAGE (page);

  sw_drafts_keep (self->drafts, self->draft);
  on_edited (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
sw_editor_page_leaving (SwPage *page)
{
  SwEditorPage *self = SW_EDITOR_PAGE (page);

  sw_details_view_commit (self->details);
  sw_judge_rest (self->judge);
}

static void
sw_editor_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SOLUTION)
    g_value_set_boolean (value, SW_EDITOR_PAGE (object)->overlay.solution);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sw_editor_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwEditorPage *self = SW_EDITOR_PAGE (object);

  if (id == PROP_SOLUTION)
    set_overlay (self, (SwOverlay){ g_value_get_boolean (value), 0, self->overlay.warning });
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sw_editor_page_dispose (GObject *object)
{
  SwEditorPage *self = SW_EDITOR_PAGE (object);

  /* A field may make one last edit as it loses the focus. */
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);

  g_clear_object (&self->judge);
  g_clear_object (&self->draft);
  g_clear_object (&self->drafts);

  G_OBJECT_CLASS (sw_editor_page_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (SW_TYPE_CHECKS_VIEW);
  g_type_ensure (SW_TYPE_DETAILS_VIEW);
  g_type_ensure (SW_TYPE_EDITOR_CANVAS);
  g_type_ensure (SW_TYPE_DRAFTS_POPOVER);
  g_type_ensure (SW_TYPE_SOURCE_VIEW);
  g_type_ensure (SW_TYPE_SPLIT);
  g_type_ensure (SW_TYPE_VERDICT_CARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, popover);
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, checks);
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, details);
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, source);
}

static void
sw_editor_page_class_init (SwEditorPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  object_class->constructed = sw_editor_page_constructed;
  object_class->get_property = sw_editor_page_get_property;
  object_class->set_property = sw_editor_page_set_property;
  object_class->dispose = sw_editor_page_dispose;
  page_class->entered = sw_editor_page_entered;
  page_class->leaving = sw_editor_page_leaving;
  page_class->key_pressed = sw_editor_page_key_pressed;
  page_class->key_released = sw_editor_page_key_released;
  page_class->list_shortcuts = sw_editor_page_list_shortcuts;

  g_object_class_install_property (
      object_class, PROP_SOLUTION,
      g_param_spec_boolean ("solution", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (widget_class, "editor.solution", "solution");
  for (gsize i = 0; i < G_N_ELEMENTS (ACTIONS); i++)
    gtk_widget_class_install_action (widget_class, ACTIONS[i].name, ACTIONS[i].parameter_type,
                                     ACTIONS[i].run);

  sw_editor_commands_bind_keys (widget_class);
  bind_template (widget_class);
}

static void
sw_editor_page_init (SwEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
