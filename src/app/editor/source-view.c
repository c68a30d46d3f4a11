#include "app/editor/source-view.h"

#include "formats/write.h"
#include "widgets/style.h"

#include <string.h>

/* Typing after a pause this long is undone by itself. */
#define PAUSE_MICROSECONDS (2 * (gint64) G_USEC_PER_SEC)

/* Translucent, so that it suits the light style and the dark. */
#define FAULT_COLOR "rgba(224, 27, 36, 0.22)"

struct _SwSourceView
{
  AdwBin parent_instance;

  GtkTextView *text;
  GtkTextBuffer *buffer;
  GtkWidget *problem_bar;
  GtkLabel *problem;
  GtkWidget *discard;
  GtkToggleButton *coordinates;
  GtkTextTag *fault_tag;

  SwDraft *draft;
  gint64 typed_at;
};

G_DEFINE_FINAL_TYPE (SwSourceView, sw_source_view, ADW_TYPE_BIN)

static char *
dup_buffer_text (SwSourceView *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
}

/* Replaces only the stretch that differs, so that the caret and the scroll position stay. */
static void
show_text (SwSourceView *self, const char *text)
{
  g_autofree char *old = dup_buffer_text (self);
  const char *old_end = old + strlen (old);
  const char *end = text + strlen (text);
  const char *old_start = old;
  GtkTextIter from, to;

  while (text < end && g_utf8_get_char (text) == g_utf8_get_char (old_start))
    {
      text = g_utf8_next_char (text);
      old_start = g_utf8_next_char (old_start);
    }

  while (end > text && old_end > old_start && end[-1] == old_end[-1] && (guchar) end[-1] < 0x80)
    {
      end--;
      old_end--;
    }

  if (text == end && old_start == old_end)
    return;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &from,
                                      (int) g_utf8_pointer_to_offset (old, old_start));
  gtk_text_buffer_get_iter_at_offset (self->buffer, &to,
                                      (int) g_utf8_pointer_to_offset (old, old_end));
  gtk_text_buffer_delete (self->buffer, &from, &to);
  gtk_text_buffer_insert (self->buffer, &from, text, (int) (end - text));

  /* This makes the view lay the text out now. During a drag a frame can come before the idle that
   * would do so, and GTK then changes sizes in the middle of it. */
  g_signal_emit_by_name (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->text)),
                         "value-changed");
}

static void
mark_line (SwSourceView *self, int line)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->fault_tag, &start, &end);
  if (line == 0)
    return;

  gtk_text_buffer_get_iter_at_line (self->buffer, &start, line - 1);
  gtk_text_buffer_get_iter_at_line (self->buffer, &end, line);
  gtk_text_buffer_apply_tag (self->buffer, self->fault_tag, &start, &end);
}

static void
show_problem (SwSourceView *self)
{
  const GError *fault = sw_draft_get_fault (self->draft);
  const char *message = fault != NULL ? fault->message : sw_draft_get_warning (self->draft);

  mark_line (self, fault != NULL ? sw_format_error_get_line (fault) : 0);
  sw_label_print (self->problem, "%s", message != NULL ? message : "");
  sw_style_toggle (self->problem_bar, "fault", fault != NULL);
  if (message != NULL)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->problem), message);
  gtk_widget_set_visible (self->problem_bar, message != NULL);
  gtk_widget_set_visible (self->discard, fault != NULL);

  /* Rewriting a text with a fault would drop what is being typed. */
  gtk_widget_set_visible (GTK_WIDGET (self->coordinates), fault == NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->text), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message != NULL ? message : "", -1);
}

/* A large board's text is long, so it is written only while it can be seen. */
static void
refresh (SwSourceView *self)
{
  if (self->draft == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const char *typed = sw_draft_get_typed (self->draft);
  const SwForm form =
      gtk_toggle_button_get_active (self->coordinates) ? SW_FORM_COORDINATES : SW_FORM_MAP;
  g_autofree char *written =
      typed == NULL ? sw_write_level (sw_draft_get_level (self->draft), form) : NULL;

  show_text (self, typed != NULL ? typed : written);
  show_problem (self);
}

static void
on_typed (SwSourceView *self)
{
  g_autofree char *text = dup_buffer_text (self);
  const gint64 now = g_get_monotonic_time ();

  if (now - self->typed_at > PAUSE_MICROSECONDS)
    sw_draft_end_run (self->draft);

  self->typed_at = now;
  sw_draft_type (self->draft, text);
}

/* A text that was typed is replaced by an edit, which can be undone. */
static void
on_form_changed (SwSourceView *self)
{
  if (sw_draft_get_typed (self->draft) != NULL)
    sw_draft_discard_typed (self->draft);

  refresh (self);
}

static void
on_discard (SwSourceView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
  sw_draft_discard_typed (self->draft);
}

static void
sw_source_view_dispose (GObject *object)
{
  g_clear_object (&SW_SOURCE_VIEW (object)->draft);

  G_OBJECT_CLASS (sw_source_view_parent_class)->dispose (object);
}

static void
sw_source_view_class_init (SwSourceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_source_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/source-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SwSourceView, text);
  gtk_widget_class_bind_template_child (widget_class, SwSourceView, buffer);
  gtk_widget_class_bind_template_child (widget_class, SwSourceView, problem_bar);
  gtk_widget_class_bind_template_child (widget_class, SwSourceView, problem);
  gtk_widget_class_bind_template_child (widget_class, SwSourceView, discard);
  gtk_widget_class_bind_template_child (widget_class, SwSourceView, coordinates);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_form_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_discard);
}

static void
sw_source_view_init (SwSourceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->fault_tag =
      gtk_text_buffer_create_tag (self->buffer, "fault", "paragraph-background", FAULT_COLOR,
                                  "underline", PANGO_UNDERLINE_ERROR, NULL);

  /* JSON runs from the left in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->text), GTK_TEXT_DIR_LTR);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
}

GtkWidget *
sw_source_view_new (SwDraft *draft)
{
  SwSourceView *self = g_object_new (SW_TYPE_SOURCE_VIEW, NULL);

  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
sw_source_view_take_focus (SwSourceView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
}
