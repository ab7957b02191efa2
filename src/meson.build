configure_file(
  output: 'config.h',
  configuration: {
    'APP_ID': '"@0@"'.format(app_id),
    'DATA_FOLDER': '"@0@"'.format(get_option('prefix') / get_option('datadir')),
    'GETTEXT_PACKAGE': '"kyebox"',
    'VERSION': '"@0@"'.format(meson.project_version()),
  },
)
source_root = include_directories('.')

# Each folder is a target with only its own dependencies, so a wrong include fails to compile.
subdir('core')
subdir('draw')
subdir('games')
subdir('tool')
if get_option('app')
  subdir('app')
endif
