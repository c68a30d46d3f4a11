/* The board of every mode: it draws a level, a scene and marks, and says which cell the pointer is
 * on. It knows no rules and takes no keys. Its owner sets the accessible description. Main thread.
 *
 * Layout, in whole pixels with divisions rounded down, the same in every text direction:
 *
 *   cell = MIN (width / (cols + 1), height / (rows + 1)), kept from 1 to SW_BOARD_MAX_CELL_SIZE
 *   left = (width - cols * cell) / 2
 *   top  = (height - rows * cell) / 2
 *
 * Signals, where a cell is a guint that holds an SwCell:
 *
 *   cell-hovered (cell)          the pointer is over another cell, or SW_NO_CELL once it has left
 *   cell-pressed (cell, button)  a button went down on a cell; the board has taken the focus
 *   cell-dragged (cell)          the held pointer entered a cell, which always shares a side with
 *                                the one before, however fast it moved
 *   cell-released (cell)         ends every press; SW_NO_CELL off the board, or when cancelled
 *
 * Properties: `numbered`. Call g_type_ensure (SW_TYPE_BOARD) before a template names SwBoard.
 */
#pragma once

#include <gtk/gtk.h>

#include "render/mark.h"
#include "render/scene.h"
#include "render/timing.h"

#define SW_BOARD_MAX_CELL_SIZE 120

/* Marks are kept in layers, which their owner numbers from 0. Higher layers are drawn on top. */
#define SW_BOARD_N_LAYERS 6

#define SW_TYPE_BOARD (sw_board_get_type ())
G_DECLARE_FINAL_TYPE (SwBoard, sw_board, SW, BOARD, GtkWidget)

GtkWidget *sw_board_new (void);

/* Takes a reference and shows the level's start, with no marks and no ghost. NULL shows nothing. A
 * drag goes on if the size stays the same, so an editor may call this for each cell it paints. */
void sw_board_set_level (SwBoard *self, const SwLevel *level);
const SwLevel *sw_board_get_level (SwBoard *self);

/* Both copy what they need. A glide that ends in SW_MOOD_WON is celebrated. */
void sw_board_show_scene (SwBoard *self, const SwScene *scene, SwMotion motion);
void sw_board_show_state (SwBoard *self, const SwState *state, SwStatus status, SwMotion motion);

/* How later glides move. Steps that come at a steady pace want that interval and
 * SW_EASING_LINEAR. The default is SW_DEFAULT_GLIDE_MS and SW_EASING_OUT. */
void sw_board_set_glide (SwBoard *self, int duration_ms, SwEasing easing);

/* Glides to `scene` as if asked to at `start`, a time on the frame clock that has passed. Steps
 * that fall between frames then run together without judder. */
void sw_board_glide_since (SwBoard *self, const SwScene *scene, gint64 start);

/* Shows why `move` was refused: the head bumps, and the edge, wall or segment in its way flashes.
 * Other outcomes show nothing. */
void sw_board_bump (SwBoard *self, SwDirection move, SwOutcome outcome);

/* Replaces one layer with a copy of `marks`. No marks clear it. */
void sw_board_set_marks (SwBoard *self, int layer, const SwMark *marks, int n_marks);

/* A second, translucent snake, which is copied. NULL removes it. */
void sw_board_set_ghost (SwBoard *self, const SwSnake *ghost, SwMotion motion);

/* Whether each segment shows the steps until its cell is free. */
void sw_board_set_numbered (SwBoard *self, bool numbered);
bool sw_board_get_numbered (SwBoard *self);

/* In the widget's coordinates. SW_NO_CELL off the board. */
SwCell sw_board_get_cell_at (SwBoard *self, double x, double y);
graphene_rect_t sw_board_get_cell_bounds (SwBoard *self, SwCell cell);

/* Whether anything still moves. A board at rest uses no CPU. */
bool sw_board_is_animating (SwBoard *self);

/* The palette for the desktop's present style, for widgets that paint pictures or glyphs. It
 * changes with the `dark` and `high-contrast` properties of the default AdwStyleManager. */
const SwPalette *sw_board_get_desktop_palette (void);
