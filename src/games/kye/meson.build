subdir('art')

kye_library = static_library(
  'kye',
  'items.c',
  'kye.c',
  'list.c',
  'outline.c',
  'pieces.c',
  'player.c',
  'reader.c',
  'repair.c',
  'rules.c',
  'steering.c',
  'things.c',
  'view.c',
  kye_art_sources,
  dependencies: [core, cairo, maths],
)
