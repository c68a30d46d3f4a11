/* A bare map, with and without edges that join. */
#include "formats/map.h"
#include "fuzz/fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  for (int wrap = 0; wrap <= 1; wrap++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SwLevel) level =
          sw_map_read ((const char *) data, (gssize) size, wrap, SW_READ_STRICT, &error);

      if (level != NULL)
        sw_fuzz_check_level (level);
      else
        sw_fuzz_check_error (error);
    }

  return 0;
}
