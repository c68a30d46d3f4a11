#include "cli/sheet.h"

#include "cli/output.h"
#include "formats/text.h"
#include "render/picture.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#define CELL_SIZE 48
#define MAX_SINGLE_SIDE 1600

#define TILE_SIDE 280
#define MIN_TILE_SIDE 48
#define TILE_SHRINK_STEP 8
#define MARGIN 12
#define HEADING_HEIGHT 44
#define HEADING_FONT "Cantarell Bold 22px"
#define CAPTION_HEIGHT 28
#define CAPTION_FONT "Cantarell 14px"
#define TEXT_CONTRAST 0.85

static int
heading_height (const SwSheet *sheet)
{
  return sheet->has_titles && sheet->pack->title != NULL ? HEADING_HEIGHT : 0;
}

static int
caption_height (const SwSheet *sheet)
{
  return sheet->has_titles ? CAPTION_HEIGHT : 0;
}

static int
margin (const SwSheet *sheet)
{
  return sheet->has_titles ? MARGIN : 0;
}

/* A board takes one cell more than it has each way. Whole pixels keep its edges sharp. */
static double
fit_cell (const SwSheet *sheet, const SwGrid *grid, int width, int height)
{
  if (sheet->cell_size > 0)
    return sheet->cell_size;

  const double fit = MIN ((double) width / (grid->cols + 1), (double) height / (grid->rows + 1));

  return fit < 1 ? fit : MIN (floor (fit), CELL_SIZE);
}

/* Tiles as large as the largest board, when each is fitted into a square of `side`. */
static bool
lay_out_within (SwSheet *sheet, int side)
{
  const int count = sw_pack_get_size (sheet->pack);

  sheet->tile_width = sheet->tile_height = 0;
  for (int i = 0; i < count; i++)
    {
      const SwGrid *grid = &sw_pack_get_level (sheet->pack, i)->grid;
      const double cell = fit_cell (sheet, grid, side, side);

      sheet->tile_width = MAX (sheet->tile_width, (int) ceil (cell * (grid->cols + 1)));
      sheet->tile_height = MAX (sheet->tile_height, (int) ceil (cell * (grid->rows + 1)));
    }

  sheet->columns = (int) ceil (sqrt (count));

  const int rows = (count + sheet->columns - 1) / sheet->columns;

  sheet->width = sheet->columns * sheet->tile_width + 2 * margin (sheet);
  sheet->height = rows * (sheet->tile_height + caption_height (sheet)) + heading_height (sheet)
                  + 2 * margin (sheet);
  return MAX (sheet->width, sheet->height) <= SW_SHEET_MAX_SIDE
         && (double) sheet->width * sheet->height <= SW_SHEET_MAX_PIXELS;
}

bool
sw_sheet_lay_out (SwSheet *sheet)
{
  if (!sheet->has_titles)
    return lay_out_within (sheet, MAX_SINGLE_SIDE);

  for (int side = TILE_SIDE; side >= MIN_TILE_SIDE; side -= TILE_SHRINK_STEP)
    if (lay_out_within (sheet, side))
      return true;

  return false;
}

static PangoLayout *
new_layout (cairo_t *cr, const char *font, int width)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *description = pango_font_description_from_string (font);

  pango_layout_set_font_description (layout, description);
  pango_font_description_free (description);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static void
paint_text (const SwSheet *sheet, cairo_t *cr, PangoLayout *layout, const char *text)
{
  const SwColor page = sheet->palette->page;
  const SwColor opposite = { 1 - page.red, 1 - page.green, 1 - page.blue };
  g_autofree char *joined = sw_text_dup_line (text);
  g_autofree char *line = sw_text_dup_printable (joined);

  sw_color_set (cr, sw_color_mix (page, opposite, TEXT_CONTRAST));
  pango_layout_set_text (layout, line, -1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static cairo_rectangle_t
get_tile (const SwSheet *sheet, int index)
{
  const int row = index / sheet->columns;

  return (cairo_rectangle_t){
    .x = margin (sheet) + index % sheet->columns * sheet->tile_width,
    .y = margin (sheet) + heading_height (sheet)
         + row * (sheet->tile_height + caption_height (sheet)),
    .width = sheet->tile_width,
    .height = sheet->tile_height,
  };
}

static void
paint_titles (const SwSheet *sheet, cairo_t *cr)
{
  g_autoptr (PangoLayout) heading = new_layout (cr, HEADING_FONT, sheet->width - 2 * MARGIN);
  g_autoptr (PangoLayout) caption = new_layout (cr, CAPTION_FONT, sheet->tile_width);

  cairo_move_to (cr, MARGIN, 2 * MARGIN);
  paint_text (sheet, cr, heading, sheet->pack->title != NULL ? sheet->pack->title : "");

  for (int i = 0; i < sw_pack_get_size (sheet->pack); i++)
    {
      const SwLevel *level = sw_pack_get_level (sheet->pack, i);
      const char *title = level->title != NULL ? level->title : level->id;
      const cairo_rectangle_t tile = get_tile (sheet, i);
      g_autofree char *text =
          title != NULL ? g_strdup_printf ("%d · %s", i + 1, title) : g_strdup_printf ("%d", i + 1);

      cairo_move_to (cr, tile.x, tile.y + tile.height);
      paint_text (sheet, cr, caption, text);
    }
}

static void
paint_board (const SwSheet *sheet, cairo_t *cr, int index)
{
  const SwLevel *level = sw_pack_get_level (sheet->pack, index);
  const SwPicture picture = { .level = level, .route = sheet->route, .palette = sheet->palette };
  const double cell = fit_cell (sheet, &level->grid, sheet->tile_width, sheet->tile_height);
  const cairo_rectangle_t tile = get_tile (sheet, index);
  cairo_rectangle_t area = { .width = cell * (level->grid.cols + 1),
                             .height = cell * (level->grid.rows + 1) };

  /* A board stands on its title. */
  area.x = tile.x + floor ((tile.width - area.width) / 2);
  area.y = tile.y + floor (tile.height - area.height);
  sw_picture_paint (&picture, cr, area);
}

void
sw_sheet_paint (const SwSheet *sheet, cairo_t *cr)
{
  sw_color_set (cr, sheet->palette->page);
  cairo_paint (cr);
  for (int i = 0, count = sw_pack_get_size (sheet->pack); i < count; i++)
    {
      sw_cli_progress (_ ("Drawing level %d of %d"), i + 1, count);
      paint_board (sheet, cr, i);
    }

  if (sheet->has_titles)
    paint_titles (sheet, cr);
}
