#include "model/library/filter.h"

#include "formats/text.h"

#include <glib/gi18n.h>
#include <string.h>

struct SwLevelFilter
{
  SwProgress *progress;
  SwPackEntry *entry;
  GPtrArray *titles; /* folded, from the first search on */
};

SwLevelFilter *
sw_level_filter_new (SwProgress *progress, SwPackEntry *entry)
{
  SwLevelFilter *self = g_new (SwLevelFilter, 1);

  *self = (SwLevelFilter){ progress, entry, g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
sw_level_filter_free (SwLevelFilter *self)
{
  g_ptr_array_unref (self->titles);
  g_free (self);
}

char *
sw_pack_dup_level_title (const SwPack *pack, int index)
{
  const char *title = sw_pack_get_level (pack, index)->title;

  if (title != NULL)
    return sw_text_dup_line (title);

  return sw_pack_get_size (pack) > 1 ? g_strdup_printf (_ ("Level %d"), index + 1)
                                     : g_strdup (_ ("Untitled Level"));
}

static char *
fold (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *apart = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *bare = g_string_new (NULL);

  for (const char *at = apart; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (bare, g_utf8_get_char (at));

  return g_string_free (bare, FALSE);
}

static void
fold_titles (SwLevelFilter *self)
{
  const SwPack *pack = sw_pack_entry_get_pack (self->entry);

  for (int i = (int) self->titles->len; i < sw_pack_get_size (pack); i++)
    {
      g_autofree char *title = sw_pack_dup_level_title (pack, i);

      g_ptr_array_add (self->titles, fold (title));
    }
}

static bool
is_number (const char *word, int number)
{
  char *end;

  return g_ascii_strtoll (word, &end, 10) == number && *end == '\0';
}

static bool
matches (SwLevelFilter *self, int index, GStrv words)
{
  for (int i = 0; words[i] != NULL; i++)
    if (strstr (g_ptr_array_index (self->titles, index), words[i]) == NULL
        && !is_number (words[i], index + 1))
      return false;

  return true;
}

GArray *
sw_level_filter_apply (SwLevelFilter *self, const char *search, SwShow show)
{
  const int enough_stars = show == SW_SHOW_UNSOLVED ? 1 : SW_MAX_STARS;
  g_autofree char *folded = fold (search);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  GArray *shown = g_array_new (FALSE, FALSE, sizeof (int));

  if (words[0] != NULL)
    fold_titles (self);

  for (int i = 0; i < sw_pack_get_size (sw_pack_entry_get_pack (self->entry)); i++)
    if (matches (self, i, words)
        && (show == SW_SHOW_ALL
            || sw_standing_get_stars (self->progress, self->entry, i) < enough_stars))
      g_array_append_val (shown, i);

  return shown;
}
