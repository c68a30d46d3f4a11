#include "render/palette.h"

#include "render/timing.h"

#define CHANNEL(hex, shift) ((float) (((hex) >> (shift)) & 0xff) / 255)
#define RGB(hex)                                                                                   \
  {                                                                                                \
    CHANNEL (hex, 16), CHANNEL (hex, 8), CHANNEL (hex, 0)                                          \
  }

static const SwPalette light_palette = {
  .page = RGB (0xfafafa),
  .ground = { RGB (0xf8f2df), RGB (0xf0e8cf) },
  .shadow = RGB (0xd9ceae),
  .rim = RGB (0xc4b189),
  .wall = { RGB (0x49546d), RGB (0x7785a3), RGB (0xa1adc7) },
  .spike = { RGB (0x2b2733), RGB (0x6c6a7c), RGB (0xd9d9e3) },
  .spike_tip = RGB (0xf0452b),
  .apple = { RGB (0x9c1725), RGB (0xe8363d), RGB (0xffc2b8) },
  .leaf = RGB (0x3f9b3a),
  .stem = RGB (0x63401f),
  .snake = { RGB (0x14663c), RGB (0x35b560), RGB (0x7fdc82) },
  .beaten_snake = { RGB (0x46594d), RGB (0x8ba58f), RGB (0xb3c7b1) },
  .eye = RGB (0xffffff),
  .pupil = RGB (0x15241d),
  .tongue = RGB (0xee4668),
  .gold = RGB (0xf6b91e),
  .tones = { RGB (0x1c6fdc), RGB (0x16794a), RGB (0xb25e00), RGB (0xc81e2c), RGB (0x5c5a66) },
  .on_tone = RGB (0xffffff),
};

static const SwPalette dark_palette = {
  .page = RGB (0x242424),
  .ground = { RGB (0x262e3d), RGB (0x212836) },
  .shadow = RGB (0x161b26),
  .rim = RGB (0x3d485f),
  .wall = { RGB (0x38425a), RGB (0x63718f), RGB (0x8896b5) },
  .spike = { RGB (0x0d0f16), RGB (0x85869b), RGB (0xe6e7f0) },
  .spike_tip = RGB (0xff5a3c),
  .apple = { RGB (0x96202e), RGB (0xf5484d), RGB (0xffcbc2) },
  .leaf = RGB (0x69c957),
  .stem = RGB (0xb58552),
  .snake = { RGB (0x17693f), RGB (0x41c46d), RGB (0x8fe890) },
  .beaten_snake = { RGB (0x41554a), RGB (0x86a18c), RGB (0xadc3ad) },
  .eye = RGB (0xffffff),
  .pupil = RGB (0x101c17),
  .tongue = RGB (0xff6684),
  .gold = RGB (0xffd04a),
  .tones = { RGB (0x7db6ff), RGB (0x8ff0a4), RGB (0xffc252), RGB (0xff7b6e), RGB (0xc6c8d2) },
  .on_tone = RGB (0x131822),
};

static const SwPalette light_contrast_palette = {
  .page = RGB (0xffffff),
  .ground = { RGB (0xffffff), RGB (0xebebeb) },
  .shadow = RGB (0xcfcfcf),
  .rim = RGB (0x1a1a1a),
  .wall = { RGB (0x000000), RGB (0x39415a), RGB (0x7580a0) },
  .spike = { RGB (0x000000), RGB (0x55545f), RGB (0xffffff) },
  .spike_tip = RGB (0xe02500),
  .apple = { RGB (0x3d0007), RGB (0xd8101f), RGB (0xffffff) },
  .leaf = RGB (0x14651a),
  .stem = RGB (0x000000),
  .snake = { RGB (0x00190c), RGB (0x1fa650), RGB (0x8cea92) },
  .beaten_snake = { RGB (0x000000), RGB (0x7f9584), RGB (0xc2d1c2) },
  .eye = RGB (0xffffff),
  .pupil = RGB (0x000000),
  .tongue = RGB (0xc8103c),
  .gold = RGB (0xd18f00),
  .tones = { RGB (0x0047b3), RGB (0x005a2e), RGB (0x824200), RGB (0xa50011), RGB (0x2b2b2b) },
  .on_tone = RGB (0xffffff),
};

static const SwPalette dark_contrast_palette = {
  .page = RGB (0x000000),
  .ground = { RGB (0x1a1a1a), RGB (0x050505) },
  .shadow = RGB (0x000000),
  .rim = RGB (0xe6e6e6),
  .wall = { RGB (0x6a7593), RGB (0xaab5d0), RGB (0xe8edfa) },
  .spike = { RGB (0x55566a), RGB (0xb4b5c6), RGB (0xffffff) },
  .spike_tip = RGB (0xff6a45),
  .apple = { RGB (0xc4303c), RGB (0xff5f61), RGB (0xffffff) },
  .leaf = RGB (0x8bf07a),
  .stem = RGB (0xe6bd8f),
  .snake = { RGB (0x127a3e), RGB (0x52e684), RGB (0xc4ffc2) },
  .beaten_snake = { RGB (0x52665a), RGB (0xa6bfab), RGB (0xdbe8db) },
  .eye = RGB (0xffffff),
  .pupil = RGB (0x000000),
  .tongue = RGB (0xff8aa1),
  .gold = RGB (0xffe066),
  .tones = { RGB (0x9ccaff), RGB (0xadffbd), RGB (0xffd57a), RGB (0xff9d94), RGB (0xf0f0f0) },
  .on_tone = RGB (0x000000),
};

const SwPalette *
sw_palette_get (bool dark, bool high_contrast)
{
  if (high_contrast)
    return dark ? &dark_contrast_palette : &light_contrast_palette;

  return dark ? &dark_palette : &light_palette;
}

SwColor
sw_color_mix (SwColor from, SwColor to, double amount)
{
  return (SwColor){
    (float) sw_lerp (from.red, to.red, amount),
    (float) sw_lerp (from.green, to.green, amount),
    (float) sw_lerp (from.blue, to.blue, amount),
  };
}

void
sw_color_set (cairo_t *cr, SwColor color)
{
  sw_color_set_alpha (cr, color, 1);
}

void
sw_color_set_alpha (cairo_t *cr, SwColor color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}
