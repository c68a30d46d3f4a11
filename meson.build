project('snakewise', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'buildtype=release', 'warning_level=2'],
)

app_id = 'org.snakewise.Snakewise'

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

# As system headers, so that warnings and linters look at this project's code alone.
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
epoxy_dep = dependency('epoxy', include_type: 'system')
graphene_dep = dependency('graphene-1.0', include_type: 'system')
gsound_dep = dependency('gsound', required: get_option('sound'), include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Snakewise"',
  # The oldest supported libraries set the API: anything newer is a warning.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Fused multiply-add rounds differently, and a seed must give the same game on every machine.
    '-ffp-contract=off',
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

data_dir = get_option('prefix') / get_option('datadir')

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('SW_APP_ID', app_id)
config.set_quoted('SW_VERSION', meson.project_version())
config.set10('SW_HAVE_SOUND', gsound_dep.found())
config.set_quoted('SW_DATA_DIR', data_dir)
config.set_quoted('SW_LOCALE_DIR', get_option('prefix') / get_option('localedir'))

subdir('data')
subdir('levels')
subdir('ui')
subdir('po')
subdir('src')

if get_option('tests')
  subdir('tests')
endif
