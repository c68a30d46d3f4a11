#include "widgets/caption.h"

#include "widgets/measure.h"

#include <stdbool.h>

struct _SwCaption
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SwCaption, sw_caption, ADW_TYPE_BIN)

static int
measure_label (GtkWidget *widget, GtkOrientation orientation)
{
  return sw_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1).natural;
}

static bool
fits (GtkWidget *widget, int width)
{
  return width < 0 || width >= measure_label (widget, GTK_ORIENTATION_HORIZONTAL);
}

static GtkSizeRequestMode
sw_caption_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* GTK takes it that less width never needs less height, so the least height is always none. */
static void
sw_caption_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  const bool shown = orientation == GTK_ORIENTATION_HORIZONTAL || fits (widget, for_size);

  *minimum = 0;
  *natural = shown ? measure_label (widget, orientation) : 0;
}

static void
sw_caption_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *label = adw_bin_get_child (ADW_BIN (widget));
  const bool shown =
      fits (widget, width) && height >= measure_label (widget, GTK_ORIENTATION_VERTICAL);

  gtk_widget_set_child_visible (label, shown);
  if (shown)
    gtk_widget_allocate (label, width, height, -1, NULL);
}

static void
sw_caption_class_init (SwCaptionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = sw_caption_get_request_mode;
  widget_class->measure = sw_caption_measure;
  widget_class->size_allocate = sw_caption_size_allocate;
}

static void
sw_caption_init (SwCaption *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
}
