core_sources = files(
  'attempt.c',
  'grid.c',
  'level.c',
  'pack.c',
  'paths.c',
  'random.c',
  'replay.c',
  'route.c',
  'rules.c',
  'snake.c',
  'stars.c',
)

core_uses = [declare_dependency(include_directories: src_include), glib_dep, math_dep]

core_dep = declare_dependency(
  link_with: static_library('core', core_sources, dependencies: core_uses),
  dependencies: core_uses,
)
