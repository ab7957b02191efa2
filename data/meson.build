level_resources = gnome.compile_resources(
  'level-resources', 'levels/levels.gresource.xml',
  source_dir: 'levels',
  c_name: 'levels',
)

subdir('fonts')
subdir('sounds')

if not get_option('app')
  subdir_done()
endif

app_resources = [
  gnome.compile_resources('ui-resources', 'ui/ui.gresource.xml', source_dir: 'ui', c_name: 'ui'),
  gnome.compile_resources(
    'style-resources', 'style/style.gresource.xml',
    source_dir: 'style',
    c_name: 'style',
  ),
]

schema = app_id + '.gschema.xml'
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')

# A compiled copy of our own, so that the app depends on no cache that others share.
schemas = custom_target(
  'schemas',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', '@CURRENT_SOURCE_DIR@'],
  depend_files: schema,
  output: 'gschemas.compiled',
  install: true,
  install_dir: get_option('datadir') / 'kyebox',
)

subdir('desktop')

# What the app reads from the build folder when it is not installed.
app_data = [icon, schemas, sounds, translations, typeface]
