# The font is committed, so building needs no fontTools. The programs load it for themselves.
typeface = import('fs').copyfile(
  'Kyeville.ttf',
  install: true,
  install_dir: get_option('datadir') / 'kyebox' / 'fonts',
)
