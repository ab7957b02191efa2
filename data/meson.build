level_resources = gnome.compile_resources(
  'level-resources', 'levels/levels.gresource.xml',
  source_dir: 'levels',
  c_name: 'levels',
)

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
gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)
