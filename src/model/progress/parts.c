#include "model/progress/parts.h"

#include "model/classic/scores-part.h"
#include "model/generated/daily.h"
#include "model/meadow/records.h"

static const SwProgressPart *const PARTS[] = {
  &sw_daily_part,
  &sw_classic_scores_part,
  &sw_meadow_scores_part,
};

struct SwParts
{
  gpointer read[G_N_ELEMENTS (PARTS)];
};

void
sw_parts_write_json (SwStore *store, JsonObject *root)
{
  for (gsize i = 0; i < G_N_ELEMENTS (PARTS); i++)
    {
      JsonNode *node = PARTS[i]->to_json (store);

      if (node != NULL)
        json_object_set_member (root, PARTS[i]->key, node);
    }
}

SwParts *
sw_parts_read_json (SwJsonValue root, GError **error)
{
  g_autoptr (SwParts) self = g_new0 (SwParts, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (PARTS); i++)
    {
      const SwJsonValue value = sw_json_member (root, PARTS[i]->key);

      if (!sw_json_is_present (value))
        continue;

      self->read[i] = PARTS[i]->read_json (value, error);
      if (self->read[i] == NULL)
        return NULL;
    }

  return g_steal_pointer (&self);
}

void
sw_parts_free (SwParts *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (PARTS); i++)
    if (self->read[i] != NULL)
      PARTS[i]->free (self->read[i]);

  g_free (self);
}

void
sw_parts_merge (const SwParts *self, SwServices *services)
{
  for (gsize i = 0; i < G_N_ELEMENTS (PARTS); i++)
    if (self->read[i] != NULL)
      PARTS[i]->merge (services, self->read[i]);
}

void
sw_parts_reset (SwServices *services)
{
  for (gsize i = 0; i < G_N_ELEMENTS (PARTS); i++)
    PARTS[i]->reset (services);
}
