model_sources = files(
  'campaign.c',
  'classic/recording.c',
  'game.c',
  'library.c',
  'library/entry.c',
  'meadow/session.c',
  'meadow/worlds.c',
  'move-list.c',
  'narration.c',
  'pars.c',
  'playlist.c',
  'progress.c',
  'progress/attempts.c',
  'progress/bookmark.c',
  'progress/files.c',
  'progress/recorder.c',
  'puzzle-recording.c',
  'recording.c',
  'service.c',
  'services.c',
  'solver-jobs.c',
  'sounds.c',
  'speaker.c',
  'store.c',
  'store/backlog.c',
  'store/disk.c',
  'store/notices.c',
)

model_uses = [design_dep, formats_dep, gio_dep, gsound_dep]

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_uses),
  dependencies: model_uses,
)
