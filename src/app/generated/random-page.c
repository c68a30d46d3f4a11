#include "app/generated/random-page.h"

#include "app/generated/preview.h"
#include "model/progress.h"
#include "widgets/fold-box.h"
#include "widgets/split.h"

#include <glib/gi18n.h>

/* Few enough digits to quote to a friend, or to `snakewise-cli generate`. */
#define SEED_BOUND 1000000000

struct _SwRandomPage
{
  SwPage parent_instance;

  SwPuzzlePreview *preview;
  AdwComboRow *cols;
  AdwComboRow *rows;
  AdwComboRow *apples;
  AdwComboRow *length;
  GtkSwitch *wrap;
  GtkWidget *play;

  bool play_takes_focus; /* once it is enabled */
};

G_DEFINE_FINAL_TYPE (SwRandomPage, sw_random_page, SW_TYPE_PAGE)

static GSettings *
get_settings (SwRandomPage *self)
{
  return sw_services_get_settings (sw_page_get_services (SW_PAGE (self)), "Random");
}

static SwGeneration *
get_generation (SwRandomPage *self)
{
  return sw_puzzle_preview_get_generation (self->preview);
}

/* A row's first choice is "Any", which is stored as 0. The others count up from `lowest`. */
static gboolean
number_to_choice (GValue *choice, GVariant *stored, gpointer lowest)
{
  const int index = g_variant_get_int32 (stored) - *(const int *) lowest + 1;

  g_value_set_uint (choice, (guint) MAX (index, 0));
  return TRUE;
}

static GVariant *
choice_to_number (const GValue *choice, const GVariantType *type, gpointer lowest)
{
  const int index = (int) g_value_get_uint (choice);

  return g_variant_new_int32 (index > 0 ? *(const int *) lowest + index - 1 : 0);
}

static void
bind_number (SwRandomPage *self, AdwComboRow *row, const char *key, int lowest, int highest)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);

  /* Translators: in place of a number, when the generator may choose it. */
  gtk_string_list_append (choices, C_ ("number", "Any"));
  for (int number = lowest; number <= highest; number++)
    gtk_string_list_take (choices, g_strdup_printf ("%d", number));

  adw_combo_row_set_model (row, G_LIST_MODEL (choices));
  g_settings_bind_with_mapping (get_settings (self), key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                number_to_choice, choice_to_number,
                                g_memdup2 (&lowest, sizeof lowest), g_free);
}

static void
generate (SwRandomPage *self)
{
  GSettings *settings = get_settings (self);
  const SwGeneratorRequest request = {
    .seed = (guint64) g_random_int_range (0, SEED_BOUND),
    .band = (SwBand) g_settings_get_enum (settings, "difficulty"),
    .cols = g_settings_get_int (settings, "cols"),
    .rows = g_settings_get_int (settings, "rows"),
    .n_apples = g_settings_get_int (settings, "apples"),
    .length = g_settings_get_int (settings, "length"),
    .wrap = g_settings_get_boolean (settings, "wrap"),
  };
  /* Translators: a band of difficulty such as Hard, and the seed that the puzzle was made from. */
  g_autofree char *title = g_strdup_printf (_ ("Random Puzzle (%s, %d)"),
                                            sw_band_get_name (request.band), (int) request.seed);

  sw_generation_start (get_generation (self), &request, title);
}

/* A player who is choosing options keeps the focus where it is. */
static void
on_option_changed (SwRandomPage *self)
{
  self->play_takes_focus = false;
  generate (self);
}

static void
on_generated (SwRandomPage *self, SwGeneration *generation)
{
  if (self->play_takes_focus && sw_generation_get_level (generation) != NULL)
    self->play_takes_focus = !gtk_widget_grab_focus (self->play);
}

/* A puzzle that has been won makes way for the next. */
static void
sw_random_page_entered (SwPage *page)
{
  SwRandomPage *self = SW_RANDOM_PAGE (page);
  const SwLevel *level = sw_generation_get_level (get_generation (self));
  SwProgress *progress = sw_services_get (sw_page_get_services (page), SW_TYPE_PROGRESS);

  self->play_takes_focus = true;
  if (level == NULL || sw_progress_has_won (progress, level))
    generate (self);
  else
    on_generated (self, get_generation (self));
}

static void
sw_random_page_leaving (SwPage *page)
{
  sw_generation_cancel (get_generation (SW_RANDOM_PAGE (page)));
}

static void
sw_random_page_constructed (GObject *object)
{
  SwRandomPage *self = SW_RANDOM_PAGE (object);
  GSettings *settings = get_settings (self);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) difficulty = g_settings_create_action (settings, "difficulty");

  G_OBJECT_CLASS (sw_random_page_parent_class)->constructed (object);

  g_action_map_add_action (G_ACTION_MAP (actions), difficulty);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "random", G_ACTION_GROUP (actions));
  bind_number (self, self->cols, "cols", SW_GENERATOR_MIN_SIDE, SW_GENERATOR_MAX_SIDE);
  bind_number (self, self->rows, "rows", SW_GENERATOR_MIN_SIDE, SW_GENERATOR_MAX_SIDE);
  bind_number (self, self->apples, "apples", 1, SW_GENERATOR_MAX_APPLES);
  bind_number (self, self->length, "length", 1, SW_GENERATOR_MAX_LENGTH);
  g_settings_bind (settings, "wrap", self->wrap, "active", G_SETTINGS_BIND_DEFAULT);

  sw_puzzle_preview_attach (self->preview, GTK_WIDGET (self), G_CALLBACK (generate));
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_option_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_generation (self), "changed", G_CALLBACK (on_generated), self,
                           G_CONNECT_SWAPPED);
}

static void
sw_random_page_class_init (SwRandomPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_random_page_constructed;
  SW_PAGE_CLASS (klass)->entered = sw_random_page_entered;
  SW_PAGE_CLASS (klass)->leaving = sw_random_page_leaving;

  g_type_ensure (SW_TYPE_FOLD_BOX);
  g_type_ensure (SW_TYPE_PUZZLE_PREVIEW);
  g_type_ensure (SW_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/generated/random-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwRandomPage, preview);
  gtk_widget_class_bind_template_child (widget_class, SwRandomPage, cols);
  gtk_widget_class_bind_template_child (widget_class, SwRandomPage, rows);
  gtk_widget_class_bind_template_child (widget_class, SwRandomPage, apples);
  gtk_widget_class_bind_template_child (widget_class, SwRandomPage, length);
  gtk_widget_class_bind_template_child (widget_class, SwRandomPage, wrap);
  gtk_widget_class_bind_template_child (widget_class, SwRandomPage, play);
}

static void
sw_random_page_init (SwRandomPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
