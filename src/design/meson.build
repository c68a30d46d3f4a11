design_sources = files(
)

design_uses = [solver_dep]

design_dep = declare_dependency(
  link_with: static_library('design', design_sources, dependencies: design_uses),
  dependencies: design_uses,
)
