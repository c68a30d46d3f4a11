#include "render/tiles.h"

#include <math.h>
#include <string.h>

/* Smaller tiles mean fewer pixels to paint for each change, but more tiles to pass over. */
#define TILE_PIXELS 80

typedef struct
{
  GArray *sprites;
  guint n_matched; /* during an update */
  bool changed;
} Tile;

struct SwTiles
{
  SwGrid grid;
  SwLayout layout;
  cairo_rectangle_int_t area;
  int overlap; /* in pixels */
  int span;    /* the side of a tile, in cells; the first begins one cell outside the board */
  int cols;
  int rows;
  Tile tiles[];
};

SwTiles *
sw_tiles_new (const SwGrid *grid, SwLayout layout, bool overlap)
{
  const int cell = (int) layout.cell;
  const int margin = (int) (cell * SW_MARGIN);
  const int span = MAX (1, (TILE_PIXELS + cell / 2) / cell);
  const int cols = (grid->cols + 1) / span + 1;
  const int rows = (grid->rows + 1) / span + 1;
  SwTiles *self = g_malloc0 (sizeof (SwTiles) + sizeof (Tile) * cols * rows);

  self->grid = *grid;
  self->layout = layout;
  self->overlap = overlap;
  self->area =
      (cairo_rectangle_int_t){ (int) layout.left - margin, (int) layout.top - margin,
                               grid->cols * cell + 2 * margin, grid->rows * cell + 2 * margin };
  self->span = span;
  self->cols = cols;
  self->rows = rows;
  for (int i = 0; i < cols * rows; i++)
    self->tiles[i].sprites = sw_sprites_new ();

  return self;
}

void
sw_tiles_free (SwTiles *self)
{
  for (int i = 0; i < sw_tiles_get_count (self); i++)
    g_array_unref (self->tiles[i].sprites);
  g_free (self);
}

int
sw_tiles_get_count (const SwTiles *self)
{
  return self->cols * self->rows;
}

static cairo_rectangle_int_t
get_area (const SwTiles *self, int tile, int overlap)
{
  const cairo_rectangle_int_t *all = &self->area;
  const int cell = (int) self->layout.cell;
  const int side = self->span * cell;
  const int left = (int) self->layout.left - cell + tile % self->cols * side;
  const int top = (int) self->layout.top - cell + tile / self->cols * side;
  cairo_rectangle_int_t area = { MAX (left, all->x), MAX (top, all->y) };

  area.width = MIN (left + side + overlap, all->x + all->width) - area.x;
  area.height = MIN (top + side + overlap, all->y + all->height) - area.y;
  return area;
}

cairo_rectangle_int_t
sw_tiles_get_area (const SwTiles *self, int tile)
{
  return get_area (self, tile, self->overlap);
}

static bool
same_bytes (gconstpointer a, gconstpointer b, gsize size)
{
  return memcmp (a, b, size) == 0;
}

/* Most tiles get the very sprites that they had, and then nothing is copied. */
static void
offer_sprite (Tile *tile, const SwSprite *sprite)
{
  GArray *sprites = tile->sprites;

  if (tile->n_matched == sprites->len
      || !same_bytes (&g_array_index (sprites, SwSprite, tile->n_matched), sprite, sizeof *sprite))
    {
      g_array_set_size (sprites, tile->n_matched);
      g_array_append_vals (sprites, sprite, 1);
      tile->changed = true;
    }
  tile->n_matched++;
}

static void
offer_to_tiles (SwTiles *self, const SwSprite *sprite)
{
  /* Counted from the first tile's corner. A box that ends on a tile's edge stays out of it. */
  const double hair = 1e-6;
  const double lead = hair - self->overlap / self->layout.cell;
  const SwBox *box = &sprite->bounds;
  const int left = (int) MAX (box->left + 1 + lead, 0) / self->span;
  const int top = (int) MAX (box->top + 1 + lead, 0) / self->span;
  const int right = MIN ((int) (box->right + 1 - hair) / self->span, self->cols - 1);
  const int bottom = MIN ((int) (box->bottom + 1 - hair) / self->span, self->rows - 1);

  for (int y = top; y <= bottom; y++)
    for (int x = left; x <= right; x++)
      offer_sprite (&self->tiles[y * self->cols + x], sprite);
}

void
sw_tiles_update (SwTiles *self, const GArray *sprites)
{
  Tile *const end = self->tiles + sw_tiles_get_count (self);

  for (Tile *tile = self->tiles; tile < end; tile++)
    {
      tile->n_matched = 0;
      tile->changed = false;
    }

  for (guint i = 0; i < sprites->len; i++)
    offer_to_tiles (self, &g_array_index (sprites, SwSprite, i));

  for (Tile *tile = self->tiles; tile < end; tile++)
    if (tile->n_matched < tile->sprites->len)
      {
        g_array_set_size (tile->sprites, tile->n_matched);
        tile->changed = true;
      }
}

bool
sw_tiles_has_changed (const SwTiles *self, int tile)
{
  return self->tiles[tile].changed;
}

void
sw_tiles_paint (const SwTiles *self, int tile, cairo_t *cr, const SwPalette *palette)
{
  const SwLayout *layout = &self->layout;
  const cairo_rectangle_int_t own = get_area (self, tile, 0);
  const cairo_rectangle_int_t all = get_area (self, tile, self->overlap);

  cairo_save (cr);
  cairo_rectangle (cr, all.x, all.y, all.width, all.height);
  cairo_clip (cr);
  if (self->overlap > 0)
    {
      /* The margin is translucent in places, and must not be painted twice. */
      cairo_rectangle (cr, own.x, own.y, own.width, own.height);
      cairo_rectangle (cr, layout->left, layout->top, self->grid.cols * layout->cell,
                       self->grid.rows * layout->cell);
      cairo_clip (cr);
    }
  sw_sprites_paint (self->tiles[tile].sprites, cr, palette, *layout);
  cairo_restore (cr);
}
