#include "support/campaign.h"

#include "formats/document.h"

GPtrArray *
sw_test_load_campaign (void)
{
  g_autofree char *folder = g_build_filename (g_getenv ("SW_SOURCE_ROOT"), "levels", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *packs = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_pack_unref);
  GSList *names = NULL;

  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".json"))
      names = g_slist_insert_sorted (names, g_strdup (name), (GCompareFunc) g_strcmp0);

  for (const GSList *name = names; name != NULL; name = name->next)
    {
      g_autofree char *path = g_build_filename (folder, name->data, NULL);
      g_autofree char *text = NULL;
      g_autoptr (GError) error = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

      g_autoptr (SwDocument) document = sw_document_read (text, -1, path, SW_READ_STRICT, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (document->warnings->len, ==, 0);
      g_ptr_array_add (packs, (gpointer) sw_pack_ref (document->pack));
    }

  g_slist_free_full (names, g_free);
  return packs;
}
