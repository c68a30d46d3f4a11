#include "cli/analyze-print.h"
#include "cli/output.h"
#include "solver/analysis/words.h"
#include "solver/hint.h"

#include <glib/gi18n.h>

enum
{
  COLUMN_MOVE,
  COLUMN_REMAINING,
  COLUMN_FINISH,
  COLUMN_GRADE,
  COLUMN_NOTE,
  N_COLUMNS,
};

#define GAP 2

/* In terminal cells, so that translated headings line up. */
static int
measure (const char *text)
{
  int width = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar letter = g_utf8_get_char (at);

      width += g_unichar_iszerowidth (letter) ? 0 : 1 + g_unichar_iswide (letter);
    }

  return width;
}

static void
print_cells (const GPtrArray *cells)
{
  int widths[N_COLUMNS] = { 0 };
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < cells->len; i++)
    widths[i % N_COLUMNS] = MAX (widths[i % N_COLUMNS], measure (cells->pdata[i]));

  for (guint i = 0; i < cells->len; i++)
    {
      const guint column = i % N_COLUMNS;
      const char *text = cells->pdata[i];
      const int spare = widths[column] - measure (text);

      if (column < COLUMN_GRADE)
        g_string_append_printf (line, "%*s%s%*s", spare, "", text, GAP, "");
      else if (column == COLUMN_GRADE)
        g_string_append_printf (line, "%s%*s", text, spare + GAP, "");
      else
        {
          sw_cli_print ("%s\n", g_strchomp (g_string_append (line, text)->str));
          g_string_truncate (line, 0);
        }
    }
}

static char *
format_steps (SwFinish finish, int from)
{
  if (!sw_finish_is_exact (finish))
    return g_strdup ("?");

  return finish.low == SW_NEVER ? g_strdup ("-") : g_strdup_printf ("%d", finish.low - from);
}

static char *
annotate (const SwAnalysis *analysis, int move, int limit)
{
  const SwReason why = sw_analysis_explain (analysis, move, limit);
  g_autofree char *reason = sw_reason_describe (&why, sw_analysis_get_track (analysis)->level);

  if (reason == NULL)
    return g_strdup ("");

  g_autofree char *line = sw_analysis_dup_best_line (analysis, move - 1);

  if (line == NULL)
    return g_steal_pointer (&reason);

  /* Translators: a whole sentence, and then the first moves of a better line, such as "UUL". */
  return g_strdup_printf (_ ("%s Better: %.*s"), reason, SW_HINT_STEPS, line);
}

static void
add_row (GPtrArray *cells, const SwAnalysis *analysis, int move, int limit)
{
  const SwFinish finish = sw_analysis_get_finish (analysis, move);
  const char *moves = sw_analysis_get_track (analysis)->moves;
  const bool is_start = move == 0;

  g_ptr_array_add (cells, is_start ? g_strdup (_ ("Start"))
                                   : g_strdup_printf ("%d %c", move, moves[move - 1]));
  g_ptr_array_add (cells, format_steps (finish, move));
  g_ptr_array_add (cells, format_steps (finish, 0));
  g_ptr_array_add (cells, is_start
                              ? g_strdup ("")
                              : sw_judgement_describe (sw_analysis_judge (analysis, move, limit)));
  g_ptr_array_add (cells, is_start ? g_strdup ("") : annotate (analysis, move, limit));
}

static void
print_sentence (char *sentence)
{
  if (sentence != NULL)
    sw_cli_print ("%s\n", sentence);
  g_free (sentence);
}

static void
print_outcome (const SwSummary *summary)
{
  if (sw_status_is_loss (summary->status))
    sw_cli_print (_ ("The game was lost.\n"));
  else if (summary->status == SW_STATUS_WON)
    sw_cli_print (ngettext ("The game was won with %d star.\n", "The game was won with %d stars.\n",
                            (gulong) summary->stars),
                  summary->stars);
  else
    sw_cli_print (_ ("The game is unfinished.\n"));
}

static void
print_summary (const SwSummary *summary)
{
  print_outcome (summary);
  if (summary->par.kind == SW_PAR_PROVED)
    sw_cli_print (_ ("Par: %d\n"), summary->par.steps);
  else if (summary->par.kind == SW_PAR_BEST_KNOWN)
    sw_cli_print (_ ("Best known: %d\n"), summary->par.steps);
  if (summary->accuracy >= 0)
    sw_cli_print (_ ("Accuracy: %d%%\nSteps wasted: %d\n"), summary->accuracy, summary->wasted);

  for (int stars = SW_MAX_STARS; stars >= 1; stars--)
    if (summary->star_lost_at[stars] > 0)
      print_sentence (sw_star_loss_describe (stars, summary->star_lost_at[stars]));
  print_sentence (sw_summary_describe_doubts (summary));
}

void
sw_cli_print_analysis_table (const SwAnalysis *analysis, const SwSummary *summary)
{
  const char *const headings[N_COLUMNS] = { C_ ("column", "Move"), C_ ("column", "Remaining"),
                                            C_ ("column", "Best finish"), C_ ("column", "Grade"),
                                            "" };
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (int column = 0; column < N_COLUMNS; column++)
    g_ptr_array_add (cells, g_strdup (headings[column]));
  for (int move = 0; move <= sw_analysis_get_track (analysis)->length; move++)
    add_row (cells, analysis, move, summary->limit);

  print_cells (cells);
  sw_cli_print ("\n");
  print_summary (summary);
}
