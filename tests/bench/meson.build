bench_sources = files(
  'timing.c',
  'window.c',
)

bench_support = static_library('bench', bench_sources, dependencies: [support_dep, gui_dep],
                               build_by_default: false)

executable('empty-window', 'peers/empty-window.c', dependencies: adwaita_dep)

# Each prints its own figures. All get a display, whether or not they use it.
benchmarks = [
  'bench-analysis.c',
  'bench-browser.c',
  'bench-classic.c',
  'bench-design.c',
  'bench-editor.c',
  'bench-formats.c',
  'bench-frames.c',
  'bench-meadow.c',
  'bench-pages.c',
  'bench-play.c',
  'bench-seeking.c',
  'bench-solver.c',
  'bench_command_line.py',
  'bench_startup.py',
]

foreach path : benchmarks
  name = path.split('.')[0].replace('_', '-')
  if path.endswith('.c')
    command = executable(name, path, dependencies: [support_dep, gui_dep], link_with: bench_support,
                         build_by_default: false)
  else
    command = [python.full_path(), files(path)]
  endif
  benchmark(name.replace('bench-', ''), with_display, args: command, timeout: 0, env: {
    'SW_SOURCE_ROOT': meson.project_source_root(),
    'SW_BUILD_ROOT': meson.project_build_root(),
    'SW_SCREEN': '1920x1080',
    'PYTHONPATH': meson.project_source_root() / 'tests/support',
    'PYTHONDONTWRITEBYTECODE': '1',
  })
endforeach
