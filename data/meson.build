level_resources = gnome.compile_resources(
  'level-resources', 'levels/levels.gresource.xml',
  source_dir: 'levels',
  c_name: 'levels',
)
