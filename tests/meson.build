test_environment = {'KYEBOX_BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'}

source_folder = '-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root())

support = static_library(
  'support', 'core/desk.c', 'core/maze-support.c', 'core/support.c', 'core/quests.c',
  'core/vectors.c',
  'core/searches.c', 'fuzz/readers.c',
  c_args: source_folder,
  dependencies: draw,
  build_by_default: false,
)

foreach name : [
  'awards',
  'bombz-editing',
  'bombz-format',
  'bombz-levels',
  'bombz-rules',
  'bombz-solver',
  'bombz-view',
  'built-in',
  'carriers',
  'controls',
  'cues',
  'deadlocks',
  'editor',
  'effects',
  'findings',
  'flipbook',
  'floor-plan',
  'folders',
  'forecast',
  'foreign',
  'help',
  'help-index',
  'help-search',
  'help-speeds',
  'killing',
  'kye-levels',
  'kye-proofs',
  'kye-reader',
  'kye-rules',
  'level-hints',
  'limits',
  'map-kinds',
  'map-route',
  'maze-cabinet',
  'maze-format',
  'maze-games',
  'maze-ghosts',
  'maze-rules',
  'mechanisms',
  'progress',
  'quest-belongings',
  'quest-choices',
  'quest-editing',
  'quest-faults',
  'quest-format',
  'quest-painting',
  'quest-props',
  'quest-rules',
  'quest-search',
  'quest-story',
  'rejoin',
  'replay',
  'review',
  'saving',
  'scores',
  'scrapbook',
  'walkthrough',
  'solver',
  'solver-contract',
  'statistics',
  'typeface',
  'wrapping',
  'zip',
]
  program = executable(
    'test-' + name, 'core/test-@0@.c'.format(name),
    c_args: source_folder,
    link_with: support,
    dependencies: [games, draw, map, name == 'zip' ? libarchive : []],
    build_by_default: false,
  )
  test(name, program, suite: 'core', protocol: 'tap', depends: sounds, timeout: 300,
       env: name == 'review' ? {'MALLOC_PERTURB_': '0'} : {})  # or malloc fills each search's tables
endforeach

executable(
  'fuzz', 'fuzz/entry.c',
  link_with: support,
  link_args: '-fsanitize=fuzzer',
  dependencies: [games, draw],
  build_by_default: false,
)

foreach name : ['deadlocks', 'forecast', 'maze', 'play', 'rejoin', 'scale', 'short-cuts']
  executable('bench-' + name, 'bench/bench-@0@.c'.format(name), dependencies: [games, map],
             link_with: name == 'deadlocks' ? support : [], build_by_default: false)
endforeach

if get_option('app')
  subdir('session')
  program = executable(
    'test-desktop', 'app/test-desktop.c', '../src/app/desktop/gpu.c',
    '../src/app/classic/pointer-art.c', '../src/app/widgets/pixel-grid.c',
    '../src/app/widgets/viewport.c',
    link_with: support,
    dependencies: [games, draw, gtk],
    build_by_default: false,
  )
  test('desktop', program, suite: 'app', protocol: 'tap')
endif

# The system's own Python, since that is the one that has the GObject bindings.
python = find_program('/usr/bin/python3', 'python3', required: false)
if not python.found()
  subdir_done()
endif

test('includes', python, args: files('source/test_includes.py'), suite: 'source',
     env: test_environment, timeout: 120)

test('font', python, args: files('source/test_font.py'), suite: 'source',
     env: test_environment, timeout: 120)

foreach name : [
  'bombz',
  'book',
  'map',
  'poster',
  'maze',
  'output',
  'solve',
  'quest',
  'tool',
  'verify',
]
  test(name, python, args: files('tool/test_@0@.py'.format(name)), suite: 'tool',
       env: test_environment, depends: [tool, translations, typeface], timeout: 300)
endforeach

if not get_option('app')
  subdir_done()
endif

foreach name : [
  'access',
  'balloons',
  'bombz',
  'classic',
  'desktops',
  'editor',
  'files',
  'forecast',
  'help',
  'install',
  'interruptions',
  'robustness',
  'library',
  'painting',
  'maze',
  'menus',
  'plain_text',
  'play',
  'preferences',
  'print',
  'quest',
  'replays',
  'scrapbook',
  'sound',
  'toolbox',
  'wayland',
]
  installed_too = name == 'install' ? [tool, desktop_entry, metainfo] : []
  test(name, python, args: files('window/test_@0@.py'.format(name)), suite: 'window',
       env: test_environment, depends: [app, app_data, installed_too], timeout: 300, priority: 1)
endforeach

test('quest_choices', python, suite: 'window',
     args: [files('window/test_quest_choices.py'), manette.found() ? [] : ['Choices']],
     env: test_environment, depends: [app, app_data], timeout: 300, priority: 1)

if manette.found()
  test('gamepad', python, args: files('window/test_gamepad.py'), suite: 'window',
       env: test_environment, depends: [app, app_data], timeout: 300, priority: 1)
endif

test('monkey', python, args: files('window/test_monkey.py'), suite: 'monkey',
     env: test_environment, depends: [app, app_data], timeout: 300, priority: 1)
