arcade_sources = files(
)

arcade_uses = [core_dep]

arcade_dep = declare_dependency(
  link_with: static_library('arcade', arcade_sources, dependencies: arcade_uses),
  dependencies: arcade_uses,
)
