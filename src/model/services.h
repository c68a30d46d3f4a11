/* What the pages of one running game share: settings, and one object of each service type, such as
 * the library or the sounds. Main thread only. */
#pragma once

#include <gio/gio.h>

#define SW_TYPE_SERVICES (sw_services_get_type ())
G_DECLARE_FINAL_TYPE (SwServices, sw_services, SW, SERVICES, GObject)

SwServices *sw_services_new (void);

/* The one object of `type`, made on first use so that start-up pays only for what it shows. A type
 * with a "services" property is handed this object, and must not keep a reference to it. Services
 * are disposed of in reverse order when the game quits, which is their moment to finish writing. */
gpointer sw_services_get (SwServices *self, GType type);

/* The game's settings, or with a `name` such as "Classic" those of the schema below them. */
GSettings *sw_services_get_settings (SwServices *self, const char *name);

/* Tells the player something without stopping play, by emitting "notice" with the plain text. */
void sw_services_post_notice (SwServices *self, const char *text);
