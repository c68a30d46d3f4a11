/* Any document, read strictly and with its bad levels skipped. The two must agree. */
#include "formats/document.h"
#include "fuzz/fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const char *text = (const char *) data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SwDocument) strict =
      sw_document_read (text, (gssize) size, "f", SW_READ_STRICT, &error);
  g_autoptr (SwDocument) tolerant =
      sw_document_read (text, (gssize) size, "f", SW_READ_SKIP_BAD_LEVELS, NULL);

  g_assert_true ((strict != NULL) == (tolerant != NULL && tolerant->errors->len == 0));
  if (strict == NULL)
    sw_fuzz_check_error (error);
  if (tolerant == NULL)
    return 0;

  if (strict == NULL)
    g_assert_cmpstr (error->message, ==, g_ptr_array_index (tolerant->errors, 0));
  for (int i = 0; i < sw_pack_get_size (tolerant->pack); i++)
    sw_fuzz_check_level (sw_pack_get_level (tolerant->pack, i));

  return 0;
}
