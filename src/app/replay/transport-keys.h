/* The keys that the replay and analysis pages share. */
#pragma once

#include "app/shortcuts.h"
#include "widgets/replay/transport.h"

/* Returns whether the key was one of them. */
bool sw_transport_keys_handle (SwTransport *transport, const SwKey *key);

/* `back` and `forward` are the page's own accelerators for a step. */
void sw_transport_keys_list (SwShortcuts *shortcuts, const char *back, const char *forward);
