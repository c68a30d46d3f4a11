/* A base for services that need other services, or post notices. See model/services.h. */
#pragma once

#include "model/services.h"

#define SW_TYPE_SERVICE (sw_service_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwService, sw_service, SW, SERVICE, GObject)

struct _SwServiceClass
{
  GObjectClass parent_class;

  /* Optional. The moment to get the services that have to outlive this one. */
  void (*start) (SwService *self, SwServices *services);
};

/* NULL once the service has been disposed of. */
SwServices *sw_service_get_services (gpointer self);
