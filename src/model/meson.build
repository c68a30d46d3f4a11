model_sources = files(
  'campaign.c',
  'classic/recording.c',
  'game.c',
  'move-list.c',
  'narration.c',
  'playlist.c',
  'puzzle-recording.c',
  'recording.c',
  'services.c',
  'solver-jobs.c',
  'sounds.c',
  'speaker.c',
)

model_uses = [design_dep, formats_dep, gio_dep, gsound_dep]

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_uses),
  dependencies: model_uses,
)
