/* A Classic replay. One that is accepted comes back as the same game once it is written. */
#include "formats/classic/replay-json.h"
#include "fuzz/fuzz.h"

static SwClassicReplay *
read_replay (const char *data, gssize size, GError **error)
{
  g_autoptr (SwJson) json = sw_json_new (data, size, error);

  return json != NULL ? sw_classic_replay_read_json (sw_json_root (json), error) : NULL;
}

static void
check_replay (const SwClassicReplay *replay)
{
  g_autofree char *text = sw_classic_replay_write (replay);
  g_autoptr (SwClassicReplay) again = read_replay (text, -1, NULL);

  g_assert_true (sw_classic_options_equal (&again->state.options, &replay->state.options));
  g_assert_cmpstr (again->moves->str, ==, replay->moves->str);
  g_assert_cmpmem (again->state.snake, sizeof again->state.snake, replay->state.snake,
                   sizeof replay->state.snake);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwClassicReplay) replay = read_replay ((const char *) data, (gssize) size, &error);

  if (replay != NULL)
    check_replay (replay);
  else
    sw_fuzz_check_error (error);

  return 0;
}
