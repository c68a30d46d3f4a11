schemas = files(
  'org.snakewise.Snakewise.Classic.gschema.xml',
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

gnome.post_install(glib_compile_schemas: true)

subdir('sounds')
