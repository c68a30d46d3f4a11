/* Whether the player can steer a game that moves by itself. They are away while its page is
 * covered, and while another window, a dialog or a menu has the keys. Main thread only.
 *
 * Signal: "changed" ()
 */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define SW_TYPE_PRESENCE (sw_presence_get_type ())
G_DECLARE_FINAL_TYPE (SwPresence, sw_presence, SW, PRESENCE, GObject)

/* The player is away until the page is entered. */
SwPresence *sw_presence_new (void);

/* Call them as the page is entered and left, while it is in its window. */
void sw_presence_enter (SwPresence *self, GtkWidget *page);
void sw_presence_leave (SwPresence *self, GtkWidget *page);

bool sw_presence_is_away (SwPresence *self);
