#include "model/campaign.h"

#include "formats/document.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define FOLDER "/org/snakewise/Snakewise/levels/"

static void
translate (char **text)
{
  if (*text == NULL)
    return;

  char *translated = g_strdup (g_dpgettext2 (NULL, "level", *text));

  g_free (*text);
  *text = translated;
}

static SwPack *
load_pack (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwDocument) document =
      sw_document_read (g_bytes_get_data (bytes, NULL), -1, name, SW_READ_STRICT, &error);

  g_assert_no_error (error);

  /* Nothing else has seen this pack yet, so it may still change. */
  SwPack *pack = (SwPack *) sw_pack_ref (document->pack);

  translate (&pack->title);
  translate (&pack->note);
  for (guint i = 0; i < pack->levels->len; i++)
    {
      SwLevel *level = g_ptr_array_index (pack->levels, i);

      translate (&level->title);
      translate (&level->note);
    }

  return pack;
}

static int
compare_names (const void *a, const void *b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
sw_campaign_load (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (FOLDER, 0, NULL);
  GPtrArray *packs = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_pack_unref);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (int i = 0; names[i] != NULL; i++)
    g_ptr_array_add (packs, load_pack (names[i]));

  return packs;
}
