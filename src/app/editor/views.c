#include "app/editor/views.h"

#include "app/editor/checks-view.h"
#include "app/editor/details-view.h"
#include "app/editor/source-view.h"
#include "widgets/measure.h"

/* With less room than this, the whole panel scrolls. */
#define LEAST_HEIGHT_IN_EMS 8

/* More than any window gives. */
#define NATURAL_HEIGHT 4000

struct _SwEditorViews
{
  GtkWidget parent_instance;

  GtkStack *stack;
  SwChecksView *checks;
  AdwBin *level;
  AdwBin *json;

  SwDraft *draft;
  SwJudge *judge;
};

G_DEFINE_FINAL_TYPE (SwEditorViews, sw_editor_views, GTK_TYPE_WIDGET)

static void
on_switched (SwEditorViews *self)
{
  gpointer shown = gtk_stack_get_visible_child (self->stack);

  if (shown == self->level && adw_bin_get_child (self->level) == NULL)
    adw_bin_set_child (self->level, sw_details_view_new (self->draft, self->judge));
  else if (shown == self->json && adw_bin_get_child (self->json) == NULL)
    adw_bin_set_child (self->json, sw_source_view_new (self->draft));
}

static void
on_edited (SwEditorViews *self)
{
  gtk_stack_page_set_needs_attention (gtk_stack_get_page (self->stack, GTK_WIDGET (self->json)),
                                      sw_draft_get_fault (self->draft) != NULL);
}

/* Under the board, a height that followed the content would move the board with each edit. */
static void
sw_editor_views_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *stack = GTK_WIDGET (SW_EDITOR_VIEWS (widget)->stack);

  *minimum = *natural = sw_measure (stack, orientation, for_size).minimum;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = MAX (*minimum, LEAST_HEIGHT_IN_EMS * sw_measure_em (widget));
      *natural = MAX (*minimum, NATURAL_HEIGHT);
    }
}

static GtkSizeRequestMode
sw_editor_views_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sw_editor_views_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (GTK_WIDGET (SW_EDITOR_VIEWS (widget)->stack), width, height, -1, NULL);
}

static void
sw_editor_views_dispose (GObject *object)
{
  SwEditorViews *self = SW_EDITOR_VIEWS (object);

  /* The stack goes from tab to tab as it is taken apart. */
  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (self->stack, self);

  gtk_widget_dispose_template (GTK_WIDGET (self), SW_TYPE_EDITOR_VIEWS);
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);
  g_clear_object (&self->judge);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (sw_editor_views_parent_class)->dispose (object);
}

static void
sw_editor_views_class_init (SwEditorViewsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_editor_views_dispose;
  widget_class->get_request_mode = sw_editor_views_get_request_mode;
  widget_class->measure = sw_editor_views_measure;
  widget_class->size_allocate = sw_editor_views_size_allocate;

  g_type_ensure (SW_TYPE_CHECKS_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/views.ui");
  gtk_widget_class_bind_template_child (widget_class, SwEditorViews, stack);
  gtk_widget_class_bind_template_child (widget_class, SwEditorViews, checks);
  gtk_widget_class_bind_template_child (widget_class, SwEditorViews, level);
  gtk_widget_class_bind_template_child (widget_class, SwEditorViews, json);
}

static void
sw_editor_views_init (SwEditorViews *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_editor_views_bind (SwEditorViews *self, SwDraft *draft, SwJudge *judge)
{
  self->draft = g_object_ref (draft);
  self->judge = g_object_ref (judge);
  sw_checks_view_watch (self->checks, judge);
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (on_switched), self);
  g_signal_connect_swapped (draft, "changed", G_CALLBACK (on_edited), self);
  on_edited (self);
}

GtkStack *
sw_editor_views_get_stack (SwEditorViews *self)
{
  return self->stack;
}

void
sw_editor_views_enter (SwEditorViews *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->stack, name);

  gpointer shown = gtk_stack_get_visible_child (self->stack);

  if (gtk_widget_get_focus_child (shown) != NULL)
    return;

  /* Tab goes by place, which a tab that has only just been built does not have yet. */
  if (shown == self->level)
    sw_details_view_take_focus (SW_DETAILS_VIEW (adw_bin_get_child (shown)));
  else if (shown == self->json)
    sw_source_view_take_focus (SW_SOURCE_VIEW (adw_bin_get_child (shown)));
  else
    gtk_widget_child_focus (shown, GTK_DIR_TAB_FORWARD);
}

void
sw_editor_views_commit (SwEditorViews *self)
{
  GtkWidget *details = adw_bin_get_child (self->level);

  if (details != NULL)
    sw_details_view_commit (SW_DETAILS_VIEW (details));
}
