#include "app/meadow/screens.h"

#include "widgets/arcade/score-table.h"
#include "widgets/fold-box.h"

#include <glib/gi18n.h>

#define ON(screen) (1U << (screen))

/* The controls stay on the screen for the first steps of a game. */
#define HINT_STEPS (3L * SW_MEADOW_STEPS_PER_SECOND)

struct _SwMeadowScreens
{
  GtkWidget parent_instance;

  SwMeadowOptions *options;
  GtkLabel *caption;
  GtkButton *continue_button;
  GtkWidget *replacing_line;
  GtkWidget *replacing_row;
  GtkLabel *points;
  GtkLabel *verdict;
  GtkBox *score_rows;
  GtkWidget *no_scores;

  SwScreen shown;
};

G_DEFINE_FINAL_TYPE (SwMeadowScreens, sw_meadow_screens, GTK_TYPE_WIDGET)

/* The parts of the template, the screens that each is on, and those where it takes the focus. */
static const struct
{
  const char *name;
  guint screens;
  guint focused;
} PARTS[] = {
  { "title", ON (SW_SCREEN_TITLE) },
  { "new_button", ON (SW_SCREEN_TITLE), ON (SW_SCREEN_TITLE) },
  { "story", ON (SW_SCREEN_CAPTION) },
  { "hint", ON (SW_SCREEN_READY) | ON (SW_SCREEN_HINT) },
  { "ready", ON (SW_SCREEN_READY) },
  { "options_card", ON (SW_SCREEN_SETTINGS) | ON (SW_SCREEN_PAUSE) },
  { "settings_heading", ON (SW_SCREEN_SETTINGS) },
  { "settings_buttons", ON (SW_SCREEN_SETTINGS) },
  { "done_button", ON (SW_SCREEN_SETTINGS), ON (SW_SCREEN_SETTINGS) },
  { "pause_heading", ON (SW_SCREEN_PAUSE) },
  { "pause_buttons", ON (SW_SCREEN_PAUSE) },
  { "resume_button", ON (SW_SCREEN_PAUSE), ON (SW_SCREEN_PAUSE) },
  { "scores_card", ON (SW_SCREEN_SCORES) | ON (SW_SCREEN_RESULT) },
  { "scores_heading", ON (SW_SCREEN_SCORES) },
  { "close_button", ON (SW_SCREEN_SCORES), ON (SW_SCREEN_SCORES) },
  { "result_heading", ON (SW_SCREEN_RESULT) },
  { "result_buttons", ON (SW_SCREEN_RESULT) },
};

SwScreen
sw_screen_for_session (SwMeadowSession *session)
{
  static const SwScreen SCREENS[] = {
    [SW_MEADOW_PHASE_TITLE] = SW_SCREEN_TITLE,     [SW_MEADOW_PHASE_BUILDING] = SW_SCREEN_NONE,
    [SW_MEADOW_PHASE_OPENING] = SW_SCREEN_CAPTION, [SW_MEADOW_PHASE_READY] = SW_SCREEN_READY,
    [SW_MEADOW_PHASE_PLAYING] = SW_SCREEN_NONE,    [SW_MEADOW_PHASE_PAUSED] = SW_SCREEN_PAUSE,
    [SW_MEADOW_PHASE_OVER] = SW_SCREEN_RESULT,
  };
  const SwMeadowPhase phase = sw_meadow_session_get_phase (session);

  if (phase == SW_MEADOW_PHASE_PLAYING
      && sw_meadow_session_get_meadow (session)->steps < HINT_STEPS)
    return SW_SCREEN_HINT;

  return SCREENS[phase];
}

/* Between the parts, the pointer reaches the meadow. */
static gboolean
sw_meadow_screens_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
sw_meadow_screens_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (sw_meadow_screens_parent_class)->dispose (object);
}

static void
sw_meadow_screens_class_init (SwMeadowScreensClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_meadow_screens_dispose;
  widget_class->contains = sw_meadow_screens_contains;

  g_type_ensure (SW_TYPE_FOLD_BOX);
  g_type_ensure (SW_TYPE_MEADOW_OPTIONS);
  gtk_widget_class_set_css_name (widget_class, "meadowscreens");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/meadow/screens.ui");
  gtk_widget_class_bind_template_child (widget_class, SwMeadowScreens, options);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowScreens, caption);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowScreens, continue_button);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowScreens, replacing_line);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowScreens, replacing_row);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowScreens, points);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowScreens, verdict);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowScreens, score_rows);
  gtk_widget_class_bind_template_child (widget_class, SwMeadowScreens, no_scores);
  for (gsize i = 0; i < G_N_ELEMENTS (PARTS); i++)
    gtk_widget_class_bind_template_child_full (widget_class, PARTS[i].name, FALSE, 0);
}

static void
sw_meadow_screens_init (SwMeadowScreens *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_meadow_screens_show (self, SW_SCREEN_NONE);

  /* The card stands opposite the map in every language. What it holds is still mirrored. */
  GObject *card =
      gtk_widget_get_template_child (GTK_WIDGET (self), SW_TYPE_MEADOW_SCREENS, "options_card");

  gtk_widget_set_direction (GTK_WIDGET (card), GTK_TEXT_DIR_LTR);
}

SwMeadowOptions *
sw_meadow_screens_get_options (SwMeadowScreens *self)
{
  return self->options;
}

GtkWidget *
sw_meadow_screens_show (SwMeadowScreens *self, SwScreen screen)
{
  GtkWidget *focus = NULL;

  self->shown = screen;
  for (gsize i = 0; i < G_N_ELEMENTS (PARTS); i++)
    {
      GtkWidget *part = GTK_WIDGET (
          gtk_widget_get_template_child (GTK_WIDGET (self), SW_TYPE_MEADOW_SCREENS, PARTS[i].name));

      gtk_widget_set_visible (part, (PARTS[i].screens & ON (screen)) != 0);
      if (PARTS[i].focused & ON (screen))
        focus = part;
    }

  return focus;
}

SwScreen
sw_meadow_screens_get_shown (SwMeadowScreens *self)
{
  return self->shown;
}

void
sw_meadow_screens_set_caption (SwMeadowScreens *self, const char *caption)
{
  if (!g_str_equal (caption, gtk_label_get_text (self->caption)))
    gtk_label_set_text (self->caption, caption);
}

void
sw_meadow_screens_set_saved (SwMeadowScreens *self, const SwMeadow *saved)
{
  g_autofree char *points = saved != NULL ? sw_dup_points (saved->score) : NULL;

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->continue_button), points);
}

void
sw_meadow_screens_set_replacing (SwMeadowScreens *self, bool replacing)
{
  gtk_widget_set_visible (self->replacing_line, replacing);
  gtk_widget_set_visible (self->replacing_row, replacing);
}

void
sw_meadow_screens_set_scores (SwMeadowScreens *self, const SwMeadowScores *scores, int rank)
{
  sw_score_table_clear (self->score_rows);
  for (int i = 0; i < scores->count; i++)
    {
      g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (scores->items[i].time);

      sw_score_table_append (self->score_rows,
                             &(SwScoreRow){ i + 1, scores->items[i].points, date, i == rank });
    }

  gtk_widget_set_visible (self->no_scores, scores->count == 0);
}

void
sw_meadow_screens_set_result (SwMeadowScreens *self, int points, int rank)
{
  g_autofree char *text = sw_dup_points (points);

  gtk_label_set_text (self->points, text);
  gtk_label_set_text (self->verdict, rank == 0 ? _ ("A new record!") : _ ("Time is up"));
}
