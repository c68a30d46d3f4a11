formats_sources = files(
  'error.c',
  'level-rules.c',
  'map-marks.c',
  'map.c',
  'text.c',
)

formats_uses = [core_dep, arcade_dep, json_dep]

formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_uses),
  dependencies: formats_uses,
)
