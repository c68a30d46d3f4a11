#include "widgets/ink.h"

#include <adwaita.h>

GdkRGBA
sw_ink_get (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? (GdkRGBA){ 1, 1, 1, 1 }
                                                                       : (GdkRGBA){ 0, 0, 0, 0.8F };
}
