model_sources = files(
  'recording.c',
)

model_uses = [design_dep, formats_dep, gio_dep]

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_uses),
  dependencies: model_uses,
)
