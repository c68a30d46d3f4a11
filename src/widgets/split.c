#include "widgets/split.h"

#include "widgets/measure.h"

#include <stdbool.h>

#define DEFAULT_SIDE_WIDTH 310
#define MIN_MAIN_WIDTH 360

/* With a font larger than this, in pixels, the panel widens in step, up to half the window. */
#define USUAL_EM 15

/* The share of a narrow window's height that the panel may take. */
#define MAX_SIDE_SHARE 0.45

struct _SwSplit
{
  GtkWidget parent_instance;

  GtkWidget *main;
  GtkWidget *side;
  int side_width;
};

G_DEFINE_FINAL_TYPE (SwSplit, sw_split, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_MAIN = 1,
  PROP_SIDE,
  PROP_SIDE_WIDTH,
} Property;

/* The panel's width when it stands beside the main child, and 0 when it does not fit there. */
static int
get_beside_width (const SwSplit *self, int width)
{
  const int side =
      MAX (self->side_width, sw_measure (self->side, GTK_ORIENTATION_HORIZONTAL, -1).minimum);
  const int main =
      MAX (MIN_MAIN_WIDTH, sw_measure (self->main, GTK_ORIENTATION_HORIZONTAL, -1).minimum);
  const int for_text = self->side_width * sw_measure_em (self->side) / USUAL_EM;
  const int room = MIN (width / 2, width - main);

  return width >= main + side ? MAX (side, MIN (for_text, room)) : 0;
}

static GtkSizeRequestMode
sw_split_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* The least height is that of the narrowest layout, so that any width can be given. */
static void
sw_split_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  const SwSplit *self = SW_SPLIT (widget);
  const int main = sw_measure (self->main, orientation, -1).minimum;
  const int side = sw_measure (self->side, orientation, -1).minimum;

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (main, side) : main + side;
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  const int least = sw_measure (child, GTK_ORIENTATION_VERTICAL, width).minimum;

  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, MAX (height, least) }, -1);
}

static void
sw_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const SwSplit *self = SW_SPLIT (widget);
  const int beside = get_beside_width (self, width);

  if (beside > 0)
    {
      const bool mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

      place (self->main, mirrored ? beside : 0, 0, width - beside, height);
      place (self->side, mirrored ? 0 : width - beside, 0, beside, height);
      return;
    }

  const SwRequest side = sw_measure (self->side, GTK_ORIENTATION_VERTICAL, width);
  const int room = height - sw_measure (self->main, GTK_ORIENTATION_VERTICAL, width).minimum;
  const int wanted = MIN (side.natural, (int) (height * MAX_SIDE_SHARE));
  const int under = MAX (side.minimum, MIN (wanted, room));

  place (self->main, 0, 0, width, height - under);
  place (self->side, 0, height - under, width, under);
}

static void
sw_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwSplit *self = SW_SPLIT (object);

  switch ((Property) id)
    {
    case PROP_MAIN:
      self->main = g_value_get_object (value);
      gtk_widget_insert_after (self->main, GTK_WIDGET (self), NULL);
      break;
    case PROP_SIDE:
      self->side = g_value_get_object (value);
      gtk_widget_insert_before (self->side, GTK_WIDGET (self), NULL);
      break;
    case PROP_SIDE_WIDTH:
      self->side_width = g_value_get_int (value);
      gtk_widget_queue_allocate (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sw_split_dispose (GObject *object)
{
  SwSplit *self = SW_SPLIT (object);

  g_clear_pointer (&self->main, gtk_widget_unparent);
  g_clear_pointer (&self->side, gtk_widget_unparent);

  G_OBJECT_CLASS (sw_split_parent_class)->dispose (object);
}

static void
sw_split_class_init (SwSplitClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = sw_split_set_property;
  object_class->dispose = sw_split_dispose;
  widget_class->get_request_mode = sw_split_get_request_mode;
  widget_class->measure = sw_split_measure;
  widget_class->size_allocate = sw_split_size_allocate;

  g_object_class_install_property (
      object_class, PROP_MAIN, g_param_spec_object ("main", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_SIDE, g_param_spec_object ("side", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_SIDE_WIDTH,
      g_param_spec_int ("side-width", NULL, NULL, 1, G_MAXINT, DEFAULT_SIDE_WIDTH, flags));

  gtk_widget_class_set_css_name (widget_class, "split");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sw_split_init (SwSplit *self)
{
  self->side_width = DEFAULT_SIDE_WIDTH;
}
