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

  GArray *won; /* SwDay, in order */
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

static GArray *
new_days (void)
{
  return g_array_new (FALSE, FALSE, sizeof (SwDay));
}

static int
compare_days (gconstpointer a, gconstpointer b)
{
  return *(const SwDay *) a - *(const SwDay *) b;
}

/* Keeps `days` in order, and each day once. */
static void
add_days (GArray *days, const SwDay *more, guint count)
{
  guint n_kept = 0;

  g_array_append_vals (days, more, count);
  g_array_sort (days, compare_days);
  for (guint i = 0; i < days->len; i++)
    if (n_kept == 0 || g_array_index (days, SwDay, i) != g_array_index (days, SwDay, n_kept - 1))
      g_array_index (days, SwDay, n_kept++) = g_array_index (days, SwDay, i);

  g_array_set_size (days, n_kept);
}

static JsonArray *
days_to_json (const GArray *days)
{
  JsonArray *list = json_array_sized_new (days->len);

  for (guint i = 0; i < days->len; i++)
    json_array_add_int_element (list, g_array_index (days, SwDay, i));

  return list;
}

static bool
read_days (SwJsonValue list, GArray *days, GError **error)
{
  int length;

  if (!sw_json_read_list (list, LAST_DAY, &length, error))
    return false;

  g_autofree SwDay *read = g_new (SwDay, length);

  for (int i = 0; i < length; i++)
    if (!sw_json_require (sw_json_element (list, i), error)
        || !sw_json_read_int (sw_json_element (list, i), 1, LAST_DAY, &read[i], error))
      return false;

  add_days (days, read, (guint) length);
  return true;
}

static void
save (SwDaily *self)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  json_object_set_array_member (object, "won", days_to_json (self->won));
  if (self->puzzle != NULL)
    {
      json_object_set_int_member (object, "day", self->day);
      json_object_set_member (object, "puzzle", sw_level_to_json (self->puzzle, SW_FORM_MAP));
    }

  sw_store_save (self->store, FILE_NAME, sw_json_node_take (object));
}

static bool
read_won (SwJsonValue root, gpointer days, GError **error)
{
  return read_days (sw_json_member (root, "won"), days, error);
}

static bool
read_daily (SwJsonValue root, gpointer data, GError **error)
{
  SwDaily *self = data;
  const SwJsonValue puzzle = sw_json_member (root, "puzzle");

  return read_won (root, self->won, error)
         && sw_json_read_int (sw_json_member (root, "day"), 1, LAST_DAY, &self->day, error)
         && (!sw_json_is_present (puzzle)
             || (self->puzzle = sw_level_read_json (puzzle, SW_READ_STRICT, error)) != NULL);
}

static void
look_for_win (SwDaily *self)
{
  if (self->puzzle != NULL && !sw_daily_is_won (self, self->day)
      && sw_progress_has_won (self->progress, self->puzzle))
    {
      add_days (self->won, &self->day, 1);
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
  g_clear_pointer (&self->won, g_array_unref);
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
  self->won = new_days ();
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
  return g_array_binary_search (self->won, &day, compare_days, NULL);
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
  const SwDay *won = (SwDay *) self->won->data;
  int best = 0;
  int run = 0;

  for (guint i = 0; i < self->won->len; i++)
    {
      run = i > 0 && won[i] == won[i - 1] + 1 ? run + 1 : 1;
      best = MAX (best, run);
    }

  return best;
}

static JsonNode *
part_to_json (SwStore *store)
{
  g_autoptr (GArray) days = new_days ();

  sw_store_load (store, FILE_NAME, read_won, days);
  if (days->len == 0)
    return NULL;

  g_autoptr (JsonArray) list = days_to_json (days);

  return json_node_init_array (json_node_alloc (), list);
}

static gpointer
part_read_json (SwJsonValue value, GError **error)
{
  g_autoptr (GArray) days = new_days ();

  return read_days (value, days, error) ? g_steal_pointer (&days) : NULL;
}

static void
part_merge (SwServices *services, gconstpointer read)
{
  SwDaily *self = sw_services_get (services, SW_TYPE_DAILY);
  const GArray *days = read;

  add_days (self->won, (SwDay *) days->data, days->len);
  save (self);
}

/* The puzzle goes too, or a record of it that is still to be erased would count again. */
static void
part_reset (SwServices *services)
{
  SwDaily *self = sw_services_get (services, SW_TYPE_DAILY);

  g_array_set_size (self->won, 0);
  g_clear_pointer (&self->puzzle, sw_level_unref);
  sw_store_remove (self->store, FILE_NAME);
}

const SwProgressPart sw_daily_part = {
  "daily", part_to_json, part_read_json, (GDestroyNotify) g_array_unref, part_merge, part_reset,
};
