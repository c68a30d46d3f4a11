#include "app/generated/preview.h"

#include "app/navigator.h"
#include "model/editor/verdict.h"
#include "model/playlist.h"
#include "widgets/board.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwPuzzlePreview
{
  AdwBin parent_instance;

  GtkStack *stack;
  SwBoard *board;
  GtkProgressBar *progress;
  GtkLabel *heading;
  GtkLabel *reason;

  SwGeneration *generation;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (SwPuzzlePreview, sw_puzzle_preview, ADW_TYPE_BIN)

static GSimpleAction *
get_action (SwPuzzlePreview *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

/* GTK 4.8 would go on showing a covered page to screen readers. */
static void
show_page (SwPuzzlePreview *self, const char *name)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->stack, name);

  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_visible_child (self->stack, page);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, child == page);
}

static void
show_level (SwPuzzlePreview *self, const SwLevel *level)
{
  g_autofree char *summary = sw_level_summarize (level);

  sw_board_set_level (self->board, level);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  summary, -1);
  show_page (self, "board");
}

static void
on_changed (SwPuzzlePreview *self)
{
  const SwLevel *level = sw_generation_get_level (self->generation);
  const GError *error = sw_generation_get_error (self->generation);
  const bool running = sw_generation_is_running (self->generation);

  g_simple_action_set_enabled (get_action (self, "play"), level != NULL);
  g_simple_action_set_enabled (get_action (self, "edit"), level != NULL);

  if (level != NULL)
    show_level (self, level);
  else if (running)
    {
      gtk_progress_bar_set_fraction (self->progress, sw_generation_get_progress (self->generation));
      show_page (self, "running");
    }
  else
    {
      sw_label_print (self->heading, "%s",
                      error != NULL ? _ ("No Puzzle Found") : _ ("Search Cancelled"));
      sw_label_print (self->reason, "%s", error != NULL ? error->message : "");
      gtk_widget_set_visible (GTK_WIDGET (self->reason), error != NULL);
      show_page (self, "stopped");
    }
}

static void
on_cancel (SwPuzzlePreview *self)
{
  sw_generation_cancel (self->generation);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwPuzzlePreview *self = data;
  g_autoptr (SwPlaylist) playlist =
      sw_playlist_new_for_level (sw_generation_get_level (self->generation));

  sw_navigator_push (self, action == get_action (self, "play") ? "play" : "editor", playlist);
}

static const GActionEntry ACTIONS[] = {
  { "play", open_action },
  { "edit", open_action },
  { "generate" },
};

static void
sw_puzzle_preview_dispose (GObject *object)
{
  SwPuzzlePreview *self = SW_PUZZLE_PREVIEW (object);

  g_clear_object (&self->generation);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (sw_puzzle_preview_parent_class)->dispose (object);
}

static void
sw_puzzle_preview_class_init (SwPuzzlePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_puzzle_preview_dispose;

  g_type_ensure (SW_TYPE_BOARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/generated/preview.ui");
  gtk_widget_class_bind_template_child (widget_class, SwPuzzlePreview, stack);
  gtk_widget_class_bind_template_child (widget_class, SwPuzzlePreview, board);
  gtk_widget_class_bind_template_child (widget_class, SwPuzzlePreview, progress);
  gtk_widget_class_bind_template_child (widget_class, SwPuzzlePreview, heading);
  gtk_widget_class_bind_template_child (widget_class, SwPuzzlePreview, reason);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
sw_puzzle_preview_init (SwPuzzlePreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->generation = sw_generation_new ();
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), ACTIONS, G_N_ELEMENTS (ACTIONS),
                                   self);
  g_signal_connect_object (self->generation, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
}

SwGeneration *
sw_puzzle_preview_get_generation (SwPuzzlePreview *self)
{
  return self->generation;
}

void
sw_puzzle_preview_attach (SwPuzzlePreview *self, GtkWidget *page, GCallback generate)
{
  g_signal_connect_object (get_action (self, "generate"), "activate", generate, page,
                           G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (page, "puzzle", G_ACTION_GROUP (self->actions));
}
