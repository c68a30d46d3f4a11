/* Text as people save and paste it: any line ends, padding, a byte order mark, a code fence. Pure
 * functions. */
#pragma once

#include "formats/error.h"

/* A borrowed stretch of valid UTF-8, which need not end in a NUL. */
typedef struct
{
  const char *start;
  const char *end;
  int line; /* the line that `start` lies on, from 1 */
} SwText;

/* Checks that the bytes are UTF-8, and leaves out padding and a code fence around them. A negative
 * `length` means a C string. */
bool sw_text_open (SwText *text, const char *data, gssize length, GError **error);

/* Refuses a text with nothing in it. */
bool sw_text_require (SwText text, GError **error);

/* Spaces of any kind, line ends, and the invisible marks that come along with pasted text. */
bool sw_text_is_blank (gunichar character);

SwText sw_text_trim (SwText text);

/* Cuts the first line, without its line end, off `rest`. False when nothing is left. */
bool sw_text_take_line (SwText *rest, SwText *line);

int sw_text_line_at (SwText text, const char *place);

/* Counted in characters from 1. */
int sw_text_column_at (SwText text, const char *place);

/* Whether `text`, whatever its letter case and padding, is `word`. */
bool sw_text_is_word (const char *text, const char *word);

/* `text` without its padding. */
char *sw_text_dup_trimmed (const char *text);

/* Characters that would move the cursor, restyle a terminal or reorder the text around them. */
bool sw_text_is_control (gunichar character);

/* Any bytes as one line of valid UTF-8, with control characters spelled out. */
char *sw_text_dup_printable (const char *text);

/* The same, cut short enough to quote in a message. */
char *sw_text_dup_excerpt (const char *text);

/* A player's text as one line that a label can lay out at once. Line breaks and runs of spaces
 * become one space, and a text of more than a few hundred characters is cut short. Takes NULL. */
char *sw_text_dup_line (const char *text);

/* A character in quotation marks, with its code where it could be mistaken for another. */
char *sw_text_describe_character (gunichar character);
