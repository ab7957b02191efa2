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

# tests/source/test_includes.py checks that each folder uses only the ones below it.
subdir('core')
subdir('draw')
subdir('games')
subdir('tool')
if get_option('app')
  subdir('session')
  subdir('app')
endif
