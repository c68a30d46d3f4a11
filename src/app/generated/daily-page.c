#include "app/generated/daily-page.h"

#include "app/generated/preview.h"
#include "model/generated/daily.h"
#include "model/progress.h"
#include "widgets/split.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

#define DAYS_SHOWN 7

struct _SwDailyPage
{
  SwPage parent_instance;

  SwPuzzlePreview *preview;
  GtkWidget *flame;
  GtkLabel *streak;
  GtkLabel *best;
  GtkBox *week;
  GtkLabel *status;
  GtkWidget *play;

  SwDay day;
};

G_DEFINE_FINAL_TYPE (SwDailyPage, sw_daily_page, SW_TYPE_PAGE)

static SwDaily *
get_daily (SwDailyPage *self)
{
  return sw_services_get (sw_page_get_services (SW_PAGE (self)), SW_TYPE_DAILY);
}

static char *
format_day (SwDay day, const char *format)
{
  const GDate date = sw_day_to_date (day);
  g_autoptr (GDateTime) time = g_date_time_new_utc (
      g_date_get_year (&date), g_date_get_month (&date), g_date_get_day (&date), 0, 0, 0);

  return g_date_time_format (time, format);
}

static GtkWidget *
new_day_mark (SwDay day, bool won)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *mark =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", won ? "object-select-symbolic" : NULL, "halign",
                    GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = format_day (day, "%A");
  g_autofree char *short_name = format_day (day, "%a");
  /* Translators: %s is a day of the week, whose Daily Puzzle was solved or not. */
  g_autofree char *spoken = g_strdup_printf (won ? _ ("%s: solved") : _ ("%s: not solved"), name);

  gtk_accessible_update_property (GTK_ACCESSIBLE (mark), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  gtk_box_append (GTK_BOX (box), mark);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", short_name, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "css-classes",
                                               (const char *[]){ "caption", NULL }, NULL));
  sw_style_toggle (box, "won", won);
  return box;
}

static void
show_week (SwDailyPage *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->week))) != NULL)
    gtk_box_remove (self->week, child);

  for (SwDay day = self->day - DAYS_SHOWN + 1; day <= self->day; day++)
    {
      GtkWidget *mark = new_day_mark (day, sw_daily_is_won (get_daily (self), day));

      sw_style_toggle (mark, "today", day == self->day);
      gtk_box_append (self->week, mark);
    }
}

static void
show_streak (SwDailyPage *self)
{
  const int streak = sw_daily_get_streak (get_daily (self), self->day);
  const int best = sw_daily_get_best_streak (get_daily (self));
  const bool won = sw_daily_is_won (get_daily (self), self->day);

  if (streak > 0)
    sw_label_print (self->streak, ngettext ("%d Day in a Row", "%d Days in a Row", streak), streak);
  else
    sw_label_print (self->streak, "%s", _ ("No Streak Yet"));

  sw_label_print (self->best, ngettext ("Longest streak: %d day", "Longest streak: %d days", best),
                  best);
  gtk_widget_set_visible (GTK_WIDGET (self->best), best > 0);
  sw_label_print (self->status, "%s",
                  won ? _ ("Solved! A new puzzle comes tomorrow.")
                  : streak > 0
                      ? _ ("Solve today’s puzzle to keep the streak going.")
                      : _ ("Everyone gets the same puzzle today. Solve it to start a streak."));
  sw_style_toggle (self->flame, "lit", streak > 0);
  show_week (self);
}

static void
generate (SwDailyPage *self)
{
  SwGeneration *generation = sw_puzzle_preview_get_generation (self->preview);
  const SwLevel *known = sw_daily_get_puzzle (get_daily (self), self->day);
  const GDate date = sw_day_to_date (self->day);
  const SwGeneratorRequest request = sw_generator_request_for_day (&date);
  /* Translators: a date as for g_date_time_format(), such as "2 January 2027". */
  g_autofree char *day = format_day (self->day, _ ("%-d %B %Y"));
  /* Translators: %s is a date. */
  g_autofree char *title = g_strdup_printf (_ ("Daily Puzzle, %s"), day);
  /* Translators: a short date as for g_date_time_format(), such as "2 Jan". */
  g_autofree char *short_day = format_day (self->day, _ ("%-d %b"));
  /* Translators: a date, and a band of difficulty such as Hard. */
  g_autofree char *subtitle =
      g_strdup_printf (C_ ("daily", "%s · %s"), short_day, sw_band_get_name (request.band));

  g_object_set (self, "subtitle", subtitle, NULL);
  if (known != NULL)
    sw_generation_adopt (generation, known);
  else
    sw_generation_start (generation, &request, title);
}

static void
on_generated (SwDailyPage *self, SwGeneration *generation)
{
  if (sw_generation_get_level (generation) == NULL)
    return;

  sw_daily_set_puzzle (get_daily (self), self->day, sw_generation_get_level (generation));
  show_streak (self);
  gtk_widget_grab_focus (self->play);
}

static void
sw_daily_page_entered (SwPage *page)
{
  SwDailyPage *self = SW_DAILY_PAGE (page);

  self->day = sw_day_today ();
  show_streak (self);
  generate (self);
}

static void
sw_daily_page_leaving (SwPage *page)
{
  sw_generation_cancel (sw_puzzle_preview_get_generation (SW_DAILY_PAGE (page)->preview));
}

static void
sw_daily_page_constructed (GObject *object)
{
  SwServices *services = sw_page_get_services (SW_PAGE (object));

  G_OBJECT_CLASS (sw_daily_page_parent_class)->constructed (object);

  g_signal_connect_object (sw_services_get (services, SW_TYPE_PROGRESS), "imported",
                           G_CALLBACK (show_streak), object, G_CONNECT_SWAPPED);
}

static void
sw_daily_page_class_init (SwDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_daily_page_constructed;
  SW_PAGE_CLASS (klass)->entered = sw_daily_page_entered;
  SW_PAGE_CLASS (klass)->leaving = sw_daily_page_leaving;

  g_type_ensure (SW_TYPE_PUZZLE_PREVIEW);
  g_type_ensure (SW_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/generated/daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwDailyPage, preview);
  gtk_widget_class_bind_template_child (widget_class, SwDailyPage, flame);
  gtk_widget_class_bind_template_child (widget_class, SwDailyPage, streak);
  gtk_widget_class_bind_template_child (widget_class, SwDailyPage, best);
  gtk_widget_class_bind_template_child (widget_class, SwDailyPage, week);
  gtk_widget_class_bind_template_child (widget_class, SwDailyPage, status);
  gtk_widget_class_bind_template_child (widget_class, SwDailyPage, play);
}

static void
sw_daily_page_init (SwDailyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  sw_puzzle_preview_attach (self->preview, GTK_WIDGET (self), G_CALLBACK (generate));
  g_signal_connect_object (sw_puzzle_preview_get_generation (self->preview), "changed",
                           G_CALLBACK (on_generated), self, G_CONNECT_SWAPPED);
}
