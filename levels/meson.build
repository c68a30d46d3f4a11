level_resources = gnome.compile_resources('level-resources', 'levels.gresource.xml',
  c_name: 'sw_levels',
)
