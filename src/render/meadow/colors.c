#include "render/meadow/colors.h"

#include "render/timing.h"

#define N_TINTS 5

const SwMeadowColors sw_meadow_colors = {
  .grass = SW_RGB (0xa3cf5c),
  .lush_grass = SW_RGB (0x66b551),
  .tuft = SW_RGB (0x5aa845),
  .bark = SW_RGB (0x8a5a3c),
  .birch_bark = SW_RGB (0xf2eddf),
  .fence = SW_RGB (0xf5e9d0),
  .leaf = SW_RGB (0x3f9e3f),
  .snake = { SW_RGB (0x3d7bf0), SW_RGB (0x55a6fa) },
  .marking = SW_RGB (0xffe28a),
  .hurt = SW_RGB (0xff5a47),
  .eye = SW_RGB (0xffffff),
  .pupil = SW_RGB (0x1c2140),
  .tongue = SW_RGB (0xf5477a),
  .pollen = SW_RGB (0xffc229),
  .petals = { SW_RGB (0xffffff), SW_RGB (0xffe45c), SW_RGB (0xc9a7ff), SW_RGB (0xfff4fa) },
};

static const SwColor TINTS[SW_N_THING_KINDS][N_TINTS] = {
  [SW_THING_APPLE] = { SW_RGB (0xf5333a), SW_RGB (0xee2b3e), SW_RGB (0xfa4033), SW_RGB (0xf5333a),
                       SW_RGB (0xe82838) },
  [SW_THING_PINE] = { SW_RGB (0x267d5a), SW_RGB (0x2f8f62), SW_RGB (0x22735e), SW_RGB (0x3a9960),
                      SW_RGB (0x2b856b) },
  [SW_THING_OAK] = { SW_RGB (0x4fa83f), SW_RGB (0x69b83f), SW_RGB (0x43994a), SW_RGB (0x7fbf42),
                     SW_RGB (0xffb8cf) },
  [SW_THING_BIRCH] = { SW_RGB (0xf7c843), SW_RGB (0xb5d44a), SW_RGB (0xf5a838), SW_RGB (0xcfd94c),
                       SW_RGB (0xfad552) },
  [SW_THING_ROCK] = { SW_RGB (0x9fa3ad), SW_RGB (0xb0aca6), SW_RGB (0x8f96a6), SW_RGB (0xbab6b0),
                      SW_RGB (0xa19fa8) },
};

/* Night, twilight and day. */
static const SwMeadowLight LIGHTS[] = {
  {
      .zenith = SW_RGB (0x0b1033),
      .haze = SW_RGB (0x2c3a70),
      .cloud = SW_RGB (0x3a4780),
      .mountain = SW_RGB (0x182052),
      .sun = SW_RGB (0x38475c),
      .ambient = SW_RGB (0x47579e),
      .shadow = SW_RGB (0xb3b8d6),
      .stars = 1,
      .shadow_cast = { 0.5, -0.5 },
  },
  {
      .zenith = SW_RGB (0x3d3a8c),
      .haze = SW_RGB (0xeda88a),
      .cloud = SW_RGB (0xffc2a3),
      .mountain = SW_RGB (0x704f94),
      .sun = SW_RGB (0xc78040),
      .ambient = SW_RGB (0x6e73ab),
      .shadow = SW_RGB (0x94a1d1),
      .stars = 0.25,
      .shadow_cast = { 1.25, -0.55 },
  },
  {
      .zenith = SW_RGB (0x4aa3f0),
      .haze = SW_RGB (0xdcf0eb),
      .cloud = SW_RGB (0xffffff),
      .mountain = SW_RGB (0x7aadcf),
      .sun = SW_RGB (0x70633d),
      .ambient = SW_RGB (0xadb5c7),
      .shadow = SW_RGB (0xa3bacf),
      .stars = 0,
      .shadow_cast = { 0.7, -0.4 },
  },
};

SwMeadowLight
sw_meadow_get_light (double daylight)
{
  const int first = daylight > SW_MEADOW_TWILIGHT ? 1 : 0;
  const double amount = 2 * daylight - first;
  const SwMeadowLight *from = &LIGHTS[first];
  const SwMeadowLight *to = &LIGHTS[first + 1];

  return (SwMeadowLight){
    .zenith = sw_color_mix (from->zenith, to->zenith, amount),
    .haze = sw_color_mix (from->haze, to->haze, amount),
    .cloud = sw_color_mix (from->cloud, to->cloud, amount),
    .mountain = sw_color_mix (from->mountain, to->mountain, amount),
    .sun = sw_color_mix (from->sun, to->sun, amount),
    .ambient = sw_color_mix (from->ambient, to->ambient, amount),
    .shadow = sw_color_mix (from->shadow, to->shadow, amount),
    .stars = sw_lerp (from->stars, to->stars, amount),
    .shadow_cast = sw_vec_mix (from->shadow_cast, to->shadow_cast, amount),
  };
}

SwColor
sw_meadow_get_tint (SwThingKind kind, double pick)
{
  return TINTS[kind][MIN ((int) (pick * N_TINTS), N_TINTS - 1)];
}
