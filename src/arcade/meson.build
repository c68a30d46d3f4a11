arcade_sources = files(
  'autopilot/autopilot.c',
  'autopilot/outlook.c',
  'autopilot/planner.c',
  'autopilot/streets.c',
  'classic/options.c',
  'classic/replay.c',
  'classic/rules.c',
  'classic/turn-queue.c',
  'meadow/field.c',
  'meadow/meadow.c',
  'meadow/noise.c',
  'meadow/pilot.c',
  'meadow/scores.c',
  'meadow/trail.c',
)

arcade_uses = [core_dep]

arcade_dep = declare_dependency(
  link_with: static_library('arcade', arcade_sources, dependencies: arcade_uses),
  dependencies: arcade_uses,
)
