#include "widgets/fold-box.h"

#include "widgets/measure.h"
#include "widgets/tile-box.h"

#include <stdbool.h>

struct _SwFoldBox
{
  GtkWidget parent_instance;

  int spacing;
};

G_DEFINE_FINAL_TYPE (SwFoldBox, sw_fold_box, GTK_TYPE_WIDGET)

enum
{
  PROP_SPACING = 1,
};

typedef struct
{
  int least;  /* as a column */
  int in_row; /* with every child at its natural width or more */
  int fixed;  /* the part of that which the expanding children do not take */
  int n_expanding;
} Widths;

static bool
expands (GtkWidget *child)
{
  return gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
}

static Widths
measure_widths (SwFoldBox *self)
{
  Widths widths = { .fixed = -self->spacing };
  int widest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (!gtk_widget_should_layout (child))
        continue;

      const SwRequest width = sw_measure (child, GTK_ORIENTATION_HORIZONTAL, -1);

      widths.least = MAX (widths.least, width.minimum);
      widths.fixed += self->spacing + (expands (child) ? 0 : width.natural);
      widths.n_expanding += expands (child);
      widest = MAX (widest, expands (child) ? width.natural : 0);
    }

  widths.in_row = MAX (widths.fixed + widths.n_expanding * widest, 0);
  return widths;
}

/* Returns the height that `width` calls for. Given a `height` too, it places the children. */
static int
lay_out (SwFoldBox *self, int width, int height)
{
  const Widths widths = measure_widths (self);
  const bool folded = width < widths.in_row;
  const int share = (width - widths.fixed) / MAX (widths.n_expanding, 1);
  GtkAllocation cell = { 0, 0, width, height };
  int bottom = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (!gtk_widget_should_layout (child))
        continue;

      if (!folded)
        cell.width =
            expands (child) ? share : sw_measure (child, GTK_ORIENTATION_HORIZONTAL, -1).natural;

      const int needed = sw_measure (child, GTK_ORIENTATION_VERTICAL, cell.width).natural;

      cell.height = folded ? needed : height;
      if (height >= 0)
        sw_tile_allocate (child, cell);

      bottom = MAX (bottom, cell.y + needed);
      cell.x += folded ? 0 : cell.width + self->spacing;
      cell.y += folded ? needed + self->spacing : 0;
    }

  return bottom;
}

static GtkSizeRequestMode
sw_fold_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sw_fold_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  SwFoldBox *self = SW_FOLD_BOX (widget);
  const Widths widths = measure_widths (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = widths.least;
      *natural = widths.in_row;
    }
  else
    *minimum = *natural =
        lay_out (self, for_size < 0 ? widths.in_row : MAX (for_size, widths.least), -1);
}

static void
sw_fold_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (SW_FOLD_BOX (widget), width, height);
}

static void
sw_fold_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SW_FOLD_BOX (object)->spacing = g_value_get_int (value);
}

static void
sw_fold_box_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (sw_fold_box_parent_class)->dispose (object);
}

static void
sw_fold_box_class_init (SwFoldBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = sw_fold_box_set_property;
  G_OBJECT_CLASS (klass)->dispose = sw_fold_box_dispose;
  widget_class->get_request_mode = sw_fold_box_get_request_mode;
  widget_class->measure = sw_fold_box_measure;
  widget_class->size_allocate = sw_fold_box_size_allocate;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_SPACING,
      g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXINT, 0,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "foldbox");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sw_fold_box_init (SwFoldBox *self)
{
}
