// All light and fog is worked out here, once a corner. That suits flat facets, and it leaves the
// fragment shader, which is what costs in software, nothing to do.
// One of SKY, GROUND, SHADOW and PROP is defined.

// SwVertex
layout (location = 0) in vec3 position;
layout (location = 1) in vec3 normal;
layout (location = 2) in vec4 material;

// SwInstance
layout (location = 3) in vec3 place;
layout (location = 4) in vec3 scale;
layout (location = 5) in vec4 facing_tilt;
layout (location = 6) in vec4 tint;

uniform mat4 view_projection;
uniform vec2 focus;
uniform vec2 shadow_cast;
uniform float sight;
uniform float field_radius;
uniform float stars;
uniform vec3 zenith;
uniform vec3 haze;
uniform vec3 cloud;
uniform vec3 mountain;
uniform vec3 sun;
uniform vec3 ambient;
uniform vec3 shadow;
uniform vec3 lush_grass;

out vec4 color;

vec3 turn (vec3 v)
{
  vec2 facing = facing_tilt.xy;
  vec2 tilt = facing_tilt.zw;
  float backwards = tilt.x * v.z - tilt.y * v.y;

  return vec3 (-facing.y * v.x - facing.x * backwards,
               tilt.x * v.y + tilt.y * v.z,
               facing.x * v.x - facing.y * backwards);
}

// Whole a little before the edge of sight, so that the edge of the ground never shows.
float fog (vec3 world)
{
  float amount = clamp ((distance (world.xz, focus) / sight - 0.16) / 0.78, 0.0, 1.0);

  return amount * amount * (2.0 - amount);
}

// Some sunlight wraps round to the far side, so that facets differ in the shade too.
vec3 light (vec3 direction)
{
  float facing_sun = dot (direction, normalize (vec3 (-shadow_cast.x, 1.0, -shadow_cast.y)));

  return ambient * (0.92 + 0.1 * direction.y + 0.1 * facing_sun) + sun * max (facing_sun, 0.0);
}

vec3 grass (vec2 at)
{
  float patches = sin (at.x * 0.11 + 2.0 * sin (at.y * 0.07))
                  * sin (at.y * 0.13 + 2.0 * sin (at.x * 0.05));
  float wild = smoothstep (-1.0, 5.0, length (at) - field_radius);

  return mix (mix (tint.rgb, lush_grass, 0.42 + 0.42 * patches), lush_grass * 0.78, wild);
}

void main ()
{
  vec3 world = place + turn (position * scale);

#if defined (SKY)
  vec3 sky = mix (mix (haze, zenith, material.r), cloud, material.g);

  world = place + position;
  color = vec4 (mix (mix (sky, mountain, material.b), vec3 (1.0), material.a * stars), 1.0);
#elif defined (GROUND)
  vec3 lit = grass (world.xz) * material.rgb * light (vec3 (0.0, 1.0, 0.0));

  color = vec4 (mix (lit, haze, fog (world)), 1.0);
#elif defined (SHADOW)
  world = vec3 (world.x + shadow_cast.x * world.y, 0.0, world.z + shadow_cast.y * world.y);
  color = vec4 (mix (shadow, vec3 (1.0), fog (world)), 1.0);
#else
  vec3 lit = material.rgb * mix (vec3 (1.0), tint.rgb, material.a) * light (turn (normal));

  color = vec4 (mix (min (lit, 1.0), haze, fog (world)), tint.a);
#endif

  gl_Position = view_projection * vec4 (world, 1.0);
}
