#include "model/shelf/item.h"

#include "model/puzzle-recording.h"

struct _SwShelfItem
{
  GObject parent_instance;

  SwRecording *recording;
  SwKeptAttempt *attempt;

  /* Each is made on first use. */
  char *folded_title;
  char *title_key;
};

G_DEFINE_FINAL_TYPE (SwShelfItem, sw_shelf_item, G_TYPE_OBJECT)

static void
sw_shelf_item_finalize (GObject *object)
{
  SwShelfItem *self = SW_SHELF_ITEM (object);

  g_object_unref (self->recording);
  g_clear_object (&self->attempt);
  g_free (self->folded_title);
  g_free (self->title_key);

  G_OBJECT_CLASS (sw_shelf_item_parent_class)->finalize (object);
}

static void
sw_shelf_item_class_init (SwShelfItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_shelf_item_finalize;
}

static void
sw_shelf_item_init (SwShelfItem *self)
{
}

SwShelfItem *
sw_shelf_item_new_for_attempt (SwKeptAttempt *attempt)
{
  SwShelfItem *self = g_object_new (SW_TYPE_SHELF_ITEM, NULL);

  self->attempt = g_object_ref (attempt);
  self->recording = sw_puzzle_recording_new (sw_kept_attempt_get_replay (attempt));
  return self;
}

SwShelfItem *
sw_shelf_item_new_for_classic (SwRecording *recording)
{
  SwShelfItem *self = g_object_new (SW_TYPE_SHELF_ITEM, NULL);

  self->recording = g_object_ref (recording);
  return self;
}

SwRecording *
sw_shelf_item_get_recording (SwShelfItem *self)
{
  return self->recording;
}

SwKeptAttempt *
sw_shelf_item_get_attempt (SwShelfItem *self)
{
  return self->attempt;
}

bool
sw_shelf_item_is_best (SwShelfItem *self)
{
  return self->attempt != NULL && sw_kept_attempt_is_best (self->attempt);
}

char *
sw_shelf_fold (const char *text)
{
  g_autofree char *normal = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);

  return g_utf8_casefold (g_strstrip (normal), -1);
}

static const char *
get_folded_title (SwShelfItem *self)
{
  if (self->folded_title == NULL)
    {
      g_autofree char *title = sw_recording_dup_title (self->recording);

      self->folded_title = sw_shelf_fold (title);
    }

  return self->folded_title;
}

/* Numbers sort by value, so that "Level 9" comes before "Level 10". */
static const char *
get_title_key (SwShelfItem *self)
{
  if (self->title_key == NULL)
    self->title_key = g_utf8_collate_key_for_filename (get_folded_title (self), -1);

  return self->title_key;
}

static bool
passes (SwShelfItem *self, SwShelfFilter filter)
{
  switch (filter)
    {
    case SW_SHELF_WINS:
      return sw_recording_get_ending (self->recording) == SW_ENDING_WON;
    case SW_SHELF_FAILURES:
      return self->attempt != NULL && sw_recording_get_ending (self->recording) != SW_ENDING_WON;
    case SW_SHELF_BEST:
      return sw_shelf_item_is_best (self);
    case SW_SHELF_IMPORTED:
      return self->attempt != NULL && sw_kept_attempt_is_imported (self->attempt);
    case SW_SHELF_CLASSIC:
      return self->attempt == NULL;
    case SW_SHELF_ALL:
    default:
      return true;
    }
}

bool
sw_shelf_item_matches (SwShelfItem *self, SwShelfFilter filter, const char *query)
{
  return passes (self, filter)
         && (query[0] == '\0' || strstr (get_folded_title (self), query) != NULL);
}

int
sw_shelf_item_compare (SwShelfItem *a, SwShelfItem *b, SwShelfOrder order)
{
  int result = 0;

  if (order == SW_SHELF_BY_TITLE)
    result = strcmp (get_title_key (a), get_title_key (b));
  else if (order == SW_SHELF_BY_STEPS)
    result = sw_recording_get_length (a->recording) - sw_recording_get_length (b->recording);
  if (result != 0)
    return result;

  const int age =
      sw_dates_compare (sw_recording_get_date (a->recording), sw_recording_get_date (b->recording));

  return order == SW_SHELF_OLDEST ? age : -age;
}
