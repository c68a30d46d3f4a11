widgets_sources = files(
  'board-canvas.c',
  'board-pointer.c',
  'board.c',
  'focus.c',
  'grade-icon.c',
  'history-chip.c',
  'history.c',
  'meadow/batches.c',
  'meadow/gl-area.c',
  'meadow/hud.c',
  'meadow/mesh.c',
  'meadow/models-land.c',
  'meadow/models.c',
  'meadow/programs.c',
  'meadow/renderer.c',
  'meadow/view.c',
  'message-bar.c',
  'offer.c',
  'pad.c',
  'replay/chart.c',
  'replay/graph.c',
  'replay/still.c',
  'replay/timeline.c',
  'replay/transport.c',
  'result-card.c',
  'split.c',
  'star-meter.c',
  'star-row.c',
  'steering.c',
  'style.c',
)

widgets_uses = [model_dep, render_dep, gtk_dep, adwaita_dep, epoxy_dep, graphene_dep]

widgets_dep = declare_dependency(
  link_with: static_library('widgets', widgets_sources, dependencies: widgets_uses),
  dependencies: widgets_uses,
)
