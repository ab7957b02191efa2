# These find the schema as the app does, from two folders below the build folder.
fixture = static_library(
  'fixture', 'fixture.c', 'samples.c',
  include_directories: '..',
  dependencies: session,
  build_by_default: false,
)

# Meson would have malloc fill the solver's tables, which takes seconds for each search.
session_environment = {'MALLOC_PERTURB_': '0'}

foreach name : [
  'catalogue',
  'checks',
  'choices',
  'deadlocks',
  'drafts',
  'editions',
  'endings',
  'files',
  'grey-reasons',
  'hint-stages',
  'library',
  'modes',
  'places',
  'replays',
  'results',
  'scrapbook',
  'set',
  'show-me',
  'shows',
  'trials',
  'walk',
]
  program = executable(
    'test-session-' + name, 'test-@0@.c'.format(name),
    c_args: source_folder,
    include_directories: '..',
    link_with: [fixture, support],
    dependencies: [session, games, draw],
    build_by_default: false,
  )
  test('session-' + name, program, suite: 'session', protocol: 'tap', depends: schemas,
       env: session_environment, timeout: 300)
endforeach

# It is the app's, but needs the settings.
program = executable(
  'test-print-choices', '../app/test-print-choices.c', '../../src/app/print/choices.c',
  include_directories: '..',
  link_with: [fixture, support],
  dependencies: [session, games, draw, map],
  build_by_default: false,
)
test('print-choices', program, suite: 'app', protocol: 'tap', depends: schemas,
     env: session_environment)
