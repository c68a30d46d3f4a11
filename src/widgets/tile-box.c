#include "widgets/tile-box.h"

/* In the units of "gtk-xft-dpi". */
#define USUAL_DPI (96.0 * 1024)

struct _SwTileBox
{
  GtkWidget parent_instance;

  int max_columns;
};

G_DEFINE_FINAL_TYPE (SwTileBox, sw_tile_box, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

#define FOR_EACH_TILE(name, box)                                                                   \
  for (GtkWidget * (name) = skip_hidden (gtk_widget_get_first_child (box)); (name) != NULL;        \
       (name) = skip_hidden (gtk_widget_get_next_sibling (name)))

static int
measure_cell (GtkWidget *box, GtkOrientation orientation, int for_size)
{
  int most = 1;

  FOR_EACH_TILE (tile, box)
  {
    int minimum;

    gtk_widget_measure (tile, orientation, for_size, &minimum, NULL, NULL, NULL);
    most = MAX (most, minimum);
  }

  return most;
}

static int
scale_with_text (GtkWidget *widget, int width)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return (int) (width * MAX (dpi / USUAL_DPI, 1));
}

int
sw_tile_count_columns (GtkWidget *parent, int width, int narrowest)
{
  return MAX (width / scale_with_text (parent, narrowest), 1);
}

static int
count_columns (GtkWidget *box, int width)
{
  const int fitting =
      sw_tile_count_columns (box, width, measure_cell (box, GTK_ORIENTATION_HORIZONTAL, -1));

  return MIN (fitting, SW_TILE_BOX (box)->max_columns);
}

static GtkSizeRequestMode
sw_tile_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sw_tile_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  const int narrowest = measure_cell (widget, GTK_ORIENTATION_HORIZONTAL, -1);
  const int width = MAX (for_size, narrowest);
  const int columns = count_columns (widget, width);
  int count = 0;

  FOR_EACH_TILE (tile, widget)
  count++;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = narrowest;
      *natural = scale_with_text (widget, narrowest) * MAX (count, 1);
    }
  else
    *minimum = *natural = (for_size < 0 ? 1 : (count + columns - 1) / columns)
                          * measure_cell (widget, orientation, for_size < 0 ? -1 : width / columns);
}

void
sw_tile_allocate (GtkWidget *child, GtkAllocation cell)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    cell.x = gtk_widget_get_width (parent) - cell.x - cell.width;

  gtk_widget_size_allocate (child, &cell, -1);
}

static void
sw_tile_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const int columns = count_columns (widget, width);
  const int cell_width = width / columns;
  const int cell_height = measure_cell (widget, GTK_ORIENTATION_VERTICAL, cell_width);
  int place = 0;

  FOR_EACH_TILE (tile, widget)
  {
    sw_tile_allocate (tile,
                      (GtkAllocation){ place % columns * width / columns,
                                       place / columns * cell_height, cell_width, cell_height });
    place++;
  }
}

static void
sw_tile_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SW_TILE_BOX (object)->max_columns = g_value_get_int (value);
}

static void
sw_tile_box_dispose (GObject *object)
{
  sw_tile_box_clear (SW_TILE_BOX (object));

  G_OBJECT_CLASS (sw_tile_box_parent_class)->dispose (object);
}

static void
sw_tile_box_class_init (SwTileBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = sw_tile_box_set_property;
  G_OBJECT_CLASS (klass)->dispose = sw_tile_box_dispose;
  widget_class->get_request_mode = sw_tile_box_get_request_mode;
  widget_class->measure = sw_tile_box_measure;
  widget_class->size_allocate = sw_tile_box_size_allocate;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_int ("max-columns", NULL, NULL, 1, G_MAXINT, G_MAXINT,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "tilebox");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sw_tile_box_init (SwTileBox *self)
{
}

void
sw_tile_box_append (SwTileBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

void
sw_tile_box_clear (SwTileBox *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
}
