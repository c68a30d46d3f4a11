schemas = files(
  'org.snakewise.Snakewise.Classic.gschema.xml',
  'org.snakewise.Snakewise.Meadow.gschema.xml',
  'org.snakewise.Snakewise.Random.gschema.xml',
  'org.snakewise.Snakewise.gschema.xml',
)

# The programs find this copy when they run from the build folder.
custom_target('schemas',
  output: 'gschemas.compiled',
  depend_files: schemas,
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@',
            meson.current_source_dir()],
  build_by_default: true,
)

install_data(schemas, install_dir: data_dir / 'glib-2.0/schemas')

foreach kind, file : {
  'desktop': [app_id + '.desktop', 'applications'],
  'xml': [app_id + '.metainfo.xml', 'metainfo'],
}
  i18n.merge_file(type: kind, input: file[0] + '.in', output: file[0], po_dir: '../po',
                  install: true, install_dir: data_dir / file[1])
endforeach

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: data_dir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: data_dir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg',
             install_dir: data_dir / 'icons/hicolor/symbolic/apps')
install_man('man/snakewise.6', 'man/snakewise-cli.6')

foreach program : ['snakewise', 'snakewise-cli']
  install_data('completion.bash', rename: program,
               install_dir: data_dir / 'bash-completion/completions')
endforeach

# The game's own window shows its icon even when nothing is installed.
icon_resources = gnome.compile_resources('icon-resources', 'icons/icons.gresource.xml',
  source_dir: 'icons',
  c_name: 'sw_icons',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

subdir('sounds')
