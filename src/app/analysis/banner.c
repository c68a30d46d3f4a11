#include "app/analysis/banner.h"

#include "widgets/grade-icon.h"
#include "widgets/measure.h"
#include "widgets/style.h"

/* The least room for the text and for the buttons when they stand side by side. It is kept for
 * short buttons too, so that the board stays where it is from one move to the next. */
#define WORDS_EMS 18
#define BUTTONS_EMS 22
#define GAP 8

/* The room that is kept for a title and two lines of text, and for a row of buttons. */
#define TEXT_HEIGHT_EMS 4.4
#define BUTTONS_HEIGHT_EMS 1.2
#define BUTTONS_PADDING 16

struct _SwVerdictBanner
{
  GtkWidget parent_instance;

  GtkWidget *words;
  SwGradeIcon *icon;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *buttons;
  GtkButton *first_button;
  GtkButton *second_button;
};

G_DEFINE_FINAL_TYPE (SwVerdictBanner, sw_verdict_banner, GTK_TYPE_WIDGET)

/* From this width on the buttons stand beside the text. */
static int
get_wide_width (const SwVerdictBanner *self)
{
  const int em = sw_measure_em (self->words);
  const int buttons = sw_measure (self->buttons, GTK_ORIENTATION_HORIZONTAL, -1).natural;

  return WORDS_EMS * em + GAP + MAX (buttons, BUTTONS_EMS * em);
}

static int
get_buttons_width (const SwVerdictBanner *self, int width)
{
  const SwRequest request = sw_measure (self->buttons, GTK_ORIENTATION_HORIZONTAL, -1);

  return MAX (request.minimum, MIN (request.natural, width));
}

static int
get_buttons_height (const SwVerdictBanner *self, int width)
{
  const int kept = (int) (BUTTONS_HEIGHT_EMS * sw_measure_em (self->words)) + BUTTONS_PADDING;

  return MAX (kept,
              sw_measure (self->buttons, GTK_ORIENTATION_VERTICAL, get_buttons_width (self, width))
                  .minimum);
}

static int
get_words_width (const SwVerdictBanner *self, int width)
{
  return width >= get_wide_width (self) ? width - get_buttons_width (self, width) - GAP : width;
}

static GtkSizeRequestMode
sw_verdict_banner_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sw_verdict_banner_measure (GtkWidget *widget, GtkOrientation orientation, int width, int *minimum,
                           int *natural, int *minimum_baseline, int *natural_baseline)
{
  const SwVerdictBanner *self = SW_VERDICT_BANNER (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (sw_measure (self->words, orientation, -1).minimum,
                      sw_measure (self->buttons, orientation, -1).minimum);
      *natural = MAX (*minimum, get_wide_width (self));
      return;
    }

  const int words = sw_measure (self->words, orientation, get_words_width (self, width)).minimum;
  const int kept = (int) (TEXT_HEIGHT_EMS * sw_measure_em (self->words));
  const bool stacked = width >= 0 && width < get_wide_width (self);

  *minimum = *natural = MAX (words, kept) + (stacked ? GAP + get_buttons_height (self, width) : 0);
}

static void
sw_verdict_banner_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const SwVerdictBanner *self = SW_VERDICT_BANNER (widget);
  const bool wide = width >= get_wide_width (self);
  const int buttons_width = get_buttons_width (self, width);
  const int buttons_height = wide ? height : get_buttons_height (self, width);
  GtkAllocation words = { 0, 0, get_words_width (self, width),
                          wide ? height : height - buttons_height - GAP };
  GtkAllocation buttons = { width - buttons_width, height - buttons_height, buttons_width,
                            buttons_height };

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    {
      words.x = width - words.width;
      buttons.x = 0;
    }

  gtk_widget_size_allocate (self->words, &words, -1);
  gtk_widget_size_allocate (self->buttons, &buttons, -1);
}

static void
sw_verdict_banner_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_VERDICT_BANNER);

  G_OBJECT_CLASS (sw_verdict_banner_parent_class)->dispose (object);
}

static void
sw_verdict_banner_class_init (SwVerdictBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_verdict_banner_dispose;
  widget_class->get_request_mode = sw_verdict_banner_get_request_mode;
  widget_class->measure = sw_verdict_banner_measure;
  widget_class->size_allocate = sw_verdict_banner_size_allocate;

  g_type_ensure (SW_TYPE_GRADE_ICON);

  gtk_widget_class_set_css_name (widget_class, "verdict");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/analysis/banner.ui");
  gtk_widget_class_bind_template_child (widget_class, SwVerdictBanner, words);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictBanner, icon);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictBanner, title);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictBanner, text);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictBanner, buttons);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictBanner, first_button);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictBanner, second_button);
}

/* Its label wraps only where it must, and not to fill the banner's height. */
static void
prepare_button (GtkButton *button)
{
  sw_offer_prepare (button);
  gtk_label_set_natural_wrap_mode (GTK_LABEL (gtk_button_get_child (button)),
                                   GTK_NATURAL_WRAP_NONE);
}

static void
sw_verdict_banner_init (SwVerdictBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  prepare_button (self->first_button);
  prepare_button (self->second_button);
}

void
sw_verdict_banner_show (SwVerdictBanner *self, const SwMoveVerdict *verdict)
{
  sw_grade_icon_set_grade (self->icon, verdict->grade);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), verdict->grade >= SW_GRADE_UNKNOWN);
  sw_label_print (self->title, "%s", verdict->title);
  sw_label_print (self->text, "%s", verdict->text != NULL ? verdict->text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->text), verdict->text != NULL);
  sw_offer_apply (verdict->offers[0], self->first_button);
  sw_offer_apply (verdict->offers[1], self->second_button);

  sw_style_toggle (self, "best", verdict->grade == SW_GRADE_BEST);
  sw_style_toggle (self, "detour", verdict->grade == SW_GRADE_DETOUR);
  sw_style_toggle (self, "losing", verdict->grade == SW_GRADE_LOSING);
}
