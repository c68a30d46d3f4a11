#include "app/editor/level-row.h"

#include "model/editor/changes.h"
#include "model/editor/verdict.h"
#include "widgets/browser/thumbnail.h"
#include "widgets/style.h"

struct _SwLevelRow
{
  AdwBin parent_instance;

  GtkLabel *number;
  SwThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *facts;

  SwPackEntry *entry;
  guint position;
};

G_DEFINE_FINAL_TYPE (SwLevelRow, sw_level_row, ADW_TYPE_BIN)

static void
refresh (SwLevelRow *self)
{
  const SwPack *pack = sw_pack_entry_get_pack (self->entry);

  if (self->position >= (guint) sw_pack_get_size (pack))
    return;

  const SwLevel *level = sw_pack_get_level (pack, (int) self->position);
  g_autofree char *summary = sw_level_summarize (level);

  sw_label_print (self->number, "%u", self->position + 1);
  sw_label_print (self->title, "%s", sw_level_get_shown_title (level));
  sw_label_print (self->facts, "%s", summary);
  sw_thumbnail_show (self->thumbnail, level, NULL);
}

static void
on_position_changed (SwLevelRow *self, GParamSpec *pspec, GtkListItem *item)
{
  self->position = gtk_list_item_get_position (item);
  refresh (self);
}

static GdkContentProvider *
on_drag_prepare (SwLevelRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (GTK_WIDGET (self));
  g_autoptr (GdkPaintable) still = gdk_paintable_get_current_image (live);

  gtk_drag_source_set_icon (source, still, (int) x, (int) y);
  return gdk_content_provider_new_typed (SW_TYPE_LEVEL_ROW, self);
}

static gboolean
on_drop (SwLevelRow *self, const GValue *value)
{
  const SwLevelRow *dragged = g_value_get_object (value);

  return gtk_widget_activate_action (GTK_WIDGET (self), "arrange.move", "(uu)", dragged->position,
                                     self->position);
}

static void
sw_level_row_dispose (GObject *object)
{
  SwLevelRow *self = SW_LEVEL_ROW (object);

  g_clear_object (&self->entry);

  G_OBJECT_CLASS (sw_level_row_parent_class)->dispose (object);
}

static void
sw_level_row_class_init (SwLevelRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_level_row_dispose;

  g_type_ensure (SW_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/level-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SwLevelRow, number);
  gtk_widget_class_bind_template_child (widget_class, SwLevelRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SwLevelRow, title);
  gtk_widget_class_bind_template_child (widget_class, SwLevelRow, facts);
}

static void
sw_level_row_init (SwLevelRow *self)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (SW_TYPE_LEVEL_ROW, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_drag_prepare), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
sw_level_row_new (SwPackEntry *entry, GtkListItem *item)
{
  SwLevelRow *self = g_object_new (SW_TYPE_LEVEL_ROW, NULL);

  self->entry = g_object_ref (entry);
  g_signal_connect_object (entry, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify::position", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);
  on_position_changed (self, NULL, item);
  return GTK_WIDGET (self);
}

guint
sw_level_row_get_position (SwLevelRow *self)
{
  return self->position;
}
