formats_sources = files(
  'classic/replay-json.c',
  'classic/turns.c',
  'coordinates-json.c',
  'document.c',
  'error.c',
  'input.c',
  'json-guard.c',
  'json-path.c',
  'json-read.c',
  'json-token.c',
  'json-write.c',
  'json.c',
  'level-json.c',
  'level-rules.c',
  'map-json.c',
  'map-marks.c',
  'map.c',
  'meadow/save-json.c',
  'meadow/scores-json.c',
  'moves.c',
  'progress/export-json.c',
  'progress/record-json.c',
  'progress/record.c',
  'replay-json.c',
  'stored-pack.c',
  'text.c',
  'write.c',
)

formats_uses = [core_dep, arcade_dep, json_dep]

formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_uses),
  dependencies: formats_uses,
)
