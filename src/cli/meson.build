cli_sources = files(
  'analyze-json.c',
  'analyze-table.c',
  'analyze.c',
  'batch.c',
  'check-json.c',
  'check-text.c',
  'check.c',
  'convert.c',
  'generate.c',
  'input.c',
  'options.c',
  'output.c',
  'render.c',
  'sheet.c',
  'solve.c',
)

gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')

cli = executable('snakewise-cli', 'main.c', cli_sources,
  dependencies: [design_dep, formats_dep, render_dep, solver_dep, gio_unix_dep, pango_dep],
  install: true,
)
