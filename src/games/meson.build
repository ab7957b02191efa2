subdir('pen')
subdir('kye')
subdir('bombz')
subdir('maze')
subdir('quest')

# Linked whole, since nothing refers to the levels: they register themselves.
games_library = static_library(
  'games', 'games.c', level_resources,
  link_with: [kye_library, bombz_library, maze_library, quest_library],
  dependencies: core,
)
games = declare_dependency(link_whole: games_library, dependencies: core)
