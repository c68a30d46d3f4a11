#include "widgets/counter.h"

#include <stdbool.h>

#define UNWRAPPED (-1)

struct _SwCounter
{
  GtkWidget parent_instance;

  PangoLayout *layout; /* it follows the widget's font by itself */
};

G_DEFINE_FINAL_TYPE (SwCounter, sw_counter, GTK_TYPE_WIDGET)

static PangoRectangle
lay_out (SwCounter *self, int width)
{
  PangoRectangle extents;

  pango_layout_set_width (self->layout, width == UNWRAPPED ? -1 : width * PANGO_SCALE);
  pango_layout_get_pixel_extents (self->layout, NULL, &extents);
  return extents;
}

static GtkSizeRequestMode
sw_counter_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sw_counter_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  SwCounter *self = SW_COUNTER (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = lay_out (self, for_size).height;
  else
    {
      *minimum = lay_out (self, 0).width;
      *natural = MAX (*minimum, lay_out (self, UNWRAPPED).width);
    }
}

static void
sw_counter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwCounter *self = SW_COUNTER (widget);
  GdkRGBA color;

  lay_out (self, gtk_widget_get_width (widget));
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  gtk_snapshot_append_layout (snapshot, self->layout, &color);
}

static void
sw_counter_finalize (GObject *object)
{
  g_object_unref (SW_COUNTER (object)->layout);

  G_OBJECT_CLASS (sw_counter_parent_class)->finalize (object);
}

static void
sw_counter_class_init (SwCounterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_counter_finalize;
  widget_class->get_request_mode = sw_counter_get_request_mode;
  widget_class->measure = sw_counter_measure;
  widget_class->snapshot = sw_counter_snapshot;
  gtk_widget_class_set_css_name (widget_class, "counter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
sw_counter_init (SwCounter *self)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), "");
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (self->layout, attributes);
  pango_layout_set_alignment (self->layout, PANGO_ALIGN_CENTER);
}

/* Texts that differ only in their digits take the same room. */
static bool
have_same_shape (const char *a, const char *b)
{
  for (; *a != '\0' && (*a == *b || (g_ascii_isdigit (*a) && g_ascii_isdigit (*b))); a++)
    b++;

  return *a == *b;
}

void
sw_counter_print (SwCounter *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (g_str_equal (text, pango_layout_get_text (self->layout)))
    return;

  if (!have_same_shape (text, pango_layout_get_text (self->layout)))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  pango_layout_set_text (self->layout, text, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}
