if gsound_dep.found()
  synthesize = executable('synthesize', 'synthesize.c', native: true, dependencies: [
    dependency('glib-2.0', include_type: 'system', native: true),
    meson.get_compiler('c', native: true).find_library('m', required: false),
  ])

  # The game finds these copies when it runs from the build folder.
  custom_target('sounds',
    output: ['eat.wav', 'bump.wav', 'win.wav', 'lose.wav'],
    command: [synthesize, '@OUTDIR@'],
    build_by_default: true,
    install: true,
    install_dir: data_dir / meson.project_name() / 'sounds',
  )
endif
