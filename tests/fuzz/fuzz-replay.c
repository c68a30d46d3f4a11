/* A puzzle replay. Every move of one that is accepted can be made. */
#include "formats/replay-json.h"
#include "formats/write.h"
#include "fuzz/fuzz.h"
#include "support/documents.h"

#include <string.h>

static void
check_replay (const SwReplay *replay)
{
  g_autofree char *text = sw_write_replay (replay, SW_FORM_MAP);
  g_autoptr (SwDocument) again = sw_test_read (text);
  SwState state;

  sw_replay_seek (replay, -1, &state);
  g_assert_cmpuint (state.steps, ==, strlen (replay->moves));
  g_assert_cmpstr (again->replay->moves, ==, replay->moves);
  sw_test_assert_same_level (again->replay->level, replay->level);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwJson) json = sw_json_new ((const char *) data, (gssize) size, &error);
  g_autoptr (SwReplay) replay =
      json != NULL ? sw_replay_read_json (sw_json_root (json), &error) : NULL;

  if (replay != NULL)
    check_replay (replay);
  else
    sw_fuzz_check_error (error);

  return 0;
}
