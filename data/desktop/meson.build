datadir = get_option('prefix') / get_option('datadir')
bindir = get_option('prefix') / get_option('bindir')
po_folder = meson.project_source_root() / 'po'

# AppStream takes only web addresses for screenshots, so without one they are commented out.
screenshots = get_option('screenshots_url')

# Whole paths, since a prefix of the user's choosing need not be on the desktop's PATH.
facts = {
  'program': bindir.contains(' ') ? '"@0@"'.format(bindir / 'kyebox') : bindir / 'kyebox',
  'tool': bindir / 'kyebox-tool',
  'screenshots': screenshots,
  'if_published': screenshots == '' ? '<!--' : '',
  'end_if': screenshots == '' ? '-->' : '',
  'version': meson.project_version(),
}

desktop_entry = i18n.merge_file(
  input: configure_file(input: app_id + '.desktop.in', output: '@PLAINNAME@', configuration: facts),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_folder,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in', output: '@PLAINNAME@', configuration: facts,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_folder,
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: app_id + '.thumbnailer.in', output: '@BASENAME@', configuration: facts,
  install_dir: datadir / 'thumbnailers',
)

install_data(app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
icon = import('fs').copyfile( # so that a build which is not installed has its icon too
  app_id + '.svg',
  install: true,
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data(app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_man('kyebox.6', 'kyebox-tool.6')

meson.add_install_script('refresh-caches', datadir)
