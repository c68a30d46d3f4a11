#include "widgets/grade-icon.h"

#include "widgets/board.h"

#include <adwaita.h>

struct _SwGradeIcon
{
  GtkWidget parent_instance;

  SwGrade grade;
};

G_DEFINE_FINAL_TYPE (SwGradeIcon, sw_grade_icon, GTK_TYPE_WIDGET)

bool
sw_grade_get_glyph (SwGrade grade, SwGlyph *glyph)
{
  static const SwGlyph GLYPHS[SW_N_GRADES] = { [SW_GRADE_UNKNOWN] = SW_GLYPH_UNKNOWN,
                                               [SW_GRADE_BEST] = SW_GLYPH_BEST,
                                               [SW_GRADE_DETOUR] = SW_GLYPH_DETOUR,
                                               [SW_GRADE_LOSING] = SW_GLYPH_LOSING };

  *glyph = GLYPHS[grade];
  return grade >= SW_GRADE_UNKNOWN;
}

static void
sw_grade_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  SwGlyph glyph;

  if (!sw_grade_get_glyph (SW_GRADE_ICON (widget)->grade, &glyph))
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  sw_glyph_paint (cr, sw_board_get_desktop_palette (), glyph,
                  (cairo_rectangle_t){ 0, 0, width, height });
  cairo_destroy (cr);
}

static void
sw_grade_icon_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  sw_grade_icon_set_grade (SW_GRADE_ICON (object), (SwGrade) g_value_get_int (value));
}

static void
sw_grade_icon_class_init (SwGradeIconClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sw_grade_icon_set_property;
  widget_class->snapshot = sw_grade_icon_snapshot;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_int ("grade", NULL, NULL, 0, SW_N_GRADES - 1, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "grade");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sw_grade_icon_init (SwGradeIcon *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
sw_grade_icon_set_grade (SwGradeIcon *self, SwGrade grade)
{
  if (self->grade == grade)
    return;

  self->grade = grade;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
