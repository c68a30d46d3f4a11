/* Keeps short tooltips on one line in every script. GTK 4.8 gives a tooltip the width of as many
 * Latin letters as its text has characters, which sets a Chinese one in a column. */
#pragma once

/* Once GTK has started, on the main thread. It holds for every window from then on. */
void sw_tooltips_widen (void);
