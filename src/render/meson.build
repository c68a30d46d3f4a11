render_sources = files(
)

render_uses = [core_dep, arcade_dep, cairo_dep]

render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_uses),
  dependencies: render_uses,
)
