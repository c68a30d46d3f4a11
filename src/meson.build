src_include = include_directories('.')

# Each folder is a layer: a static library that names the layers it may use.
subdir('core')
subdir('solver')
subdir('design')
subdir('arcade')
subdir('formats')
subdir('render')
subdir('model')
subdir('cli')
subdir('widgets')
subdir('app')

configure_file(output: 'config.h', configuration: config)
