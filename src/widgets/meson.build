widgets_sources = files(
  'board-canvas.c',
  'board-pointer.c',
  'board.c',
)

widgets_uses = [model_dep, render_dep, gtk_dep, adwaita_dep]

widgets_dep = declare_dependency(
  link_with: static_library('widgets', widgets_sources, dependencies: widgets_uses),
  dependencies: widgets_uses,
)
