arcade_sources = files(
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
