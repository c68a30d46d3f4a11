#include "model/generated/daily.h"

#include "formats/json-write.h"
#include "formats/level-json.h"
#include "model/progress.h"
#include "model/store.h"

#define FILE_NAME "daily.json"

/* 31 December 9999, the last day that GDateTime knows. */
#define LAST_DAY 3652059

struct _SwDaily
{
  SwService parent_instance;

  SwStore *store;
  SwProgress *progress;

  GHashTable *won; /* a set of SwDay, each held by a pointer of its own */
  SwDay day;
  const SwLevel *puzzle;
};

G_DEFINE_FINAL_TYPE (SwDaily, sw_daily, SW_TYPE_SERVICE)

SwDay
sw_day_today (void)
{
  GDate date = { 0 };

  g_date_set_time_t (&date, time (NULL));
  return (SwDay) g_date_get_julian (&date);
}

GDate
sw_day_to_date (SwDay day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, (guint32) day);
  return date;
}

static void
add_win (SwDaily *self, SwDay day)
{
  g_hash_table_add (self->won, g_memdup2 (&day, sizeof day));
}

static void
add_to_list (gpointer day, gpointer value, gpointer list)
{
  json_array_add_int_element (list, *(const SwDay *) day);
}

static void
save (SwDaily *self)
{
  JsonObject *object = json_object_new ();
  JsonArray *won = json_array_new ();

  g_hash_table_foreach (self->won, add_to_list, won);
  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  json_object_set_array_member (object, "won", won);
  json_object_set_int_member (object, "day", self->day);
  json_object_set_member (object, "puzzle", sw_level_to_json (self->puzzle, SW_FORM_MAP));
  sw_store_save (self->store, FILE_NAME, sw_json_node_take (object));
}

static bool
read_daily (SwJsonValue root, gpointer data, GError **error)
{
  SwDaily *self = data;
  const SwJsonValue won = sw_json_member (root, "won");
  int n_won;

  if (!sw_json_read_list (won, LAST_DAY, &n_won, error))
    return false;

  for (int i = 0; i < n_won; i++)
    {
      SwDay day = 1;

      if (!sw_json_read_int (sw_json_element (won, i), 1, LAST_DAY, &day, error))
        return false;
      add_win (self, day);
    }

  if (!sw_json_read_int (sw_json_member (root, "day"), 1, LAST_DAY, &self->day, error)
      || !sw_json_require (sw_json_member (root, "puzzle"), error))
    return false;

  self->puzzle = sw_level_read_json (sw_json_member (root, "puzzle"), SW_READ_STRICT, error);
  return self->puzzle != NULL;
}

static void
look_for_win (SwDaily *self)
{
  if (self->puzzle != NULL && !sw_daily_is_won (self, self->day)
      && sw_progress_has_won (self->progress, self->puzzle))
    {
      add_win (self, self->day);
      save (self);
    }
}

static void
sw_daily_start (SwService *service, SwServices *services)
{
  SwDaily *self = SW_DAILY (service);

  self->store = g_object_ref (sw_services_get (services, SW_TYPE_STORE));
  self->progress = g_object_ref (sw_services_get (services, SW_TYPE_PROGRESS));
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (look_for_win), self,
                           G_CONNECT_SWAPPED);

  /* The puzzle may have been won in a run of the game that never asked for this service. */
  sw_store_load (self->store, FILE_NAME, read_daily, self);
  look_for_win (self);
}

static void
sw_daily_dispose (GObject *object)
{
  SwDaily *self = SW_DAILY (object);

  g_clear_pointer (&self->puzzle, sw_level_unref);
  g_clear_pointer (&self->won, g_hash_table_unref);
  g_clear_object (&self->progress);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (sw_daily_parent_class)->dispose (object);
}

static void
sw_daily_class_init (SwDailyClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_daily_dispose;
  SW_SERVICE_CLASS (klass)->start = sw_daily_start;
}

static void
sw_daily_init (SwDaily *self)
{
  self->won = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, NULL);
  self->day = 1;
}

const SwLevel *
sw_daily_get_puzzle (SwDaily *self, SwDay day)
{
  return day == self->day ? self->puzzle : NULL;
}

void
sw_daily_set_puzzle (SwDaily *self, SwDay day, const SwLevel *level)
{
  if (level == sw_daily_get_puzzle (self, day))
    return;

  sw_level_ref (level);
  g_clear_pointer (&self->puzzle, sw_level_unref);
  self->puzzle = level;
  self->day = day;
  save (self);
  look_for_win (self);
}

bool
sw_daily_is_won (SwDaily *self, SwDay day)
{
  return g_hash_table_contains (self->won, &day);
}

static int
count_run (SwDaily *self, SwDay last)
{
  int length = 0;

  while (sw_daily_is_won (self, last - length))
    length++;

  return length;
}

int
sw_daily_get_streak (SwDaily *self, SwDay today)
{
  return count_run (self, sw_daily_is_won (self, today) ? today : today - 1);
}

int
sw_daily_get_best_streak (SwDaily *self)
{
  GHashTableIter iter;
  gpointer key;
  int best = 0;

  g_hash_table_iter_init (&iter, self->won);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      const SwDay day = *(const SwDay *) key;
      const int run = sw_daily_is_won (self, day + 1) ? 0 : count_run (self, day);

      best = MAX (best, run);
    }

  return best;
}
