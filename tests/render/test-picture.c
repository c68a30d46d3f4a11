/* What still pictures look like, read from their pixels. */
#include <cairo-svg.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/picture.h"
#include "support/maps.h"
#include "support/pixels.h"

#define CELL 40
#define N_PALETTES 4

/* A step in lightness that is plain to see. */
#define PLAIN_GREY_STEP 32

static const char busy_map[] = "##..A../#.>>v.T/..^.v../T.^.S.A/..A.##.";

static const SwPalette *
get_palette (int index)
{
  return sw_palette_get (index % 2 == 1, index >= 2);
}

static SwTestImage *
paint_in (const SwPicture *picture, int width, int height, cairo_rectangle_t area)
{
  SwTestImage *image = sw_test_image_new (width, height, 1);
  g_autoptr (SwTestContext) cr = cairo_create (image);

  sw_picture_paint (picture, cr, area);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

/* With cells of CELL pixels, the first of which has its centre at (CELL, CELL). */
static SwTestImage *
paint (const SwPicture *picture)
{
  const int width = (picture->level->grid.cols + 1) * CELL;
  const int height = (picture->level->grid.rows + 1) * CELL;

  return paint_in (picture, width, height, (cairo_rectangle_t){ 0, 0, width, height });
}

/* The share of a cell's pixels that plainly differ between two pictures, seen in greyscale. */
static double
compare_in_grey (SwTestImage *a, SwTestImage *b, int y, int x)
{
  int count = 0;

  for (int row = y * CELL + CELL / 2; row < (y + 1) * CELL + CELL / 2; row++)
    for (int col = x * CELL + CELL / 2; col < (x + 1) * CELL + CELL / 2; col++)
      count += abs (sw_test_image_get_grey (a, col, row) - sw_test_image_get_grey (b, col, row))
               >= PLAIN_GREY_STEP;

  return (double) count / (CELL * CELL);
}

/* Every two of the pictures must differ by `share` in the cell (0, 3). Frees them. */
static void
assert_all_differ (SwTestImage **images, int count, double share)
{
  for (int i = 0; i < count; i++)
    {
      for (int j = i + 1; j < count; j++)
        g_assert_cmpfloat (compare_in_grey (images[i], images[j], 0, 3), >, share);
      cairo_surface_destroy (images[i]);
    }
}

static void
test_pieces_differ_in_greyscale (void)
{
  /* Floor, wall, spike, apple, head, body and tail. */
  static const char *const maps[] = { "S......", "S..#...", "S..T...", "S..A...",
                                      ">>>S...", ">>>>>>S", "...>>>S" };

  for (int palette = 0; palette < N_PALETTES; palette++)
    {
      SwTestImage *images[G_N_ELEMENTS (maps)];

      for (gsize i = 0; i < G_N_ELEMENTS (maps); i++)
        {
          g_autoptr (SwLevel) level = sw_test_level_from_map (maps[i]);

          images[i] = paint (&(SwPicture){ level, .palette = get_palette (palette) });
        }
      assert_all_differ (images, G_N_ELEMENTS (maps), 0.15);
    }
}

static void
test_facings_and_moods_differ_in_greyscale (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("...S...");
  SwTestImage *images[SW_N_DIRECTIONS + 2];

  for (int palette = 0; palette < N_PALETTES; palette++)
    {
      for (int i = 0; i < SW_N_DIRECTIONS + 2; i++)
        {
          const bool calm = i < SW_N_DIRECTIONS;
          const SwScene scene = { { level->snake, 1, calm ? i : SW_RIGHT },
                                  .mood = calm ? SW_MOOD_NORMAL : i - SW_LEFT };

          images[i] =
              paint (&(SwPicture){ level, .scene = &scene, .palette = get_palette (palette) });
        }
      assert_all_differ (images, G_N_ELEMENTS (images), 0.04);
    }
}

static void
test_grades_differ_in_one_tone (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S......");
  SwTestImage *images[SW_GLYPH_UNKNOWN + 1];

  for (SwGlyph glyph = SW_GLYPH_BEST; glyph <= SW_GLYPH_UNKNOWN; glyph++)
    {
      const SwMark mark = { SW_MARK_GLYPH, SW_TONE_NEUTRAL, .cell = 3, .glyph = glyph };

      images[glyph] = paint (&(SwPicture){ level, .marks = &mark, .n_marks = 1 });
    }
  assert_all_differ (images, G_N_ELEMENTS (images), 0.05);
}

static double
get_luminance (SwColor color)
{
  return 0.2126 * powf (color.red, 2.2F) + 0.7152 * powf (color.green, 2.2F)
         + 0.0722 * powf (color.blue, 2.2F);
}

static double
get_contrast (SwColor a, SwColor b)
{
  const double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static void
test_marks_have_contrast (void)
{
  for (int i = 0; i < N_PALETTES; i++)
    for (int tone = 0; tone < SW_N_TONES; tone++)
      {
        const SwPalette *palette = get_palette (i);

        g_assert_cmpfloat (get_contrast (palette->tones[tone], palette->on_tone), >,
                           i < 2 ? 4.5 : 7);
        g_assert_cmpfloat (get_contrast (palette->tones[tone], palette->ground[1]), >, 3);
      }
}

/* Cells of 7.3 pixels put every joint inside a pixel, where separate fills would leave a line. */
static void
test_no_joint_shows (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("#########/>>>>>>>>S");
  const SwPalette *palette = get_palette (0);
  g_autoptr (SwTestImage) image =
      paint_in (&(SwPicture){ level }, 73, 22, (cairo_rectangle_t){ 0, 0, 73, 21.9 });

  for (int x = 28; x < 58; x++)
    {
      g_assert_true (sw_test_image_has_color (image, x, 6, palette->wall.base));
      g_assert_true (sw_test_image_has_color (image, x, 14, palette->snake.base));
    }
}

static void
test_stays_in_its_area (void)
{
  static const double sizes[] = { 1, 9.5, 60, 333 };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (SwLevel) level =
          (i % 2 == 0 ? sw_test_level_from_map : sw_test_level_from_wrapping_map) (busy_map);
      const double size = sizes[i / 2];
      const SwPicture picture = { level, .route = "RRUUU" };
      g_autoptr (SwTestImage) image =
          paint_in (&picture, 360, 360, (cairo_rectangle_t){ 10, 10, size, size });
      int inside = 0;

      for (int y = 0; y < 360; y++)
        for (int x = 0; x < 360; x++)
          if (MIN (x, y) < 10 || MAX (x, y) >= 10 + size)
            g_assert_cmphex (sw_test_image_get_pixel (image, x, y), ==, 0);
          else
            inside += sw_test_image_get_pixel (image, x, y) != 0;

      g_assert_cmpfloat (inside, >, size * size / 2);
    }
}

static void
test_route_follows_the_moves (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_wrapping_map ("..S../.#.../....A");
  const SwColor accent = get_palette (0)->tones[SW_TONE_ACCENT];

  /* Out at the right, in at the left, and then stopped by the wall. */
  g_autoptr (SwTestImage) image = paint (&(SwPicture){ level, .route = "RDRRRRR" });

  g_assert_true (sw_test_image_has_color (image, 5 * CELL, 2 * CELL, accent));
  g_assert_true (sw_test_image_has_color (image, CELL, 2 * CELL, accent));
  g_assert_false (sw_test_image_has_color (image, 3 * CELL, 2 * CELL, accent));
}

static void
test_odd_marks_are_harmless (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S..../....A");
  const SwCell broken[] = { 0, 9, 1 };
  const SwCell astray[] = { 0, SW_NO_CELL };
  const SwMark marks[] = {
    { SW_MARK_STEP, .cell = SW_NO_CELL },
    { SW_MARK_PATH },
    { SW_MARK_GHOST },
    { SW_MARK_PATH, .cells = broken, .n_cells = 3 },
    { SW_MARK_GHOST, .cells = astray, .n_cells = 2 },
  };
  const SwMark labels[] = { { SW_MARK_LABEL, .cell = 2, .text = "−−−−−−" }, { SW_MARK_LABEL } };
  g_autoptr (SwTestImage) plain = paint (&(SwPicture){ level });
  g_autoptr (SwTestImage) marked =
      paint (&(SwPicture){ level, .marks = marks, .n_marks = G_N_ELEMENTS (marks) });
  g_autoptr (SwTestImage) labelled = paint (&(SwPicture){ level, .marks = labels, .n_marks = 2 });

  g_assert_cmpint (sw_test_image_count_differences (plain, marked, 0), ==, 0);
  g_assert_cmpfloat (compare_in_grey (plain, labelled, 0, 2), >, 0.2);
}

static cairo_status_t
append_bytes (void *text, const unsigned char *bytes, unsigned int length)
{
  g_string_append_len (text, (const char *) bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
test_svg_has_only_vectors (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_wrapping_map (busy_map);
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (SwTestImage) surface =
      cairo_svg_surface_create_for_stream (append_bytes, svg, 400, 300);
  g_autoptr (SwTestContext) cr = cairo_create (surface);
  const SwMark marks[] = { { SW_MARK_STEP, .cell = 2, .number = 1 },
                           { SW_MARK_GHOST, .cells = level->snake, .n_cells = 3 } };

  sw_picture_paint (&(SwPicture){ level, .route = "RRU", .marks = marks, .n_marks = 2 }, cr,
                    (cairo_rectangle_t){ 0, 0, 400, 300 });
  cairo_surface_finish (surface);
  g_assert_nonnull (strstr (svg->str, "<path"));
  g_assert_null (strstr (svg->str, "<image"));
  g_assert_null (strstr (svg->str, "<mask"));
}

static gpointer
paint_in_thread (gpointer picture)
{
  return paint (picture);
}

static void
test_any_thread_may_paint (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (busy_map);
  const SwMark mark = { SW_MARK_STEP, .cell = 2, .number = 12 };
  SwPicture picture = { level, .route = "RRU", .marks = &mark, .n_marks = 1 };
  g_autoptr (SwTestImage) expected = paint (&picture);
  GThread *threads[4];

  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("painter", paint_in_thread, &picture);

  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    {
      g_autoptr (SwTestImage) image = g_thread_join (threads[i]);

      g_assert_cmpint (sw_test_image_count_differences (image, expected, 0), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/pieces-differ-in-greyscale", test_pieces_differ_in_greyscale);
  g_test_add_func ("/picture/facings-and-moods-differ-in-greyscale",
                   test_facings_and_moods_differ_in_greyscale);
  g_test_add_func ("/picture/grades-differ-in-one-tone", test_grades_differ_in_one_tone);
  g_test_add_func ("/picture/marks-have-contrast", test_marks_have_contrast);
  g_test_add_func ("/picture/no-joint-shows", test_no_joint_shows);
  g_test_add_func ("/picture/stays-in-its-area", test_stays_in_its_area);
  g_test_add_func ("/picture/route-follows-the-moves", test_route_follows_the_moves);
  g_test_add_func ("/picture/odd-marks-are-harmless", test_odd_marks_are_harmless);
  g_test_add_func ("/picture/svg-has-only-vectors", test_svg_has_only_vectors);
  g_test_add_func ("/picture/any-thread-may-paint", test_any_thread_may_paint);
  return g_test_run ();
}
