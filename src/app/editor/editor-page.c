#include "app/editor/editor-page.h"

#include "app/editor/actions.h"
#include "app/editor/commands.h"
#include "app/editor/editor-page-private.h"
#include "model/playlist.h"
#include "widgets/fold-box.h"
#include "widgets/split.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SwEditorPage, sw_editor_page, SW_TYPE_PAGE)

enum
{
  PROP_SOLUTION = 1,
};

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
  sw_editor_actions_update (self);

  /* Another editor may be open on the same draft, and one search is enough. */
  if (self->is_covered)
    sw_judge_rest (self->judge);
}

void
sw_editor_page_set_overlay (SwEditorPage *self, SwOverlay overlay)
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
    sw_editor_page_set_overlay (self, (SwOverlay){ self->overlay.solution, 0, SW_NO_WARNING });
}

void
sw_editor_page_switch_to (SwEditorPage *self, SwDraft *draft)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  sw_navigator_pop (window);
  sw_navigator_push (window, "editor", draft);
}

/* Escape leaves the panel, then the suggestions, and only then the page. */
static bool
escape (SwEditorPage *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->views)) != NULL)
    {
      sw_editor_canvas_take_focus (self->canvas);
      return true;
    }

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
  g_signal_connect_object (sw_services_get (services, SW_TYPE_LIBRARY), "loaded",
                           G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  on_edited (self);

  sw_editor_canvas_bind (self->canvas, self->draft, self->judge);
  sw_verdict_card_watch (self->verdict, self->judge);
  sw_editor_views_bind (self->views, self->draft, self->judge);
  sw_drafts_popover_bind (self->popover, services, self->draft);
  g_signal_connect_swapped (self->popover, "draft-chosen", G_CALLBACK (sw_editor_page_switch_to),
                            self);
  g_signal_connect_object (self->judge, "changed", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  sw_editor_page_set_overlay (self, (SwOverlay){ .warning = SW_NO_WARNING });
}

/* While it was covered, its pack may have changed, or its draft been discarded on another page. */
static void
sw_editor_page_entered (SwPage *page)
{
  SwEditorPage *self = SW_EDITOR_PAGE (page);

  self->is_covered = false;
  sw_drafts_keep (self->drafts, self->draft);
  on_edited (self);
  sw_editor_canvas_take_focus (self->canvas);
}

static void
sw_editor_page_leaving (SwPage *page)
{
  SwEditorPage *self = SW_EDITOR_PAGE (page);

  self->is_covered = true;
  sw_editor_views_commit (self->views);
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
    sw_editor_page_set_overlay (
        self, (SwOverlay){ g_value_get_boolean (value), 0, self->overlay.warning });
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
  g_type_ensure (SW_TYPE_EDITOR_CANVAS);
  g_type_ensure (SW_TYPE_DRAFTS_POPOVER);
  g_type_ensure (SW_TYPE_EDITOR_VIEWS);
  g_type_ensure (SW_TYPE_FOLD_BOX);
  g_type_ensure (SW_TYPE_SPLIT);
  g_type_ensure (SW_TYPE_VERDICT_CARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, popover);
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwEditorPage, tabs);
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
  sw_editor_actions_install (widget_class);
  sw_editor_commands_bind_keys (widget_class);
  bind_template (widget_class);
}

static void
sw_editor_page_init (SwEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_stack_switcher_set_stack (self->tabs, sw_editor_views_get_stack (self->views));

  /* Three tabs as wide as the widest would not fit a narrow window with large text. */
  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self->tabs)), "homogeneous", FALSE,
                NULL);
}
