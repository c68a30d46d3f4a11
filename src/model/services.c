#include "model/services.h"

#include "config.h"
#include "core/paths.h"

struct _SwServices
{
  GObject parent_instance;

  GPtrArray *objects; /* in the order in which they were finished */
  GSettingsSchemaSource *schemas;
  GHashTable *settings; /* by schema id */
};

G_DEFINE_FINAL_TYPE (SwServices, sw_services, G_TYPE_OBJECT)

static guint notice_signal;

static void
sw_services_dispose (GObject *object)
{
  SwServices *self = SW_SERVICES (object);

  /* A background job may still hold a service, so dropping the reference would not be enough. */
  for (guint i = self->objects->len; i > 0; i--)
    g_object_run_dispose (g_ptr_array_index (self->objects, i - 1));
  g_ptr_array_set_size (self->objects, 0);

  G_OBJECT_CLASS (sw_services_parent_class)->dispose (object);
}

static void
sw_services_finalize (GObject *object)
{
  SwServices *self = SW_SERVICES (object);

  g_ptr_array_unref (self->objects);
  g_hash_table_unref (self->settings);
  g_clear_pointer (&self->schemas, g_settings_schema_source_unref);

  G_OBJECT_CLASS (sw_services_parent_class)->finalize (object);
}

static void
sw_services_class_init (SwServicesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_services_dispose;
  G_OBJECT_CLASS (klass)->finalize = sw_services_finalize;

  notice_signal = g_signal_new ("notice", SW_TYPE_SERVICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sw_services_init (SwServices *self)
{
  self->objects = g_ptr_array_new_with_free_func (g_object_unref);
  self->settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

SwServices *
sw_services_new (void)
{
  return g_object_new (SW_TYPE_SERVICES, NULL);
}

gpointer
sw_services_get (SwServices *self, GType type)
{
  for (guint i = 0; i < self->objects->len; i++)
    if (G_OBJECT_TYPE (g_ptr_array_index (self->objects, i)) == type)
      return g_ptr_array_index (self->objects, i);

  GObjectClass *klass = g_type_class_ref (type);
  gpointer service = g_object_class_find_property (klass, "services") != NULL
                         ? g_object_new (type, "services", self, NULL)
                         : g_object_new (type, NULL);

  g_type_class_unref (klass);
  g_ptr_array_add (self->objects, service);
  return service;
}

/* The schemas are read from beside the program, since its prefix may be one that GLib does not
 * search. */
static GSettings *
open_settings (SwServices *self, const char *id)
{
  if (self->schemas == NULL)
    {
      g_autofree char *folder = sw_paths_dup ("data", SW_DATA_DIR "/glib-2.0/schemas");

      self->schemas = g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
    }

  g_autoptr (GSettingsSchema) schema =
      self->schemas != NULL ? g_settings_schema_source_lookup (self->schemas, id, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (id);
}

GSettings *
sw_services_get_settings (SwServices *self, const char *name)
{
  g_autofree char *id = g_strjoin (".", SW_APP_ID, name, NULL);
  GSettings *settings = g_hash_table_lookup (self->settings, id);

  if (settings == NULL)
    {
      settings = open_settings (self, id);
      g_hash_table_insert (self->settings, g_steal_pointer (&id), settings);
    }

  return settings;
}

void
sw_services_post_notice (SwServices *self, const char *text)
{
  g_signal_emit (self, notice_signal, 0, text);
}
