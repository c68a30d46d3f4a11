#include "app/browser/statistics-page.h"

#include "app/browser/transfers.h"
#include "app/dialogs.h"
#include "model/progress/parts.h"
#include "model/progress/standing.h"
#include "widgets/tile-box.h"

#include <glib/gi18n.h>

struct _SwStatisticsPage
{
  SwPage parent_instance;

  GtkLabel *stars;
  GtkLabel *solved;
  GtkLabel *perfect;
  GtkLabel *wins;
  GtkLabel *failures;
  GtkLabel *steps;

  SwProgress *progress;
  GCancellable *loading; /* NULL once all records are there */
};

G_DEFINE_FINAL_TYPE (SwStatisticsPage, sw_statistics_page, SW_TYPE_PAGE)

static void
show_figure (GtkLabel *label, gint64 figure)
{
  g_autofree char *text = g_strdup_printf ("%'" G_GINT64_FORMAT, figure);

  gtk_label_set_text (label, text);
}

static void
refresh (SwStatisticsPage *self)
{
  if (self->loading != NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const SwStatistics statistics = sw_standing_get_statistics (self->progress);

  show_figure (self->stars, statistics.tally.stars);
  show_figure (self->solved, statistics.tally.solved);
  show_figure (self->perfect, statistics.tally.perfect);
  show_figure (self->wins, statistics.wins);
  show_figure (self->failures, statistics.failures);
  show_figure (self->steps, statistics.best_steps);
}

static void
on_loaded (GObject *progress, GAsyncResult *result, gpointer data)
{
  if (!sw_progress_load_finish (SW_PROGRESS (progress), result))
    return;

  SwStatisticsPage *self = data;

  g_clear_object (&self->loading);
  refresh (self);
}

static void
on_export_chosen (gpointer page, GFile *file, gpointer progress)
{
  sw_transfers_export_progress (page, progress, file);
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  /* Translators: a file name. */
  sw_dialog_save_file (widget, _ ("Export Progress"), _ ("snakewise-progress.json"),
                       on_export_chosen, SW_STATISTICS_PAGE (widget)->progress);
}

static void
on_import_chosen (gpointer page, GFile *file, gpointer progress)
{
  sw_transfers_import_progress (page, progress, file);
}

static void
import_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_dialog_open_file (widget, _ ("Import Progress"), on_import_chosen,
                       SW_STATISTICS_PAGE (widget)->progress);
}

static void
on_reset_agreed (gpointer page, gpointer progress)
{
  sw_progress_reset (progress, NULL);
  sw_parts_reset (sw_page_get_services (page));
}

static void
reset_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const SwQuestion question = {
    _ ("Reset All Progress?"),
    _ ("All stars, records, attempts and high scores, and the daily streak, will be deleted for "
       "good. Your packs and drafts stay."),
    _ ("_Reset"),
    .destructive = TRUE,
  };

  sw_dialog_ask (widget, &question, on_reset_agreed, SW_STATISTICS_PAGE (widget)->progress);
}

static void
sw_statistics_page_entered (SwPage *page)
{
  SwStatisticsPage *self = SW_STATISTICS_PAGE (page);

  if (self->progress == NULL)
    {
      self->progress = sw_services_get (sw_page_get_services (page), SW_TYPE_PROGRESS);
      g_signal_connect_object (self->progress, "changed", G_CALLBACK (refresh), self,
                               G_CONNECT_SWAPPED);
      sw_progress_load_async (self->progress, NULL, false, self->loading, on_loaded, self);
    }

  refresh (self);
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
sw_statistics_page_dispose (GObject *object)
{
  SwStatisticsPage *self = SW_STATISTICS_PAGE (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);

  G_OBJECT_CLASS (sw_statistics_page_parent_class)->dispose (object);
}

static void
sw_statistics_page_class_init (SwStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_statistics_page_dispose;
  SW_PAGE_CLASS (klass)->entered = sw_statistics_page_entered;

  g_type_ensure (SW_TYPE_TILE_BOX);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/snakewise/Snakewise/browser/statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwStatisticsPage, stars);
  gtk_widget_class_bind_template_child (widget_class, SwStatisticsPage, solved);
  gtk_widget_class_bind_template_child (widget_class, SwStatisticsPage, perfect);
  gtk_widget_class_bind_template_child (widget_class, SwStatisticsPage, wins);
  gtk_widget_class_bind_template_child (widget_class, SwStatisticsPage, failures);
  gtk_widget_class_bind_template_child (widget_class, SwStatisticsPage, steps);

  gtk_widget_class_install_action (widget_class, "statistics.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "statistics.import", NULL, import_action);
  gtk_widget_class_install_action (widget_class, "statistics.reset", NULL, reset_action);
}

static void
sw_statistics_page_init (SwStatisticsPage *self)
{
  self->loading = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
