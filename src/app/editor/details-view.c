#include "app/editor/details-view.h"

struct _SwDetailsView
{
  AdwBin parent_instance;

  GtkEditable *title;
  GtkEditable *note;
  GtkEditable *author;
  GtkSwitch *automatic;
  GtkSpinButton *limit;
  GtkSpinButton *cols;
  GtkSpinButton *rows;
  GtkSwitch *wrap;
  GtkWidget *slide;

  SwDraft *draft;
  bool following; /* the controls are being set from the draft */
};

G_DEFINE_FINAL_TYPE (SwDetailsView, sw_details_view, ADW_TYPE_BIN)

static GtkEditable *
get_entry (SwDetailsView *self, SwField field)
{
  GtkEditable *const entries[SW_N_FIELDS] = { self->title, self->note, self->author };

  return entries[field];
}

/* A space that has just been typed is not in the level yet, and has to stay in the entry. */
static void
show_field (GtkEditable *entry, const char *text)
{
  g_autofree char *typed = sw_field_dup_clean (gtk_editable_get_text (entry));

  if (g_strcmp0 (typed, text) != 0)
    gtk_editable_set_text (entry, text != NULL ? text : "");
}

static void
on_edited (SwDetailsView *self)
{
  const SwLevel *level = sw_draft_get_level (self->draft);

  self->following = true;
  for (SwField field = 0; field < SW_N_FIELDS; field++)
    show_field (get_entry (self, field), sw_level_get_field (level, field));

  gtk_switch_set_active (self->automatic, level->max_steps == SW_NO_LIMIT);
  gtk_spin_button_set_value (self->cols, level->grid.cols);
  gtk_spin_button_set_value (self->rows, level->grid.rows);
  gtk_switch_set_active (self->wrap, level->grid.wrap);
  gtk_widget_set_sensitive (GTK_WIDGET (self->wrap),
                            MIN (level->grid.cols, level->grid.rows) >= SW_MIN_WRAP_SIDE);
  self->following = false;
}

/* A limit that follows par stays on show for as long as the verdict does. */
static void
on_judged (SwDetailsView *self, SwJudge *judge)
{
  const int limit = sw_limit_for_level (sw_judge_get_level (judge), sw_judge_get_par (judge));
  const bool is_due = sw_judge_get_phase (judge) == SW_JUDGE_SOLVING && !sw_judge_is_slow (judge);

  if (limit == SW_NO_LIMIT && is_due)
    return;

  self->following = true;
  gtk_adjustment_set_lower (gtk_spin_button_get_adjustment (self->limit), MIN (limit, 1));
  if (limit != gtk_spin_button_get_value_as_int (self->limit))
    gtk_spin_button_set_value (self->limit, limit);
  self->following = false;
}

/* While there is no limit, the field is empty. */
static gboolean
on_limit_output (GtkSpinButton *field)
{
  if (gtk_spin_button_get_value_as_int (field) != SW_NO_LIMIT)
    return FALSE;

  gtk_editable_set_text (GTK_EDITABLE (field), "");
  return TRUE;
}

/* NULL while the controls only follow the draft, or have none. */
static const SwLevel *
get_level_to_edit (SwDetailsView *self)
{
  return self->draft != NULL && !self->following ? sw_draft_get_level (self->draft) : NULL;
}

static void
on_field_changed (SwDetailsView *self, GtkEditable *entry)
{
  const SwLevel *level = get_level_to_edit (self);

  for (SwField field = 0; level != NULL && field < SW_N_FIELDS; field++)
    if (entry == get_entry (self, field))
      sw_draft_edit (self->draft, sw_level_with_field (level, field, gtk_editable_get_text (entry)),
                     SW_RUN_FIELD + field);
}

static void
on_automatic_changed (SwDetailsView *self)
{
  const SwLevel *level = get_level_to_edit (self);
  int limit = gtk_spin_button_get_value_as_int (self->limit);

  if (level == NULL)
    return;

  /* With no par to go by, a limit of one's own starts at a step for each cell. */
  if (gtk_switch_get_active (self->automatic))
    limit = SW_NO_LIMIT;
  else if (limit == SW_NO_LIMIT)
    limit = sw_grid_size (&level->grid);

  sw_draft_edit (self->draft, sw_level_with_limit (level, limit), SW_RUN_NONE);
}

static void
on_limit_changed (SwDetailsView *self)
{
  const SwLevel *level = get_level_to_edit (self);

  if (level != NULL)
    sw_draft_edit (self->draft,
                   sw_level_with_limit (level, gtk_spin_button_get_value_as_int (self->limit)),
                   SW_RUN_LIMIT);
}

static void
on_size_changed (SwDetailsView *self)
{
  const SwLevel *level = get_level_to_edit (self);

  if (level != NULL)
    sw_draft_edit (self->draft,
                   sw_level_with_size (level, gtk_spin_button_get_value_as_int (self->cols),
                                       gtk_spin_button_get_value_as_int (self->rows)),
                   SW_RUN_NONE);
}

static void
on_wrap_changed (SwDetailsView *self)
{
  const SwLevel *level = get_level_to_edit (self);

  if (level != NULL)
    sw_draft_edit (self->draft, sw_level_with_wrap (level, gtk_switch_get_active (self->wrap)),
                   SW_RUN_NONE);
}

static void
sw_details_view_dispose (GObject *object)
{
  g_clear_object (&SW_DETAILS_VIEW (object)->draft);

  G_OBJECT_CLASS (sw_details_view_parent_class)->dispose (object);
}

static void
sw_details_view_class_init (SwDetailsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_details_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/details-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SwDetailsView, title);
  gtk_widget_class_bind_template_child (widget_class, SwDetailsView, note);
  gtk_widget_class_bind_template_child (widget_class, SwDetailsView, author);
  gtk_widget_class_bind_template_child (widget_class, SwDetailsView, automatic);
  gtk_widget_class_bind_template_child (widget_class, SwDetailsView, limit);
  gtk_widget_class_bind_template_child (widget_class, SwDetailsView, cols);
  gtk_widget_class_bind_template_child (widget_class, SwDetailsView, rows);
  gtk_widget_class_bind_template_child (widget_class, SwDetailsView, wrap);
  gtk_widget_class_bind_template_child (widget_class, SwDetailsView, slide);
  gtk_widget_class_bind_template_callback (widget_class, on_field_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_automatic_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_limit_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_limit_output);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_wrap_changed);
}

static void
sw_details_view_init (SwDetailsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Left is left on a board, in every language. */
  gtk_widget_set_direction (self->slide, GTK_TEXT_DIR_LTR);
}

GtkWidget *
sw_details_view_new (SwDraft *draft, SwJudge *judge)
{
  SwDetailsView *self = g_object_new (SW_TYPE_DETAILS_VIEW, NULL);

  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (judge, "changed", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  on_edited (self);
  on_judged (self, judge);
  return GTK_WIDGET (self);
}

void
sw_details_view_commit (SwDetailsView *self)
{
  gtk_spin_button_update (self->limit);
  gtk_spin_button_update (self->cols);
  gtk_spin_button_update (self->rows);
}

void
sw_details_view_take_focus (SwDetailsView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
}
