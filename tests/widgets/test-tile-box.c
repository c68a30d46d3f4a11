#include "widgets/tile-box.h"

#define TILE_SIZE 100
#define TILES 4

static int
measure (GtkWidget *box, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (box, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
test_larger_text_makes_fewer_columns (void)
{
  static const struct
  {
    int dpi;
    int rows;
  } CASES[] = {
    { -1, 1 }, { 72 * 1024, 1 }, { 96 * 1024, 1 }, { 192 * 1024, 2 }, { 960 * 1024, 4 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", CASES[i].dpi, NULL);

      g_autoptr (GtkWidget) box = g_object_ref_sink (g_object_new (SW_TYPE_TILE_BOX, NULL));

      for (int tile = 0; tile < TILES; tile++)
        sw_tile_box_append (SW_TILE_BOX (box),
                            g_object_new (GTK_TYPE_BOX, "width-request", TILE_SIZE,
                                          "height-request", TILE_SIZE, NULL));

      g_assert_cmpint (measure (box, GTK_ORIENTATION_VERTICAL, TILES * TILE_SIZE) / TILE_SIZE, ==,
                       CASES[i].rows);
      g_assert_cmpint (measure (box, GTK_ORIENTATION_HORIZONTAL, -1), ==, TILE_SIZE);
    }
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tile-box/large-text", test_larger_text_makes_fewer_columns);
  return g_test_run ();
}
