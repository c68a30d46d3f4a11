#include "model/progress/standing.h"

#include "model/progress/bookmark.h"

static void
add_level (SwTally *tally, const SwRecord *record)
{
  const int stars = record != NULL ? record->stars : 0;

  tally->levels++;
  tally->solved += stars > 0;
  tally->perfect += stars == SW_MAX_STARS;
  tally->stars += stars;
}

SwStatistics
sw_standing_get_statistics (SwProgress *progress)
{
  g_autoptr (GPtrArray) records = sw_progress_dup_loaded (progress);
  SwStatistics statistics = { 0 };

  for (guint i = 0; i < records->len; i++)
    {
      const SwRecord *record = g_ptr_array_index (records, i);

      add_level (&statistics.tally, record);
      statistics.wins += record->wins;
      statistics.failures += record->failures;
      statistics.best_steps += sw_record_get_best_steps (record);
    }

  return statistics;
}

static void
add_pack (SwTally *tally, SwProgress *progress, SwPackEntry *entry)
{
  const GArray *boards = sw_pack_entry_get_boards (entry);

  for (guint i = 0; i < boards->len; i++)
    add_level (tally, sw_progress_peek (progress, &g_array_index (boards, SwFingerprint, i)));
}

SwTally
sw_standing_in_pack (SwProgress *progress, SwPackEntry *entry)
{
  SwTally tally = { 0 };

  add_pack (&tally, progress, entry);
  return tally;
}

SwTally
sw_standing_in_packs (SwProgress *progress, GListModel *entries)
{
  SwTally tally = { 0 };

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (SwPackEntry) entry = g_list_model_get_item (entries, i);

      add_pack (&tally, progress, entry);
    }

  return tally;
}

int
sw_standing_get_stars (SwProgress *progress, SwPackEntry *entry, int index)
{
  const SwRecord *record = sw_progress_peek (
      progress, &g_array_index (sw_pack_entry_get_boards (entry), SwFingerprint, index));

  return record != NULL ? record->stars : 0;
}

int
sw_standing_find_short_of (SwProgress *progress, SwPackEntry *entry, int start, int stars)
{
  const int size = sw_pack_get_size (sw_pack_entry_get_pack (entry));

  for (int i = 0; i < size; i++)
    if (sw_standing_get_stars (progress, entry, (start + i) % size) < stars)
      return (start + i) % size;

  return -1;
}

static const SwPlace *
get_place (SwServices *services)
{
  return sw_bookmark_get (sw_services_get (services, SW_TYPE_BOOKMARK));
}

static int
find_place (const SwPlace *place, SwPackEntry *entry)
{
  if (place == NULL || !sw_place_names_pack (place, sw_pack_entry_get_pack (entry)))
    return -1;

  const SwFingerprint board = sw_level_fingerprint (place->level);

  return sw_pack_entry_find_board (entry, &board, place->index);
}

int
sw_standing_find_last_played (SwServices *services, SwPackEntry *entry)
{
  return find_place (get_place (services), entry);
}

/* A level among all the packs. */
typedef struct
{
  guint pack;
  int index; /* -1 for none */
} Spot;

static Spot
locate (const SwPlace *place, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const int index = find_place (place, g_ptr_array_index (entries, i));

      if (index >= 0)
        return (Spot){ i, index };
    }

  return (Spot){ 0, -1 };
}

static Spot
find_short_of (SwProgress *progress, const GPtrArray *entries, Spot after, int stars)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const guint pack = (after.pack + i) % entries->len;
      const int index = sw_standing_find_short_of (progress, g_ptr_array_index (entries, pack),
                                                   i == 0 ? after.index + 1 : 0, stars);

      if (index >= 0)
        return (Spot){ pack, index };
    }

  return (Spot){ 0, -1 };
}

static bool
is_done_with (const SwRecord *record)
{
  return record != NULL && record->stars > 0 && sw_record_get_unfinished (record) == NULL;
}

bool
sw_standing_can_resume (SwServices *services)
{
  SwProgress *progress = sw_services_get (services, SW_TYPE_PROGRESS);
  g_autoptr (GPtrArray) entries =
      sw_library_dup_entries (sw_services_get (services, SW_TYPE_LIBRARY));
  const SwPlace *place = get_place (services);

  return locate (place, entries).index >= 0
         && !is_done_with (sw_progress_get_record (progress, place->level));
}

SwPlaylist *
sw_standing_dup_next (SwServices *services)
{
  SwProgress *progress = sw_services_get (services, SW_TYPE_PROGRESS);
  g_autoptr (GPtrArray) entries =
      sw_library_dup_entries (sw_services_get (services, SW_TYPE_LIBRARY));
  const SwPlace *place = get_place (services);
  const Spot last = locate (place, entries);
  Spot next = last;

  if (place == NULL || is_done_with (sw_progress_get_record (progress, place->level)))
    {
      next = find_short_of (progress, entries, last, 1);
      if (next.index < 0)
        next = find_short_of (progress, entries, last, SW_MAX_STARS);
    }
  else if (last.index < 0)
    return sw_playlist_new_for_level (place->level);

  return sw_playlist_new (sw_pack_entry_get_pack (g_ptr_array_index (entries, next.pack)),
                          MAX (next.index, 0));
}
