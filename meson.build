project(
  'kyebox', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.kyebox.Kyebox'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have the parameters that their callers dictate.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmodule = dependency('gmodule-no-export-2.0', include_type: 'system')
# The library itself is loaded only when a zip file is met.
libarchive = dependency('libarchive', include_type: 'system')
libarchive_headers = libarchive.partial_dependency(compile_args: true)
cairo = dependency('cairo', include_type: 'system')
maths = cc.find_library('m', required: false)

subdir('po')
subdir('data')
subdir('help')
subdir('src')
subdir('tests')

executable('list-level-texts', 'scripts/list-level-texts.c', dependencies: [games, draw],
           build_by_default: false)

# For ./run, since Ninja's default target takes in every test program too.
alias_target('runnable-tool', tool, translations, typeface)
if get_option('app')
  alias_target('runnable-app', app, app_data)
endif
