level_texts = custom_target('level-texts',
  output: 'level-texts.h',
  command: [find_program('level-texts.py'), meson.project_source_root() / 'levels'],
  capture: true,
  depends: level_resources,
  build_by_default: true,
)

i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators', '--no-location', level_texts.full_path()],
)
