arcade_sources = files(
  'classic/options.c',
  'classic/replay.c',
  'classic/rules.c',
  'classic/steering.c',
  'meadow/field.c',
  'meadow/meadow.c',
  'meadow/noise.c',
  'meadow/pilot.c',
  'meadow/trail.c',
)

arcade_uses = [core_dep]

arcade_dep = declare_dependency(
  link_with: static_library('arcade', arcade_sources, dependencies: arcade_uses),
  dependencies: arcade_uses,
)
