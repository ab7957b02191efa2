subdir('art')

kye_library = static_library(
  'kye',
  'demonstrations.c',
  'editing.c',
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
  'writer.c',
  kye_art_sources,
  dependencies: [core, cairo, maths],
)
