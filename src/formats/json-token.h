/* Checks on single JSON tokens, for the guard. Each moves `*at` past the token, or leaves it at the
 * fault. The text must end in a NUL. Errors name no place. */
#pragma once

#include "formats/text.h"

/* Whether the token's value matters yet, or only where it ends. */
typedef enum
{
  SW_CHECK_SYNTAX,
  SW_CHECK_VALUES,
} SwJsonCheck;

bool sw_json_token_string (const char **at, SwJsonCheck check, GError **error);

/* A number, true, false or null. */
bool sw_json_token_word (const char **at, SwJsonCheck check, GError **error);

/* Fails with `expected`, or with better advice where the text at `at` is a common slip. */
bool sw_json_token_refuse (const char *at, const char *expected, GError **error);

/* What a checked string token, quotes included, is compared by: no escapes, case or padding. */
char *sw_json_token_dup_key (const char *start, const char *end);
