#include "app/help-page.h"

#include "core/route.h"
#include "formats/map.h"
#include "widgets/board.h"
#include "widgets/tile-box.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 230
#define PICTURE_HEIGHT 150
#define MAX_MOVES 15

typedef struct
{
  const char *title;
  const char *text;
  const char *map;
  const char *moves;
  SwMarkKind shown_as; /* a path, or numbered steps */
  bool wrap;
} Lesson;

static const Lesson LESSONS[] = {
  { N_ ("Eat Every Apple"),
    N_ ("The snake moves one cell for each key press, and nothing moves by itself. Each apple "
        "makes it one segment longer."),
    ".....\n>S.A.\n....A", "RRRD", SW_MARK_PATH },
  { N_ ("No Reversing"),
    N_ ("The snake cannot turn back on itself, however short it is. To go back, go around."),
    ".....\nA.>S.\n.....", "ULLLD", SW_MARK_PATH },
  { N_ ("Walls and Spikes"),
    N_ ("Walls, edges and the snake’s own body stop a move, and cost no step. A spike loses the "
        "level."),
    "..#..\n>ST.A\n.....", "DRRRU", SW_MARK_PATH },
  { N_ ("Follow the Tail"),
    N_ ("The dotted cell is the one that the tail is about to leave, and the head may move into "
        "it."),
    ".#>v#\nA.^v#\n.#S<#", "ULL", SW_MARK_PATH },
  { N_ ("Open Edges"),
    N_ ("On a board with no frame, what goes out on one side comes in on the other."),
    "..#..\n.A#>S\n..#..", "RR", SW_MARK_PATH, true },
  { N_ ("Steps and Stars"),
    N_ ("Par is the fewest steps that win. Par earns three stars, two steps more earn two, and any "
        "win within the limit earns one."),
    "S..#A\n.#...\nA..#.", "DDRRURRU", SW_MARK_PATH },
  { N_ ("Undo and Hints"),
    N_ ("Any move can be undone, and a hint shows the next steps of a shortest win. More than "
        "three undos, or more than one hint, cap an attempt at two stars."),
    ">S.#A\n.#...\n...#.", "RDR", SW_MARK_STEP },
  { N_ ("Play by Mouse"),
    N_ ("Click beside the head, drag the head along, or click a far cell to walk there. The way "
        "shows first, and never crosses a spike or another apple."),
    "S.A..\n..T.A\n.....", "RDDRRRU", SW_MARK_PATH },
};

struct _SwHelpPage
{
  SwPage parent_instance;

  SwTileBox *lessons;
};

G_DEFINE_FINAL_TYPE (SwHelpPage, sw_help_page, SW_TYPE_PAGE)

static void
draw_lesson (SwBoard *board, const Lesson *lesson)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwLevel) level = sw_map_read (lesson->map, -1, lesson->wrap, SW_READ_STRICT, &error);
  SwCell cells[MAX_MOVES + 1];
  SwMark marks[MAX_MOVES];
  SwState state;

  g_assert_no_error (error);
  sw_rules_start (level, &state);

  /* A picture must not show what the rules forbid. */
  const int n_moves = sw_rules_play (level, &state, lesson->moves, MAX_MOVES, SW_NO_LIMIT);

  g_assert (lesson->moves[n_moves] == '\0');
  sw_route_trace (&level->grid, level->snake[0], lesson->moves, cells);
  for (int i = 0; i < n_moves; i++)
    marks[i] = (SwMark){ lesson->shown_as, SW_TONE_ACCENT, cells[i + 1],
                         .number = i + 1,  .cells = cells, .n_cells = n_moves + 1 };

  sw_board_set_level (board, level);
  sw_board_set_marks (board, 0, marks, lesson->shown_as == SW_MARK_PATH ? 1 : n_moves);
}

/* An overlay asks nothing for what lies on it, so the board cannot grow into the room that a short
 * text leaves, and the titles line up. */
static GtkWidget *
picture_new (const Lesson *lesson)
{
  GtkWidget *board = g_object_new (SW_TYPE_BOARD, "focusable", FALSE, "can-target", FALSE, NULL);
  GtkWidget *picture = g_object_new (GTK_TYPE_OVERLAY, "halign", GTK_ALIGN_CENTER, NULL);

  draw_lesson (SW_BOARD (board), lesson);
  gtk_accessible_update_property (GTK_ACCESSIBLE (board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Example"), -1);
  gtk_widget_set_size_request (picture, PICTURE_WIDTH, PICTURE_HEIGHT);
  gtk_overlay_add_overlay (GTK_OVERLAY (picture), board);
  return picture;
}

static GtkWidget *
lesson_card_new (const Lesson *lesson)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (lesson->title), "wrap", TRUE,
                                   "justify", GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", _ (lesson->text), "wrap", TRUE,
                                  "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 28, NULL);
  GtkWidget *child = g_object_new (ADW_TYPE_BIN, "child", card, "focusable", TRUE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);

  gtk_widget_add_css_class (title, "title-4");
  gtk_widget_add_css_class (child, "card");
  gtk_box_append (GTK_BOX (card), picture_new (lesson));
  gtk_box_append (GTK_BOX (card), title);
  gtk_box_append (GTK_BOX (card), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (lesson->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (lesson->text), -1);
  return child;
}

static void
sw_help_page_entered (SwPage *page)
{
  gtk_widget_child_focus (GTK_WIDGET (SW_HELP_PAGE (page)->lessons), GTK_DIR_TAB_FORWARD);
}

static void
sw_help_page_class_init (SwHelpPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SW_PAGE_CLASS (klass)->entered = sw_help_page_entered;

  g_type_ensure (SW_TYPE_TILE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/help-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwHelpPage, lessons);
}

static void
sw_help_page_init (SwHelpPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (gsize i = 0; i < G_N_ELEMENTS (LESSONS); i++)
    sw_tile_box_append (self->lessons, lesson_card_new (&LESSONS[i]));
}
