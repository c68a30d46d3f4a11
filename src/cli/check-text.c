#include "cli/check-print.h"
#include "cli/output.h"

#include <glib/gi18n.h>

#define MAX_SHOWN_CELLS 12

static void
print_cells (const SwGrid *grid, const GArray *cells)
{
  sw_cli_print ("   ");
  for (guint i = 0; i < MIN (cells->len, MAX_SHOWN_CELLS); i++)
    {
      const SwCell cell = g_array_index (cells, SwCell, i);

      /* Translators: y is the row and x the column, as in level files. */
      sw_cli_print (_ (" (y %d, x %d)"), sw_grid_y (grid, cell), sw_grid_x (grid, cell));
    }

  sw_cli_print ("%s\n", cells->len > MAX_SHOWN_CELLS ? " …" : "");
}

static void
print_finding (const SwGrid *grid, const SwFinding *finding)
{
  sw_cli_print (sw_finding_is_error (finding) ? _ ("  error: %s\n") : _ ("  warning: %s\n"),
                finding->message);
  if (finding->fix == SW_FIX_SET_LIMIT)
    sw_cli_print (_ ("    Set maxSteps to %d, or remove it.\n"), finding->limit);
  if (finding->fix == SW_FIX_CLEAR_CELLS && finding->cells->len > 1)
    print_cells (grid, finding->cells);
}

void
sw_cli_print_check_text (const SwCheckReport *report)
{
  const SwDocumentEntry *entry = report->entry;

  sw_cli_print ("%s\n", report->name);
  for (guint i = 0; i < report->findings->len; i++)
    print_finding (&entry->level->grid, g_ptr_array_index (report->findings, i));
  for (guint i = 0; i < entry->n_warnings; i++)
    sw_cli_print (_ ("  warning: %s\n"), report->read_warnings[i]);

  if (report->rating == NULL)
    return;

  g_auto (GStrv) lines = sw_rating_describe (report->rating);

  for (int i = 0; lines[i] != NULL; i++)
    sw_cli_print ("  %s\n", lines[i]);
}
