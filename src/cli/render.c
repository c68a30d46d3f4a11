/* snakewise-cli render: a level, a replay or a whole pack as PNG or SVG. */
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/sheet.h"
#include "formats/moves.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <string.h>

#define MIN_CELL_SIZE 2
#define MAX_CELL_SIZE 512
#define NOT_GIVEN G_MININT

typedef struct
{
  char *output;
  char *moves;
  int level;
  int cell_size;
  gboolean dark;
} Settings;

static bool
has_extension (const char *path, const char *extension)
{
  const char *dot = path != NULL ? strrchr (path, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_string_append_len (bytes, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
encode (const SwSheet *sheet, bool as_svg, GString *bytes)
{
  cairo_surface_t *surface =
      as_svg
          ? cairo_svg_surface_create_for_stream (append_bytes, bytes, sheet->width, sheet->height)
          : cairo_image_surface_create (CAIRO_FORMAT_RGB24, sheet->width, sheet->height);
  cairo_t *cr = cairo_create (surface);

  if (as_svg)
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  sw_sheet_paint (sheet, cr);

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && !as_svg)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);

  cairo_surface_destroy (surface);
  return status;
}

static SwExit
save (SwSheet *sheet, const char *path)
{
  if (!sw_sheet_lay_out (sheet))
    return sw_cli_fail (_ ("The picture would be %d x %d pixels. The limit is %d million, and %d a "
                           "side. Choose a smaller --cell-size."),
                        sheet->width, sheet->height, (int) (SW_SHEET_MAX_PIXELS / 1e6),
                        SW_SHEET_MAX_SIDE);

  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autoptr (GFile) file = sw_cli_new_file (path);
  g_autoptr (GError) error = NULL;
  const cairo_status_t status = encode (sheet, has_extension (path, ".svg"), bytes);

  if (status != CAIRO_STATUS_SUCCESS)
    return sw_cli_fail ("%s: %s", path, cairo_status_to_string (status));
  if (!g_file_replace_contents (file, bytes->str, bytes->len, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                NULL, &error))
    return sw_cli_fail (_ ("%s could not be written: %s"), path, error->message);

  return SW_EXIT_DONE;
}

static SwExit
render_level (const Settings *settings, SwSheet sheet, const SwLevel *level, const char *moves)
{
  g_autoptr (SwPack) pack = sw_pack_new ();
  g_autoptr (GError) error = NULL;
  /* With no limit, so that the solution of a level that allows too few steps can be shown. */
  g_autofree char *route = sw_moves_read (moves, level, SW_NO_LIMIT, &error);

  if (route == NULL)
    return sw_cli_fail ("--moves: %s", error->message);

  sw_pack_add (pack, level);
  sheet.pack = pack;
  sheet.route = route;
  sheet.has_titles = false;
  return save (&sheet, settings->output);
}

static SwExit
render_document (const Settings *settings, const SwDocument *document)
{
  const int count = sw_pack_get_size (document->pack);
  const bool is_chosen = settings->level != NOT_GIVEN;
  const char *own_moves = document->replay != NULL ? document->replay->moves : "";
  SwSheet sheet = {
    .pack = document->pack,
    .palette = sw_palette_get (settings->dark, false),
    .cell_size = MAX (settings->cell_size, 0),
    .has_titles = true,
  };

  if (is_chosen && (settings->level < 1 || settings->level > count))
    return sw_cli_fail_usage (_ ("--level needs a number from 1 to %d"), count);
  if (!is_chosen && settings->moves != NULL && count > 1)
    return sw_cli_fail_usage (_ ("--moves is for one level. Choose it with --level"));
  if (!is_chosen && settings->moves == NULL && document->kind == SW_DOCUMENT_PACK)
    return save (&sheet, settings->output);

  return render_level (settings, sheet,
                       sw_pack_get_level (document->pack, is_chosen ? settings->level - 1 : 0),
                       settings->moves != NULL ? settings->moves : own_moves);
}

static SwExit
render (const Settings *settings, const char *path)
{
  const char *output = settings->output;
  const int cell_size = settings->cell_size;

  if (!has_extension (output, ".png") && !has_extension (output, ".svg"))
    return sw_cli_fail_usage (_ ("-o needs the name of a .png or .svg file"));
  if (cell_size != NOT_GIVEN && (cell_size < MIN_CELL_SIZE || cell_size > MAX_CELL_SIZE))
    return sw_cli_fail_usage (_ ("--cell-size needs a number from %d to %d"), MIN_CELL_SIZE,
                              MAX_CELL_SIZE);

  g_autoptr (SwDocument) document = sw_cli_load (path);

  return document != NULL ? render_document (settings, document) : SW_EXIT_BAD_INPUT;
}

SwExit
sw_cli_render (int argc, char **argv)
{
  Settings settings = { .level = NOT_GIVEN, .cell_size = NOT_GIVEN };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &settings.output,
      N_ ("Write to OUT, which ends in .png or .svg"), "OUT" },
    { "moves", 0, 0, G_OPTION_ARG_FILENAME, &settings.moves,
      N_ ("Draw the route of these moves, such as DDRR"), "M" },
    { "level", 0, 0, G_OPTION_ARG_INT, &settings.level,
      N_ ("Draw only level N of a pack, counted from 1"), "N" },
    { "cell-size", 0, 0, G_OPTION_ARG_INT, &settings.cell_size, N_ ("Make cells N pixels wide"),
      "N" },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &settings.dark, N_ ("Use the dark colours"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  const SwCliOptions options = {
    .parameters = N_ ("FILE"),
    .summary = N_ ("Draws a level, a replay with its route, or a pack as one sheet."),
    .entries = entries,
    .min_files = 1,
    .max_files = 1,
  };
  SwExit status;
  g_auto (GStrv) files = sw_cli_parse (&options, argc, argv, &status);

  if (files != NULL)
    status = render (&settings, files[0]);

  g_free (settings.output);
  g_free (settings.moves);
  return status;
}
