#include "model/service.h"

typedef struct
{
  SwServices *services;
} SwServicePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SwService, sw_service, G_TYPE_OBJECT)

enum
{
  PROP_SERVICES = 1,
};

static void
sw_service_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SwServicePrivate *priv = sw_service_get_instance_private (SW_SERVICE (object));

  priv->services = g_value_get_object (value);
}

static void
sw_service_constructed (GObject *object)
{
  SwService *self = SW_SERVICE (object);

  G_OBJECT_CLASS (sw_service_parent_class)->constructed (object);

  if (SW_SERVICE_GET_CLASS (self)->start != NULL)
    SW_SERVICE_GET_CLASS (self)->start (self, sw_service_get_services (self));
}

static void
sw_service_dispose (GObject *object)
{
  SwServicePrivate *priv = sw_service_get_instance_private (SW_SERVICE (object));

  priv->services = NULL;

  G_OBJECT_CLASS (sw_service_parent_class)->dispose (object);
}

static void
sw_service_class_init (SwServiceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sw_service_set_property;
  object_class->constructed = sw_service_constructed;
  object_class->dispose = sw_service_dispose;

  g_object_class_install_property (
      object_class, PROP_SERVICES,
      g_param_spec_object ("services", NULL, NULL, SW_TYPE_SERVICES,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
sw_service_init (SwService *self)
{
}

SwServices *
sw_service_get_services (gpointer self)
{
  const SwServicePrivate *priv = sw_service_get_instance_private (SW_SERVICE (self));

  return priv->services;
}
